#pragma once

#include "core/scene/vec2.h"

#include <algorithm>
#include <limits>

namespace carom {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// How a ball moves between events, from time 0 on.
struct Flight {
    Vec2 position;
    Vec2 velocity;

    Vec2 positionAfter(double time) const { return position + velocity * time; }
};

/// How long until a gap to a straight side has closed, or `never` if it closes no faster than `slowest`.
inline double timeToLine(double gap, double approach, double slowest) {
    return approach > slowest ? std::max(gap, 0.0) / approach : never;
}

/// How long until two disks touch, or `never`. `offset` and `velocity` are those of the second relative to
/// the first, and `reach` is the sum of their radii. Disks that approach while they overlap touch at once. An
/// approach of about `slowest` or less is ignored. Swapping the disks gives the same bits.
inline double timeToContact(Vec2 offset, Vec2 velocity, double reach, double slowest = 0) {
    const double closing = -dot(offset, velocity);
    const double miss = cross(offset, velocity);
    // This is b^2 - (w.w) c, in a form that keeps its digits when the disks are far apart.
    const double discriminant = squaredLength(velocity) * (reach * reach) - miss * miss;
    if (closing > slowest * reach && discriminant >= 0) {
        return std::max(squaredLength(offset) - reach * reach, 0.0) / (closing + std::sqrt(discriminant));
    }
    return never;
}

} // namespace carom
