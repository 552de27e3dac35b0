#pragma once

#include "core/piecewise/forces.h"

#include <limits>

namespace carom {

/// The size of each kind's vector sum on a ball, N. NaN where it is indeterminate, or was not asked for.
struct NetForces {
    static constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

    double tension = unknown;
    double spring = unknown;
    double normal = unknown;
    double friction = unknown; ///< That of contacts and of the table.
};

inline NetForces netForcesOn(const Scene& scene, const Frame& frame, BallIndex ball) {
    if (detailOf(scene, frame, ball).pinned) {
        return {};
    }
    const std::vector<Force> forces = forcesOn(scene, frame, ball);
    const auto sumOf = [&forces](auto... kinds) {
        Vec2 sum;
        for (const Force& force : forces) {
            if (((force.kind == kinds) || ...)) {
                sum += force.isIndeterminate ? Vec2{NetForces::unknown, 0} : force.force;
            }
        }
        return length(sum);
    };
    return {sumOf(ForceKind::Tension), sumOf(ForceKind::Spring), sumOf(ForceKind::Normal),
            sumOf(ForceKind::Friction, ForceKind::Table)};
}

} // namespace carom
