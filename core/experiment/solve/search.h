#pragma once

#include "core/experiment/solve/axis.h"

#include <deque>

namespace carom::solving {

// How far off a condition may be, as a share of the wanted value or, if that is 0, of the output's size.
inline constexpr double crossingError = 1e-7;  ///< Where the outcome passes the wanted one, perhaps steeply.
inline constexpr double touchingError = 1e-10; ///< Anywhere else.
inline constexpr double roundingError = 1e-13;

/// A trial, seen as an attempt at the conditions.
struct Attempt {
    Solution found;
    TrialEnd end = TrialEnd::Stopped;
    std::vector<double> misses; ///< Each condition's output less the wanted value.
    std::vector<double> scales; ///< What to judge each against.
    double error = never;       ///< The largest miss over its scale; `never` if an output has no value.
    std::array<std::uint64_t, 4> story{}; ///< Who met last, and how. Where it changes, the outputs may jump.

    bool isValid() const { return error < never; }
};

/// Runs a question's trials, and gathers its answer.
class Trials {
public:
    Trials(InverseProblem question, Poll poll);

    std::span<const SearchAxis> axes() const { return axes_; }
    std::vector<double> present() const;

    /// Whether a trial costs far more than two balls that meet.
    bool areCostly() const;

    Attempt attempt(std::vector<double> values);

    /// By how much the closest two balls would pass each other in straight flight, over the sum of their
    /// radii. It runs no trial, and so can lead to a hit from far away.
    double passingDistance(std::span<const double> values) const;

    /// The largest over the axes.
    double distance(std::span<const double> a, std::span<const double> b) const;

    /// Adds a solution unless it is known, with as few digits as fit equally well.
    void accept(Attempt attempt);

    SolverAnswer answer;

private:
    Attempt judge(std::vector<double> values, const Trial& trial);

    InverseProblem question_;
    Poll poll_;
    std::vector<SearchAxis> axes_;
    std::optional<TrialBudget> budget_; ///< Set by the first attempt.
    double nearestMiss_ = never;
};

/// A method of search, as a queue of short tasks in stages.
class Search {
public:
    virtual ~Search() = default;

    bool step();
    double progress() const;

protected:
    using Task = std::function<void()>;

    /// Each stage runs once the tasks of the one before are done, and queues its own.
    std::vector<Task> stages;
    std::deque<Task> tasks;

private:
    std::size_t stage_ = 0;
    std::size_t tasksOfStage_ = 0;
};

/// For one unknown: a scan, then edges, turning points and changes of sign. `trials` outlives it.
std::unique_ptr<Search> makeLineSearch(Trials& trials);

/// For several: least squares from many starts.
std::unique_ptr<Search> makeSpaceSearch(Trials& trials);

} // namespace carom::solving
