#pragma once

#include "core/physics/boundaries.h"

namespace carom {

/// What was unusual about a collision; bits of `Collision::notes`.
enum class Note : std::uint16_t {
    Simultaneous = 1, ///< Resolved in one wave with other contacts.
    Floor = 2,        ///< Restitution was raised against inelastic collapse.
    Lock = 4,         ///< Wedged balls lost their motion along the contact.
    Overlap = 8,      ///< A classic rule acted on overlapping balls.
    Repeat = 16,      ///< A classic rule had already handled this pair in this tick.
    Stick = 32,       ///< The balls became one body.
    Explosion = 64,   ///< Stored energy was released.
    Slid = 128,       ///< Friction was at its limit, and the rims still slip.
    Jerk = 256,       ///< A string came taut. Its ends are the two balls, or `a` and an anchor.
    Push = 512,       ///< One of the scene's pushes, at an instant.
    Tumble = 1024,    ///< A body of stuck balls turns after it.
};

/// One ball's part in a collision.
struct CollisionSide {
    BallIndex ball = 0;
    Vec2 position; ///< Of its centre when the contact was found.
    Vec2 before;   ///< Velocity.
    Vec2 after;
    double spinBefore = 0; ///< rad/s
    double spinAfter = 0;
    double lumpMass =
        0; ///< Of all that it was stuck to, itself included; `never` if pinned; 0 if free and alone.

    friend bool operator==(const CollisionSide&, const CollisionSide&) = default;
};

/// One impulse between two balls, or between ball `a` and a boundary (`b` is then all zero).
struct Collision {
    std::uint64_t index = 0; ///< Counts pair and wall collisions together, from 1.
    std::uint64_t event = 0; ///< The index of the first collision of the same event (or tick).
    double time = 0;
    CollisionSide a;
    CollisionSide b; ///< Simulators give a.ball < b.ball.
    Wall wall = Wall::None;
    std::uint16_t notes = 0;
    Vec2 point;
    Vec2 normal;                ///< Unit, from a towards b or the wall.
    double impulse = 0;         ///< N s; `a` receives -impulse * normal.
    double energyLost = 0;      ///< J; negative for an explosion, or where a classic rule made energy.
    double restitution = 1;     ///< The value that was used.
    double frictionImpulse = 0; ///< `a` also receives -frictionImpulse * perpendicular(normal).
    std::uint32_t barrier = 0; ///< The place in its list of the barrier, or of a jerk's link, or of the push.

    Boundary boundary() const { return {wall, barrier}; }
    bool isPair() const { return wall == Wall::None; }
    bool involves(BallIndex ball) const { return a.ball == ball || (isPair() && b.ball == ball); }
    bool has(Note note) const { return (notes & static_cast<std::uint16_t>(note)) != 0; }
    void add(Note note) { notes |= static_cast<std::uint16_t>(note); }

    friend bool operator==(const Collision&, const Collision&) = default;
};

/// The same collision with the ball of the lower id as `a`, the way that users see it.
Collision inIdOrder(Collision collision, const Scene& scene);

/// Words among "simultaneous", "floor", "lock", "overlap", "stick", "explosion", "jerk" and "push", with
/// spaces between.
std::string noteWords(const Collision& collision);

} // namespace carom
