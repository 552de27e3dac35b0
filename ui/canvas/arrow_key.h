#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// A sample of each kind of arrow that the picture has, with its value, in the upper left corner. Gives the
/// room that it took.
QRectF drawArrowKey(QPainter& painter, const Picture& picture);

} // namespace carom
