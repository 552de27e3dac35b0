#pragma once

#include "core/simulation/simulator.h"

namespace carom {

/// Clones of one run, in order, under a byte budget. When the budget is full, every second one goes and the
/// spacing doubles.
class Checkpoints {
public:
    /// `spacing` is in collisions. `workPerSecond` counts ticks and lasting contact in the same unit.
    Checkpoints(std::size_t byteBudget, double spacing, double workPerSecond);
    void setWorkPerSecond(double workPerSecond) { workPerSecond_ = workPerSecond; }

    double spacing() const { return spacing_; }

    /// Keeps a clone if the run has gone far enough past the last one.
    void offer(const Simulator& simulator);

    /// The last one that has not reached `target`, or null. Lasts until the next `offer`.
    const Simulator* latestBefore(const Target& target) const;

    /// Whether a simulator is small enough to be kept, and so to be cloned without a noticeable pause.
    bool fits(const Simulator& simulator) const;

    std::size_t count() const { return kept_.size(); }
    std::size_t memoryBytes() const { return bytes_; }

private:
    double workDone(const Simulator& simulator) const;
    void thin();

    std::size_t byteBudget_;
    double spacing_;
    double workPerSecond_;
    std::size_t bytes_ = 0;
    std::vector<std::unique_ptr<Simulator>> kept_;
};

} // namespace carom
