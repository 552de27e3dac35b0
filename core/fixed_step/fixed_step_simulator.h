#pragma once

#include "core/fixed_step/parts.h"
#include "core/simulation/simulator.h"

namespace carom {

/// Runs a classic loop, one tick per frame step. Balls may overlap; throws CannotStart past a limit, or
/// with a `classicRefusal`. Gravity adds to a velocity before the move; the energy that this takes is booked
/// as lost.
///
/// A collision has the time of the end of its tick. Its normal runs between the centres, and its impulse is
/// the part along that normal of what ball `a` lost, since these loops also push sideways, or pull.
std::unique_ptr<Simulator> startFixedStep(const Scene& scene, const classic::Loop& loop);

/// A sentence that names the first thing in the scene that no classic rule has, if there is one.
std::optional<std::string> classicRefusal(const Scene& scene);

/// How many whole ticks have passed at `time`, allowing 1e-9 of a tick for rounding.
std::uint64_t wholeTicks(double time, double tickLength);

} // namespace carom
