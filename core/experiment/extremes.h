#pragma once

#include "core/experiment/trial.h"

namespace carom {

/// The values of all the outputs' extremes in order, from a second run of the trial that ended at `end`.
/// `history` has a collision for each instant with any.
std::vector<Measured> findExtremes(std::span<const Output> outputs, const TrialMoment& end,
                                   std::span<const Collision> history, const Poll& poll);

} // namespace carom
