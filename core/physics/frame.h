#pragma once

#include "core/scene/scene.h"

namespace carom {

struct BallState {
    Vec2 position;
    Vec2 velocity;

    friend bool operator==(const BallState&, const BallState&) = default;
};

/// What else a run can change about a ball. The members mean what they do in `Ball`.
struct BallDetail {
    double spin = 0;
    double angle = 0;
    double storedEnergy = 0;
    bool pinned = false; ///< Also once it has stuck to a pinned ball.
    bool stuck = false;
    Vec2 roll;

    friend bool operator==(const BallDetail&, const BallDetail&) = default;
};

/// What the collisions so far add up to.
struct Ledger {
    std::uint64_t pairCollisions = 0;
    std::uint64_t wallCollisions = 0;
    double energyLost = 0; ///< J
    Vec2 wallImpulse;      ///< The vector sum of what fixed things gave the balls, N s.
    double wallPush = 0;   ///< The sum of its sizes.
    Vec2 pushImpulse;      ///< What pushes from outside gave them.

    std::uint64_t collisions() const { return pairCollisions + wallCollisions; }

    /// Adds one collision. The arguments mean what they do in `Collision`.
    void enter(bool isPair, Vec2 normal, double impulse, double loss) {
        energyLost += loss;
        if (isPair) {
            ++pairCollisions;
        } else {
            ++wallCollisions;
            wallImpulse -= impulse * normal;
            wallPush += std::abs(impulse);
        }
    }

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

/// A scene at one instant.
struct Frame {
    double time = 0;
    std::vector<BallState> balls; ///< In the order of `Scene::balls`.
    Ledger ledger;
    std::vector<BallDetail> details; ///< Like `balls`, or empty while all are as the scene has them.

    friend bool operator==(const Frame&, const Frame&) = default;
};

inline BallDetail detailOf(const Scene& scene, const Frame& frame, std::size_t index) {
    const Ball& ball = scene.balls[index];
    return frame.details.empty()
               ? BallDetail{ball.spin, ball.angle, ball.storedEnergy, ball.pinned, ball.stuck, ball.roll}
               : frame.details[index];
}

/// The scene's ball as the frame has it.
Ball ballIn(const Scene& scene, const Frame& frame, std::size_t index);

/// The scene as written, before any collision at time 0.
Frame startFrame(const Scene& scene);

/// A scene that starts where `frame` is, with what is left of its pushes.
Scene startingFrom(Scene scene, const Frame& frame);

} // namespace carom
