#pragma once

#include "core/experiment/trial.h"
#include "core/io/file_error.h"

namespace carom {

inline constexpr std::size_t mostUnknowns = 3;
inline constexpr std::size_t mostSolutions = 100;

struct Interval {
    double low = 0;
    double high = 0;

    friend bool operator==(Interval, Interval) = default;
};

/// The experiment's inputs are the unknowns, and its first outputs are to have the `wanted` values.
struct InverseProblem {
    Experiment experiment;
    std::vector<std::optional<Interval>> ranges; ///< Per unknown. With none, all that its limits allow.
    std::vector<double> wanted;

    /// Adds "OUTPUT=VALUE" or "OUTPUT=OUTPUT", before any other output. Throws BadQuestion.
    void addCondition(std::string_view output, std::string_view value);
};

/// The inputs of a trial, and what it gave.
struct Solution {
    std::vector<double> inputs;
    std::vector<double> outputs;
    std::uint64_t bounces = 0; ///< As in Trial.
};

struct SolverAnswer {
    std::vector<Solution> solutions; ///< In rising order of the first unknown. A run has borne out each.
    std::vector<Solution> unfixed;   ///< Two of a continuum of solutions, if there is one.
    std::optional<Solution> nearest; ///< Where there is no solution, but some trial gave the outputs.
    std::string refusal;             ///< Why some trial could not start.
    bool someMissed = false;         ///< The collision did not come in some trials.
    bool someTooLong = false;        ///< Trials far longer than the scene's own were left out.
    bool mayBeMore = false;          ///< There were too many solutions to follow them all.
};

/// Finds every solution in steps, each of at most a few hundred trials.
class Solver {
public:
    /// Throws BadQuestion.
    explicit Solver(InverseProblem question, Poll poll = {});
    ~Solver();

    /// False once all is done.
    bool step();

    /// From 0 to 1.
    double progress() const;

    /// Once all is done.
    SolverAnswer answer() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// All the steps at once. Throws BadQuestion or Cancelled.
SolverAnswer solve(InverseProblem question, const Progress& progress = {});

} // namespace carom
