#pragma once

#include "core/recording/audit/lab/turns.h"

namespace carom::audit {

/// One ball's part in an impact.
struct ImpactSide {
    const LabTrack* track = nullptr;
    TurnFlights flights;
};

/// A turn of one ball, or turns that two balls gave each other.
struct Impact {
    Turn turn;
    ImpactSide a;
    std::optional<ImpactSide> b;
    const char* problem = nullptr; ///< Why no restitution can be had; translatable.

    /// Unit, from `a` towards what it met, as the kicks show it.
    Vec2 push() const { return direction((b ? b->flights.kick() : Vec2{}) - a.flights.kick()); }
};

/// Gives each turn of the tracks to one impact, in order of time. The tracks outlive the result.
std::vector<Impact> matchTurns(const std::vector<LabTrack>& tracks, const Recording& recording);

/// Whether the two balls' positions share an origin. Sensors on a line each have a zero of their own.
bool shareOrigin(BallIndex a, BallIndex b, const Recording& recording);

} // namespace carom::audit
