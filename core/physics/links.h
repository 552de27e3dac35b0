#pragma once

#include "core/scene/scene.h"

#include <algorithm>
#include <unordered_map>

namespace carom {

/// Finds the balls that links and pushes name. Lasts until a ball is added or removed.
class BallsById {
public:
    explicit BallsById(const SceneObjects& objects) {
        for (BallIndex index = 0; index < objects.balls.size(); ++index) {
            places_.emplace(objects.balls[index].id, index);
        }
    }

    /// Nothing for the id 0.
    std::optional<BallIndex> find(BallId id) const {
        const auto found = places_.find(id);
        return id != 0 && found != places_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::unordered_map<BallId, BallIndex> places_;
};

/// Where a link's ends are.
struct LinkEnds {
    Vec2 ball;
    Vec2 other; ///< Or the anchor.

    double distance() const { return length(ball - other); }
};

/// In a Scene or a Frame. Nothing if a ball is missing.
std::optional<LinkEnds> endsOf(const Link& link, const auto& state, const BallsById& balls) {
    const auto ball = balls.find(link.ball);
    const auto other = balls.find(link.other);
    if (!ball || (!other && link.other != 0)) {
        return std::nullopt;
    }
    return LinkEnds{state.balls[*ball].position, other ? state.balls[*other].position : link.anchor};
}

/// k x^2 / 2, when its ends are `distance` apart. 0 for a string or a rod.
inline double springEnergyOf(const Link& link, double distance) {
    const double stretch =
        link.kind == LinkKind::Bumper ? std::min(distance - link.length, 0.0) : distance - link.length;
    return link.isElastic() ? link.stiffness * stretch * stretch / 2 : 0;
}

} // namespace carom
