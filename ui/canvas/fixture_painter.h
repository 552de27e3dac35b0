#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

// What stays put while a scene plays: the pins of pinned balls, and gravity.

namespace carom {

void drawPin(QPainter& painter, const Picture& picture, BallIndex ball);

/// An arrow with its size, in the upper right corner. Gives the room that it took.
QRectF drawGravity(QPainter& painter, const Picture& picture);

} // namespace carom
