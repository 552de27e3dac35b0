#pragma once

#include "core/recording/audit/results.h"

namespace carom::audit {

// A restitution is NaN where the approach is too slow to give one.

/// After the earlier frame, which shows the balls before the collision, and not after the later one.
/// `hit.frame` is the earliest that the later one may be.
void setTime(MeasuredCollision& hit, double time, const Recording& recording);

/// From the sides, the normal and the uncertainties of both; the other side of a wall is all zero.
void deriveFigures(MeasuredCollision& hit, double massA, double massB, double reducedMass);

MeasuredCollision measurePair(const Encounter& met, const Context& context);

MeasuredCollision measureWall(const Mover& mover, Wall wall, const Step& step, const Context& context);

/// Shares the kicks of balls that met several things in one step among their contacts, and records those
/// that are blows and not lasting support. `pairs` and `movers` index the step's movers.
void measureCluster(const std::vector<IndexPair>& pairs, const std::vector<std::uint32_t>& movers,
                    const Step& step, const Context& context, Results& results);

} // namespace carom::audit
