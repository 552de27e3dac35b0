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

/// k x^2 / 2, when its ends are `distance` apart. 0 for a string or a rod.
inline double springEnergyOf(const Link& link, double distance) {
    const double stretch =
        link.kind == LinkKind::Bumper ? std::min(distance - link.length, 0.0) : distance - link.length;
    return link.isElastic() ? link.stiffness * stretch * stretch / 2 : 0;
}

} // namespace carom
