#pragma once

#include "core/simulation/simulator.h"

#include <functional>

namespace carom {

struct Parting {
    std::uint64_t frame = 0;
    std::vector<BallIndex> balls; ///< Those that differ there.
};

/// The first frame, up to `lastFrame`, at which two runs of one scene differ by more than a millionth of a
/// ball's radius or of the fastest starting speed. A run that fails parts there. `keepGoing` hears the share
/// done, and may end the search with no result.
std::optional<Parting> firstParting(const Scene& scene, Simulator& one, Simulator& other,
                                    std::uint64_t lastFrame, const std::function<bool(double)>& keepGoing);

} // namespace carom
