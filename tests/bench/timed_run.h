#pragma once

#include "core/event_driven/exact_simulator.h"
#include "tests/bench/bench.h"

namespace carom::bench {

/// The standard workload: equal disks of radius 0.5 with a velocity deviation of 1.
Scene standardGas(std::size_t balls, double areaFraction = 0.3);

/// As a ball table or a scene, by the name's extension.
void saveStandardGas(std::size_t balls, const std::string& path);

/// "10,000"
std::string countText(std::size_t count);

/// A run of the exact rule that is timed piece by piece. Setting up is left out.
class TimedRun {
public:
    /// Warms up over one pair collision per ball, or until `warmUpTime`.
    explicit TimedRun(const Scene& scene, ExactOptions options = {}, double warmUpTime = never);

    /// Runs on for this many more pair collisions.
    double nanosecondsPerCollision(std::uint64_t collisions);

    /// Runs on for this much more simulated time.
    double cpuSecondsFor(double seconds);

    double bytesPerBall() const;
    Simulator& simulator() { return *simulator_; }

private:
    std::unique_ptr<Simulator> simulator_;
    std::size_t balls_;
};

} // namespace carom::bench
