#pragma once

#include "core/experiment/trial.h"
#include "ui/document/scene_edit.h"

namespace carom {

/// Makes the scene that of a trial.
SceneEdit editFor(const Experiment& experiment, std::span<const double> values);

/// Shifts a ball sideways until it heads straight for the ball that it would pass closest, and gives the
/// offset that undoes this. So an offset in the window is an impact parameter, which no edit changes the
/// meaning of.
double lineUp(Scene& scene, BallIndex ball);

/// Moves every ball on to the instant before the first collision, if all fly straight until then. Balls that
/// start in touch meet at any speed.
std::optional<SceneEdit> startAtContact(const Scene& scene);

} // namespace carom
