#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// Whether each arrow in view has its speed beside it.
bool writesEverySpeed(const Picture& picture);

/// Where a ball's name stands on the ball itself, if it is shown and fits there.
std::optional<QRectF> nameOnBall(const Picture& picture, const QFontMetricsF& metrics, BallIndex ball);

/// A name, a mass or values beside a ball, or a speed beside its arrow.
struct BallTag {
    enum class Of : std::uint8_t { Ball, Values, Speed, SpeedBefore };

    BallIndex ball = 0;
    QString text;
    QRectF place;
    bool isRemote = false; ///< Too far from its ball to do without a line.
    Of of = Of::Ball;
};

/// Each is in view, and clear of all balls, of the others and of `taken`. One that finds no room is left out.
std::vector<BallTag> ballTagsOf(const QPainter& painter, const Picture& picture, std::vector<QRectF> taken);

void drawBallLabels(QPainter& painter, const Picture& picture, std::vector<QRectF> taken);

} // namespace carom
