#pragma once

#include "core/timeline/totals_series.h"

#include <QWidget>

namespace carom {

/// A bar to scrub, with a mark for each collision: tall for a pair, short for a wall, faint when still to
/// come.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar();

    void setPlayhead(double time, double horizon);
    void setMarks(std::vector<CollisionMark> marks);
    /// The pixels before time 0 and after the horizon.
    void setMargins(int left, int right);

    double xOf(double time) const;

    QSize sizeHint() const override { return {300, fontMetrics().height() + 20}; }

signals:
    void timeChosen(double time);
    void collisionChosen(std::uint64_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double timeAt(double x) const;
    const CollisionMark* markNear(double x) const;
    void drawTrack(QPainter& painter) const;

    double left_ = 10;
    double right_ = 10;
    double time_ = 0;
    double horizon_ = 1;
    std::vector<CollisionMark> marks_;
    std::optional<double> pressedMarkAt_; ///< A small slip of the hand does not leave the collision.
};

} // namespace carom
