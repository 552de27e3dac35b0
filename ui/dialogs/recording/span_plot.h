#pragma once

#include "core/recording/recording.h"

#include <QWidget>

namespace carom {

/// Plots the tracks against time, with a span whose ends can be dragged.
class SpanPlot : public QWidget {
    Q_OBJECT

public:
    /// Times are on the file's clock. An end that is empty is that of the recording.
    struct Span {
        std::optional<double> from;
        std::optional<double> to;
    };

    SpanPlot();

    /// Null clears it.
    void showRecording(const Recording* recording);
    void setSpan(Span span);
    const Span& span() const { return span_; }

    double pixelOf(double time) const;
    QSize sizeHint() const override { return {480, 220}; }

signals:
    void spanDragged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Line {
        QString name;
        QColor color;
        Qt::PenStyle style = Qt::SolidLine;
        std::vector<Vec2> points;
    };

    QRectF area() const;
    double timeAt(double pixel) const;
    std::optional<double> otherEndIfNear(double pixel) const;

    std::vector<Line> lines_;
    Bounds bounds_; ///< Of time and position.
    Span span_;
    double anchor_ = 0; ///< The end that stays while the other is dragged.
};

} // namespace carom
