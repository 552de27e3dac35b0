#pragma once

#include "core/recording/audit/motion/flight_law.h"

#include <span>

namespace carom::audit {

struct TrackPoint {
    double time = 0;
    Vec2 position;
};

using TrackPoints = std::span<const TrackPoint>;

/// A path through noisy points, around their mean time.
struct FittedFlight {
    double middle = 0;
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    Vec2 jerk;
    double positionNoise = 0; ///< At the middle.
    double velocityNoise = 0;
    double accelerationNoise = 0;
    double squaredMisfit = 0; ///< Summed over the points.

    Vec2 positionAt(double time) const;
    Vec2 velocityAt(double time) const;
    double positionNoiseAt(double time) const;
    double velocityNoiseAt(double time) const;
};

/// The best parabola; a line if there are under three points.
FittedFlight fitParabola(TrackPoints points, double noise);

/// The best path that follows the law, or a parabola if the points clearly do not.
FittedFlight fitFlight(TrackPoints points, double noise, const FlightLaw& law);

/// Where the points are best cut into flights: the index of each flight's first, and then their number.
std::vector<std::size_t> cutIntoFlights(TrackPoints points, double noise, Vec2 gravity);

/// If the points slow down evenly and then stay still, the index of the first that is at rest; else 0. That
/// must fit them about as well as `rivalMisfit`, which is that of other, freer flights.
std::size_t findHalt(TrackPoints points, double noise, double rivalMisfit);

} // namespace carom::audit
