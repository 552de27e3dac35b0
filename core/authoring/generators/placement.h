#pragma once

#include "core/authoring/random.h"
#include "core/scene/scene.h"

#include <span>

namespace carom {

/// Gives `balls` random places inside the scene's box, clear of each other and of the scene's balls and
/// barriers, and on the middle line in 1D mode. Returns false if it finds no room.
bool placeAtRandom(std::span<Ball> balls, const Scene& scene, Random& random);

} // namespace carom
