#pragma once

#include "core/simulation/simulator.h"

namespace carom {

/// What a run does next.
struct Forecast {
    std::vector<Collision> collisions;
    double until = 0; ///< The list is complete up to this time.
};

/// Runs `simulator` on to `until`, or as far as `workLimit` allows.
Forecast forecast(Simulator& simulator, double until, std::uint64_t workLimit);

struct PathAhead {
    std::vector<Vec2> corners;       ///< Of the centre's path, from where the ball is now.
    std::vector<Collision> contacts; ///< Contact k is at corner k + 1.
};

/// One ball's way from `frame` through its next few contacts.
PathAhead pathAhead(const Forecast& forecast, const Frame& frame, BallIndex ball, std::size_t mostContacts);

} // namespace carom
