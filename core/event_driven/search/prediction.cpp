#include "core/event_driven/search/prediction.h"

namespace carom::exact {
namespace {

Slowest slowestAtBoundary(const World& world, const Body& body) {
    Slowest slowest{speedRounding * std::max(roughSpeed(body.velocity), world.fallSpeed)};
    if (world.boundaries.hasArcs() && world.falls()) {
        slowest.fastestTurn = world.fastestTurnOf(body);
    }
    if (body.isHeld) {
        slowest.dead = [&world, &body](Boundary boundary, double pull) {
            return world.deadSpeedAt(body, asPartner(boundary), pull);
        };
    }
    return slowest;
}

double dueOf(const World& world, const Body& body) {
    return body.isHeld ? world.holds[world.indexOf(body)].due : never;
}

/// Whether a packed ball stays below its dead speed until its tick, as most do.
bool staysSlow(const World& world, const Body& body, Vec2 velocity, double start) {
    const double spare = 0.999 * body.deadRate() * body.radius - world.fall * (dueOf(world, body) - start);
    return spare > 0 && squaredLength(velocity) < spare * spare;
}

double timeToStillBall(const World& world, const Body& moving, const Body& still, double start) {
    Flight relative = world.flightAt(moving, start);
    relative.position -= still.position;
    const bool isSoft = moving.isHeld && !still.isAsleep && !world.reactOnTouch(moving, still);
    if (isSoft && staysSlow(world, moving, relative.velocity, start)) {
        return never;
    }
    const auto deadSpeedAt = [&](double time) {
        const double pull = -dot(world.gravity, direction(relative.positionAfter(time)));
        return world.deadSpeedAt(moving, world.indexOf(still), pull);
    };
    for (const Meeting& meeting :
         meetCircle(relative, moving.radius + still.radius, dueOf(world, moving) - start)) {
        if (meeting.time < never && (!isSoft || meeting.approach >= deadSpeedAt(meeting.time)) &&
            !areScreened(world, moving, still, start + meeting.time)) {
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
    const double ignored =
        std::max(ignoredApproach(first.velocity, second.velocity), speedRounding * world.fallSpeed);
    const double reach = a.radius + b.radius;
    const double time = start + timeToContact(offset, velocity, reach, ignored);
    if (time == never || !(a.isHeld || b.isHeld)) {
        return time;
    }
    const bool isDead =
        !world.reactOnTouch(a, b) && !meetFasterThan(offset, velocity, reach, world.deadSpeedBetween(a, b));
    return isDead || areScreened(world, a, b, time) ? never : time;
}

Contact fallingWallContact(const World& world, BallIndex ball) {
    const Body& body = world.bodies[ball];
    if (body.isHeld && staysSlow(world, body, body.velocity, body.time)) {
        return {never, ball, nobody};
    }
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
        (body.isHeld && staysSlow(world, body, body.velocity, body.time))) {
        return tick;
    }
    const BoundaryHit hit = world.boundaries.firstBarrier(world.flightOf(body), body.time, body.radius,
                                                          slowestAtBoundary(world, body),
                                                          std::min(horizon, dueOf(world, body)), near);
    return hit.time <= tick.time ? Contact{hit.time, ball, asPartner(hit.boundary)} : tick;
}

} // namespace carom::exact
