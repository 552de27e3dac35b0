#include "core/event_driven/resolve/sticking.h"

#include "core/event_driven/search/prediction.h"

namespace carom::exact {
namespace {

double turningEnergy(const World& world, BallIndex ball) {
    const double rim = world.rimOf(ball);
    return rim == 0 ? 0 : rim * rim / (2 * world.inverseRimMassOf(ball));
}

void pinLump(World& world, BallIndex first, Bookkeeper& books) {
    books.addSupport(1 / world.bodies[first].inverseMass, world.fall / world.bodies[first].inverseMass);
    world.forEachInLump(first, [&world](BallIndex ball) {
        Body& body = world.bodies[ball];
        body.isPinned = true;
        body.inverseMass = 0;
        if (world.falls()) {
            world.release(ball);
        }
    });
}

/// `a` is free.
void merge(World& world, BallIndex a, BallIndex b, Vec2 normal, Bookkeeper& books) {
    const Body& first = world.bodies[a];
    const Body& second = world.bodies[b];
    // The end of a hop can open a gap, across which the pair would not start stuck.
    const double reach = first.radius + second.radius;
    if (const double gap = length(second.position - first.position) - reach; gap > limits::touching * reach) {
        books.enterLoss(world.shift(a, gap * normal));
    }
    const Vec2 closing = first.velocity - second.velocity;
    const Vec2 impulse = closing / (first.inverseMass + second.inverseMass);
    const Vec2 common = second.velocity + impulse * second.inverseMass;
    Collision collision{.a = world.sideOf(a),
                        .b = world.sideOf(b),
                        .normal = normal,
                        .impulse = dot(impulse, normal),
                        .energyLost =
                            dot(impulse, closing) / 2 + turningEnergy(world, a) + turningEnergy(world, b),
                        .restitution = 0,
                        .frictionImpulse = cross(normal, impulse)};
    collision.add(Note::Stick);
    for (CollisionSide* side : {&collision.a, &collision.b}) {
        side->after = common;
        side->spinAfter = 0;
        world.setMotion(side->ball, common, 0);
    }
    books.book(collision, world);
    if (second.isPinned) {
        pinLump(world, a, books);
    }
    world.join(a, b);
}

} // namespace

bool isSticky(const World& world, const Cluster::Link& link) {
    return world.sticking && isBall(link.contact.partner) && !world.bodies[link.contact.ball].isCharged &&
           !world.bodies[link.contact.partner].isCharged;
}

bool stickTogether(const Cluster& cluster, const Contact& seed, World& world, LastingContact& lasting,
                   Bookkeeper& books) {
    // All are chosen before any is joined, so that their order makes no difference.
    std::vector<Cluster::Link> chosen;
    std::ranges::copy_if(cluster.links, std::back_inserter(chosen), [&](const Cluster::Link& link) {
        const Vec2 a = world.bodies[link.contact.ball].velocity;
        const Vec2 b = world.bodies[link.contact.second()].velocity;
        const Contact contact = link.contact.ordered();
        return isSticky(world, link) && (dot(a - b, link.normal) > ignoredApproach(a, b) / 2 ||
                                         (contact.ball == seed.ball && contact.partner == seed.partner));
    });
    for (const Cluster::Link& link : chosen) {
        const auto [time, a, b] = link.contact;
        const Body& first = world.bodies[a];
        const Body& second = world.bodies[b];
        if (world.leaderOf(a) == world.leaderOf(b) || (first.isPinned && second.isPinned)) {
            continue;
        }
        if (first.isHeld || second.isHeld) {
            lasting.hold(world, a, time);
            lasting.hold(world, b, time);
        }
        if (first.isPinned) {
            merge(world, b, a, -link.normal, books);
        } else {
            merge(world, a, b, link.normal, books);
        }
    }
    return !chosen.empty();
}

} // namespace carom::exact
