#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// The free-body diagrams of the selected balls, or with none selected, of all in a small scene. Returns
/// where their labels are.
std::vector<QRectF> drawForces(QPainter& painter, const Picture& picture);

} // namespace carom
