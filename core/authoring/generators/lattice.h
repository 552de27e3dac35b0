#pragma once

#include "core/authoring/random.h"
#include "core/scene/scene.h"

namespace carom {

/// `count` centres for balls of `radius` on the roomiest square or staggered lattice that the box holds, row
/// by row, with any spare sites left empty at random. Nothing if the balls would overlap on every lattice.
std::optional<std::vector<Vec2>> latticeSites(std::size_t count, double radius, const Box& box,
                                              Random& random);

} // namespace carom
