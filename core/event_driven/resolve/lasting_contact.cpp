#include "core/event_driven/resolve/lasting_contact.h"

namespace carom::exact {
namespace {

constexpr std::size_t smallCluster = 64;
constexpr double calmDrift = 0.002; ///< In smallest free radii.
constexpr double calmDriftInCrowd = 0.03;

} // namespace

void LastingContact::hold(World& world, BallIndex ball, double time) {
    if (world.bodies[ball].isHeld || world.bodies[ball].isPinned) {
        return;
    }
    world.forEachInLump(ball, [&](BallIndex member) {
        world.moveTo(world.bodies[member], time);
        world.bodies[member].isAsleep = false;
        world.bodies[member].isHeld = true;
        held_.push_back(member);
        changed_.push_back(member);
    });
    if (world.nextTick == never) {
        // A little late, so that mirrored landings share the tick.
        world.nextTick = std::max(time + 1e-6 * world.tickLength, lastTick_ + world.tickLength);
        world.tickOwner = ball;
    }
}

void LastingContact::wake(World& world, BallIndex ball, double time, Bookkeeper& books) {
    if (!world.bodies[ball].isAsleep) {
        return;
    }
    vacantSleepers_.push_back(rests_[ball].sleepers);
    const Sleepers woken = std::exchange(sleepers_[rests_[ball].sleepers], {});
    books.addSupport(-woken.mass, -woken.force);
    for (const BallIndex sleeper : woken.balls) {
        rests_[sleeper].calmTicks = 0;
        hold(world, sleeper, time);
    }
}

void LastingContact::tick(World& world, ContactSearch& search, Bookkeeper& books, Work& work) {
    const double time = lastTick_ = world.nextTick;
    ++ticks_;
    world.moveTo(world.bodies[world.tickOwner], time);
    if (!world.bodies[world.tickOwner].isHeld) {
        changed_.push_back(world.tickOwner); // It has stuck to a pinned ball.
    }
    const auto join = [&](BallIndex ball) {
        wake(world, ball, time, books);
        hold(world, ball, time);
    };
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as islands are gathered.
    for (std::size_t k = 0; k < held_.size(); ++k) {
        if (const BallIndex seed = held_[k]; world.bodies[seed].isHeld && rests_[seed].joinedIn != ticks_) {
            island_.gather({world, rests_, time, ticks_}, seed, search, join);
            work -= island_.support(world, rests_, books);
            noteKicks(world);
            work -= island_.mendOverlaps(world, books);
            if (isCalm(world)) {
                fallAsleep(world, books);
            }
        }
    }
    changed_.insert(changed_.end(), held_.begin(), held_.end());
    std::erase_if(held_, [&world](BallIndex ball) { return !world.bodies[ball].isHeld; });
    world.nextTick = held_.empty() ? never : time + world.tickLength;
    world.tickOwner = held_.empty() ? 0 : held_.front();
}

void LastingContact::noteKicks(World& world) {
    for (const BallIndex ball : island_.balls()) {
        Rest& rest = rests_[ball];
        const Island::Kick kick = island_.kickOf(rest);
        // Loose balls in a crowd stay held, or they would rattle.
        world.bodies[ball].isHeld = kick.isCarried || (world.isCrowd && island_.balls().size() > 1);
        rest.crowd = static_cast<std::uint32_t>(island_.balls().size());
        // A ball's first kick is for half a hop. A hard one is a blow, and is shown as it is.
        const double share = rest.kickedIn + 1 == ticks_ && ticks_ > 1 ? 0.5 : 1;
        const bool isHop = kick.isCarried && length(kick.velocity * share) <= world.hopSpeed;
        rest.hop = isHop ? kick.velocity * share : Vec2{};
        rest.rimHop = isHop ? kick.rim * share : 0;
        rest.kickedIn = kick.isCarried ? ticks_ : rest.kickedIn;
    }
}

bool LastingContact::isCalm(const World& world) {
    const double drift = (world.isCrowd ? calmDriftInCrowd : calmDrift) * world.grain;
    const std::uint32_t ticksBeforeSleep = world.isCrowd ? 50 : 200;
    std::uint32_t calmTicks = ticksBeforeSleep;
    double excess = 0;
    bool isCarried = false;
    for (const BallIndex ball : island_.balls()) {
        const Body& body = world.bodies[ball];
        Rest& rest = rests_[ball];
        if (squaredLength(body.position - rest.anchor) > drift * drift) {
            rest.anchor = body.position;
            rest.calmTicks = 0;
        }
        rest.calmTicks = std::min(rest.calmTicks + 1, ticksBeforeSleep);
        calmTicks = std::min(calmTicks, rest.calmTicks);
        const Vec2 mean = body.velocity + world.gravity * (world.tickLength / 2);
        excess += world.traits[ball].mass * (squaredLength(mean) - world.hopSpeed * world.hopSpeed);
        isCarried = isCarried || body.isHeld;
    }
    return isCarried && calmTicks == ticksBeforeSleep && excess < 0 && !island_.slips();
}

void LastingContact::fallAsleep(World& world, Bookkeeper& books) {
    if (vacantSleepers_.empty()) {
        vacantSleepers_.push_back(static_cast<std::uint32_t>(sleepers_.size()));
        sleepers_.emplace_back();
    }
    Sleepers sleepers{.balls = island_.balls(), .force = island_.fixedPush() / world.tickLength};
    for (const BallIndex ball : sleepers.balls) {
        const Trait& trait = world.traits[ball];
        const Vec2 velocity = world.bodies[ball].velocity;
        books.enterLoss(trait.mass * squaredLength(velocity) / 2);
        books.enterFromFixed(-trait.mass * velocity, 0);
        sleepers.mass += trait.mass;
    }
    for (const BallIndex ball : sleepers.balls) {
        const double rim = world.rimOf(ball);
        const bool stopsTurning = rim != 0 && std::abs(rim) < world.hopSpeed && world.friction != Friction{};
        books.enterLoss(stopsTurning ? rim * rim / (2 * world.inverseRimMassOf(ball)) : 0);
        Body& body = world.bodies[ball];
        if (!body.isAsleep) {
            world.setMotion(ball, {}, stopsTurning ? 0 : rim);
        }
        body.isAsleep = true;
        body.isHeld = false;
        rests_[ball].sleepers = vacantSleepers_.back();
    }
    books.addSupport(sleepers.mass, sleepers.force);
    sleepers_[vacantSleepers_.back()] = std::move(sleepers);
    vacantSleepers_.pop_back();
}

void LastingContact::handOverChanged(std::vector<BallIndex>& balls) {
    balls.insert(balls.end(), changed_.begin(), changed_.end());
    changed_.clear();
}

std::size_t LastingContact::gatherLimit(const World& world, const Contact& seed) const {
    if (!world.falls()) {
        return world.bodies.size() + 1;
    }
    const Rest& a = rests_[world.leaderOf(seed.ball)];
    const Rest& b = rests_[world.leaderOf(seed.second())];
    std::size_t limit = std::max(a.crowd, b.crowd) > smallCluster ? 1 : smallCluster;
    for (const Rest* rest : {&a, &b}) {
        limit = std::max<std::size_t>(
            limit, seed.time - rest->cutTime < 1e-6 * world.tickLength ? 2 * rest->cutAt : 0);
    }
    return limit;
}

void LastingContact::noteCut(const Cluster& cluster, double time) {
    for (std::size_t k = 0; cluster.cutAt > 0 && k < cluster.balls.size(); ++k) {
        rests_[cluster.balls[k]].cutAt = static_cast<std::uint32_t>(cluster.cutAt);
        rests_[cluster.balls[k]].cutTime = time;
    }
}

void LastingContact::smooth(const World& world, double time, Frame& frame) const {
    const double since = time - lastTick_;
    const double phase = since / world.tickLength;
    const double unit = world.speedUnit;
    for (const BallIndex ball : held_) {
        const Rest& rest = rests_[ball];
        const Trait& trait = world.traits[ball];
        if (rest.kickedIn != ticks_ || ticks_ == 0 || phase > 1 + 1e-6 || !world.bodies[ball].isHeld) {
            continue;
        }
        BallState& state = frame.balls[ball];
        const Vec2 shift = rest.hop * (-since * (1 - phase));
        const Vec2 faster = rest.hop * ((2 * phase - 1) * unit);
        const double rimFaster = trait.inverseRimMass > 0 ? rest.rimHop * (2 * phase - 1) * unit : 0;
        frame.ledger.energyLost +=
            trait.mass * (dot(world.gravity * unit * unit, shift) - dot(faster, state.velocity + faster / 2));
        frame.ledger.energyLost -=
            rimFaster != 0 ? rimFaster * (trait.rim * unit + rimFaster / 2) / trait.inverseRimMass : 0;
        frame.ledger.wallImpulse += trait.mass * faster;
        state.position += shift;
        state.velocity += faster;
        frame.details[ball].spin += rimFaster / world.bodies[ball].radius;
    }
}

void LastingContact::rebase(double time) {
    lastTick_ -= time;
    for (Rest& rest : rests_) {
        rest.cutTime -= time;
    }
}

std::size_t LastingContact::memoryBytes() const {
    // A ball in a pile remembers about three contacts, and is on one list of sleepers.
    return bytesOf(rests_, held_, changed_, sleepers_) +
           (ticks_ > 0 ? rests_.size() * (3 * sizeof(Rest::Support) + sizeof(BallIndex)) : 0) +
           island_.memoryBytes();
}

} // namespace carom::exact
