#include "core/physics/totals.h"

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
        const double spin = detailOf(scene, frame, i).spin;
        const double turning = momentOfInertia(scene.balls[i], mass) * spin;
        totals.rotationalEnergy += turning * spin / 2;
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
    return sumOver(scene, frame, frame.balls.size(), [](std::size_t k) { return k; });
}

Totals totalsOf(const Scene& scene, const Frame& frame, std::span<const BallIndex> balls) {
    return sumOver(scene, frame, balls.size(), [balls](std::size_t k) { return balls[k]; });
}

} // namespace carom
