#pragma once

#include "core/scene/scene.h"

namespace carom {

/// A barrier with a smaller bend, in radians, is straight. Its circle would be too large to keep its digits.
inline constexpr double leastBend = 1e-4;

/// Part of a circle, anticlockwise from `from` to `to`.
struct Arc {
    Vec2 centre;
    double radius = 0;
    Vec2 from;
    Vec2 middle;
    Vec2 to;
};

/// Nothing if the barrier is straight.
std::optional<Arc> arcOf(const Barrier& barrier);

} // namespace carom
