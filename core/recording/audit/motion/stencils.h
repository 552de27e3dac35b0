#pragma once

#include "core/recording/recording.h"

#include <array>

namespace carom::audit {

/// One moving ball in four frames in a row.
struct Stencil {
    BallIndex ball = 0;
    std::array<double, 4> times{};
    std::array<Vec2, 4> positions;
    std::array<Vec2, 4> velocities; ///< Zero if the recording has none.

    double step(std::size_t k) const { return times[k + 1] - times[k]; }
    Vec2 travel(std::size_t k) const { return positions[k + 1] - positions[k]; }

    /// What is left of the positions beside a parabola, scaled to be as large as the noise of one.
    double roughness() const;
};

struct Stencils {
    std::vector<Stencil> all;
    bool areFree = false; ///< No ball or edge is near any of them. Otherwise too few were like that.
};

/// Some thousands, from the start and from all over the recording.
Stencils takeStencils(const Recording& recording, const Bounds& bounds);

} // namespace carom::audit
