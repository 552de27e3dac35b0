#pragma once

#include "core/analysis/audit/casebook.h"

namespace carom::audit {

// A restitution is NaN where the approach is too slow to give one.

MeasuredCollision measurePair(const Encounter& met, const Background& known);

MeasuredCollision measureWall(const Mover& mover, Wall wall, const Step& step, const Background& known);

/// Shares the kicks of balls that met several things in one step among their contacts, and records those
/// that are blows and not lasting support. `pairs` and `movers` index the step's movers.
void measureTangle(const std::vector<IndexPair>& pairs, const std::vector<std::uint32_t>& movers,
                   const Step& step, const Background& known, Casebook& book);

} // namespace carom::audit
