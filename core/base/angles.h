#pragma once

#include "core/scene/vec2.h"

// For what people type and read. These use the C library's trigonometry, so keep them out of a run's history.

namespace carom {

/// Anticlockwise from the x axis, -180 to 180.
double degreesOf(Vec2 vector);

/// Exact along the axes.
Vec2 unitAtDegrees(double degrees);

} // namespace carom
