#pragma once

#include "core/event_driven/world.h"
#include "core/scene/limits.h"

// A prediction depends on the balls' records alone, never on when or why it is made. That is what lets a
// search be dropped, rebuilt or swapped for another without changing one bit of the history.
namespace carom::exact {

using tolerance::speedRounding;

/// Two balls touch when the square of their distance is at most this times the square of their reach.
inline constexpr double touchingSquared = (1 + limits::touching) * (1 + limits::touching);

/// The approach speed up to which a contact is ignored. It depends on the two balls alone.
inline double ignoredApproach(Vec2 first, Vec2 second = {}) {
    return speedRounding * std::max(roughSpeed(first), roughSpeed(second));
}

/// Stops a ball whose velocity is only what rounding left of a far greater speed: it would creep for ever.
inline void stopIfRounding(Vec2& velocity, double greaterSpeed) {
    if (roughSpeed(velocity) < speedRounding * greaterSpeed) [[unlikely]] {
        velocity = {};
    }
}

/// With no gravity.
inline double pairContactTime(const Body& a, const Body& b) {
    const double start = std::max(a.time, b.time);
    return start + timeToContact(b.positionAt(start) - a.positionAt(start), b.velocity - a.velocity,
                                 a.radius + b.radius, ignoredApproach(a.velocity, b.velocity));
}

/// Under gravity. A held ball's contacts after the next tick may be left out, since it looks again then.
double fallingContactTime(const World& world, const Body& a, const Body& b);

/// Whether two balls that seem to meet at `time` do not. One that rests on a barrier pokes through it a
/// little.
inline bool areScreened(const World& world, const Body& a, const Body& b, double time) {
    return (a.isHeld || a.isAsleep || b.isHeld || b.isAsleep) && time < never &&
           world.boundaries.separates(world.positionAt(a, time), world.positionAt(b, time));
}

inline double pairContactTime(const World& world, const Body& a, const Body& b) {
    return world.falls() ? fallingContactTime(world, a, b) : pairContactTime(a, b);
}

/// False for a ball and itself.
inline bool areTouching(const World& world, const Body& a, const Body& b, double time) {
    const double squared = squaredLength(world.positionAt(b, time) - world.positionAt(a, time));
    const double reach = a.radius + b.radius;
    return squared > 0 && squared <= touchingSquared * (reach * reach);
}

/// Whether the ball, where its record has it, touches a boundary other than `except`.
inline bool touchesOtherBoundary(const World& world, const Body& body, Partner except,
                                 const Shortlist& near = allBarriers) {
    bool touches = false;
    world.boundaries.forEachWithin(
        body.position, body.radius, limits::touching * body.radius,
        [&](const Touch& touch) { touches |= asPartner(touch.boundary) != except; }, near);
    return touches;
}

Contact fallingWallContact(const World& world, BallIndex ball);

/// The next wall that the ball meets, if nothing stops it.
inline Contact wallContact(const World& world, BallIndex ball) {
    if (world.falls()) [[unlikely]] {
        return fallingWallContact(world, ball);
    }
    const Body& body = world.bodies[ball];
    const BoundaryHit hit = world.boundaries.firstWall({body.position, body.velocity}, body.time, body.radius,
                                                       ignoredApproach(body.velocity));
    return {hit.time, ball, asPartner(hit.boundary)};
}

/// The next barrier that it meets, or the tick if it holds that pending event. What comes after the time
/// `horizon` may be left out.
Contact barrierOrTick(const World& world, BallIndex ball, double horizon,
                      const Shortlist& near = allBarriers);

/// The first of all those.
inline Contact fixedContact(const World& world, BallIndex ball, double horizon) {
    const Contact wall = wallContact(world, ball);
    return world.isPlain()
               ? wall
               : std::min(wall, barrierOrTick(world, ball, std::min(horizon, wall.time)), comesBefore);
}

} // namespace carom::exact
