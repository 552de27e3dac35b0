#pragma once

#include "core/scene/scene.h"

namespace carom {

/// How to watch a scene so that it needs no setting up, be it of bullets, atoms or planets. No run reads it.
struct TimeScale {
    double pace =
        1; ///< The scene's seconds in a real one. 1 unless that would be far too fast or slow to follow.
    double frameStep = 0; ///< The scene's own, but under the exact rule the default one goes with the pace.
    double span = 0;      ///< s that are worth showing at first.
};

/// Looks at no more than a few thousand balls.
TimeScale timeScaleOf(const Scene& scene);

/// By its place, the squared speed that pushes and wound springs could give each ball. It is for scales, and
/// is no bound. Empty if the scene has neither.
std::vector<double> squaredBoostsOf(const Scene& scene);

} // namespace carom
