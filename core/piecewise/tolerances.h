#pragma once

#include <cstddef>

// The numbers of the piecewise engine, in the units of an island's Scale. The waves share
// physics/tolerances.h.
namespace carom::piecewise::tolerances {

/// Lengths: a narrower gap to a boundary, or less slack in a string, is closed. Balls touch by
/// limits::touching.
inline constexpr double touch = 1e-9;

/// Lengths: a bounce that would rise less is not worth having, and its contact locks.
inline constexpr double hop = 1e-8;

/// Speeds: a slower slip grips, and a slower parting stays in touch.
inline constexpr double still = 1e-8;

/// An event comes when its quantity has passed 0 by a hair, since at 0 itself rounding could repeat it for
/// ever.
inline constexpr double gapHair = 1e-12;   ///< Lengths.
inline constexpr double slipHair = 1e-10;  ///< Speeds.
inline constexpr double forceHair = 1e-11; ///< Of the forces on the lighter body.

/// Of the same forces: one this near its limit is at it, or redundant friction would rattle there.
inline constexpr double atLimit = 1e-9;

/// Of the same forces: one this far past its limit shows that the series does not fit the active set.
inline constexpr double misfit = 1e-7;

/// Of the island's mass times the speed squared: a piece whose energy is out by more has lost its digits, as
/// in a jam.
inline constexpr double energyMisfit = 1e-9;

/// The most that a series' last three terms may add over its span, in lengths and speeds.
inline constexpr double tail = 1e-15;

/// Times: friction has no direction at rest, so a slip that turns faster than this is frozen for as long.
inline constexpr double freeze = 2e-4;

/// Speeds and accelerations: below this an island is at rest.
inline constexpr double rest = 1e-10;

/// An island with more contacts or rows takes ticks. A series' cost goes as the cube of its rows.
inline constexpr std::size_t mostContacts = 32;
inline constexpr std::size_t mostRows = 128;

/// A tick moves the fastest ball this many lengths at most, and lasts this much of sqrt(length /
/// acceleration).
inline constexpr double tickTravel = 0.015;
inline constexpr double tickFall = 0.007;

/// Lengths: the gaps that a tick looks at, and the overlap that it leaves alone.
inline constexpr double tickMargin = 0.04;
inline constexpr double tickSlop = 1e-4;

/// An island in ticks sleeps when it has been slower than this many speeds for `calmTicks`.
inline constexpr double calm = 1e-4;
inline constexpr int calmTicks = 150;

/// Strain counts pieces that end with no hard impact, long solves, and inelastic hits in a cluster. It drains
/// with time. Past its limit the island takes some ticks, so that no chatter can hold up the clock.
inline constexpr double hardImpact = 0.02; ///< Speeds.
inline constexpr double strainOfFailure = 100;
inline constexpr double strainOfRattle = 5;
inline constexpr std::size_t fewBodies = 4;
inline constexpr double sweptRowsPerStrain = 2000;
inline constexpr double strainDrain = 3000; ///< Per unit of time.
inline constexpr double mostStrain = 2000;
inline constexpr int ticksWhenStrained = 50;

} // namespace carom::piecewise::tolerances
