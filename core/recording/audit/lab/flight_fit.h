#pragma once

#include "core/recording/audit/lab/lab_track.h"

namespace carom::audit {

/// A ball's flight on one side of a turn, carried on to the turn's middle. Each noise is one standard
/// deviation, along x and along y.
struct FlightAtTurn {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    Vec2 positionNoise;
    Vec2 velocityNoise;
    Vec2 accelerationNoise;
    Vec2 lineVelocity; ///< If the flight were straight and even.
    Vec2 lineNoise;
    double nearest = 0; ///< From the turn's middle to the flight's nearest point, in seconds.
    double farthest = 0;

    Vec2 velocityAfter(double time) const { return velocity + time * acceleration; }
};

/// `points` all lie on one side of the turn, and are three or more. They need not all belong to the flight:
/// it takes as many as give the surest velocity.
FlightAtTurn fitFlightAtTurn(TrackPoints points, const Turn& turn, const LabTrack& track);

} // namespace carom::audit
