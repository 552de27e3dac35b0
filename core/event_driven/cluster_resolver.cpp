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
    : m_cluster(std::move(cluster)), m_linksEnd(m_cluster.balls.size() + 1), m_speeds(m_cluster.links.size()),
      m_lastFired(m_cluster.links.size()), m_roundEnd(wavesPerRound(m_cluster)),
      m_waiting(m_cluster.links.size()), m_inGroup(m_cluster.balls.size()),
      m_pushes(m_cluster.balls.size() + 1) {
    m_velocities.reserve(m_cluster.balls.size() + 1);
    for (const BallIndex ball : m_cluster.balls) {
        world.bodies[ball].moveTo(m_cluster.links.front().contact.time);
        m_velocities.push_back(world.bodies[ball].velocity);
    }
    m_velocities.emplace_back();

    for (const Cluster::Link& link : m_cluster.links) {
        ++m_linksEnd[link.a];
        ++m_linksEnd[link.b];
    }
    std::uint32_t total = 0;
    for (std::uint32_t& end : m_linksEnd) {
        total += std::exchange(end, total);
    }
    m_linksByBall.resize(total);
    for (std::uint32_t index = 0; index < m_cluster.links.size(); ++index) {
        m_linksByBall[m_linksEnd[m_cluster.links[index].a]++] = index;
        m_linksByBall[m_linksEnd[m_cluster.links[index].b]++] = index;
        measure(index, world);
    }
}

bool ClusterResolver::run(World& world, Bookkeeper& books, Work& work) {
    while (m_projection || m_speeds.largest() > 0) {
        if (!m_projection) {
            fireWave(world, books, work);
            if (m_waves == m_roundEnd && m_speeds.largest() > 0) {
                m_roundEnd += wavesPerRound(m_cluster);
                considerLock(world, books);
            }
        } else if (work -= 1 + static_cast<Work>(m_cluster.links.size() / 32);
                   m_projection->iterate(m_cluster)) {
            applyLock(m_projection->result(), world, books);
            m_projection.reset();
        }
        if (work <= 0) {
            return false;
        }
    }
    // Only now, since the floor asks about earlier events.
    for (std::size_t index = 0; index < m_cluster.links.size(); ++index) {
        if (const Contact& contact = m_cluster.links[index].contact; m_lastFired[index] != 0) {
            world.noteCollision(contact.ball, contact.time);
            world.noteCollision(isBall(contact.partner) ? contact.partner : contact.ball, contact.time);
        }
    }
    return true;
}

std::span<const std::uint32_t> ClusterResolver::linksOf(std::uint32_t ball) const {
    return {m_linksByBall.data() + (ball == 0 ? 0 : m_linksEnd[ball - 1]),
            m_linksByBall.data() + m_linksEnd[ball]};
}

void ClusterResolver::measure(std::uint32_t index, const World& world) {
    const Cluster::Link& link = m_cluster.links[index];
    const double speed = approachSpeed(link, m_velocities);
    // Half of what a prediction ignores, so that a settled link is not predicted to collide at once.
    const double least =
        ignoredApproach(world.slowestApproach, m_velocities[link.a], m_velocities[link.b]) / 2;
    m_speeds.set(index, speed > least ? speed : 0);
}

void ClusterResolver::fireWave(World& world, Bookkeeper& books, Work& work) {
    ++m_waves;
    m_wave.clear();
    m_speeds.findAtLeast(m_speeds.largest() * (1 - sameSpeed), m_wave);
    for (const std::uint32_t link : m_wave) {
        m_waiting[link] = 1;
    }
    for (const std::uint32_t link : m_wave) {
        if (m_waiting[link] != 0) {
            collectGroup(link, world);
            fireGroup(world, books);
        }
    }
    work -= static_cast<Work>(m_wave.size());
}

/// Finds the links of the wave that are joined to `first` by shared balls.
void ClusterResolver::collectGroup(std::uint32_t first, const World& world) {
    m_group.clear();
    m_groupBalls.clear();
    const auto join = [&](std::uint32_t index) {
        const Cluster::Link& link = m_cluster.links[index];
        const double speed = approachSpeed(link, m_velocities);
        m_group.push_back({index, speed, world.restitutionFor(link.contact, speed)});
        m_waiting[index] = 0;
        m_lastFired[index] = m_waves;
        for (const std::uint32_t ball : {link.a, link.b}) {
            if (ball < m_inGroup.size() && std::exchange(m_inGroup[ball], 1) == 0) {
                m_groupBalls.push_back(ball);
            }
        }
    };
    join(first);
    for (std::size_t visited = 0; m_wave.size() > 1 && visited < m_groupBalls.size(); ++visited) {
        for (const std::uint32_t index : linksOf(m_groupBalls[visited])) {
            if (m_waiting[index] != 0) {
                join(index);
            }
        }
    }
}

