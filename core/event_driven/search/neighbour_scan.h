#pragma once

#include "core/event_driven/world.h"

#include <span>
#include <utility>

namespace carom::exact {

/// A scan reads candidates in fours, so each job's are padded to a multiple of this with the ball itself.
inline constexpr std::uint32_t scanWidth = 4;

/// Asks which of some candidates a ball meets first. They may repeat, and may include the ball.
struct ScanJob {
    BallIndex ball = 0;
    Partner except = nobody; ///< What it has just hit.
    std::uint32_t begin = 0; ///< A range of the candidates, padding included.
    std::uint32_t end = 0;
    std::uint32_t selves = 0; ///< How often the ball itself should be among them. Affects speed only.

    Partner partner = nobody; ///< The lowest index on a tie. Any ball when `time` is never.
    double time = never;
};

/// Jobs come in batches because each is one long chain of dependent steps: two keep a processor busier.
/// Every Scanner gives the same bits.
struct Scanner {
    void (*scan)(const World& world, std::span<ScanJob> jobs, const BallIndex* candidates);

    /// For balls that have just been moved to the present. True if one touches a ball other than `except`.
    bool (*scanAfterEvent)(const World& world, std::span<ScanJob> jobs, const BallIndex* candidates);
};

/// Does one job in plain C++, and says whether a ball other than `except` touches.
bool scanPortably(const World& world, ScanJob& job, const BallIndex* candidates);

Scanner portableScanner();

/// The quickest that this processor runs.
Scanner fastestScanner(const World& world);

} // namespace carom::exact
