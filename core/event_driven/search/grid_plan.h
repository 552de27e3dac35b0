#pragma once

#include "core/event_driven/world.h"

namespace carom::exact {

/// Cells are this much wider than the widest ball in them, so that rounding never hides a contact.
inline constexpr double cellMargin = 1.001;

/// Cell coordinates stop here. The outermost cells reach to infinity.
inline constexpr std::int32_t farthestCell = 1 << 29;

/// One size class of balls, and the cells that suit it.
struct LevelPlan {
    double largestRadius = 0; ///< The class holds the balls up to this size that no earlier class holds.
    double cellSize = 0;
    std::size_t ballCount = 0;
    double gap = 0; ///< Balls this far apart must still count as near.
};

/// Size classes from small to large, for the balls as they lie at `time`. A plan affects speed only.
std::vector<LevelPlan> planGrid(const World& world, double time);

/// Whether the second plan is so near the first that it is not worth a rebuild.
bool areAlike(const std::vector<LevelPlan>& first, const std::vector<LevelPlan>& second);

} // namespace carom::exact
