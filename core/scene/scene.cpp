#include "core/scene/scene.h"

#include "core/base/portable_math.h"

#include <algorithm>

namespace carom {

Ball makeBall(BallId id, Vec2 position, double radius, Vec2 velocity) {
    return {
        .id = id, .position = position, .velocity = velocity, .radius = radius, .color = paletteColor(id)};
}

double massOf(const Ball& ball, const MassLaw& law) {
    if (ball.mass) {
        return *ball.mass;
    }
    // The usual powers are multiplied out: that is quicker.
    const double r = ball.radius;
    if (law.power == 2) {
        return law.coefficient * (r * r);
    }
    if (law.power == 3) {
        return law.coefficient * (r * r * r);
    }
    return law.coefficient * (law.power == 1 ? r : portablePower(r, law.power));
}

std::vector<double> radiiOf(std::span<const Ball> balls) {
    std::vector<double> radii;
    radii.reserve(balls.size());
    for (const Ball& ball : balls) {
        radii.push_back(ball.radius);
    }
    return radii;
}

std::string labelOf(const Ball& ball) {
    return ball.name.empty() ? std::to_string(ball.id) : ball.name;
}

BallId nextBallId(const Scene& scene) {
    BallId highest = 0;
    for (const Ball& ball : scene.balls) {
        highest = std::max(highest, ball.id);
    }
    return highest + 1;
}

} // namespace carom
