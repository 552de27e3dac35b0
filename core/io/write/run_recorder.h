#pragma once

#include "core/io/file_error.h"
#include "core/simulation/simulator.h"

namespace carom {

inline constexpr double defaultRunTime = 10; ///< s
inline constexpr std::uint64_t mostWallHitsInARow = 1'000'000;

/// The run stops at `until` or just after the instant of pair collision number `collisions`, whichever is
/// first; with neither, at `defaultRunTime`. An empty path means no such file.
struct RunRequest {
    std::optional<double> until;
    std::optional<std::uint64_t> collisions;
    std::string eventsPath;
    std::string totalsPath;
    std::string statesPath;
    Progress progress;       ///< Called every few milliseconds.
    bool allColumns = false; ///< Names, masses, radii, and what a scene of version 2 gets in any case.
};

/// The last three can only end a run that has no time limit. NoneForLong: balls roll or rest, perhaps for
/// ever.
enum class RunEnd { Time, Collisions, NoFurtherCollision, OnlyWallHits, NoneForLong };

struct RunResult {
    Frame frame; ///< Where the run stopped.
    RunEnd end = RunEnd::Time;
};

/// The rule could not go on. The text says when and why.
class RunFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Runs `simulator`, freshly made from `scene`, and streams the CSV files that are asked for. The result is
/// the same with any or none of them. Throws FileError, RunFailed or Cancelled, and then leaves no file.
RunResult recordRun(const Scene& scene, Simulator& simulator, const RunRequest& request);

} // namespace carom
