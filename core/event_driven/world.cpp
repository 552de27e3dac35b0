#include "core/event_driven/world.h"

#include "core/base/disk_grid.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <utility>

namespace carom::exact {
namespace {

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

void addExtras(World& world, const Scene& scene) {
    world.extras.reserve(scene.balls.size());
    double smallestFree = never;
    for (BallIndex index = 0; index < scene.balls.size(); ++index) {
        const Ball& ball = scene.balls[index];
        const double mass = massOf(ball, scene.massLaw);
        world.extras.push_back({.mass = mass,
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
            smallestFree = std::min(smallestFree, ball.radius);
        }
    }
    world.gravity = scene.gravity / world.speedUnit / world.speedUnit;
    world.fall = smallestFree < never ? length(world.gravity) : 0;
    if (world.falls()) {
        world.fallSpeed = world.fallSpeedOf(smallestFree);
        world.holds.resize(scene.balls.size());
    }
}

/// The lowest index in the ball's set, by union-find with path halving.
BallIndex rootOf(World& world, BallIndex ball) {
    while (world.extras[ball].leader != ball) {
        ball = world.extras[ball].leader = world.extras[world.extras[ball].leader].leader;
    }
    return ball;
}

/// Makes a lump of each set.
void formLumps(World& world) {
    std::vector<double> masses(world.extras.size());
    for (BallIndex ball = 0; ball < masses.size(); ++ball) {
        const BallIndex leader = world.extras[ball].leader = rootOf(world, ball);
        masses[leader] += 1 / world.bodies[ball].inverseMass;
        std::swap(world.extras[ball].next, world.extras[leader].next);
    }
    for (BallIndex ball = 0; ball < masses.size(); ++ball) {
        if (world.isInLump(ball)) {
            world.extras[ball].inverseRimMass = 0;
            world.bodies[ball].inverseMass = 1 / masses[world.leaderOf(ball)];
        }
    }
}

/// Joins the balls that start stuck together, and lists the contacts that start with stored energy.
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
                             if (ball.storedEnergy > 0 || other.storedEnergy > 0) {
                                 world.chargedContacts.push_back({0, a, b});
                             } else if (isStuck(ball) && isStuck(other) && ball.velocity == other.velocity &&
                                        ball.pinned == other.pinned) {
                                 const BallIndex first = rootOf(world, a);
                                 const BallIndex second = rootOf(world, b);
                                 world.extras[std::max(first, second)].leader = std::min(first, second);
                             }
                         });
        grid.place(b, ball.position);
    }
    formLumps(world);
    std::ranges::sort(world.chargedContacts,
                      [](const Contact& a, const Contact& b) { return comesBefore(b, a); });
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
        addExtras(*this, scene);
        takeUpTouchingStart(*this, scene);
    }
}

double World::deadSpeedAt(const Body& body, Partner partner, double pull) const {
    // A held ball's hop takes it towards what is above it too.
    const double hop = body.isLeaning ? -0.3 * pull : 0;
    const double pressed = 2 * std::max({pull, hop, 0.0}) * tolerance::tick * fallTimeOf(body.radius);
    return std::max(pressed, body.isLeaning ? holds[indexOf(body)].supportBy(partner).deadSpeed
                                            : body.deadRate() * body.radius);
}

double World::paceAlongArc(const Contact& contact) const {
    const Body& body = bodies[contact.ball];
    const Boundary boundary = asBoundary(contact.partner);
    if (falls() || boundaries.curvatureOf(boundary, body.position, body.radius) <= 0) {
        return 0;
    }
    return std::abs(cross(boundaries.normalOf(boundary, body.position), body.velocity));
}

void World::release(BallIndex ball) {
    Body& body = bodies[ball];
    body.isHeld = body.isLeaning = body.isPiled = false;
    body.deadRateBits = 0;
    holds[ball].due = never;
    holds[ball].supports.clear();
}

