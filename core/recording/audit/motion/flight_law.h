#pragma once

#include "core/analysis/audit.h"

namespace carom::audit {

/// How a ball that was probably free was seen to speed up.
struct AccelerationSample {
    Vec2 velocity;
    Vec2 acceleration;
    double noise = 1; ///< The least standard deviation of the acceleration; above 0.
};

struct FlightLaw : FreeFlight {
    double uncertainty = 0; ///< Of an acceleration that it gives.
    double scatter = 0;     ///< Of the samples around it, along each axis.
};

/// The simplest law that most of the samples follow.
FlightLaw fitFlightLaw(const std::vector<AccelerationSample>& samples);

} // namespace carom::audit
