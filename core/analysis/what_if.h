#pragma once

#include "core/analysis/audit.h"

// From a recording to scenes and rules. What starts from a moment throws CannotStart if its balls cannot be
// moved apart, or are past a scene's limits.

namespace carom {

/// `sceneOf` the recording, with the gravity and the restitutions that were measured. A ball that stays put
/// when it is hit is pinned.
Scene sceneOf(const Audit& audit);

/// A scene that the exact rule can start from: the balls that are there at `time`, moved apart if they
/// overlap.
Scene sceneAt(const Audit& audit, double time);

/// Plays the recording up to `time`, and then runs the rule on `sceneAt` that time. It has the balls of
/// `sceneOf(audit)`, and ends when the recording does.
std::unique_ptr<Simulator> branchOff(const Audit& audit, double time, std::string_view rule);

} // namespace carom
