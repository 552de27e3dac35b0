#pragma once

#include <QSlider>

#include <functional>
#include <optional>

namespace carom {

/// The values of a slider. They are round: multiples of `step`, or two digits on a logarithmic scale.
struct SliderScale {
    double least = 0;
    double most = 1;
    double step = 0.01;     ///< 0 for a logarithmic scale.
    double roundStep = 0.1; ///< Its multiples attract the handle.

    /// A decade to either side of the power of ten that is nearest to `value`.
    static SliderScale around(double value);

    /// From 0 to a round number of at least `most`.
    static SliderScale upTo(double most);

    double valueAt(double share) const;
    double shareOf(double value) const;
};

/// A slider for the mouse, beside a field for the keyboard. Its scale follows the value, but only when that
/// reaches an end, so the handle stays where it was dropped.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    /// The scale that suits a value.
    using Fit = std::function<SliderScale(double)>;

    ValueSlider(const QString& name, Fit fit);

    void showValue(double value);

    /// For when it stands for something else.
    void forgetScale() { scale_.reset(); }

signals:
    /// Between `sliderPressed` and `sliderReleased`.
    void slid(double value);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRect handleRect() const;
    void slideTo(int x);

    Fit fit_;
    std::optional<SliderScale> scale_;
    double value_ = 0;
    int grip_ = 0; ///< From the handle's left edge to the pointer, px.
};

} // namespace carom
