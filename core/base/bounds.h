#pragma once

#include "core/scene/vec2.h"

#include <algorithm>

namespace carom {

/// A rectangle along the axes.
struct Bounds {
    Vec2 low;
    Vec2 high;

    Vec2 centre() const { return (low + high) / 2; }

    bool contains(Vec2 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    /// Grows to hold a disk.
    void include(Vec2 centre, double radius) {
        low = {std::min(low.x, centre.x - radius), std::min(low.y, centre.y - radius)};
        high = {std::max(high.x, centre.x + radius), std::max(high.y, centre.y + radius)};
    }

    /// By `reach` on every side, and a little more for rounding.
    Bounds widened(double reach) const {
        const Vec2 margin{1.001 * reach, 1.001 * reach};
        return {low - margin, high + margin};
    }
};

} // namespace carom
