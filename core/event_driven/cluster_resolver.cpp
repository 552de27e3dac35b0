#include "core/event_driven/cluster_resolver.h"

#include "core/event_driven/prediction.h"

#include <utility>

namespace carom::exact {
namespace {

constexpr double sameSpeed = 1e-9; ///< Links within this share of the fastest fire together.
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

ClusterResolver::ClusterResolver(Cluster cluster, World& world)
    : cluster_(std::move(cluster)), linksEnd_(cluster_.balls.size() + 1), speeds_(cluster_.links.size()),
      lastFired_(cluster_.links.size()), roundEnd_(wavesPerRound(cluster_)), waiting_(cluster_.links.size()),
      inGroup_(cluster_.balls.size()), pushes_(cluster_.balls.size() + 1) {
    velocities_.reserve(cluster_.balls.size() + 1);
    for (const BallIndex ball : cluster_.balls) {
        world.bodies[ball].moveTo(cluster_.links.front().contact.time);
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
        measure(index, world);
    }
}

bool ClusterResolver::run(World& world, Bookkeeper& books, Work& work) {
    while (projection_ || speeds_.largest() > 0) {
        if (!projection_) {
            fireWave(world, books, work);
            if (waves_ == roundEnd_ && speeds_.largest() > 0) {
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
    for (std::size_t index = 0; index < cluster_.links.size(); ++index) {
        if (const Contact& contact = cluster_.links[index].contact; lastFired_[index] != 0) {
            world.noteCollision(contact.ball, contact.time);
            world.noteCollision(isBall(contact.partner) ? contact.partner : contact.ball, contact.time);
        }
    }
    return true;
}

std::span<const std::uint32_t> ClusterResolver::linksOf(std::uint32_t ball) const {
    return {linksByBall_.data() + (ball == 0 ? 0 : linksEnd_[ball - 1]),
            linksByBall_.data() + linksEnd_[ball]};
}

void ClusterResolver::measure(std::uint32_t index, const World& world) {
    const Cluster::Link& link = cluster_.links[index];
    const double speed = approachSpeed(link, velocities_);
    // Half of what a prediction ignores, so that a settled link is not predicted to collide at once.
    const double least = ignoredApproach(world.slowestApproach, velocities_[link.a], velocities_[link.b]) / 2;
    speeds_.set(index, speed > least ? speed : 0);
}

void ClusterResolver::fireWave(World& world, Bookkeeper& books, Work& work) {
    ++waves_;
    wave_.clear();
    speeds_.findAtLeast(speeds_.largest() * (1 - sameSpeed), wave_);
    for (const std::uint32_t link : wave_) {
        waiting_[link] = 1;
    }
    for (const std::uint32_t link : wave_) {
        if (waiting_[link] != 0) {
            collectGroup(link, world);
            fireGroup(world, books);
        }
    }
    work -= static_cast<Work>(wave_.size());
}

/// Finds the links of the wave that are joined to `first` by shared balls.
void ClusterResolver::collectGroup(std::uint32_t first, const World& world) {
    group_.clear();
    groupBalls_.clear();
    const auto join = [&](std::uint32_t index) {
        const Cluster::Link& link = cluster_.links[index];
        const double speed = approachSpeed(link, velocities_);
        group_.push_back({index, speed, world.restitutionFor(link.contact, speed)});
        waiting_[index] = 0;
        lastFired_[index] = waves_;
        for (const std::uint32_t ball : {link.a, link.b}) {
            if (ball < inGroup_.size() && std::exchange(inGroup_[ball], 1) == 0) {
                groupBalls_.push_back(ball);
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

void ClusterResolver::fireGroup(World& world, Bookkeeper& books) {
    double wanted = 0;
    for (const Blow& blow : group_) {
        const Cluster::Link& link = cluster_.links[blow.link];
        const double share = link.reducedMass * blow.speed;
        pushes_[link.a] -= share * link.normal;
        pushes_[link.b] += share * link.normal;
        wanted += share * blow.speed * (1 + blow.restitution);
    }
    double response = 0;
    for (const std::uint32_t ball : groupBalls_) {
        response += squaredLength(pushes_[ball]) * cluster_.inverseMasses[ball];
    }
    // For one link this is 1 + e. Working it out all the same keeps rounding from leaning one way, which
    // would add up over the millions of waves that a heavy ball can take.
    const double scale = response > 0 ? wanted / response : 0;
    for (const std::uint32_t ball : groupBalls_) {
        velocities_[ball] += scale * cluster_.inverseMasses[ball] * std::exchange(pushes_[ball], {});
    }

    for (const Blow& blow : group_) {
        const Cluster::Link& link = cluster_.links[blow.link];
        const double impulse = scale * link.reducedMass * blow.speed;
        const double energyLost = impulse * blow.speed * (1 - blow.restitution) / 2;
        books.enter(link.contact.partner, link.normal, impulse, energyLost);
        if (books.hasSink()) {
            Collision collision = describe(link, world);
            collision.impulse = impulse;
            collision.energyLost = energyLost;
            collision.restitution = blow.restitution;
            if (group_.size() > 1) {
                collision.add(Note::Simultaneous);
            }
            if (blow.restitution != world.nominalRestitution(link.contact.partner)) {
                collision.add(Note::Floor);
            }
            books.report(collision, world);
        }
    }
    for (const std::uint32_t ball : groupBalls_) {
        world.bodies[cluster_.balls[ball]].velocity = velocities_[ball];
        inGroup_[ball] = 0;
        for (const std::uint32_t link : linksOf(ball)) {
            measure(link, world);
        }
    }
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
    std::array<bool, 5> walls{}; // By Wall.
    for (std::uint32_t index = 0; index < cluster_.links.size(); ++index) {
        if (lastFired_[index] + window > waves_) {
            const Partner partner = cluster_.links[index].contact.partner;
            busy.push_back(index);
            inelastic = inelastic || world.nominalRestitution(partner) < 1;
            walls[static_cast<std::size_t>(asWall(partner))] = true;
        }
    }
    const auto hit = [&walls](Wall wall) { return walls[static_cast<std::size_t>(wall)]; };
    const bool wedged = (hit(Wall::Left) && hit(Wall::Right)) || (hit(Wall::Bottom) && hit(Wall::Top));
    if (!inelastic && !wedged && waves_ < mostWaves(cluster_)) {
        return;
    }
    roundsSinceLock_ = 0;
    if (++locks_ < lastLock) {
        projection_.emplace(cluster_, velocities_, std::move(busy), world.slowestApproach / 64);
    } else {
        applyLock(moveAsOne(cluster_, velocities_), world, books);
    }
}

void ClusterResolver::applyLock(const LockResult& lock, World& world, Bookkeeper& books) {
    // The loss is measured on the balls, then shared among the links by the work that each did.
    const double drop = energyDrop(cluster_, velocities_, lock.velocities);
    std::vector<double> shares;
    double total = 0;
    for (std::size_t k = 0; k < lock.links.size(); ++k) {
        shares.push_back(
            std::abs(lock.impulses[k] * approachSpeed(cluster_.links[lock.links[k]], velocities_)));
        total += shares.back();
    }
    velocities_ = lock.velocities;

    for (std::size_t k = 0; k < lock.links.size(); ++k) {
        const Cluster::Link& link = cluster_.links[lock.links[k]];
        const double energyLost =
            drop * (total > 0 ? shares[k] / total : 1 / static_cast<double>(shares.size()));
        lastFired_[lock.links[k]] = waves_;
        books.enter(link.contact.partner, link.normal, lock.impulses[k], energyLost);
        if (books.hasSink()) {
            Collision collision = describe(link, world);
            collision.impulse = lock.impulses[k];
            collision.energyLost = energyLost;
            collision.restitution = 0;
            collision.add(Note::Lock);
            books.report(collision, world);
        }
    }
    for (std::size_t ball = 0; ball < cluster_.balls.size(); ++ball) {
        world.bodies[cluster_.balls[ball]].velocity = velocities_[ball];
    }
    for (std::uint32_t link = 0; link < cluster_.links.size(); ++link) {
        measure(link, world);
    }
}

/// Call while the world still has the velocities from before the impulse.
Collision ClusterResolver::describe(const Cluster::Link& link, const World& world) const {
    const auto side = [&](std::uint32_t place) {
        const Body& body = world.bodies[cluster_.balls[place]];
        return CollisionSide{cluster_.balls[place], body.position, body.velocity, velocities_[place]};
    };
    return {.a = side(link.a),
            .b = isBall(link.contact.partner) ? side(link.b) : CollisionSide{},
            .wall = asWall(link.contact.partner),
            .normal = link.normal};
}

std::size_t ClusterResolver::memoryBytes() const {
    return cluster_.memoryBytes() + speeds_.memoryBytes() + (projection_ ? projection_->memoryBytes() : 0) +
           bytesOf(velocities_, linksByBall_, linksEnd_, lastFired_, wave_, waiting_, group_, groupBalls_,
                   inGroup_, pushes_);
}

} // namespace carom::exact
