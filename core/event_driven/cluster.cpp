#include "core/event_driven/cluster.h"

#include "core/event_driven/prediction.h"

#include <algorithm>

namespace carom::exact {

void ClusterGatherer::begin(const World& world, const Contact& seed) {
    m_places.resize(world.bodies.size(), nobody);
    m_visited = 0;
    add(seed);
}

std::optional<Cluster> ClusterGatherer::run(const World& world, ContactSearch& search, Work& work) {
    const double time = m_contacts.front().time;
    while (m_visited < m_balls.size()) {
        const BallIndex ball = m_balls[m_visited++];
        const Body& body = world.bodies[ball];
        const std::span<const BallIndex> near = search.near(ball);
        for (const BallIndex other : near) {
            if (areTouching(body, world.bodies[other], time)) {
                add({time, ball, other});
            }
        }
        for (const Wall wall : allWalls) {
            if (touchesWall(body.positionAt(time), body.radius, world.box, wall)) {
                add({time, ball, asPartner(wall)});
            }
        }
        work -= 1 + static_cast<Work>(near.size() / 64);
        if (work <= 0 && m_visited % 256 == 0) {
            return std::nullopt;
        }
    }
    return finish(world);
}

void ClusterGatherer::add(const Contact& contact) {
    m_contacts.push_back(contact.ordered());
    for (const Partner partner : {contact.ball, contact.partner}) {
        if (isBall(partner) && m_places[partner] == nobody) {
            m_places[partner] = 0;
            m_balls.push_back(partner);
        }
    }
}

Cluster ClusterGatherer::finish(const World& world) {
    Cluster cluster{.balls = m_balls};
    std::ranges::sort(cluster.balls);
    cluster.inverseMasses.reserve(m_balls.size() + 1);
    for (const BallIndex ball : cluster.balls) {
        m_places[ball] = static_cast<std::uint32_t>(cluster.inverseMasses.size());
        cluster.inverseMasses.push_back(world.bodies[ball].inverseMass);
    }
    cluster.inverseMasses.push_back(0);

    std::ranges::sort(m_contacts, comesBefore);
    for (const Contact& contact : m_contacts) {
        if (!cluster.links.empty() && !comesBefore(cluster.links.back().contact, contact)) {
            continue; // Found from both sides.
        }
        Cluster::Link link{m_places[contact.ball], static_cast<std::uint32_t>(m_balls.size()), contact,
                           wallNormal(asWall(contact.partner))};
        if (isBall(contact.partner)) {
            link.b = m_places[contact.partner];
            link.normal = direction(world.bodies[contact.partner].positionAt(contact.time) -
                                    world.bodies[contact.ball].positionAt(contact.time));
        }
        link.reducedMass = 1 / (cluster.inverseMasses[link.a] + cluster.inverseMasses[link.b]);
        cluster.links.push_back(link);
    }

    for (const BallIndex ball : m_balls) {
        m_places[ball] = nobody;
    }
    m_balls.clear();
    m_contacts.clear();
    return cluster;
}

} // namespace carom::exact
