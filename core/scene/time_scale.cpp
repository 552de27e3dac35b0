#include "core/scene/time_scale.h"

#include "core/base/round_numbers.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

/// That of all free balls as one, if they all went the same way.
double sharedSpeedOf(const Scene& scene) {
    double mass = 0;
    double momentum = 0;
    for (const Ball& ball : scene.balls) {
        const double own = ball.pinned ? 0 : massOf(ball, scene.massLaw);
        mass += own;
        momentum += own * length(ball.velocity);
    }
    return mass > 0 ? momentum / mass : 0;
}

/// The time in which the fastest ball crosses the box, or in a large scene a patch of 100 balls.
double crossingTime(const Scene& scene) {
    const double side = std::max(scene.box.width, scene.box.height);
    const double reach = side / std::max(1.0, std::sqrt(static_cast<double>(scene.balls.size()) / 100));
    double squaredSpeed = scene.balls.empty() ? 0 : length(scene.gravity) * reach / 2; // The mean of a fall.
    // What there is to watch of a bullet and a block on a string is the swing.
    const bool isCaught = scene.sticking && (!scene.links.empty() || scene.table.friction > 0);
    const double most = isCaught ? sharedSpeedOf(scene) : limits::maxSpeed;
    for (std::size_t i = 0; i < scene.balls.size(); i += 1 + scene.balls.size() / 2000) {
        const Ball& ball = scene.balls[i];
        const double charge = ball.storedEnergy > 0 ? 2 * ball.storedEnergy / massOf(ball, scene.massLaw) : 0;
        squaredSpeed = std::max(squaredSpeed, std::min(squaredLength(ball.velocity), most * most) + charge);
    }
    for (const double boost : squaredBoostsOf(scene)) {
        squaredSpeed = std::max(squaredSpeed, boost);
    }
    return reach / std::sqrt(squaredSpeed);
}

double endOfPushes(const Scene& scene) {
    double end = 0;
    for (const Push& push : scene.pushes) {
        end = std::max(end, push.time + push.duration);
    }
    return end;
}

} // namespace

std::vector<double> squaredBoostsOf(const Scene& scene) {
    std::vector<double> boosts(scene.links.empty() && scene.pushes.empty() ? 0 : scene.balls.size());
    const auto find = [&scene](BallId id) { return std::ranges::find(scene.balls, id, &Ball::id); };
    const auto add = [&](auto ball, double energy, Vec2 impulse) {
        if (ball != scene.balls.end() && !ball->pinned) {
            const double mass = massOf(*ball, scene.massLaw);
            boosts[ball - scene.balls.begin()] += 2 * energy / mass + squaredLength(impulse / mass);
        }
    };
    for (const Link& link : scene.links) {
        const auto ball = find(link.ball);
        const auto other = find(link.other);
        if (ball != scene.balls.end() && link.isElastic()) {
            const double stretch =
                length(ball->position - (other != scene.balls.end() ? other->position : link.anchor)) -
                link.length;
            const double energy =
                link.kind == LinkKind::Spring || stretch < 0 ? link.stiffness * stretch * stretch / 2 : 0;
            add(ball, energy, {});
            add(other, energy, {});
        }
    }
    for (const Push& push : scene.pushes) {
        add(find(push.ball), 0, push.impulse);
        add(find(push.against), 0, push.impulse);
    }
    return boosts;
}

TimeScale timeScaleOf(const Scene& scene) {
    constexpr double quickest = 0.2; // s of real time for a crossing that can still be followed.
    constexpr double slowest = 300;
    constexpr double comfortable = 4;
    const double crossing = crossingTime(scene);
    if (!std::isnormal(crossing)) {
        return {1, scene.frameStep, 500 * scene.frameStep};
    }
    const double pace = crossing < quickest || crossing > slowest ? roundUpNicely(crossing / comfortable) : 1;
    const bool isFitted = scene.rule == exactRuleName && scene.frameStep == SceneSettings().frameStep;
    const double frameStep = scene.frameStep * (isFitted ? pace : 1);
    const double span = crossing * (scene.gravity != Vec2{} ? 3 : 1); // A fall is only the beginning.
    return {pace, frameStep, roundUpNicely(std::max({span, 20 * frameStep, 1.5 * endOfPushes(scene)}))};
}

} // namespace carom
