#pragma once

#include "core/physics/boundaries.h"

#include <optional>
#include <utility>

namespace carom {

/// The nearest place to `centre` where a disk is inside the box, whether or not that has walls.
Vec2 keptInside(Vec2 centre, double radius, const Box& box);

/// Keeps disks off a scene's barriers while they are placed or pushed.
class BarrierGuard {
public:
    explicit BarrierGuard(const std::vector<Barrier>& barriers = {});

    bool isClear(Vec2 centre, double radius) const;

    /// Out of every barrier by the shortest ways, and inside any walls; nothing if it is wedged.
    std::optional<Vec2> pushedClear(Vec2 centre, double radius, const Box& box) const;

    /// Where a disk that is clear gets on its way to `to`, sliding along barriers and crossing none.
    Vec2 slid(Vec2 from, Vec2 to, double radius, const Box& box) const;

private:
    Boundaries barriers_;
};

/// From and to which x the barriers come within `reach` of the line at height `y`.
std::vector<std::pair<double, double>> barriersAlongLine(const std::vector<Barrier>& barriers, double y,
                                                         double reach);

} // namespace carom
