#include "core/event_driven/world.h"

#include <algorithm>

namespace carom::exact {
namespace {

double speedUnitOf(const Scene& scene) {
    double largest = 0;
    for (const Ball& ball : scene.balls) {
        largest = std::max({largest, std::abs(ball.velocity.x), std::abs(ball.velocity.y)});
    }
    return largest > 0 ? std::ldexp(1.0, std::max(std::ilogb(largest), -1000)) : 1;
}

} // namespace

World::World(const Scene& scene)
    : boundaries(scene), restitution(scene.restitution), speedUnit(speedUnitOf(scene)) {
    bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        bodies.push_back({.position = ball.position,
                          .velocity = ball.velocity / speedUnit,
                          .radius = ball.radius,
                          .inverseMass = 1 / massOf(ball, scene.massLaw)});
        smallestRadius = std::min(smallestRadius, ball.radius);
    }
    if (restitution != Restitution{1, 1}) {
        paces.resize(bodies.size());
    }
}

void World::rebase(double time) {
    for (Body& body : bodies) {
        body.moveTo(time);
        body.time = 0;
    }
    for (Pace& pace : paces) {
        pace.time -= time;
    }
}

} // namespace carom::exact
