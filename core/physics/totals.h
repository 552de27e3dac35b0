#pragma once

#include "core/physics/frame.h"

#include <span>

namespace carom {

/// Balls that the scene pins are in no total.
struct Totals {
    double mass = 0;
    double kineticEnergy = 0; ///< Rotation included.
    double fastestSpeed = 0;
    Vec2 momentum;
    Vec2 centreOfMass; ///< The origin when there are no balls.
    double rotationalEnergy = 0;
    double potentialEnergy = 0; ///< -m g . x
    double angularMomentum = 0; ///< About the origin, spin included.
    Vec2 gravityImpulse;        ///< M g t
    double springEnergy = 0;    ///< In springs and bumpers. Only the totals of a whole scene have it.

    double mechanicalEnergy() const { return kineticEnergy + potentialEnergy + springEnergy; }
};

constexpr double kineticEnergy(double mass, Vec2 velocity) {
    return mass * squaredLength(velocity) / 2;
}

inline double momentOfInertia(const Ball& ball, double mass) {
    return ball.inertia * mass * ball.radius * ball.radius;
}

/// The most momentum that this much mass and energy could have: what to judge rounding against.
inline double momentumScale(const Totals& totals) {
    return std::sqrt(2 * totals.mass * totals.kineticEnergy);
}

Totals totalsOf(const Scene& scene, const Frame& frame);

/// Over some balls only.
Totals totalsOf(const Scene& scene, const Frame& frame, std::span<const BallIndex> balls);

} // namespace carom
