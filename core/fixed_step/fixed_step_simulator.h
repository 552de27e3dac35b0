#pragma once

#include "core/fixed_step/parts.h"
#include "core/simulation/simulator.h"

namespace carom {

/// Runs a classic loop, one tick per frame step. Balls may overlap; throws CannotStart only past a limit.
///
/// A collision has the time of the end of its tick. Its normal runs between the centres, and its impulse is
/// the part along that normal of what ball `a` lost, since these loops also push sideways, or pull.
std::unique_ptr<Simulator> startFixedStep(const Scene& scene, const classic::Loop& loop);

/// How many whole ticks have passed at `time`, allowing 1e-9 of a tick for rounding.
std::uint64_t wholeTicks(double time, double tickLength);

} // namespace carom
