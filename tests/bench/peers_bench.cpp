#include "tests/bench/timed_run.h"
#include "tests/support/random_scenes.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <algorithm>

namespace carom::bench {
namespace {

constexpr double stepsPerSecond = 60;

std::array<Vec2, 4> cornersOf(const Box& box, double margin) {
    return {{{-margin, -margin},
             {box.width + margin, -margin},
             {box.width + margin, box.height + margin},
             {-margin, box.height + margin}}};
}

/// For scenes whose walls are of the balls' material. An elastic one has no sleep and no restitution
/// threshold.
class Box2dScene {
public:
    explicit Box2dScene(const Scene& scene)
        : friction_(static_cast<float>(scene.friction.balls)),
          restitution_(static_cast<float>(scene.restitution.balls)), world_(convert(scene.gravity)) {
        world_.SetAllowSleeping(restitution_ < 1);
        const b2BodyDef fixed;
        b2Body* walls = world_.CreateBody(&fixed);
        // Thick walls take the place of its continuous collision, whose cost grows as the square of a pile.
        world_.SetContinuousPhysics(false);
        constexpr double halfThickness = 5;
        const std::array<Vec2, 4> corners = cornersOf(scene.box, halfThickness);
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const b2Vec2 from = convert(corners[k]);
            const b2Vec2 to = convert(corners[(k + 1) % corners.size()]);
            const b2Vec2 half = 0.5F * b2Abs(to - from) + convert({halfThickness, halfThickness});
            b2PolygonShape wall;
            wall.SetAsBox(half.x, half.y, 0.5F * (from + to), 0);
            attach(*walls, wall);
        }
        for (const Ball& ball : scene.balls) {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.position = convert(ball.position);
            body.linearVelocity = convert(ball.velocity);
            body.fixedRotation = friction_ == 0;
            b2CircleShape circle;
            circle.m_radius = static_cast<float>(ball.radius);
            attach(*world_.CreateBody(&body), circle);
        }
    }

    void step() { world_.Step(static_cast<float>(1 / stepsPerSecond), 8, 3); }

private:
    static b2Vec2 convert(Vec2 vector) {
        return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
    }

    void attach(b2Body& body, const b2Shape& shape) const {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = friction_;
        fixture.restitution = restitution_;
        fixture.restitutionThreshold = restitution_ < 1 ? 1 : 0;
        body.CreateFixture(&fixture);
    }

    float friction_;
    float restitution_;
    b2World world_;
};

class ChipmunkGas {
public:
    /// With a `hashCell` of 0 it uses its tree, and otherwise its spatial hash.
    ChipmunkGas(const Scene& scene, double hashCell) {
        cpSpaceSetCollisionSlop(space_.get(), 0.005);
        if (hashCell > 0) {
            cpSpaceUseSpatialHash(space_.get(), hashCell, static_cast<int>(10 * scene.balls.size()));
        }
        const std::array<Vec2, 4> corners = cornersOf(scene.box, 1);
        for (std::size_t k = 0; k < corners.size(); ++k) {
            add(cpSegmentShapeNew(cpSpaceGetStaticBody(space_.get()), convert(corners[k]),
                                  convert(corners[(k + 1) % corners.size()]), 1));
        }
        for (const Ball& ball : scene.balls) {
            cpBody* body = bodies_.emplace_back(cpBodyNew(1, never), cpBodyFree).get();
            cpBodySetPosition(body, convert(ball.position));
            cpBodySetVelocity(body, convert(ball.velocity));
            add(cpCircleShapeNew(cpSpaceAddBody(space_.get(), body), ball.radius, cpvzero));
        }
    }

    void step() { cpSpaceStep(space_.get(), 1 / stepsPerSecond); }

private:
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    static cpVect convert(Vec2 vector) { return {vector.x, vector.y}; }

    void add(cpShape* shape) {
        shapes_.emplace_back(shape, cpShapeFree);
        cpShapeSetElasticity(shape, 1);
        cpSpaceAddShape(space_.get(), shape);
    }

    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> shapes_;
    Owned<cpSpace> space_{cpSpaceNew(), cpSpaceFree}; ///< Last, as it must go first.
};

/// A trial that gives simulated seconds per CPU second, after a second of warming up.
template <typename Peer>
std::function<double()> paceOf(Peer& peer, int steps) {
    const auto run = [&peer](int count) {
        for (int k = 0; k < count; ++k) {
            peer.step();
        }
    };
    run(4 * steps);
    return [=] { return steps / stepsPerSecond / cpuSeconds([&] { run(steps); }); };
}

void raceOnGases(const Bench& bench) {
    const auto balls = bench.pick<std::size_t>(10'000, 300);
    constexpr int steps = 15;
    for (const auto& [areaFraction, text] : {std::pair{0.3, "0.3"}, std::pair{0.7, "0.7"}}) {
        const Scene scene = standardGas(balls, areaFraction);
        TimedRun carom(scene);
        Box2dScene box2d(scene);
        ChipmunkGas tree(scene, 0);
        ChipmunkGas fineHash(scene, 1);
        ChipmunkGas coarseHash(scene, 2);
        const std::vector<double> paces =
            bench.medians({[&] { return 4 / carom.cpuSecondsFor(4); }, paceOf(box2d, steps),
                           paceOf(tree, steps), paceOf(fineHash, steps), paceOf(coarseHash, steps)},
                          15);
        const std::string measure = "Gas of " + countText(balls) + " at " + text;
        Bench::report({measure, "simulated s / CPU s", paces[0], "Box2D 2.4", paces[1]});
        Bench::report({measure, "simulated s / CPU s", paces[0], "Chipmunk, best index",
                       std::max({paces[2], paces[3], paces[4]})});
    }
}

/// One round each, from the start.
void raceUnderGravity(const Bench& bench) {
    const auto race = [&](const std::string& measure, const Scene& scene) {
        const double seconds = bench.pick(20.0, 0.5);
        Box2dScene box2d(scene);
        const double theirs = cpuSeconds([&] {
            for (int step = 0; step < seconds * stepsPerSecond; ++step) {
                box2d.step();
            }
        });
        Bench::report({measure, "CPU s", TimedRun(scene, {}, 0).cpuSecondsFor(seconds), "Box2D 2.4", theirs});
    };
    // This version of Box2D takes minutes over the falling gas.
    Scene gas = standardGas(bench.pick(10'000, 300));
    TimedRun weightless(gas);
    gas.gravity = {0, -10};
    TimedRun falling(gas, {}, 0);
    const double cost = falling.cpuSecondsFor(bench.pick(10.0, 0.5));
    const std::uint64_t collisions = falling.simulator().ledger().pairCollisions;
    Bench::report({"Gas of " + countText(gas.balls.size()) + " with g = 10, first 10 s", "CPU s", cost,
                   "As many weightless collisions",
                   1e-9 * static_cast<double>(collisions) * weightless.nanosecondsPerCollision(collisions)});
    for (const std::size_t balls : bench.pick(std::vector<std::size_t>{500, 2000, 10'000}, {320})) {
        race("Rough pile of " + countText(balls) + ", first 20 s", test::fallingPile(balls, 0.3));
        race("Smooth pile of " + countText(balls) + ", first 20 s", test::fallingPile(balls, 0));
    }
}

const Group peersGroup("peers", raceOnGases);
const Group fallingGroup("falling", raceUnderGravity);

} // namespace
} // namespace carom::bench