void ClusterResolver::fireGroup(World& world, Bookkeeper& books) {
    double wanted = 0;
    for (const Blow& blow : m_group) {
        const Cluster::Link& link = m_cluster.links[blow.link];
        const double share = link.reducedMass * blow.speed;
        m_pushes[link.a] -= share * link.normal;
        m_pushes[link.b] += share * link.normal;
        wanted += share * blow.speed * (1 + blow.restitution);
    }
    double response = 0;
    for (const std::uint32_t ball : m_groupBalls) {
        response += squaredLength(m_pushes[ball]) * m_cluster.inverseMasses[ball];
    }
    // For one link this is 1 + e. Working it out all the same keeps rounding from leaning one way, which
    // would add up over the millions of waves that a heavy ball can take.
    const double scale = response > 0 ? wanted / response : 0;
    for (const std::uint32_t ball : m_groupBalls) {
        m_velocities[ball] += scale * m_cluster.inverseMasses[ball] * std::exchange(m_pushes[ball], {});
    }

    for (const Blow& blow : m_group) {
        const Cluster::Link& link = m_cluster.links[blow.link];
        const double impulse = scale * link.reducedMass * blow.speed;
        const double energyLost = impulse * blow.speed * (1 - blow.restitution) / 2;
        books.enter(link.contact.partner, link.normal, impulse, energyLost);
        if (books.hasSink()) {
            Collision collision = describe(link, world);
            collision.impulse = impulse;
            collision.energyLost = energyLost;
            collision.restitution = blow.restitution;
            if (m_group.size() > 1) {
                collision.add(Note::Simultaneous);
            }
            if (blow.restitution != world.nominalRestitution(link.contact.partner)) {
                collision.add(Note::Floor);
            }
            books.report(collision, world);
        }
    }
    for (const std::uint32_t ball : m_groupBalls) {
        world.bodies[m_cluster.balls[ball]].velocity = m_velocities[ball];
        m_inGroup[ball] = 0;
        for (const std::uint32_t link : linksOf(ball)) {
            measure(link, world);
        }
    }
}

/// Elastic links with somewhere to go settle in the end, so they are left to it for as long as is bearable.
void ClusterResolver::considerLock(World& world, Bookkeeper& books) {
    // A heavy ball can take longer than a round to turn, and so hide that it is wedged. Each time a long
    // stretch with no lock doubles, all of its later half is looked at.
    const std::uint64_t stretch = ++m_roundsSinceLock * wavesPerRound(m_cluster);
    const bool longLook = m_roundsSinceLock >= roundsBeforeLongLook && std::has_single_bit(m_roundsSinceLock);
    const std::uint64_t window = (longLook ? stretch : wavesPerRound(m_cluster)) / 2;
    std::vector<std::uint32_t> busy;
    bool inelastic = false;
    std::array<bool, 5> walls{}; // By Wall.
    for (std::uint32_t index = 0; index < m_cluster.links.size(); ++index) {
        if (m_lastFired[index] + window > m_waves) {
            const Partner partner = m_cluster.links[index].contact.partner;
            busy.push_back(index);
            inelastic = inelastic || world.nominalRestitution(partner) < 1;
            walls[static_cast<std::size_t>(asWall(partner))] = true;
        }
    }
    const auto hit = [&walls](Wall wall) { return walls[static_cast<std::size_t>(wall)]; };
    const bool wedged = (hit(Wall::Left) && hit(Wall::Right)) || (hit(Wall::Bottom) && hit(Wall::Top));
    if (!inelastic && !wedged && m_waves < mostWaves(m_cluster)) {
        return;
    }
    m_roundsSinceLock = 0;
    if (++m_locks < lastLock) {
        m_projection.emplace(m_cluster, m_velocities, std::move(busy), world.slowestApproach / 64);
    } else {
        applyLock(moveAsOne(m_cluster, m_velocities), world, books);
    }
}

void ClusterResolver::applyLock(const LockResult& lock, World& world, Bookkeeper& books) {
    // The loss is measured on the balls, then shared among the links by the work that each did.
    const double drop = energyDrop(m_cluster, m_velocities, lock.velocities);
    std::vector<double> shares;
    double total = 0;
    for (std::size_t k = 0; k < lock.links.size(); ++k) {
        shares.push_back(
            std::abs(lock.impulses[k] * approachSpeed(m_cluster.links[lock.links[k]], m_velocities)));
        total += shares.back();
    }
    m_velocities = lock.velocities;

    for (std::size_t k = 0; k < lock.links.size(); ++k) {
        const Cluster::Link& link = m_cluster.links[lock.links[k]];
        const double energyLost =
            drop * (total > 0 ? shares[k] / total : 1 / static_cast<double>(shares.size()));
        m_lastFired[lock.links[k]] = m_waves;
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
    for (std::size_t ball = 0; ball < m_cluster.balls.size(); ++ball) {
        world.bodies[m_cluster.balls[ball]].velocity = m_velocities[ball];
    }
    for (std::uint32_t link = 0; link < m_cluster.links.size(); ++link) {
        measure(link, world);
    }
}

/// Call while the world still has the velocities from before the impulse.
Collision ClusterResolver::describe(const Cluster::Link& link, const World& world) const {
    const auto side = [&](std::uint32_t place) {
        const Body& body = world.bodies[m_cluster.balls[place]];
        return CollisionSide{m_cluster.balls[place], body.position, body.velocity, m_velocities[place]};
    };
    return {.a = side(link.a),
            .b = isBall(link.contact.partner) ? side(link.b) : CollisionSide{},
            .wall = asWall(link.contact.partner),
            .normal = link.normal};
}

std::size_t ClusterResolver::memoryBytes() const {
    return m_cluster.memoryBytes() + m_speeds.memoryBytes() +
           (m_projection ? m_projection->memoryBytes() : 0) +
           bytesOf(m_velocities, m_linksByBall, m_linksEnd, m_lastFired, m_wave, m_waiting, m_group,
                   m_groupBalls, m_inGroup, m_pushes);
}

} // namespace carom::exact
