#pragma once

#include "core/scene/vec2.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace carom::audit {

struct Disk {
    Vec2 centre;
    double radius = 0;
    bool isCrowded = false; ///< It overlaps so many that some of its pairs are left out.
};

using IndexPair = std::pair<std::uint32_t, std::uint32_t>;

/// Replaces `pairs` with those of the disks that overlap, the lower index first.
void findNearPairs(std::vector<Disk>& disks, std::vector<IndexPair>& pairs);

} // namespace carom::audit
