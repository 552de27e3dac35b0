#include "core/scene/scene.h"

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
    // The usual powers are multiplied out: that is quicker than pow, and the same on every platform.
    const double r = ball.radius;
    if (law.power == 2) {
        return law.coefficient * (r * r);
    }
    if (law.power == 3) {
        return law.coefficient * (r * r * r);
    }
    return law.coefficient * (law.power == 1 ? r : std::pow(r, law.power));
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

std::string_view wallName(Wall wall) {
    constexpr std::array<std::string_view, 5> names{"", "left", "right", "bottom", "top"};
    return names[static_cast<std::size_t>(wall)];
}

Vec2 wallNormal(Wall wall) {
    constexpr std::array<Vec2, 5> normals{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return normals[static_cast<std::size_t>(wall)];
}

double wallGap(Vec2 centre, double radius, const Box& box, Wall wall) {
    const std::array<double, 5> distances{0, centre.x, box.width - centre.x, centre.y, box.height - centre.y};
    return distances[static_cast<std::size_t>(wall)] - radius;
}

} // namespace carom
