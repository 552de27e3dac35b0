#include "core/recording/audit/edges.h"

#include "core/recording/audit/statistics.h"

namespace carom::audit {

Edges::Edges(const Recording& recording, const Motion& motion)
    : bounds_(motion.bounds), areKnown_(recording.box.has_value()), wrapsX_(motion.wrapsX),
      wrapsY_(motion.wrapsY), gravity_(length(motion.law.gravity)) {
    if (!areKnown_) {
        doubt_ = 4 * (motion.usualTravel + motion.positionNoise);
    }
}

double Edges::distance(Vec2 point, Wall wall) const {
    const bool isLow = wall == Wall::Left || wall == Wall::Bottom;
    const Vec2 inside = isLow ? point - bounds_.low : bounds_.high - point;
    return wall == Wall::Left || wall == Wall::Right ? inside.x : inside.y;
}

bool Edges::mayTouch(const Mover& mover, Wall wall, double duration, double leeway) const {
    const double nearest =
        std::min({distance(mover.from, wall), distance(mover.from + duration * mover.before, wall),
                  distance(mover.to, wall), distance(mover.to - duration * mover.after, wall)});
    return nearest <= 1.15 * mover.radius + certain * mover.positionNoise + gravity_ * squared(duration) +
                          doubt_ + leeway;
}

bool Edges::mayTouchAny(const Mover& mover, double duration) const {
    return std::ranges::any_of(allWalls, [&](Wall wall) { return mayTouch(mover, wall, duration); });
}

bool Edges::mayPush(const Mover& mover, Vec2 push, double duration, double leeway) const {
    return std::ranges::any_of(allWalls, [&](Wall wall) {
        return mayTouch(mover, wall, duration, leeway) &&
               std::abs(dot(push, wallNormal(wall))) >= 0.2 * length(push);
    });
}

} // namespace carom::audit
