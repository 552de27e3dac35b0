#pragma once

#include "core/simulation/rules.h"

#include <functional>

namespace carom {

/// How well one rule did on one scene. docs/why-do-my-balls-stick-together.md defines each measure.
struct RuleMeasures {
    std::string rule;
    std::uint64_t pairCollisions = 0;
    double energyRatio = 1;          ///< Kinetic and potential, at the end over the start; 1 if that is 0.
    double momentumError = 0;        ///< What no wall or weight gave, over the first sum of m |v| plus M g t.
    std::uint64_t falseContacts = 0; ///< Pair collisions between balls that did not touch.
    std::uint64_t missedContacts = 0; ///< Pairs that met within a tick and were not handled, if it has ticks.
    std::uint64_t overlapFrames = 0;  ///< Frames after the start in which some two balls overlap.
    std::uint64_t escapedBalls = 0;   ///< Balls whose centre was outside the walls in some frame.
    std::uint64_t frames = 0;         ///< How many frames were looked at.
    bool started = true;              ///< If not, there are no measures.
    /// Why the rule could not start or go on, or empty. The measures then cover the frames that it did.
    std::string failure;
};

/// Runs the scene under `rule` up to time `until`. `progress` hears now and then the share done, from 0 to 1,
/// and stops the run by returning false.
RuleMeasures measureRule(const Scene& scene, const Rule& rule, double until,
                         const std::function<bool(double)>& progress = {});

} // namespace carom
