#pragma once

#include "core/physics/boundaries.h"
#include "core/physics/frame.h"

namespace carom {

enum class ForceKind : std::uint8_t { Weight, Normal, Friction, Tension, Spring, Push, Table };

/// One arrow of a ball's free-body diagram.
struct Force {
    ForceKind kind = ForceKind::Weight;
    Vec2 force;                    ///< N, on the ball.
    Vec2 point;                    ///< Where it acts.
    std::optional<BallIndex> ball; ///< The other ball, if it comes from one.
    Boundary boundary;             ///< Of a normal force or friction that comes from none.
    std::uint32_t place = 0;       ///< In its list, of the link or push.

    /// Rigid bodies leave it open, as they do for a table on four legs. `force` is then one of many that
    /// would do.
    bool isIndeterminate = false;
};

/// The forces on a free ball in a frame of any exact run. A rod's tension is negative where it pushes. The
/// bonds between stuck balls are left out, and in a heap of over 40 balls all contacts are indeterminate.
std::vector<Force> forcesOn(const Scene& scene, const Frame& frame, BallIndex ball);

} // namespace carom
