#pragma once

#include "core/recording/audit/lab/contact_fit.h"
#include "core/recording/audit/lab/flight_fit.h"

namespace carom::audit {

/// What a ball did on both sides of a turn.
struct TurnFlights {
    FlightAtTurn before;
    FlightAtTurn after;

    Vec2 kick() const { return after.velocity - before.velocity; }
    double kickNoise() const;

    /// The kick stands out of the noise, and is too sudden to be part of a smooth curve.
    bool showTurn(const Turn& turn) const;
};

/// The points from the turn before this one to the turn after it. Turns that are much smaller do not count,
/// as they may be ringing.
TrackPoints pointsAround(const LabTrack& track, const Turn& turn);

/// Those of them that are needed to see the turn's shape.
TurnWindow windowAround(const LabTrack& track, const Turn& turn);

/// Empty if a side has too few points.
std::optional<TurnFlights> flightsAround(const LabTrack& track, const Turn& turn);

/// Fills `track.turns`.
void findTurns(LabTrack& track);

} // namespace carom::audit
