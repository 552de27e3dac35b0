#include "core/event_driven/resolve/cluster.h"

#include "core/event_driven/search/prediction.h"

#include <algorithm>

namespace carom::exact {
namespace {

double softSpeedOf(const World& world, const Contact& contact, Vec2 normal) {
    const Body& a = world.bodies[contact.ball];
    const Body& b = world.bodies[contact.second()];
    if (!world.falls() || (isBall(contact.partner) && world.reactOnTouch(a, b))) {
        return 0;
    }
    if (isBall(contact.partner)) {
        return b.isPinned ? world.deadSpeedAt(a, contact.partner, dot(world.gravity, normal))
                          : world.deadSpeedBetween(a, b);
    }
    Flight flight = world.flightAt(a, contact.time);
    flight.acceleration = world.gravity; // It may be asleep.
    const Touch touch{
        .normal = normal,
        .curvature = world.boundaries.curvatureOf(asBoundary(contact.partner), flight.position, a.radius)};
    return world.deadSpeedAt(a, contact.partner, world.pullAt(a, touch, flight));
}

/// Two barriers in line are one contact.
bool repeatsABoundary(const std::vector<Cluster::Link>& links, const Cluster::Link& link) {
    for (auto other = links.rbegin(); other != links.rend() && other->contact.ball == link.contact.ball &&
                                      !isBall(other->contact.partner) && !isBall(link.contact.partner);
         ++other) {
        if (squaredLength(other->normal - link.normal) < tolerance::sameNormal * tolerance::sameNormal) {
            return true;
        }
    }
    return false;
}

} // namespace

void ClusterGatherer::begin(const World& world, std::span<const Contact> seeds, std::size_t mostBalls) {
    places_.resize(world.bodies.size(), nobody);
    visited_ = 0;
    mostBalls_ = mostBalls;
    for (const Contact& seed : seeds) {
        add(world, seed);
    }
    ringEnd_ = balls_.size();
}

std::optional<Cluster> ClusterGatherer::run(const World& world, ContactSearch& search, Work& work) {
    const double time = contacts_.front().time;
    while (visited_ < ringEnd_) {
        const BallIndex ball = balls_[visited_++];
        const Body& body = world.bodies[ball];
        const std::span<const BallIndex> near = search.near(ball);
        for (const BallIndex other : near) {
            if (areTouching(world, body, world.bodies[other], time) &&
                world.leaderOf(other) != world.leaderOf(ball) &&
                !(body.isPinned && world.bodies[other].isPinned) &&
                !areScreened(world, body, world.bodies[other], time)) {
                add(world, {time, ball, other});
            }
        }
        if (!body.isPinned) {
            world.boundaries.forEachWithin(world.positionAt(body, time), body.radius,
                                           limits::touching * body.radius, [&](const Touch& touch) {
                                               add(world, {time, ball, asPartner(touch.boundary)});
                                           });
        }
        // Stored energy goes to all that its ball touches.
        const auto isCharged = [&world](BallIndex next) { return world.bodies[next].isCharged; };
        if (visited_ == ringEnd_ &&
            (visited_ < mostBalls_ || std::ranges::any_of(std::span(balls_).subspan(visited_), isCharged))) {
            ringEnd_ = balls_.size();
        }
        work -= 1 + static_cast<Work>(near.size() / 64);
        if (work <= 0 && visited_ % 256 == 0) {
            return std::nullopt;
        }
    }
    return finish(world);
}

void ClusterGatherer::add(const World& world, const Contact& contact) {
    contacts_.push_back(contact.ordered());
    for (const BallIndex ball : {contact.ball, contact.second()}) {
        if (places_[ball] == nobody && (!world.bodies[ball].isPinned || world.bodies[ball].isCharged)) {
            world.forEachInLump(ball, [this](BallIndex member) {
                places_[member] = 0;
                balls_.push_back(member);
            });
        }
    }
}

Cluster::Link ClusterGatherer::linkFor(const World& world, Contact contact, const Cluster& cluster) const {
    if (world.bodies[contact.ball].isPinned) {
        std::swap(contact.ball, contact.partner);
    }
    const Vec2 centre = world.positionAt(world.bodies[contact.ball], contact.time);
    Cluster::Link link{places_[world.leaderOf(contact.ball)],
                       static_cast<std::uint32_t>(cluster.balls.size()), contact};
    if (isBall(contact.partner)) {
        const Body& other = world.bodies[contact.partner];
        link.b = other.isPinned ? link.b : places_[world.leaderOf(contact.partner)];
        link.normal = direction(world.positionAt(other, contact.time) - centre);
    } else {
        link.normal = world.boundaries.normalOf(asBoundary(contact.partner), centre);
    }
    link.reducedMass = 1 / (cluster.inverseMasses[link.a] + cluster.inverseMasses[link.b]);
    link.restitution = world.restitutionOf(contact);
    link.softBelow = softSpeedOf(world, contact, link.normal);
    return link;
}

Cluster ClusterGatherer::finish(const World& world) {
    Cluster cluster{.balls = balls_, .cutAt = visited_ < balls_.size() ? visited_ : 0};
    std::erase_if(cluster.balls, [&world](BallIndex ball) {
        return world.leaderOf(ball) != ball || world.bodies[ball].isPinned;
    });
    std::ranges::sort(cluster.balls);
    cluster.inverseMasses.reserve(balls_.size() + 1);
    for (const BallIndex ball : cluster.balls) {
        places_[ball] = static_cast<std::uint32_t>(cluster.inverseMasses.size());
        cluster.inverseMasses.push_back(world.bodies[ball].inverseMass);
    }
    cluster.inverseMasses.push_back(0);

    std::ranges::sort(contacts_, comesBefore);
    cluster.links.reserve(contacts_.size());
    for (std::size_t k = 0; k < contacts_.size(); ++k) {
        if (k > 0 && !comesBefore(contacts_[k - 1], contacts_[k])) {
            continue; // Found from both sides.
        }
        if (const Cluster::Link link = linkFor(world, contacts_[k], cluster);
            !repeatsABoundary(cluster.links, link)) {
            cluster.links.push_back(link);
        }
    }

    for (const BallIndex ball : balls_) {
        places_[ball] = nobody;
    }
    balls_.clear();
    contacts_.clear();
    return cluster;
}

} // namespace carom::exact
