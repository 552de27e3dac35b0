#include "core/event_driven/search/prediction.h"

namespace carom::exact {
namespace {

Slowest slowestAtBoundary(const World& world, const Body& body) {
    return {speedRounding * std::max(roughSpeed(body.velocity), world.fallSpeed),
            body.isHeld ? world.restSpeed : 0};
}

/// Whether a held ball stays below the rest speed until the tick, as most do.
bool staysSlow(const World& world, Vec2 velocity, double start) {
    const double spare = 0.999 * world.restSpeed - world.fall * (world.nextTick - start);
    return spare > 0 && squaredLength(velocity) < spare * spare;
}

double timeToStillBall(const World& world, const Body& moving, const Body& still, double start) {
    Flight relative = world.flightAt(moving, start);
    relative.position -= still.position;
    const bool isSoft = moving.isHeld && !still.isAsleep && !world.reactOnTouch(moving, still);
    if (isSoft && staysSlow(world, relative.velocity, start)) {
        return never;
    }
    for (const Meeting& meeting :
         meetCircle(relative, moving.radius + still.radius, moving.isHeld ? world.nextTick - start : never)) {
        if (!isSoft || meeting.approach >= world.restSpeed) {
            return meeting.time;
        }
    }
    return never;
}

} // namespace

double fallingContactTime(const World& world, const Body& a, const Body& b) {
    const double start = std::max(a.time, b.time);
    if (a.isStill() || b.isStill()) {
        return a.isStill() && b.isStill()
                   ? never
                   : start + timeToStillBall(world, a.isStill() ? b : a, a.isStill() ? a : b, start);
    }
    // Both fall alike, so each sees the other go straight.
    const Flight first = world.flightAt(a, start);
    const Flight second = world.flightAt(b, start);
    const Vec2 offset = second.position - first.position;
    const Vec2 velocity = second.velocity - first.velocity;
    const bool isSoft = (a.isHeld || b.isHeld) && !world.reactOnTouch(a, b);
    const double ignored =
        std::max(ignoredApproach(first.velocity, second.velocity), speedRounding * world.fallSpeed);
    const double reach = a.radius + b.radius;
    return isSoft && !meetFasterThan(offset, velocity, reach, world.restSpeed)
               ? never
               : start + timeToContact(offset, velocity, reach, ignored);
}

Contact fallingWallContact(const World& world, BallIndex ball) {
    const Body& body = world.bodies[ball];
    const BoundaryHit hit = world.boundaries.firstWallFalling(world.flightOf(body), body.time, body.radius,
                                                              slowestAtBoundary(world, body));
    return {hit.time, ball, asPartner(hit.boundary)};
}

Contact barrierOrTick(const World& world, BallIndex ball, double horizon, const Shortlist& near) {
    const Body& body = world.bodies[ball];
    const Contact tick = ball == world.tickOwner && world.nextTick < never
                             ? Contact{world.nextTick, ball, theTick}
                             : Contact{never, ball, nobody};
    if (!world.boundaries.hasBarriers() || body.isStill() ||
        (body.isHeld && staysSlow(world, body.velocity, body.time))) {
        return tick;
    }
    const BoundaryHit hit = world.boundaries.firstBarrier(
        world.flightOf(body), body.time, body.radius, slowestAtBoundary(world, body),
        body.isHeld ? std::min(horizon, world.nextTick) : horizon, near);
    return hit.time <= tick.time ? Contact{hit.time, ball, asPartner(hit.boundary)} : tick;
}

} // namespace carom::exact
