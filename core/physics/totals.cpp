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
        const double mass = massOf(scene.balls[i], scene.massLaw);
        const BallState& state = frame.balls[i];
        totals.mass += mass;
        totals.kineticEnergy += kineticEnergy(mass, state.velocity);
        totals.momentum += mass * state.velocity;
        moment += mass * state.position;
        fastestSquared = std::max(fastestSquared, squaredLength(state.velocity));
    }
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
