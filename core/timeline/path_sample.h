#pragma once

#include "core/physics/frame.h"

namespace carom {

/// Where every ball is at one time. Paths are drawn through these where collisions alone do not give them.
struct PathSample {
    explicit PathSample(const Frame& frame) : time(frame.time) {
        positions.reserve(frame.balls.size());
        for (const BallState& ball : frame.balls) {
            positions.push_back(ball.position);
        }
    }

    double time;
    std::vector<Vec2> positions;
};

} // namespace carom
