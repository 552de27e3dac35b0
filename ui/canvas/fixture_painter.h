#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

// What stays put while a scene plays: barriers, the pins of pinned balls, and gravity.

namespace carom {

/// Among more, barriers are hairlines with no names, and the canvas keeps them as an image.
inline constexpr std::size_t fewBarriers = 400;

/// Part of the backdrop.
void drawBarriers(QPainter& painter, const Picture& picture);

/// Their names, and which are selected or at fault.
void drawBarrierMarks(QPainter& painter, const Picture& picture);

void drawPin(QPainter& painter, const Picture& picture, BallIndex ball);

/// An arrow with its size, in the upper right corner. Gives the room that it took.
QRectF drawGravity(QPainter& painter, const Picture& picture);

} // namespace carom
