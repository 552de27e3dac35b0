#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// For the contacts at this instant: the line of centres, the tangent, velocities in and out, and impulses.
/// Gives the places of its labels.
std::vector<QRectF> drawEvent(QPainter& painter, const Picture& picture);

/// What a classic rule saw in its last tick, and what it got wrong.
void drawTicks(QPainter& painter, const Picture& picture);

/// Of the frame in which the event's arrows are drawn.
Vec2 eventFrameVelocity(const Picture& picture);

} // namespace carom
