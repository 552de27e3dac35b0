#pragma once

#include "core/event_driven/world.h"

#include <span>

namespace carom::exact {

struct ScanResult {
    double time = never;
    Partner partner = nobody; ///< The lowest index on a tie. Means nothing when `time` is never.
    bool touches = false; ///< A candidate other than `except` touches the ball. Holds just after its event.
};

/// A scan may read this many entries past its last candidate. They must be the ball itself, or candidates.
inline constexpr std::size_t scanPadding = 4;

/// Finds the first of `candidates` that `ball` meets. They may repeat, and may include the ball.
using Scan = ScanResult (*)(const World& world, BallIndex ball, std::span<const BallIndex> candidates,
                            Partner except);

ScanResult portableScan(const World& world, BallIndex ball, std::span<const BallIndex> candidates,
                        Partner except);

/// The quickest scan that this processor runs. Every scan gives the same bits.
Scan fastestScan();

} // namespace carom::exact
