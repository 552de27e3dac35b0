#pragma once

#include "core/scene/vec2.h"

namespace carom {

/// Anticlockwise from the x axis, -180 to 180. It uses the C library, so keep it out of a run's history.
double degreesOf(Vec2 vector);

/// Exact along the axes.
Vec2 unitAtDegrees(double degrees);

} // namespace carom
