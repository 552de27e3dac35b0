#include "core/event_driven/resolve/cluster_resolver.h"

#include "core/event_driven/resolve/explosion.h"
#include "core/event_driven/search/prediction.h"

#include <cassert>
#include <utility>

namespace carom::exact {
namespace {

using tolerance::sameSpeed;
using tolerance::sameWay;

constexpr double longEvent = 1e4; ///< Waves.
constexpr int lastLock = 8;
constexpr std::uint64_t roundsBeforeLongLook = 64;

std::uint64_t wavesPerRound(const Cluster& cluster) {
    return 1000 + 20 * cluster.links.size();
}

/// Some seconds' worth, and enough for Galperin's billiard at a mass ratio of 1e14.
std::uint64_t mostWaves(const Cluster& cluster) {
    return 32'000'000 + 1000 * wavesPerRound(cluster);
}

} // namespace

ClusterResolver::ClusterResolver(Cluster cluster, const World& world)
    : cluster_(std::move(cluster)), paces_(cluster_.balls.size() + 1), rims_(cluster_.balls.size() + 1),
      slowest_(speedRounding / 2 * world.fallSpeed), linksEnd_(cluster_.balls.size() + 1),
      speeds_(cluster_.links.size()), lastFired_(cluster_.links.size()), roundEnd_(wavesPerRound(cluster_)),
      waiting_(cluster_.links.size()), inGroup_(cluster_.balls.size() + 1) {
    velocities_.reserve(cluster_.balls.size() + 1);
    for (const BallIndex ball : cluster_.balls) {
        rims_[velocities_.size()] = world.rimOf(ball);
        velocities_.push_back(world.bodies[ball].velocity);
    }
    velocities_.emplace_back();

    for (const Cluster::Link& link : cluster_.links) {
        ++linksEnd_[link.a];
        ++linksEnd_[link.b];
    }
    std::uint32_t total = 0;
    for (std::uint32_t& end : linksEnd_) {
        total += std::exchange(end, total);
    }
    linksByBall_.resize(total);
    for (std::uint32_t index = 0; index < cluster_.links.size(); ++index) {
        linksByBall_[linksEnd_[cluster_.links[index].a]++] = index;
        linksByBall_[linksEnd_[cluster_.links[index].b]++] = index;
        measure(index);
    }
}

bool ClusterResolver::run(World& world, Bookkeeper& books, Work& work) {
    while (projection_ || !isSettled() || explode(world, books)) {
        if (!projection_) {
            fireWave(world, books, work);
            if (waves_ == roundEnd_ && !isSettled()) {
                roundEnd_ += wavesPerRound(cluster_);
                considerLock(world, books);
            }
        } else if (work -= 1 + static_cast<Work>(cluster_.links.size() / 32);
                   projection_->iterate(cluster_)) {
            applyLock(projection_->result(), world, books);
            projection_.reset();
        }
        if (work <= 0) {
            return false;
        }
    }
    // Only now, since the floor asks about earlier events.
    for (std::size_t ball = 0; ball < cluster_.balls.size(); ++ball) {
        if (paces_[ball] > 0) {
            world.paces[cluster_.balls[ball]] = {paces_[ball], cluster_.links.front().contact.time};
        }
    }
    return true;
}

std::span<const std::uint32_t> ClusterResolver::linksOf(std::uint32_t ball) const {
    return {linksByBall_.data() + (ball == 0 ? 0 : linksEnd_[ball - 1]),
            linksByBall_.data() + linksEnd_[ball]};
}

void ClusterResolver::measure(std::uint32_t index) {
    const Cluster::Link& link = cluster_.links[index];
    const double speed = approachSpeed(link, velocities_);
    // Half of what a prediction ignores, so that a settled link is not predicted to collide at once.
    const double least = std::max(
        {0.9 * link.softBelow, slowest_, ignoredApproach(velocities_[link.a], velocities_[link.b]) / 2});
    speeds_.set(index, speed > least ? speed : 0);
}

/// Gives a ball its new velocity, or stops it if that is only what rounding left of a greater speed. A very
/// heavy ball's recoil is as slow, but carries momentum that counts; the more so in a long event, where it
/// adds up.
void ClusterResolver::setVelocity(std::uint32_t ball, Vec2 velocity, double greaterSpeed) {
    const double blow = hardestBlow_ / std::max(1.0, static_cast<double>(waves_) / longEvent);
    const double rounding = speedRounding * std::min(fastestBlow_, blow * cluster_.inverseMasses[ball]);
    velocities_[ball] = roughSpeed(velocity) < std::min(rounding, greaterSpeed) ? Vec2{} : velocity;
}

/// What is left below this event's rounding is taken up by another event, at its own scale.
bool ClusterResolver::isSettled() const {
    return isWorn_ || speeds_.largest() <= speedRounding / 2 * fastestBlow_;
}

void ClusterResolver::fireWave(World& world, Bookkeeper& books, Work& work) {
    ++waves_;
    ++effort_;
    wave_.clear();
    speeds_.findAtLeast(speeds_.largest() * (1 - sameSpeed), wave_);
    for (const std::uint32_t link : wave_) {
        waiting_[link] = 1;
    }
    widenWave();
    for (const std::uint32_t link : wave_) {
        if (waiting_[link] != 0) {
            collectGroup(link, world);
            fireGroup(world, books, work);
        }
    }
    work -= static_cast<Work>(wave_.size());
}

/// Adds every approaching link that pushes a ball the same way as one of the wave. Links on opposite sides of
/// a ball take turns, so that a pulse runs down a row.
void ClusterResolver::widenWave() {
    for (std::size_t visited = 0; visited < wave_.size(); ++visited) {
        const Cluster::Link& link = cluster_.links[wave_[visited]];
        for (const std::uint32_t ball : {link.a, cluster_.isFixed(link) ? link.a : link.b}) {
            for (const std::uint32_t index : linksOf(ball)) {
                const Cluster::Link& other = cluster_.links[index];
                const double sign = (other.a == ball) == (link.a == ball) ? 1 : -1;
                if (waiting_[index] == 0 && speeds_[index] > sameSpeed * speeds_.largest() &&
                    sign * dot(link.normal, other.normal) > sameWay) {
                    waiting_[index] = 1;
                    wave_.push_back(index);
                }
            }
        }
    }
}

/// Finds the links of the wave that are joined to `first` by shared balls.
void ClusterResolver::collectGroup(std::uint32_t first, const World& world) {
    group_.clear();
    groupBalls_.clear();
    const auto join = [&](std::uint32_t index) {
        const Cluster::Link& link = cluster_.links[index];
        const double speed = approachSpeed(link, velocities_);
        group_.push_back({index, group_.size(), speed,
                          flooredRestitution(link.restitution, speed,
                                             link.softBelow > 0 ? 0 : world.recentPace(link.contact))});
        waiting_[index] = 0;
        for (const std::uint32_t ball : {link.a, link.b}) {
            if (ball < cluster_.balls.size() && inGroup_[ball] == 0) {
                groupBalls_.push_back(ball);
                inGroup_[ball] = static_cast<std::uint32_t>(groupBalls_.size());
            }
        }
    };
    join(first);
    for (std::size_t visited = 0; wave_.size() > 1 && visited < groupBalls_.size(); ++visited) {
        for (const std::uint32_t index : linksOf(groupBalls_[visited])) {
            if (waiting_[index] != 0) {
                join(index);
            }
        }
    }
}

void ClusterResolver::notePaces(const World& world) {
    if (world.paces.empty()) {
        return;
    }
    // All balls of a group get the same, so that the order of its links makes no difference.
    double pace = 0;
    for (const Blow& blow : group_) {
        const Cluster::Link& link = cluster_.links[blow.link];
        pace = std::max({pace, blow.speed, world.recentPace(link.contact), paces_[link.a], paces_[link.b]});
    }
    for (const Blow& blow : group_) {
        paces_[cluster_.links[blow.link].a] = paces_[cluster_.links[blow.link].b] = pace;
    }
    paces_.back() = 0;
}

void ClusterResolver::fireGroup(World& world, Bookkeeper& books, Work& work) {
    law_.clear();
    for (const std::uint32_t ball : groupBalls_) {
        law_.addBody(cluster_.inverseMasses[ball], world.inverseRimMassOf(cluster_.balls[ball]));
    }
    for (const Blow& blow : group_) {
        const Cluster::Link& link = cluster_.links[blow.link];
        const double slip =
            cross(link.normal, velocities_[link.a] - velocities_[link.b]) + rims_[link.a] + rims_[link.b];
        law_.add({inGroup_[link.a], inGroup_[link.b], link.normal, blow.speed, slip,
                  world.frictionAt(link.contact.partner)},
                 blow.restitution);
    }
    const std::size_t cost = law_.fire();
    effort_ += cost;
    work -= static_cast<Work>(cost - std::min(cost, group_.size()));
    std::erase_if(group_, [this](const Blow& blow) { return law_.shareOf(blow.place) == 0; });

    notePaces(world);
    for (const Blow& blow : group_) {
        lastFired_[blow.link] = waves_;
        fastestBlow_ = std::max(fastestBlow_, blow.speed);
        hardestBlow_ = std::max(hardestBlow_, law_.shareOf(blow.place));
    }
    for (const std::uint32_t ball : groupBalls_) {
        // A ball that only gains speed keeps it, or it would act as a wall. Pushes may cancel, though.
        setVelocity(ball, velocities_[ball] + law_.changeOf(inGroup_[ball]),
                    group_.size() > 1 ? never : roughSpeed(velocities_[ball]));
        rims_[ball] += law_.rimChangeOf(inGroup_[ball]);
    }
    for (const Blow& blow : group_) {
        const Cluster::Link& link = cluster_.links[blow.link];
        Collision collision{.impulse = law_.impulseOf(blow.place),
                            .energyLost = law_.energyLostAt(blow.place),
                            .restitution = blow.restitution,
                            .frictionImpulse = law_.dragOf(blow.place)};
        assert(collision.impulse > 0); // Contacts never pull.
        if (law_.slides(blow.place)) {
            collision.add(Note::Slid);
        }
        if (group_.size() > 1) {
            collision.add(Note::Simultaneous);
        }
        if (blow.restitution != link.restitution) {
            collision.add(Note::Floor);
        }
        book(collision, link, world, books);
        if (world.falls()) {
            world.wear(link.contact, blow.restitution);
        }
    }
    for (const std::uint32_t ball : groupBalls_) {
        isWorn_ = isWorn_ ||
                  (world.falls() && world.isWorn(cluster_.balls[ball], cluster_.links.front().contact.time));
        store(ball, world);
        inGroup_[ball] = 0;
    }
}

/// Call once the change has been booked.
void ClusterResolver::store(std::uint32_t ball, World& world) {
    world.setMotion(cluster_.balls[ball], velocities_[ball], rims_[ball]);
    for (const std::uint32_t link : linksOf(ball)) {
        measure(link);
    }
}

/// Releases any stored energy. True if that calls for more waves.
bool ClusterResolver::explode(World& world, Bookkeeper& books) {
    const std::vector<double> impulses =
        world.isPlain() ? std::vector<double>() : releaseStoredEnergy(cluster_, velocities_, world);
    if (impulses.empty()) {
        return false;
    }
    const std::vector<Vec2> before = velocities_;
    for (std::size_t index = 0; index < impulses.size(); ++index) {
        const Cluster::Link& link = cluster_.links[index];
        velocities_[link.a] -= impulses[index] * cluster_.inverseMasses[link.a] * link.normal;
        velocities_[link.b] += impulses[index] * cluster_.inverseMasses[link.b] * link.normal;
    }
    const bool isShared = std::ranges::count_if(impulses, [](double impulse) { return impulse > 0; }) > 1;
    for (std::size_t index = 0; index < impulses.size(); ++index) {
        const Cluster::Link& link = cluster_.links[index];
        const double mean = (approachSpeed(link, before) + approachSpeed(link, velocities_)) / 2;
        Collision collision{.impulse = impulses[index],
                            .energyLost = impulses[index] * mean,
                            .restitution = link.restitution};
        collision.add(Note::Explosion);
        if (isShared) {
            collision.add(Note::Simultaneous);
        }
        if (impulses[index] > 0) {
            book(collision, link, world, books);
        }
    }
    for (std::uint32_t ball = 0; ball < cluster_.balls.size(); ++ball) {
        store(ball, world);
    }
    return !isSettled();
}

/// Elastic links with somewhere to go settle in the end, so they are left to it for as long as is bearable.
void ClusterResolver::considerLock(World& world, Bookkeeper& books) {
    // A heavy ball can take longer than a round to turn, and so hide that it is wedged. Each time a long
    // stretch with no lock doubles, all of its later half is looked at.
    const std::uint64_t stretch = ++roundsSinceLock_ * wavesPerRound(cluster_);
    const bool longLook = roundsSinceLock_ >= roundsBeforeLongLook && std::has_single_bit(roundsSinceLock_);
    const std::uint64_t window = (longLook ? stretch : wavesPerRound(cluster_)) / 2;
    std::vector<std::uint32_t> busy;
    bool inelastic = false;
    std::vector<Vec2> fixedNormals;
    for (std::uint32_t index = 0; index < cluster_.links.size(); ++index) {
        if (lastFired_[index] + window > waves_) {
            const Cluster::Link& link = cluster_.links[index];
            busy.push_back(index);
            inelastic = inelastic || link.restitution < 1 || world.frictionAt(link.contact.partner) > 0;
            const Vec2 normal = link.normal;
            if (cluster_.isFixed(link) && std::ranges::find(fixedNormals, normal) == fixedNormals.end()) {
                fixedNormals.push_back(normal);
            }
        }
    }
    const bool wedged = std::ranges::any_of(fixedNormals, [&](Vec2 one) {
        return std::ranges::any_of(fixedNormals, [one](Vec2 other) { return dot(one, other) < 0; });
    });
    if (!inelastic && !wedged && effort_ < mostWaves(cluster_)) {
        return;
    }
    roundsSinceLock_ = 0;
    if (++locks_ < lastLock) {
        projection_.emplace(cluster_, velocities_, std::move(busy), speedRounding * fastestBlow_ / 64);
    } else {
        applyLock(moveAsOne(cluster_, velocities_), world, books);
    }
}

void ClusterResolver::applyLock(const LockResult& lock, World& world, Bookkeeper& books) {
    // The loss is measured on the balls, then shared among the links by the work that each did.
    const double drop = energyDrop(cluster_, velocities_, lock.velocities);
    std::vector<double> shares;
    double total = 0;
    double elasticLoss = 0;
    for (std::size_t k = 0; k < lock.links.size(); ++k) {
        shares.push_back(
            std::abs(lock.impulses[k] * approachSpeed(cluster_.links[lock.links[k]], velocities_)));
        total += shares.back();
    }
    const double energy = energyDrop(cluster_, velocities_, std::vector<Vec2>(velocities_.size()));
    for (std::uint32_t ball = 0; ball < cluster_.balls.size(); ++ball) {
        setVelocity(ball, lock.velocities[ball], never);
    }
    // Balls that move as one stop all together or not at all, or the heavy would run into the light again.
    if (locks_ >= lastLock &&
        std::ranges::any_of(velocities_, [](Vec2 velocity) { return velocity != Vec2{}; })) {
        velocities_ = lock.velocities;
    }

    for (std::size_t k = 0; k < lock.links.size(); ++k) {
        const Cluster::Link& link = cluster_.links[lock.links[k]];
        const double energyLost =
            drop * (total > 0 ? shares[k] / total : 1 / static_cast<double>(shares.size()));
        lastFired_[lock.links[k]] = waves_;
        elasticLoss += link.restitution == 1 ? energyLost : 0;
        Collision collision{.impulse = lock.impulses[k], .energyLost = energyLost, .restitution = 0};
        collision.add(Note::Lock);
        book(collision, link, world, books);
    }
    books.enterFromFixed(lock.wedgeImpulse, 0);
    books.noteElasticLock(elasticLoss > speedRounding * energy ? elasticLoss : 0);
    for (std::uint32_t ball = 0; ball < cluster_.balls.size(); ++ball) {
        store(ball, world);
    }
}

/// Call while the world still has the velocities from before the impulse.
void ClusterResolver::book(Collision& collision, const Cluster::Link& link, const World& world,
                           Bookkeeper& books) const {
    const auto side = [&](BallIndex ball, std::uint32_t place) {
        CollisionSide result = world.sideOf(ball);
        result.after = velocities_[place];
        result.spinAfter = rims_[place] / world.bodies[ball].radius;
        return result;
    };
    collision.a = side(link.contact.ball, link.a);
    collision.b = isBall(link.contact.partner) ? side(link.contact.partner, link.b) : CollisionSide{};
    collision.wall = asBoundary(link.contact.partner).wall;
    collision.barrier = asBoundary(link.contact.partner).barrier;
    collision.normal = link.normal;
    books.book(collision, world);
}

std::size_t ClusterResolver::memoryBytes() const {
    return cluster_.memoryBytes() + speeds_.memoryBytes() + (projection_ ? projection_->memoryBytes() : 0) +
           law_.memoryBytes() +
           bytesOf(velocities_, paces_, rims_, linksByBall_, linksEnd_, lastFired_, wave_, waiting_, group_,
                   groupBalls_, inGroup_);
}

} // namespace carom::exact
