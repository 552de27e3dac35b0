#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// Everything that lies over the balls: trails, arrows, labels, the explained collision, faults, legends.
void drawOverlays(QPainter& painter, const Picture& picture);

} // namespace carom
