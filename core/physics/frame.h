#pragma once

#include "core/scene/scene.h"

namespace carom {

struct BallState {
    Vec2 position;
    Vec2 velocity;

    friend bool operator==(const BallState&, const BallState&) = default;
};

/// What the collisions so far add up to.
struct Ledger {
    std::uint64_t pairCollisions = 0;
    std::uint64_t wallCollisions = 0;
    double energyLost = 0; ///< J
    Vec2 wallImpulse;      ///< The vector sum of what the walls gave the balls, N s.
    double wallPush = 0;   ///< The sum of its sizes.

    std::uint64_t collisions() const { return pairCollisions + wallCollisions; }

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

/// A scene at one instant.
struct Frame {
    double time = 0;
    std::vector<BallState> balls; ///< In the order of `Scene::balls`.
    Ledger ledger;

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// The scene as written, before any collision at time 0.
Frame startFrame(const Scene& scene);

/// A scene that starts where `frame` is.
Scene startingFrom(Scene scene, const Frame& frame);

} // namespace carom
