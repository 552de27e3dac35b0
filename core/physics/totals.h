#pragma once

#include "core/physics/frame.h"

#include <span>

namespace carom {

struct Totals {
    double mass = 0;
    double kineticEnergy = 0;
    double fastestSpeed = 0;
    Vec2 momentum;
    Vec2 centreOfMass; ///< The origin when there are no balls.
};

constexpr double kineticEnergy(double mass, Vec2 velocity) {
    return mass * squaredLength(velocity) / 2;
}

/// The most momentum that this much mass and energy could have: what to judge rounding against.
inline double momentumScale(const Totals& totals) {
    return std::sqrt(2 * totals.mass * totals.kineticEnergy);
}

Totals totalsOf(const Scene& scene, const Frame& frame);

/// Over some balls only.
Totals totalsOf(const Scene& scene, const Frame& frame, std::span<const BallIndex> balls);

} // namespace carom
