#pragma once

#include "core/experiment/solver.h"

namespace carom {

inline constexpr std::size_t mostSheets = 200;

/// The values that a given may take: `from`, and every `step` after it up to `to`.
struct GivenRange {
    double from = 0;
    double to = 1;
    double step = 1;

    std::uint64_t count() const;
    double valueAt(std::uint64_t place) const;
};

/// One question with different numbers for each student. The experiment's inputs are the givens that vary,
/// and its outputs what is asked.
struct ClassSet {
    Experiment experiment;
    std::vector<GivenRange> ranges; ///< Per input.
    std::uint64_t sheets = 30;
    std::uint64_t seed = 1;

    /// How many different sheets the ranges allow. Throws BadQuestion for any fault that shows without a
    /// trial.
    double combinations() const;

    /// No two are alike, and one in which nothing collides is drawn again. The seed gives the same on every
    /// platform, and more sheets only add to fewer. Throws BadQuestion or Cancelled.
    std::vector<Solution> draw(const Progress& progress = {}) const;
};

} // namespace carom
