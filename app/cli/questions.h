#pragma once

#include "app/cli/commands.h"
#include "core/experiment/trial.h"

// What run, sweep and solve share.

namespace carom::cli {

/// The scene with `--set`, and no inputs or outputs yet. Throws BadQuestion.
Experiment openExperiment(const SceneSource& source, const std::vector<std::string>& settings);

void addOutputs(Experiment& experiment, const std::vector<std::string>& names);

/// The two sides of the last "=". Throws a UsageError that shows the option's `form`.
std::pair<std::string, std::string> splitAtEquals(std::string_view option, const std::string& text,
                                                  std::string_view form);

std::vector<std::string> splitAtColons(const std::string& text);

/// "1.5 m/s", with an angle in degrees too, or "none".
std::string valueText(double value, std::optional<Quantity> quantity);

} // namespace carom::cli
