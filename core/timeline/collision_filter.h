#pragma once

#include "core/physics/collision.h"

#include <algorithm>

namespace carom {

struct CollisionFilter {
    bool pairs = true;
    bool walls = false;
    std::vector<BallIndex> balls; ///< Sorted. Empty lets every ball through.

    bool accepts(const Collision& collision) const {
        if (!(collision.isPair() ? pairs : walls)) {
            return false;
        }
        return balls.empty() || std::ranges::binary_search(balls, collision.a.ball) ||
               (collision.isPair() && std::ranges::binary_search(balls, collision.b.ball));
    }

    friend bool operator==(const CollisionFilter&, const CollisionFilter&) = default;
};

} // namespace carom
