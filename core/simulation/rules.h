#pragma once

#include "core/simulation/simulator.h"

#include <span>

namespace carom {

struct Rule {
    std::string_view name;    ///< In files and on the command line.
    std::string_view title;   ///< For people.
    std::string_view summary; ///< What it does and where it fails.
    bool fixedStep = false;
    std::unique_ptr<Simulator> (*start)(const Scene&) = nullptr;
    bool exact = false;

    /// What its simulators will say, known before one is made.
    Abilities abilities() const { return {.exact = exact, .fixedStep = fixedStep}; }
};

/// The exact rule first.
std::span<const Rule> allRules();

/// Null when there is no such rule.
const Rule* findRule(std::string_view name);

/// A sentence that names what the scene uses and the rule lacks, if there is any such thing.
std::optional<std::string> featureRefusal(const Scene& scene, std::string_view rule);

/// Starts the scene under its own rule, or under the one named. Throws CannotStart.
std::unique_ptr<Simulator> makeSimulator(const Scene& scene);
std::unique_ptr<Simulator> makeSimulator(const Scene& scene, std::string_view rule);

} // namespace carom
