#pragma once

#include "core/recording/audit/motion/flight_law.h"

namespace carom::audit {

inline constexpr RowIndex noRow = ~RowIndex{0};

struct FittedRow {
    Vec2 position;
    float positionNoise = 0;
    float velocityNoise = 0;
};

/// How the balls of a recording fly, and how far its rows can be trusted. Noise is one standard deviation
/// along each axis.
struct Motion {
    FlightLaw law;
    Bounds bounds;             ///< The box, or else all that the balls reach.
    std::vector<bool> isFixed; ///< By ball: it never moves.
    bool wrapsX = false;       ///< A ball that leaves on one side comes back on the other.
    bool wrapsY = false;
    double positionNoise = 0;
    double velocityNoise = 0;
    double usualTravel = 0;  ///< In one frame.
    bool isMeasured = false; ///< It is no log, so the law and the velocities are still to be found.
    std::vector<const char*> remarks;

    /// By row, where the velocities come from the positions: this one may mix two flights.
    std::vector<bool> isUnsure;

    // By row, where flights were fitted to the positions.
    std::vector<FittedRow> fitted;
    std::vector<bool> startsFlight;

    bool hasLoggedVelocities() const { return isUnsure.empty(); }
    bool isFitted() const { return !startsFlight.empty(); }

    /// The share of a figure that may be off for reasons other than noise, such as the order of a loop's
    /// steps.
    double allowance() const { return isFitted() ? 0.03 : 0.005; }
};

/// Evens out rounded times, and tells a log from measured tracks. For a log it finds the law of flight and
/// the noise, and gives every row a velocity. Without `hasRadii`, the radii are only rough guesses.
Motion estimateMotion(Recording& recording, bool hasRadii, const std::function<void(double)>& progress);

/// Takes the velocities from the steps between precise positions. Needs the law and the position noise.
void takeDifferences(Recording& recording, Motion& motion);

/// Cuts rounded or broken tracks into flights and fits each; this also gives the law, and rows for short gaps
/// in a track. Needs a first guess of the position noise.
void fitFlights(Recording& recording, Motion& motion, const std::function<void(double)>& progress);

} // namespace carom::audit
