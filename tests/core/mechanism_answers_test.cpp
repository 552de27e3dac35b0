#include "core/event_driven/exact_simulator.h"
#include "core/physics/totals.h"
#include "core/piecewise/forces.h"
#include "tests/support/mechanisms.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using std::numbers::pi;
using test::addLink;
using test::sceneOf;

namespace {

constexpr double exactly = 1e-10;

Scene falling(Scene scene) {
    scene.gravity = {0, -10};
    return scene;
}

test::History runFor(const Scene& scene, double time) {
    return test::runTo(*makeExactSimulator(scene), {time});
}

/// Of a pendulum that swings to `amplitude`, by the arithmetic-geometric mean.
double periodOf(double length, double gravity, double amplitude) {
    double a = 1;
    double b = std::cos(amplitude / 2);
    for (int step = 0; step < 10; ++step) {
        b = std::sqrt(std::exchange(a, (a + b) / 2) * b);
    }
    return 2 * pi * std::sqrt(length / gravity) / a;
}

/// A bob that hangs 1 m below (5, 5), and moves to the right.
Scene pendulum(LinkKind kind, double speed) {
    Scene scene = falling(sceneOf({{{5, 4}, {speed, 0}, 0.1}}));
    addLink(scene, kind, 1, 0, {5, 5});
    return scene;
}

Scene onCloth(Scene scene, double rollingResistance = 0) {
    scene.table = {0.2, 10, true, rollingResistance};
    for (Ball& ball : scene.balls) {
        ball.inertia = 0.4;
    }
    return scene;
}

Vec2 sumOf(const std::vector<Force>& forces, ForceKind kind) {
    Vec2 sum;
    for (const Force& force : forces) {
        sum += force.kind == kind ? force.force : Vec2{};
    }
    return sum;
}

} // namespace

#define CAROM_NEAR_VECTOR(actual, x, y, tolerance) CAROM_NEAR(length((actual)-Vec2{x, y}), 0, tolerance)

