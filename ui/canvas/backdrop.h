#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// The box with its border, the grid, the rulers and the objects that never move.
void drawBackdrop(QPainter& painter, const Picture& picture);

} // namespace carom
