#include "core/event_driven/lasting/lasting_contact.h"

#include <utility>

// When an island sleeps, and how it wakes.

namespace carom::exact {

void LastingContact::wake(World& world, BallIndex ball, double time, Bookkeeper& books) {
    if (!world.bodies[ball].isAsleep) {
        return;
    }
    vacantSleepers_.push_back(rests_[ball].sleepers);
    const Sleepers woken = std::exchange(sleepers_[rests_[ball].sleepers], {});
    books.addSupport(-woken.mass, -woken.force);
    for (const BallIndex sleeper : woken.balls) {
        rests_[sleeper].calmTicks = 0;
        if (world.bodies[sleeper].isAsleep) {
            hold(world, sleeper, time);
        }
    }
}

/// Speeds that stay below what a solve can tell from rest show that the forces balance. A pile's are never so
/// low, so it goes by how far its balls drift.
bool LastingContact::isCalm(const World& world) {
    const IslandSolver::Outcome& outcome = solver_.outcome();
    const bool isPile = island_.isPile && island_.balls.size() > tolerance::pileSize;
    const double fallSpeed = world.fallSpeedOf(island_.smallestRadius);
    const double still = isPile ? 2 * tolerance::pileTick * fallSpeed
                                : std::clamp(20 * outcome.error, tolerance::stillSpeed * fallSpeed,
                                             tolerance::roughlyStill * fallSpeed);
    const double drift = isPile ? tolerance::pileDrift * island_.smallestRadius
                                : still * island_.tickLength * tolerance::calmTicks;
    std::uint32_t calmTicks = tolerance::calmTicks;
    double excess = 0;
    for (const BallIndex ball : island_.balls) {
        const Body& body = world.bodies[ball];
        Rest& rest = rests_[ball];
        if (squaredLength(body.position - rest.anchor) > drift * drift) {
            rest.anchor = body.position;
            rest.calmTicks = 0;
        }
        rest.calmTicks = std::min(rest.calmTicks + 1, tolerance::calmTicks);
        calmTicks = std::min(calmTicks, rest.calmTicks);
        const Vec2 mean = body.velocity + world.gravity * (island_.tickLength / 2);
        excess += world.extras[ball].mass * (squaredLength(mean) - still * still);
    }
    return outcome.isCarried && calmTicks == tolerance::calmTicks && excess < 0 && outcome.slip <= still;
}

void LastingContact::fallAsleep(World& world, Bookkeeper& books) {
    if (vacantSleepers_.empty()) {
        vacantSleepers_.push_back(static_cast<std::uint32_t>(sleepers_.size()));
        sleepers_.emplace_back();
    }
    Sleepers sleepers{.balls = island_.balls, .force = solver_.outcome().fixedForce};
    for (const BallIndex ball : sleepers.balls) {
        const BodyExtras& own = world.extras[ball];
        const Vec2 velocity = world.bodies[ball].velocity;
        books.enterLoss(own.mass * squaredLength(velocity) / 2);
        books.enterFromFixed(-own.mass * velocity, 0);
        sleepers.mass += own.mass;
    }
    for (const BallIndex ball : sleepers.balls) {
        Rest& rest = rests_[ball];
        // A spin that no rough contact opposes goes on.
        const double rim = world.rimOf(ball);
        const auto grips = [&world](const Support& support) {
            return support.force * world.frictionAt(support.partner) > 0;
        };
        const bool isRough = std::ranges::any_of(world.holds[ball].supports, grips) ||
                             (solver_.isStacked(rest) && world.friction.balls > 0);
        const bool stopsTurning = rim != 0 && isRough && std::abs(rim) < 2 * world.fall * island_.tickLength;
        books.enterLoss(stopsTurning ? rim * rim / (2 * world.inverseRimMassOf(ball)) : 0);
        Body& body = world.bodies[ball];
        if (!body.isAsleep) {
            world.setMotion(ball, {}, stopsTurning ? 0 : rim);
        }
        // The first blow on a sleeping pile is exact.
        body.setDeadRate(0);
        body.isAsleep = true;
        body.isHeld = body.isPiled = false;
        world.holds[ball].due = never;
        rest.hop = {};
        rest.rimHop = 0;
        rest.sleepers = vacantSleepers_.back();
    }
    books.addSupport(sleepers.mass, sleepers.force);
    sleepers_[vacantSleepers_.back()] = std::move(sleepers);
    vacantSleepers_.pop_back();
}

} // namespace carom::exact
