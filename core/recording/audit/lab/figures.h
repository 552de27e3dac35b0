#pragma once

#include "core/recording/audit/lab/impacts.h"

namespace carom::audit {

/// The law that the flights beside these impacts follow, or else the whole tracks. All zero if they agree on
/// none.
FlightLaw lawOfFlights(const std::vector<Impact>& impacts, const std::vector<LabTrack>& tracks);

/// Gives each ball with no mass the one that keeps momentum in its first collision, relative to the first
/// ball's.
MassSource findMasses(const std::vector<Impact>& impacts, Recording& recording);

/// Whether one ball came back from something that is not in the recording, as opposed to a push or a catch.
bool isBounce(const Impact& impact);

/// For a pair or a bounce. Every ball has a mass.
MeasuredCollision measureImpact(const Impact& impact, const Recording& recording, Vec2 gravity);

} // namespace carom::audit