void World::wear(const Contact& contact, double usedRestitution) {
    const double a = bodies[contact.ball].inverseMass;
    const double b = isBall(contact.partner) ? bodies[contact.partner].inverseMass : 0;
    for (const auto& [ball, own] : {std::pair{contact.ball, a}, std::pair{contact.second(), b}}) {
        Hold& hold = holds[leaderOf(ball)];
        hold.wear =
            wearAt(leaderOf(ball), contact.time) + (1 - usedRestitution) * std::min(1.0, 2 * own / (a + b));
        hold.wornAt = contact.time;
    }
}

double World::shift(BallIndex ball, Vec2 by) {
    forEachInLump(ball, [&](BallIndex member) { bodies[member].position += by; });
    return dot(gravity, by) / bodies[ball].inverseMass;
}

void World::join(BallIndex a, BallIndex b) {
    if (leaderOf(a) == leaderOf(b)) {
        return;
    }
    const BallIndex leader = std::min(leaderOf(a), leaderOf(b));
    const double inverseMass = 1 / (1 / bodies[a].inverseMass + 1 / bodies[b].inverseMass);
    std::swap(extras[a].next, extras[b].next);
    forEachInLump(a, [&](BallIndex ball) {
        extras[ball].leader = leader;
        extras[ball].inverseRimMass = 0;
        bodies[ball].inverseMass = inverseMass;
    });
}

double World::angleAt(BallIndex ball, double when) const {
    const BodyExtras& own = extras[ball];
    return own.angle + own.rim / bodies[ball].radius * (when - own.turnedAt);
}

void World::setMotion(BallIndex ball, Vec2 velocity, double rim) {
    forEachInLump(ball, [&](BallIndex member) { bodies[member].velocity = velocity; });
    if (rim != rimOf(ball)) {
        BodyExtras& own = extras[ball];
        own.angle = angleAt(ball, bodies[ball].time);
        own.turnedAt = bodies[ball].time;
        own.rim = rim;
    }
}

CollisionSide World::sideOf(BallIndex ball) const {
    const Body& body = bodies[ball];
    const double spin = rimOf(ball) / body.radius;
    const double lumpMass = body.isPinned ? never : isInLump(ball) ? 1 / body.inverseMass : 0;
    return {ball, body.position, body.velocity, body.velocity, spin, spin, lumpMass};
}

std::optional<Contact> World::nextChargedContact() {
    for (; !chargedContacts.empty(); chargedContacts.pop_back()) {
        const Contact& contact = chargedContacts.back();
        const Body& a = bodies[contact.ball];
        const Body& b = bodies[contact.partner];
        if ((a.isCharged || b.isCharged) && !(a.isPinned && b.isPinned) &&
            leaderOf(contact.ball) != leaderOf(contact.partner)) {
            return contact;
        }
    }
    return std::nullopt;
}

bool World::isSound(BallIndex ball, double time) const {
    const Body& body = bodies[ball];
    const bool isFinite = std::isfinite(roughSpeed(body.position) + roughSpeed(body.velocity) + rimOf(ball));
    const bool movesAsItMay = body.isStill() ? body.velocity == Vec2{} : body.inverseMass > 0;
    const bool movesWithItsLump = body.velocity == bodies[leaderOf(ball)].velocity;
    const bool hasItsTick =
        !falls() || (body.isHeld ? holds[ball].due >= time && holds[ball].due < never && !body.isStill()
                                 : holds[ball].due == never && !body.isPacked());
    return isFinite && body.time <= time && movesAsItMay && movesWithItsLump && hasItsTick;
}

void World::rebase(double time) {
    for (Body& body : bodies) {
        moveTo(body, time);
        body.time = 0;
    }
    for (Pace& pace : paces) {
        pace.time -= time;
    }
    for (BodyExtras& own : extras) {
        own.turnedAt -= time;
    }
    for (Hold& hold : holds) {
        hold.due -= time;
        hold.wornAt -= time;
    }
    nextTick -= time;
}

} // namespace carom::exact
