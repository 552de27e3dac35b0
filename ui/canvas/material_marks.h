#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// A mark that turns with each ball that can spin, the roll of spheres, and the bonds between stuck balls.
/// None in a crowd.
void drawMaterialMarks(QPainter& painter, const Picture& picture);

bool hasTurningMark(const Picture& picture, BallIndex ball);

/// The pairs among `balls` that hold on to each other.
std::vector<std::pair<BallIndex, BallIndex>> bondsAmong(std::span<const BallIndex> balls, const Scene& scene,
                                                        const Frame& frame);

} // namespace carom