/// Closed forms for links, arcs, the table, pushes and tumbling. g = 10, m = 1 and r = 0.5 unless a test says
/// otherwise.
class MechanismAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void aPendulumKeepsItsPhase() {
        for (const LinkKind kind : {LinkKind::String, LinkKind::Rod}) {
            const double periods = kind == LinkKind::Rod ? 1000 : 20;
            const auto [outcome, end, rows] =
                runFor(pendulum(kind, std::sqrt(20.0)), periods * periodOf(1, 10, pi / 2));
            CAROM_NEAR_VECTOR(end.balls[0].position, 5, 4, 10 * exactly);
            CAROM_NEAR(length(end.balls[0].velocity), std::sqrt(20.0), exactly);
            QVERIFY(rows.empty());
        }
    }

    /// With v^2 = 3.5 g L it goes slack 30 degrees above the level, and flies through the lowest point.
    void aStringGoesSlackAndJerks() {
        const auto [outcome, end, rows] = runFor(pendulum(LinkKind::String, std::sqrt(35.0)), 1.5);
        QCOMPARE(rows.size(), 1U);
        QVERIFY(rows[0].has(Note::Jerk) && rows[0].wall == Wall::Anchor);
        CAROM_NEAR_VECTOR(rows[0].a.position, 5, 4, 1e-8);
        CAROM_NEAR_VECTOR(rows[0].a.after, -std::sqrt(5.0) / 2, 0, 1e-8);
        CAROM_NEAR(end.ledger.energyLost, (35 - 1.25) / 2, 1e-8);
    }

    void aCradleRepeats() {
        Scene scene = falling(sceneOf({}));
        for (BallId id = 1; id <= 5; ++id) {
            const double x = 4 + 0.25 * static_cast<double>(id);
            scene.balls.push_back(makeBall(id, {x, 6}, 0.125, {id == 1 ? std::sqrt(20.0) : 0, 0}));
            addLink(scene, LinkKind::String, id, 0, {x, 8});
        }
        const Frame end = runFor(scene, 10.25 * periodOf(2, 10, pi / 3)).end;
        CAROM_NEAR_VECTOR(end.balls[4].position, 5.25 + std::numbers::sqrt3, 7, exactly);
        CAROM_NEAR_VECTOR(end.balls[0].position, 4.25, 6, exactly);
    }

    /// The string takes the downward part of the blow, so none of the energy is lost.
    void aTautStringJoinsTheBlow() {
        Scene scene = falling(sceneOf({{{5, 4}}, {{4.4, 4.8}, {3, -4}}}));
        addLink(scene, LinkKind::String, 1, 0, {5, 8});
        const auto [outcome, end, rows] = runFor(scene, 0);
        CAROM_NEAR_VECTOR(end.balls[0].velocity, 2 * 5 * 0.6 / 1.36, 0, exactly);
        CAROM_NEAR(end.ledger.energyLost, 0, exactly);
    }

    void springsAreHarmonic() {
        Scene scene = sceneOf({{{6.3, 5}, {}, 0.1, 2}});
        Link& spring = addLink(scene, LinkKind::Spring, 1, 0, {5, 5});
        spring.length = 1;
        spring.stiffness = 50;
        CAROM_NEAR_VECTOR(runFor(scene, 100).end.balls[0].position, 6 + 0.3 * std::cos(500), 5, exactly);

        scene = sceneOf({{{2, 5}, {2, 0}, 0.1}, {{4, 5}, {}, 0.1, 3}});
        Link& bumper = addLink(scene, LinkKind::Bumper, 1, 2);
        bumper.length = 1;
        bumper.stiffness = 75;
        CAROM_NEAR(totalsOf(scene, runFor(scene, 0.5 + pi / 20).end).springEnergy, 1.5, exactly);
        CAROM_NEAR_VECTOR(runFor(scene, 1.5).end.balls[0].velocity, -1, 0, exactly);
    }

    void aDoublePendulumKeepsItsEnergy() {
        Scene scene = falling(sceneOf({{{6, 5}, {}, 0.01}, {{6, 5.5}, {}, 0.01}}));
        addLink(scene, LinkKind::Rod, 1, 0, {5, 5});
        addLink(scene, LinkKind::Rod, 2, 1);
        CAROM_NEAR(test::mechanicalEnergy(scene, runFor(scene, 100).end), 105, exactly);
    }

    /// A disk rolls in a bowl as a pendulum swings under 2/3 of gravity.
    void aDiskRollsInABowl() {
        Scene scene = falling(sceneOf({{{5, 2.5}, {std::sqrt(10.0), 0}}}));
        scene.balls[0].spin = -std::sqrt(10.0) / 0.5;
        scene.friction.walls = 1;
        scene.barriers.push_back({1, "", {3, 4}, {7, 4}, pi});
        CAROM_NEAR_VECTOR(runFor(scene, 10 * periodOf(1.5, 20.0 / 3, pi / 3)).end.balls[0].position, 5, 2.5,
                          exactly);
    }

    /// It leaves a dome at a cosine of (2 + v^2 / (g R)) / 3, and a loop at a sine of (v^2 / (g R) - 2) / 3.
    void aBallLeavesACurve() {
        Scene dome = falling(sceneOf({{{5, 6.5}, {0.5, 0}}}, {20, 10}));
        dome.barriers.push_back({1, "", {7, 4}, {3, 4}, pi});
        const double cosine = (2 + 0.01) / 3;
        CAROM_NEAR(runFor(dome, 1.7).end.balls[0].velocity.x, std::sqrt(25 * cosine) * cosine, 1e-8);

        Scene loop = falling(sceneOf({{{2, 0.5}, {std::sqrt(70.0), 0}}}));
        loop.barriers.push_back({1, "", {5, 0}, {5, 5}, pi});
        const auto [outcome, end, rows] = runFor(loop, 1.5);
        CAROM_NEAR(end.balls[0].velocity.x, -std::sqrt(10.0) / 2, 1e-8);
        CAROM_NEAR(end.ledger.energyLost, 0, exactly);
        QVERIFY(rows.empty());
    }

    void aPuckSlidesToAStop() {
        Scene scene = sceneOf({{{1, 1}, {3, 4}}});
        scene.table = {0.2, 10};
        const auto simulator = makeExactSimulator(scene);
        const Frame end = test::runTo(*simulator, {1e6}).end;
        CAROM_NEAR_VECTOR(end.balls[0].position, 1 + 3.75, 1 + 5, exactly);
        CAROM_NEAR(end.ledger.energyLost, 12.5, exactly);
        QVERIFY(simulator->advance({.collisions = 1}, 100, nullptr) == Outcome::Exhausted);
    }

    /// Thrown across a slope with friction k times its pull, it stops v^2 2 k / (a (4 k^2 - 1)) to the side.
    void aPuckStopsOnACurvedPath() {
        Scene scene = sceneOf({{{1, 8}, {3, 0}}});
        scene.table = {0.2, 10};
        scene.gravity = {0, -1};
        const Frame end = runFor(scene, 10).end;
        CAROM_NEAR_VECTOR(end.balls[0].position, 1 + 9 * 4.0 / 15, 8 - 9 / (4.0 * 3), 1e-6);
        QVERIFY(end.balls[0].velocity == Vec2{});
    }

    void spheresSlideRollFollowAndDraw() {
        CAROM_NEAR_VECTOR(runFor(onCloth(sceneOf({{{1, 5}, {1.4, 0}}})), 1).end.balls[0].velocity, 1, 0,
                          exactly);
        for (const double roll : {1.0, 0.0, -1.0}) {
            Scene scene = onCloth(sceneOf({{{4, 5}, {1.4, 0}}, {{5, 5}}}));
            scene.balls[0].roll.y = roll * 1.4 / 0.5;
            const Frame end = runFor(scene, 1).end;
            CAROM_NEAR_VECTOR(end.balls[0].velocity, 0.4 * roll, 0, exactly);
            CAROM_NEAR_VECTOR(end.balls[1].velocity, 1, 0, exactly);
        }
        Scene scene = onCloth(sceneOf({{{1, 5}, {1, 0}}}), 0.01);
        scene.balls[0].roll.y = 2;
        CAROM_NEAR_VECTOR(runFor(scene, 100).end.balls[0].position, 6, 5, exactly);
    }

    /// It ends at 5/7 of its velocity after the hit, plus 2/7 of that before.
    void aHalfBallHitCurvesToItsNaturalAngle() {
        Scene scene = onCloth(sceneOf({{{4, 5}, {1, 0}}, {{4 + std::numbers::sqrt3 / 2, 4.5}}}));
        scene.balls[0].roll.y = 2;
        CAROM_NEAR_VECTOR(runFor(scene, 1).end.balls[0].velocity, 5.0 / 28 + 2.0 / 7,
                          5 * std::numbers::sqrt3 / 28, exactly);
    }

    /// A rough cushion takes mu J of its upward slip, which here is half of its roll.
    void aCushionTakesSomeOfTheRoll() {
        Scene scene = onCloth(sceneOf({{{9, 5}, {1, 0}}}));
        scene.balls[0].roll.y = 2;
        scene.friction.walls = 0.1;
        CAROM_NEAR_VECTOR(runFor(scene, 2).end.balls[0].velocity, -5.0 / 7 + 1.0 / 7, 0, exactly);
    }

    void pushesComeOnTime() {
        Scene scene = sceneOf({{{2, 2}, {1, 0}, 0.5, 2}});
        scene.pushes = {{1, "", 1, 0, {0, 4}, 1}, {2, "", 1, 0, {-2, 0}, 0.5, 2}};
        const auto [outcome, end, rows] = runFor(scene, 3);
        CAROM_NEAR_VECTOR(end.balls[0].position, 3.5, 6, exactly);
        CAROM_NEAR_VECTOR(end.ledger.pushImpulse, -2, 4, exactly);
        CAROM_NEAR(end.ledger.energyLost, 1 - 4, exactly);
        QCOMPARE(rows.size(), 1U);
        QVERIFY(rows[0].has(Note::Push) && rows[0].time == 1);

        const Scene saved = startingFrom(scene, runFor(scene, 1).end);
        CAROM_NEAR_VECTOR(runFor(saved, 2).end.balls[0].position, 3.5, 6, exactly);
    }

    void aPushPartsAStuckPair() {
        Scene scene = falling(sceneOf({{{4, 1}, {0, 10}}, {{5, 1}, {0, 10}, 0.5, 3}}));
        scene.sticking = scene.balls[0].stuck = scene.balls[1].stuck = true;
        scene.pushes = {{1, "", 2, 1, {3, 0}, 1}};
        const Frame end = runFor(scene, 1.5).end;
        CAROM_NEAR_VECTOR(end.balls[0].velocity, -3, -5, exactly);
        CAROM_NEAR_VECTOR(end.balls[1].velocity, 1, -5, exactly);
        QVERIFY(end.ledger.pushImpulse == Vec2{});
    }

    /// L = 0.3 about the centre, and I = 0.75. An elastic wall then takes none of the energy.
    void aStuckPairTumbles() {
        Scene scene = sceneOf({{{3, 5.6}, {1, 0}}, {{5, 5}}});
        scene.sticking = scene.tumbling = true;
        const Frame turning = runFor(scene, 3).end;
        CAROM_NEAR(turning.details[1].spin, -0.4, exactly);
        CAROM_NEAR(turning.ledger.energyLost, 0.25 - 0.06, exactly);
        CAROM_NEAR(totalsOf(scene, turning).angularMomentum, -5.6, exactly);

        const auto [outcome, end, rows] = runFor(scene, 200);
        QVERIFY(end.ledger.wallCollisions > 5);
        CAROM_NEAR(totalsOf(scene, end).kineticEnergy, 0.31, exactly);
        CAROM_NEAR(length(end.balls[0].position - end.balls[1].position), 1, exactly);
        CAROM_NEAR(length(runFor(startingFrom(scene, turning), 2).end.balls[0].position -
                          runFor(scene, 5).end.balls[0].position),
                   0, exactly);
    }

    /// The bounces would end at 3 s.
    void endlessBouncingEnds() {
        Scene scene = falling(sceneOf({{{1, 5.5}}}, {}, {1, 0.5}));
        addLink(scene, LinkKind::String, 1, 0, {1, 9}).length = 20;
        const auto [outcome, end, rows] = runFor(scene, 1e9);
        CAROM_NEAR(rows.back().time, 3, 1e-3);
        CAROM_NEAR_VECTOR(end.balls[0].position, 1, 0.5, exactly);
    }

    void forcesAreThoseOfTheTextbook() {
        Scene scene = pendulum(LinkKind::String, 3);
        CAROM_NEAR_VECTOR(sumOf(forcesOn(scene, startFrame(scene), 0), ForceKind::Tension), 0, 19, exactly);

        scene = falling(sceneOf({{{5, 0.5}}, {{5, 1.5}, {}, 0.5, 2}, {{5, 2.5}, {}, 0.5, 4}}));
        const std::vector<Force> inStack = forcesOn(scene, runFor(scene, 1).end, 1);
        QCOMPARE(inStack.size(), 3U);
        for (const Force& force : inStack) {
            CAROM_NEAR_VECTOR(force.force, 0,
                              force.kind == ForceKind::Weight ? -20.0
                              : force.ball == 0U              ? 60
                                                              : -40,
                              exactly);
        }

        // A disk that rolls down a slope whose sine is 0.6.
        scene = falling(sceneOf({{{2.1, 6.8}}}));
        scene.friction.walls = 0.5;
        scene.barriers.push_back({1, "", {1, 7}, {9, 1}});
        const std::vector<Force> onRamp = forcesOn(scene, runFor(scene, 0.5).end, 0);
        CAROM_NEAR(length(sumOf(onRamp, ForceKind::Normal)), 8, exactly);
        CAROM_NEAR_VECTOR(sumOf(onRamp, ForceKind::Friction), -1.6, 1.2, exactly);
    }

    void frictionInAVLeavesItsForcesOpen() {
        Scene scene = falling(sceneOf({{{5, 1 + std::numbers::sqrt2 / 2}}}));
        scene.barriers = {{1, "", {1, 5}, {5, 1}}, {2, "", {5, 1}, {9, 5}}};
        for (const double friction : {0.0, 0.5}) {
            scene.friction.walls = friction;
            const std::vector<Force> forces = forcesOn(scene, startFrame(scene), 0);
            CAROM_NEAR_VECTOR(sumOf(forces, ForceKind::Normal) + sumOf(forces, ForceKind::Friction), 0, 10,
                              exactly);
            QCOMPARE(std::ranges::count(forces, true, &Force::isIndeterminate), friction > 0 ? 4 : 0);
        }
    }

    void anyScaleGivesTheSameSwing() {
        for (const auto& [metre, gravity] : {std::pair{1e-9, 1e9}, std::pair{1e7, 1e-5}}) {
            Scene scene = sceneOf({{Vec2{5, 4} * metre, {std::sqrt(gravity * metre), 0}, 0.1 * metre}},
                                  {10 * metre, 10 * metre});
            scene.gravity = {0, -gravity};
            addLink(scene, LinkKind::String, 1, 0, Vec2{5, 5} * metre);
            const Frame end = runFor(scene, 5.25 * periodOf(metre, gravity, pi / 3)).end;
            CAROM_NEAR_VECTOR(end.balls[0].position / metre, 5 + std::numbers::sqrt3 / 2, 4.5, exactly);
        }
    }
};

QTEST_APPLESS_MAIN(MechanismAnswersTest)
#include "mechanism_answers_test.moc"
