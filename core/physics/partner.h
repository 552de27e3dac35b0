#pragma once

#include "core/physics/collision.h"

namespace carom {

/// What ball `a` of a collision met: another ball, or a boundary. Lasts as long as its scene.
struct CollisionPartner {
    const Ball* ball = nullptr; ///< Null for a boundary.
    Boundary boundary;
    double radius = 0;      ///< 0 for a boundary.
    double mass = 0;        ///< With all that is stuck to it; 0 if it cannot move.
    double restitution = 1; ///< What the scene and the balls give this contact.
    double friction = 0;
    const Barrier* barrier = nullptr; ///< Null for anything else.
    const Link* link = nullptr;       ///< That gave the impulse, whether or not its other end is a ball.
    const Push* push = nullptr;       ///< The same.

    bool moves() const { return mass > 0; }
    double inverseMass() const { return moves() ? 1 / mass : 0; }

    /// Its name in files: a ball's id, or a word such as "left", "barrier:3", "link:1" or "push:2".
    std::string key() const;

    /// That which the user gave the ball, barrier, link or push.
    std::string_view name() const;
};

/// Of the ball and all that was stuck to it; 0 if it could not move. Either side of a pair may be pinned.
double movingMassOf(const CollisionSide& side, const Scene& scene);

CollisionPartner partnerOf(const Collision& collision, const Scene& scene);

/// Between the rims, where the collision found them; negative for an overlap. 0 for a jerk or a push.
double gapOf(const Collision& collision, const Scene& scene);

} // namespace carom
