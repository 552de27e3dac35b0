#include "core/event_driven/lasting/lasting_contact.h"

#include <cassert>

namespace carom::exact {
namespace {

constexpr std::size_t smallCluster = 64;

double delayOf(const World& world, BallIndex ball) {
    return tolerance::tickDelay * tolerance::tick * world.fallTimeOf(world.bodies[ball].radius);
}

} // namespace

void LastingContact::schedule(World& world, BallIndex ball, double due) {
    if (due < world.holds[ball].due) {
        world.holds[ball].due = due;
        due_[due].push_back(ball);
    }
}

void LastingContact::hold(World& world, BallIndex ball, double time) {
    if (world.bodies[ball].isPinned) {
        return;
    }
    const double due = time + delayOf(world, ball);
    world.forEachInLump(ball, [&](BallIndex member) {
        Body& body = world.bodies[member];
        world.moveTo(body, time);
        if (!body.isHeld) {
            body.isAsleep = false;
            body.isHeld = body.isLeaning = true;
            rests_[member].trueAt = time;
        }
        if (!body.isPiled) {
            schedule(world, member, due);
        }
        changed_.push_back(member);
    });
}

void LastingContact::hold(World& world, const Contact& contact) {
    for (const BallIndex ball : {contact.ball, contact.second()}) {
        // If a tick has only just failed to keep this contact quiet, the same tick would fail again.
        if (world.bodies[ball].isLeaning &&
            contact.time - rests_[ball].tickedAt < tolerance::onTime * rests_[ball].tickLength) {
            pack(world, ball, 0, contact.time);
        }
        hold(world, ball, contact.time);
    }
    const bool isFirst = !world.bodies[contact.ball].isPinned;
    const BallIndex ball = isFirst ? contact.ball : contact.partner;
    const Partner partner = isFirst ? contact.partner : contact.ball;
    std::vector<Support>& supports = world.holds[ball].supports;
    auto found = std::ranges::find(supports, partner, &Support::partner);
    found = found != supports.end() ? found : supports.insert(found, {partner});
    found->deadSpeed = tolerance::restSpeed * world.fallSpeedOf(world.bodies[ball].radius);
}

void LastingContact::pack(World& world, BallIndex ball, double approach, double time) {
    const bool isCrushed = world.bodies[ball].isPacked();
    hold(world, ball, time);
    world.forEachInLump(ball, [&](BallIndex member) {
        Body& body = world.bodies[member];
        Rest& rest = rests_[member];
        const double speed = std::max({tolerance::packedSpeed * world.fallSpeedOf(body.radius),
                                       body.deadRate() * body.radius, isCrushed ? 2 * approach : 0});
        body.setDeadRate(speed / body.radius);
        world.holds[member].wear = tolerance::packingWear / 2;
        rest.packedUntil = time + world.fallTimeOf(body.radius);
        if (isCrushed) {
            rest.deadline = std::min(rest.deadline, time + tolerance::crushedSink * body.radius / speed);
            schedule(world, member, rest.deadline);
        }
    });
}

void LastingContact::tick(World& world, ContactSearch& search, Bookkeeper& books, Work& work) {
    const double time = std::exchange(world.nextTick, never);
    changed_.push_back(world.tickOwner);
    ++world.bodies[world.tickOwner].stamp;
    hasTicked_ = true;
    assert(due_.begin()->first == time);
    const std::vector<BallIndex> seeds = std::move(due_.extract(time).mapped());
    for (const BallIndex seed : seeds) {
        if (world.holds[seed].due == time) {
            tickIsland(world, seed, time, search, books, work);
        }
    }
}

void LastingContact::tickIsland(World& world, BallIndex seed, double time, ContactSearch& search,
                                Bookkeeper& books, Work& work) {
    const bool mayWait = rests_[seed].deadline > time + delayOf(world, seed);
    BallIndex inPile = seed;
    const auto admit = [&](BallIndex ball) {
        Body& body = world.bodies[ball];
        Rest& rest = rests_[ball];
        const bool isEarly = world.holds[ball].due > time + tolerance::onTime * rest.tickLength;
        if (body.isPiled && isEarly && mayWait &&
            rest.islandSize > 4 * std::max<std::size_t>(island_.balls.size(), rests_[seed].islandSize)) {
            inPile = ball;
            return false;
        }
        wake(world, ball, time, books);
        if (!body.isHeld) {
            world.forEachInLump(ball, [&](BallIndex member) {
                world.bodies[member].isHeld = world.bodies[member].isLeaning = true;
                rests_[member].trueAt = time;
            });
        } else if (!body.isPiled && rest.hops() && rest.phaseAt(time) < 1 - tolerance::onTime) {
            endHop(world, ball, time, books);
        }
        return true;
    };
    const Island::Tick tick{world, rests_, search, time, std::ref(admit)};
    const bool isWhole = island_.gather(tick, seed);
    changed_.insert(changed_.end(), island_.balls.begin(), island_.balls.end());
    if (!isWhole) {
        waitForPile(world, inPile, time);
        return;
    }
    work -= solver_.support(island_, tick, books);
    work -= solver_.mendOverlaps(island_, world, books);
    holdOn(world, time);
    assert(std::ranges::all_of(island_.balls, [&](BallIndex ball) { return world.isSound(ball, time); }));
    if (isCalm(world)) {
        fallAsleep(world, books);
    }
}

/// A few balls that touch a pile become part of it, and are solved at its next tick.
void LastingContact::waitForPile(World& world, BallIndex inPile, double time) {
    for (const BallIndex ball : island_.balls) {
        Body& body = world.bodies[ball];
        Rest& rest = rests_[ball];
        body.isPiled = true;
        body.setDeadRate(std::max(body.deadRate(), tolerance::packedSpeed / world.fallTimeOf(body.radius)));
        rest.hop = {};
        rest.rimHop = 0;
        rest.tickLength = rests_[inPile].tickLength;
        rest.islandSize = rests_[inPile].islandSize;
        const double ownTick = time + tolerance::pileTick * world.fallTimeOf(body.radius);
        world.holds[ball].due = never;
        schedule(world, ball,
                 std::max(std::min({world.holds[inPile].due, rest.deadline, ownTick}),
                          time + delayOf(world, ball)));
    }
}

/// Decides how each ball of the island is held until its next tick.
void LastingContact::holdOn(World& world, double time) {
    const IslandSolver::Outcome& outcome = solver_.outcome();
    const auto isLossy = [&world](BallIndex ball) {
        return world.extras[ball].restitution.value_or(world.restitution.balls) <= tolerance::pileRestitution;
    };
    const bool isLarge =
        outcome.stacked > tolerance::pileStack &&
        static_cast<std::size_t>(std::ranges::count_if(island_.balls, isLossy)) > tolerance::pileSize;
    // Loose balls among packed ones stay held, or they would rattle. So does one that is leaving a curve.
    if (!outcome.isCarried && !outcome.isOnCurve && !(island_.isPacked && island_.leaders.size() > 1)) {
        for (const BallIndex ball : island_.balls) {
            world.release(ball);
            rests_[ball].deadline = never;
            rests_[ball].islandSize = 0;
        }
        return;
    }
    double piledUntil = isLarge ? time + world.fallTimeOf(island_.smallestRadius) : -never;
    for (const BallIndex ball : island_.balls) {
        piledUntil = std::max(piledUntil, rests_[ball].piledUntil);
    }
    const double due = time + island_.tickLength;
    std::vector<BallIndex>& listed = due_[due];
    listed.insert(listed.end(), island_.balls.begin(), island_.balls.end());
    for (const BallIndex ball : island_.balls) {
        Body& body = world.bodies[ball];
        Rest& rest = rests_[ball];
        Hold& hold = world.holds[ball];
        const double fallTime = world.fallTimeOf(body.radius);
        if (body.isPacked() && solver_.isStacked(rest) &&
            roughSpeed(body.velocity) * fallTime > tolerance::packedSpeed * body.radius) {
            rest.packedUntil = time + fallTime;
        }
        body.isPiled = time < piledUntil;
        body.setDeadRate(body.isPiled || time < rest.packedUntil ? tolerance::packedSpeed / fallTime : 0);
        hold.due = due;
        hold.wear = std::min(hold.wear, body.isPacked() ? tolerance::packingWear / 2 : hold.wear);
        rest.piledUntil = piledUntil;
        rest.deadline = never;
        rest.islandSize = static_cast<std::uint32_t>(island_.balls.size());
    }
}

void LastingContact::handOverChanged(World& world, std::vector<BallIndex>& balls) {
    while (!due_.empty()) {
        auto& [time, listed] = *due_.begin();
        while (!listed.empty() && world.holds[listed.back()].due != time) {
            listed.pop_back();
        }
        if (!listed.empty()) {
            break;
        }
        due_.erase(due_.begin());
    }
    if (const double next = due_.empty() ? never : due_.begin()->first; next != world.nextTick) {
        const auto renew = [&] {
            if (world.nextTick < never) {
                ++world.bodies[world.tickOwner].stamp;
                changed_.push_back(world.tickOwner);
            }
        };
        renew();
        world.nextTick = next;
        world.tickOwner = due_.empty() ? 0 : due_.begin()->second.back();
        renew();
    }
    balls.insert(balls.end(), changed_.begin(), changed_.end());
    changed_.clear();
}

std::size_t LastingContact::gatherLimit(const World& world, const Contact& seed) const {
    if (!world.falls()) {
        return world.bodies.size() + 1;
    }
    const Rest& a = rests_[world.leaderOf(seed.ball)];
    const Rest& b = rests_[world.leaderOf(seed.second())];
    std::size_t limit = std::max(a.islandSize, b.islandSize) > smallCluster ? 1 : smallCluster;
    for (const Rest* rest : {&a, &b}) {
        limit = std::max<std::size_t>(
            limit, seed.time - rest->cutTime < delayOf(world, seed.ball) ? 2 * rest->cutAt : 0);
    }
    return limit;
}

void LastingContact::noteCut(const Cluster& cluster, double time) {
    for (std::size_t k = 0; cluster.cutAt > 0 && k < cluster.balls.size(); ++k) {
        rests_[cluster.balls[k]].cutAt = static_cast<std::uint32_t>(cluster.cutAt);
        rests_[cluster.balls[k]].cutTime = time;
    }
}

void LastingContact::rebase(double time) {
    for (Rest& rest : rests_) {
        for (double* moment : {&rest.tickedAt, &rest.trueAt, &rest.packedUntil, &rest.piledUntil,
                               &rest.deadline, &rest.cutTime}) {
            *moment -= time;
        }
    }
    for (const auto& [due, listed] : std::exchange(due_, {})) {
        std::ranges::copy(listed, std::back_inserter(due_[due - time]));
    }
}

std::size_t LastingContact::memoryBytes() const {
    // A ball in a pile remembers about three contacts, and is on one list.
    return bytesOf(rests_, changed_, sleepers_) +
           (hasTicked_ ? rests_.size() * (3 * sizeof(Support) + sizeof(BallIndex)) : 0) +
           island_.memoryBytes() + solver_.memoryBytes();
}

} // namespace carom::exact
