#pragma once

#include "core/physics/collision.h"
#include "core/physics/frame.h"

#include <span>

namespace carom {

/// Two balls (a < b) that ran into each other between two frames of a fixed-step rule, unnoticed.
struct MissedContact {
    BallIndex a = 0;
    BallIndex b = 0;
    double time = 0; ///< Of the first touch, on the run's clock.
    Vec2 positionA;  ///< The centres then.
    Vec2 positionB;
};

/// The pairs that are apart in `before`, pass into and out of each other on the straight lines of the next
/// tick, and are not among that tick's collisions. Sorted by ball.
std::vector<MissedContact> missedContacts(const Scene& scene, const Frame& before, double tickLength,
                                          std::span<const Collision> handledInTick);

} // namespace carom
