#include "core/event_driven/lasting/lasting_contact.h"

// Taking the hops out of what impacts and frames see.

namespace carom::exact {
namespace {

/// What takes a hopping ball to its true state, and the energy that it loses by that.
struct Smoothing {
    Vec2 shift;
    Vec2 faster;
    double rimFaster = 0;
    double energyLost = 0;
};

Smoothing smoothingOf(const World& world, BallIndex ball, const Rest& rest, double time) {
    const double phase = rest.phaseAt(time);
    if (!rest.hops() || phase > 1 + tolerance::tickDelay || !world.bodies[ball].isHeld) {
        return {};
    }
    const BodyExtras& own = world.extras[ball];
    const Vec2 shift = rest.hop * ((rest.tickedAt - time) * (1 - phase));
    const Vec2 faster = rest.hop * (2 * phase - 1);
    const double rimFaster = own.inverseRimMass > 0 ? rest.rimHop * (2 * phase - 1) : 0;
    const Vec2 velocity = world.velocityAt(world.bodies[ball], time);
    return {shift, faster, rimFaster,
            own.mass * (dot(world.gravity, shift) - dot(faster, velocity + faster / 2)) -
                (rimFaster != 0 ? rimFaster * (own.rim + rimFaster / 2) / own.inverseRimMass : 0)};
}

} // namespace

void LastingContact::endHop(World& world, BallIndex ball, double time, Bookkeeper& books) {
    Vec2 faster;
    double rimFaster = 0;
    world.forEachInLump(ball, [&](BallIndex member) {
        Rest& rest = rests_[member];
        const Smoothing smoothing = smoothingOf(world, member, rest, time);
        world.moveTo(world.bodies[member], time);
        world.bodies[member].position += smoothing.shift;
        books.enterLoss(smoothing.energyLost);
        books.enterFromFixed(world.extras[member].mass * smoothing.faster, 0);
        faster = smoothing.faster;
        rimFaster = smoothing.rimFaster;
        rest.hop = {};
        rest.rimHop = 0;
        rest.trueAt = time;
    });
    world.setMotion(ball, world.bodies[ball].velocity + faster, world.rimOf(ball) + rimFaster);
}

bool LastingContact::endHops(World& world, const Cluster& cluster, double time, Bookkeeper& books) {
    // Among packed balls a hop is too slow to matter, and a solve after every impact would be dear.
    const auto isPacked = [&world](BallIndex ball) { return world.bodies[ball].isPacked(); };
    if (!world.falls() || (!world.sticking && std::ranges::any_of(cluster.balls, isPacked))) {
        return false;
    }
    bool hasChanged = false;
    for (const BallIndex leader : cluster.balls) {
        if (world.bodies[leader].isHeld && rests_[leader].hops()) {
            endHop(world, leader, time, books);
            hold(world, leader, time);
            hasChanged = true;
        }
    }
    return hasChanged;
}

void LastingContact::smooth(const World& world, double time, Frame& frame) const {
    const double unit = world.speedUnit;
    for (BallIndex ball = 0; !due_.empty() && ball < rests_.size(); ++ball) {
        if (world.bodies[ball].isHeld) {
            const Smoothing smoothing = smoothingOf(world, ball, rests_[ball], time);
            frame.ledger.energyLost += smoothing.energyLost * unit * unit;
            frame.ledger.wallImpulse += world.extras[ball].mass * smoothing.faster * unit;
            frame.balls[ball].position += smoothing.shift;
            frame.balls[ball].velocity += smoothing.faster * unit;
            frame.details[ball].spin += smoothing.rimFaster * unit / world.bodies[ball].radius;
        }
    }
}

} // namespace carom::exact
