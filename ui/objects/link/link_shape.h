#pragma once

#include "core/physics/links.h"
#include "ui/canvas/picture.h"

namespace carom {

/// A link as it is drawn, in pixels, from the rim of its ball to its other end.
struct LinkShape {
    QPolygonF line; ///< Straight, sagging or coiled. Empty if a ball is missing.
    QPolygonF gap;  ///< From the ball to a bumper that does not reach it.
    QPointF middle;
};

LinkShape shapeOf(const Link& link, const Picture& picture, const BallsById& balls);

} // namespace carom
