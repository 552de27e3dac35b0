#pragma once

#include "core/event_driven/world.h"

namespace carom::exact {

/// What the ticks remember of a ball. World::holds has the part that predictions read.
///
/// A supported ball hops: a tick kicks it, and it flies until the next. With p the share of the tick that has
/// passed, its true state is the mean of that flight:
///
///     true velocity = velocity + hop (2 p - 1)         true position = position - hop h p (1 - p)
struct Rest {
    Vec2 hop;
    double rimHop = 0;
    double tickedAt = -never;
    double tickLength = 0;
    double trueAt = 0;  ///< When its velocity was last, or will next be, the true one.
    double inertia = 0; ///< For SupportSolver.

    double packedUntil = -never;
    double piledUntil = -never;
    double deadline = never; ///< While it is crushed: the latest time for its tick.

    Vec2 anchor; ///< It has stayed near here for `calmTicks`.
    std::uint32_t calmTicks = 0;
    std::uint32_t sleepers = 0;   ///< Which list it is on, while it sleeps.
    std::uint32_t islandSize = 0; ///< In its last tick.
    std::uint32_t body = 0;       ///< In that island's solver.
    std::uint64_t joinedIn = 0;   ///< The number of the last island that it joined.
    double cutTime = -never;      ///< Of the last event that had it and was cut short.
    std::uint32_t cutAt = 0;

    bool hops() const { return hop != Vec2{} || rimHop != 0; }
    double phaseAt(double time) const { return (time - tickedAt) / tickLength; }
};

} // namespace carom::exact
