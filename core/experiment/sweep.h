#pragma once

#include "core/experiment/trial.h"
#include "core/io/file_error.h"

#include <atomic>

namespace carom {

inline constexpr std::uint64_t mostSweepTrials = 1'000'000;

/// The values of one input.
struct SweepRange {
    double from = 0;
    double to = 1;
    std::uint64_t count = 2;
    bool isLogarithmic = false; ///< Equal ratios, not equal steps.

    double valueAt(std::uint64_t place) const;
};

/// A trial for every combination of the inputs' values, of which the last changes fastest.
class Sweep {
public:
    /// Takes a range per input. Throws BadQuestion, also past the limit on trials.
    Sweep(Experiment experiment, std::vector<SweepRange> ranges, TrialBudget budget = {});

    /// Runs one more trial on the calling thread. False when none was left.
    bool step(const Poll& poll = {}) { return step(experiment_, poll); }

    /// Runs all that are left, with the same result on any number of threads; 0 takes one per core. Throws
    /// Cancelled.
    void run(const Progress& progress = {}, unsigned threads = 0);

    const Experiment& experiment() const { return experiment_; }
    std::span<const SweepRange> ranges() const { return ranges_; }
    std::size_t size() const { return ends_.size(); }
    std::vector<double> inputsAt(std::size_t trial) const;

    /// These two only once the trials have run. An output may be `noValue`.
    std::span<const double> outputsAt(std::size_t trial) const;
    TrialEnd endAt(std::size_t trial) const { return ends_[trial]; }

    /// The names as typed, then a row per trial. Gives `write` a part at a time.
    void writeCsv(const std::function<void(std::string_view)>& write) const;

private:
    bool step(const Experiment& own, const Poll& poll);

    Experiment experiment_;
    std::vector<SweepRange> ranges_;
    TrialBudget budget_;
    std::vector<double> outputs_;
    std::vector<TrialEnd> ends_;
    std::atomic<std::size_t> begun_ = 0;
};

} // namespace carom
