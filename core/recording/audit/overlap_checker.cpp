#include "core/recording/audit/overlap_checker.h"

#include "core/recording/audit/statistics.h"

namespace carom::audit {

// A sound contact, however soft, gives opposite kicks that push the balls apart.
bool OverlapChecker::isWrong(const Mover& a, const Mover& b, double duration) const {
    const Vec2 kickA = a.kick() + a.support;
    const Vec2 kickB = b.kick() + b.support;
    const Vec2 gravity = context_.motion.law.gravity;
    const bool areOpposite = dot(direction(kickA), direction(kickB)) < -0.99;
    const auto mayBeCarried = [&](Vec2 kick) {
        return -dot(kick, gravity) > 0.05 * duration * squaredLength(gravity);
    };
    if (!areOpposite) {
        return !mayBeCarried(kickA) && !mayBeCarried(kickB);
    }
    // Two balls in a funnel are pressed together, and friction acts across their line of centres.
    return dot(direction(kickB - kickA), direction(b.to - a.to)) < 0.02;
}

void OverlapChecker::take(const Step& step) {
    constexpr std::size_t longestPause = 3;
    for (const IndexPair& pair : step.overlapping) {
        const Mover& a = step.movers[pair.first];
        const Mover& b = step.movers[pair.second];
        if (a.overlaps > 1 || b.overlaps > 1 || !step.isLone(pair) || a.isFixed || b.isFixed) {
            continue;
        }
        const auto [entry, isNew] = open_.try_emplace({a.ball, b.ball});
        Overlap& overlap = entry->second;
        if (isNew) {
            overlap = {.firstFrame = step.frame, .wereFree = (a.wasFree && b.wasFree) || step.frame <= 2};
        }
        overlap.lastFrame = step.frame;
        const double depth = a.radius + b.radius - length(b.to - a.to);
        overlap.deepest = std::max(overlap.deepest, depth);
        if (context_.edges.mayPush(a, a.kick() + a.support, step.duration) ||
            context_.edges.mayPush(b, b.kick() + b.support, step.duration)) {
            continue;
        }
        ++overlap.nudges;
        overlap.wrongs += isWrong(a, b, step.duration) ? 1 : 0;
        // In velocities from positions, an overlap that is being worked off looks like a pull.
        const bool isSure = context_.motion.hasLoggedVelocities()
                                ? overlap.nudges >= 12
                                : overlap.nudges >= 40 && depth > 0.9 * overlap.deepest;
        if (isSure && overlap.wereFree && 5 * overlap.wrongs >= 2 * overlap.nudges &&
            overlap.deepest > 0.01 * (a.radius + b.radius) && !overlap.stuck) {
            overlap.stuck = {overlap.firstFrame,
                             step.start + step.duration,
                             {{a.ball, a.to, a.before - a.support, a.after},
                              {b.ball, b.to, b.before - b.support, b.after}},
                             Wall::None,
                             translatable("Catalog",
                                          "Balls %1 and %2 overlapped for %3 frames in a row, by up to "
                                          "%4, and the loop kept changing their velocities.")};
        }
    }
    std::erase_if(open_, [&](const auto& entry) {
        const bool isOver = entry.second.lastFrame + longestPause < step.frame;
        if (isOver) {
            close(entry.second);
        }
        return isOver;
    });
}

void OverlapChecker::close(const Overlap& overlap) {
    if (overlap.stuck && found_.size() < Finding::mostIncidents) {
        found_.emplace_back(*overlap.stuck, overlap.nudges).first.figures = {
            static_cast<double>(overlap.lastFrame + 1 - overlap.firstFrame), overlap.deepest};
    }
}

void OverlapChecker::finish(Results& results) {
    for (const auto& [balls, overlap] : open_) {
        close(overlap);
    }
    std::erase_if(found_,
                  [&results](const auto& found) { return results.hasPair(Fault::Stuck, found.first); });
    for (auto& [incident, nudges] : found_) {
        results.report(Fault::Stuck, std::move(incident), nudges);
    }
}

} // namespace carom::audit
