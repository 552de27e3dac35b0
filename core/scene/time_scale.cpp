#include "core/scene/time_scale.h"

#include "core/base/round_numbers.h"

#include <algorithm>

namespace carom {
namespace {

/// The time in which the fastest ball crosses the box, or in a large scene a patch of 100 balls.
double crossingTime(const Scene& scene) {
    const double side = std::max(scene.box.width, scene.box.height);
    const double reach = side / std::max(1.0, std::sqrt(static_cast<double>(scene.balls.size()) / 100));
    double squaredSpeed = scene.balls.empty() ? 0 : length(scene.gravity) * reach / 2; // The mean of a fall.
    for (std::size_t i = 0; i < scene.balls.size(); i += 1 + scene.balls.size() / 2000) {
        const Ball& ball = scene.balls[i];
        const double charge = ball.storedEnergy > 0 ? 2 * ball.storedEnergy / massOf(ball, scene.massLaw) : 0;
        squaredSpeed = std::max(squaredSpeed, squaredLength(ball.velocity) + charge);
    }
    return reach / std::sqrt(squaredSpeed);
}

} // namespace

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
    return {pace, frameStep, roundUpNicely(std::max(span, 20 * frameStep))};
}

} // namespace carom
