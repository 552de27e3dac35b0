#pragma once

#include "core/simulation/simulator.h"
#include "core/timeline/path_sample.h"

namespace carom {

/// What a run does next.
struct Forecast {
    std::vector<Collision> collisions;
    double until = 0;                    ///< The list is complete up to this time.
    std::vector<PathSample> pathSamples; ///< Empty where balls fly straight from collision to collision.
};

/// Runs `simulator` on to `until`, or as far as `workLimit` allows.
Forecast forecast(Simulator& simulator, double until, std::uint64_t workLimit);

/// The same, with a path sample every `interval` seconds for the first few hundred.
Forecast sampledForecast(Simulator& simulator, double until, std::uint64_t workLimit, double interval);

struct PathAhead {
    std::vector<Vec2> corners;       ///< Of the centre's path, from where the ball is now.
    std::vector<Collision> contacts; ///< Each is at one of the corners.
};

/// One ball's way from `frame` through its next few contacts.
PathAhead pathAhead(const Forecast& forecast, const Frame& frame, BallIndex ball, std::size_t mostContacts);

} // namespace carom
