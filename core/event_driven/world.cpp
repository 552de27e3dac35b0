#include "core/event_driven/world.h"

#include "core/base/disk_grid.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <utility>

namespace carom::exact {
namespace {

constexpr std::size_t mostBallsOfNoCrowd = 300;

double speedUnitOf(const Scene& scene) {
    double largest = std::sqrt(length(scene.gravity) * std::max(scene.box.width, scene.box.height));
    for (const Ball& ball : scene.balls) {
        const double thrown =
            ball.storedEnergy > 0 ? std::sqrt(ball.storedEnergy / massOf(ball, scene.massLaw)) : 0;
        largest = std::max({largest, std::abs(ball.velocity.x), std::abs(ball.velocity.y),
                            std::abs(ball.spin * ball.radius), thrown});
    }
    return largest > 0 ? std::ldexp(1.0, std::max(std::ilogb(largest), -1000)) : 1;
}

void addTraits(World& world, const Scene& scene) {
    world.traits.reserve(scene.balls.size());
    std::size_t lossy = 0;
    for (BallIndex index = 0; index < scene.balls.size(); ++index) {
        const Ball& ball = scene.balls[index];
        const double mass = massOf(ball, scene.massLaw);
        world.traits.push_back({.mass = mass,
                                .rim = ball.pinned ? 0 : ball.spin * ball.radius / world.speedUnit,
                                .inverseRimMass = ball.pinned ? 0 : 1 / (ball.inertia * mass),
                                .angle = ball.angle,
                                .storedEnergy = ball.storedEnergy / world.speedUnit / world.speedUnit,
                                .restitution = ball.restitution,
                                .leader = index,
                                .next = index});
        Body& body = world.bodies[index];
        body.isCharged = ball.storedEnergy > 0;
        body.isPinned = ball.pinned;
        if (ball.pinned) {
            body.velocity = {};
            body.inverseMass = 0;
        } else {
            world.grain = std::min(world.grain, ball.radius);
            lossy += ball.restitution.value_or(scene.restitution.balls) <= crowdRestitution ? 1 : 0;
        }
    }
    world.gravity = scene.gravity / world.speedUnit / world.speedUnit;
    world.fall = world.grain < never ? length(world.gravity) : 0;
    if (world.falls()) {
        world.isCrowd = lossy > mostBallsOfNoCrowd;
        world.fallSpeed = std::sqrt(world.fall * world.grain);
        world.tickLength = (world.isCrowd ? 0.03 : 0.01) * std::sqrt(world.grain / world.fall);
        world.hopSpeed = 2 * world.fall * world.tickLength;
        world.restSpeed = (world.isCrowd ? 2.5 : 1) * world.hopSpeed;
    }
}

/// Joins the balls that start stuck together, and lays a fuse where stored energy starts in contact.
void takeUpTouchingStart(World& world, const Scene& scene) {
    const auto isStuck = [&](const Ball& ball) { return scene.sticking && ball.stuck && ball.spin == 0; };
    if (std::ranges::none_of(scene.balls,
                             [&](const Ball& ball) { return isStuck(ball) || ball.storedEnergy > 0; })) {
        return;
    }
    DiskGrid grid(radiiOf(scene.balls));
    for (BallIndex b = 0; b < scene.balls.size(); ++b) {
        const Ball& ball = scene.balls[b];
        grid.forEachNear(ball.position,
                         ball.radius + limits::touching * std::max(scene.box.width, scene.box.height),
                         [&](BallIndex a) {
                             const Ball& other = scene.balls[a];
                             if (length(other.position - ball.position) >
                                 (1 + limits::touching) * (ball.radius + other.radius)) {
                                 return;
                             }
                             if (isStuck(ball) && isStuck(other) && ball.velocity == other.velocity &&
                                 ball.pinned == other.pinned) {
                                 world.join(a, b);
                             } else if (ball.storedEnergy > 0 || other.storedEnergy > 0) {
                                 world.fuses.push_back({0, a, b});
                             }
                         });
        grid.place(b, ball.position);
    }
    std::ranges::sort(world.fuses, [](const Contact& a, const Contact& b) { return comesBefore(b, a); });
}

} // namespace

World::World(const Scene& scene)
    : boundaries(scene), restitution(scene.restitution), friction(scene.friction), sticking(scene.sticking),
      speedUnit(speedUnitOf(scene)) {
    boundaries.measureClearances();
    bodies.reserve(scene.balls.size());
    bool isElastic = restitution == Restitution{1, 1};
    for (const Ball& ball : scene.balls) {
        bodies.push_back({.position = ball.position,
                          .velocity = ball.velocity / speedUnit,
                          .radius = ball.radius,
                          .inverseMass = 1 / massOf(ball, scene.massLaw)});
        smallestRadius = std::min(smallestRadius, ball.radius);
        isElastic = isElastic && ball.restitution.value_or(1) == 1;
    }
    if (!isElastic) {
        paces.resize(bodies.size());
    }
    if (!carom::isPlain(scene)) {
        addTraits(*this, scene);
        takeUpTouchingStart(*this, scene);
    }
}

void World::join(BallIndex a, BallIndex b) {
    if (leaderOf(a) == leaderOf(b)) {
        return;
    }
    const BallIndex leader = std::min(leaderOf(a), leaderOf(b));
    const double inverseMass = 1 / (1 / bodies[a].inverseMass + 1 / bodies[b].inverseMass);
    std::swap(traits[a].next, traits[b].next);
    forEachInLump(a, [&](BallIndex ball) {
        traits[ball].leader = leader;
        traits[ball].inverseRimMass = 0;
        bodies[ball].inverseMass = inverseMass;
    });
}

double World::angleAt(BallIndex ball, double when) const {
    const Trait& trait = traits[ball];
    return trait.angle + trait.rim / bodies[ball].radius * (when - trait.turnedAt);
}

void World::setMotion(BallIndex ball, Vec2 velocity, double rim) {
    forEachInLump(ball, [&](BallIndex member) { bodies[member].velocity = velocity; });
    if (rim != rimOf(ball)) {
        Trait& trait = traits[ball];
        trait.angle = angleAt(ball, bodies[ball].time);
        trait.turnedAt = bodies[ball].time;
        trait.rim = rim;
    }
}

CollisionSide World::sideOf(BallIndex ball) const {
    const Body& body = bodies[ball];
    const double spin = rimOf(ball) / body.radius;
    const double lumpMass = body.isPinned ? never : isInLump(ball) ? 1 / body.inverseMass : 0;
    return {ball, body.position, body.velocity, body.velocity, spin, spin, lumpMass};
}

std::optional<Contact> World::nextFuse() {
    for (; !fuses.empty(); fuses.pop_back()) {
        const Contact& fuse = fuses.back();
        const Body& a = bodies[fuse.ball];
        const Body& b = bodies[fuse.partner];
        if ((a.isCharged || b.isCharged) && !(a.isPinned && b.isPinned) &&
            leaderOf(fuse.ball) != leaderOf(fuse.partner)) {
            return fuse;
        }
    }
    return std::nullopt;
}

void World::rebase(double time) {
    for (Body& body : bodies) {
        moveTo(body, time);
        body.time = 0;
    }
    for (Pace& pace : paces) {
        pace.time -= time;
    }
    for (Trait& trait : traits) {
        trait.turnedAt -= time;
    }
    nextTick -= time;
}

} // namespace carom::exact
