#include "core/event_driven/resolve/cluster.h"

#include "core/event_driven/search/prediction.h"

#include <algorithm>

namespace carom::exact {

void ClusterGatherer::begin(const World& world, const Contact& seed) {
    places_.resize(world.bodies.size(), nobody);
    visited_ = 0;
    add(seed);
}

std::optional<Cluster> ClusterGatherer::run(const World& world, ContactSearch& search, Work& work) {
    const double time = contacts_.front().time;
    while (visited_ < balls_.size()) {
        const BallIndex ball = balls_[visited_++];
        const Body& body = world.bodies[ball];
        const std::span<const BallIndex> near = search.near(ball);
        for (const BallIndex other : near) {
            if (areTouching(body, world.bodies[other], time)) {
                add({time, ball, other});
            }
        }
        world.boundaries.forEachWithin(body.positionAt(time), body.radius, limits::touching * body.radius,
                                       [&](const Touch& touch) {
                                           add({time, ball, asPartner(touch.boundary)});
                                       });
        work -= 1 + static_cast<Work>(near.size() / 64);
        if (work <= 0 && visited_ % 256 == 0) {
            return std::nullopt;
        }
    }
    return finish(world);
}

void ClusterGatherer::add(const Contact& contact) {
    contacts_.push_back(contact.ordered());
    for (const Partner partner : {contact.ball, contact.partner}) {
        if (isBall(partner) && places_[partner] == nobody) {
            places_[partner] = 0;
            balls_.push_back(partner);
        }
    }
}

Cluster ClusterGatherer::finish(const World& world) {
    Cluster cluster{.balls = balls_};
    std::ranges::sort(cluster.balls);
    cluster.inverseMasses.reserve(balls_.size() + 1);
    for (const BallIndex ball : cluster.balls) {
        places_[ball] = static_cast<std::uint32_t>(cluster.inverseMasses.size());
        cluster.inverseMasses.push_back(world.bodies[ball].inverseMass);
    }
    cluster.inverseMasses.push_back(0);

    std::ranges::sort(contacts_, comesBefore);
    for (const Contact& contact : contacts_) {
        if (!cluster.links.empty() && !comesBefore(cluster.links.back().contact, contact)) {
            continue; // Found from both sides.
        }
        const Vec2 centre = world.bodies[contact.ball].positionAt(contact.time);
        Cluster::Link link{places_[contact.ball], static_cast<std::uint32_t>(balls_.size()), contact};
        if (isBall(contact.partner)) {
            link.b = places_[contact.partner];
            link.normal = direction(world.bodies[contact.partner].positionAt(contact.time) - centre);
        } else {
            link.normal = world.boundaries.normalOf(asBoundary(contact.partner), centre);
        }
        link.reducedMass = 1 / (cluster.inverseMasses[link.a] + cluster.inverseMasses[link.b]);
        cluster.links.push_back(link);
    }

    for (const BallIndex ball : balls_) {
        places_[ball] = nobody;
    }
    balls_.clear();
    contacts_.clear();
    return cluster;
}

} // namespace carom::exact
