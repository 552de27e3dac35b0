#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <stdexcept>

namespace carom {

class CannotSeparate : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Moves balls out of each other and of barriers and inside the walls, as little as it can, and returns how
/// many it moved. Pinned balls stay. In 1D mode, balls on one line stay on it. `keepGoing` is asked now and
/// then. Throws CannotSeparate, with the scene untouched, when the balls do not fit or `keepGoing` says no.
std::size_t separate(Scene& scene, const std::function<bool()>& keepGoing = {});

} // namespace carom
