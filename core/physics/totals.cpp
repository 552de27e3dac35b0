#include "core/physics/totals.h"

#include "core/physics/links.h"

#include <algorithm>

namespace carom {
namespace {

template <typename IndexAt>
Totals sumOver(const Scene& scene, const Frame& frame, std::size_t count, IndexAt indexAt) {
    Totals totals;
    Vec2 moment;
    double fastestSquared = 0;
    for (std::size_t k = 0; k < count; ++k) {
        const std::size_t i = indexAt(k);
        if (scene.balls[i].pinned) {
            continue;
        }
        const double mass = massOf(scene.balls[i], scene.massLaw);
        const BallState& state = frame.balls[i];
        totals.mass += mass;
        totals.kineticEnergy += kineticEnergy(mass, state.velocity);
        totals.momentum += mass * state.velocity;
        moment += mass * state.position;
        const BallDetail detail = detailOf(scene, frame, i);
        const double spin = detail.spin;
        const double turning = momentOfInertia(scene.balls[i], mass) * spin;
        totals.rotationalEnergy +=
            turning * spin / 2 + momentOfInertia(scene.balls[i], mass) * squaredLength(detail.roll) / 2;
        totals.angularMomentum += turning + mass * cross(state.position, state.velocity);
        fastestSquared = std::max(fastestSquared, squaredLength(state.velocity));
    }
    totals.kineticEnergy += totals.rotationalEnergy;
    totals.potentialEnergy = 0 - dot(scene.gravity, moment);
    totals.gravityImpulse = scene.gravity * (totals.mass * frame.time);
    totals.fastestSpeed = std::sqrt(fastestSquared);
    if (totals.mass > 0) {
        totals.centreOfMass = moment / totals.mass;
    }
    return totals;
}

} // namespace

Totals totalsOf(const Scene& scene, const Frame& frame) {
    Totals totals = sumOver(scene, frame, frame.balls.size(), [](std::size_t k) { return k; });
    if (!scene.links.empty()) {
        const BallsById balls(scene);
        for (const Link& link : scene.links) {
            const auto ball = balls.find(link.ball);
            const auto other = balls.find(link.other);
            const Vec2 end = other ? frame.balls[*other].position : link.anchor;
            totals.springEnergy += ball ? springEnergyOf(link, length(frame.balls[*ball].position - end)) : 0;
        }
    }
    return totals;
}

Totals totalsOf(const Scene& scene, const Frame& frame, std::span<const BallIndex> balls) {
    return sumOver(scene, frame, balls.size(), [balls](std::size_t k) { return balls[k]; });
}

} // namespace carom
