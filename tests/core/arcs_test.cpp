#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/event_driven/exact_simulator.h"
#include "core/physics/problems.h"
#include "core/physics/totals.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using test::sceneOf;

namespace {

constexpr double pi = std::numbers::pi;

Vec2 unit(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

void addArc(Scene& scene, Vec2 centre, double radius, double from, double to) {
    scene.barriers.push_back(
        {scene.barriers.size() + 1, "", centre + radius * unit(from), centre + radius * unit(to), to - from});
}

Scene falling(Scene scene, double friction = 0) {
    scene.gravity = {0, -10};
    scene.friction.walls = friction;
    return scene;
}

std::unique_ptr<Simulator> simulatorOf(const Scene& scene) {
    QFETCH_GLOBAL(const bool, isEventDriven);
    return isEventDriven ? makeExactSimulatorWith(scene, {ExactOptions::Search::AllPairs})
                         : makeExactSimulator(scene);
}

test::History runFor(const Scene& scene, const Target& target) {
    return test::runTo(*simulatorOf(scene), target, 50'000'000);
}

double energyOf(const Scene& scene, const Frame& frame) {
    const Totals totals = totalsOf(scene, frame);
    return totals.kineticEnergy + totals.potentialEnergy;
}

/// Of a simple pendulum, by the arithmetic-geometric mean.
double periodOf(double length, double gravity, double amplitude) {
    double arithmetic = 1;
    double geometric = std::cos(amplitude / 2);
    for (int step = 0; step < 8; ++step) {
        geometric = std::sqrt(std::exchange(arithmetic, (arithmetic + geometric) / 2) * geometric);
    }
    return 2 * pi * std::sqrt(length / gravity) / arithmetic;
}

/// A ramp at 45 degrees, a curve, a level stretch, and three quarters of a loop whose path has a radius of 2.
/// The ball starts `drop` above the level.
Scene rampAndLoop(double drop, double level, double friction, double restitution) {
    const Vec2 curve{30, level + 4};
    const Vec2 foot = curve + 4 * unit(1.25 * pi);
    const double rise = level + 0.5 + drop - (foot.y + 0.5 * std::sin(pi / 4));
    Scene scene = falling(
        sceneOf({{foot + Vec2{-rise, rise} + 0.5 * unit(pi / 4)}}, {50, 40}, {1, restitution}), friction);
    scene.barriers.push_back({1, "", foot + Vec2{-rise - 1, rise + 1}, foot});
    addArc(scene, curve, 4, 1.25 * pi, 1.5 * pi);
    if (level > 0) {
        scene.barriers.push_back({3, "", {30, level}, {36, level}});
    }
    addArc(scene, {36, level + 2.5}, 2.5, -pi / 2, pi / 2);
    addArc(scene, {36, level + 2.5}, 2.5, pi / 2, pi);
    return scene;
}

/// The first frame, of one per millisecond, whose first ball passes the test.
template <typename Test>
test::History runUntil(const Scene& scene, Test test) {
    const auto simulator = simulatorOf(scene);
    test::CollisionLog log;
    Frame frame = startFrame(scene);
    for (int step = 1; step < 20'000 && !test(frame.balls[0]); ++step) {
        simulator->advance({step * 1e-3}, unlimited, &log);
        frame = test::frameOf(*simulator);
    }
    return {Outcome::Reached, frame, log.collisions};
}

} // namespace

/// Arcs in both engines, to the bounds of the event-driven one.
class ArcsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isEventDriven");
        QTest::newRow("event-driven") << true;
        QTest::newRow("by default") << false;
    }

    void aHollowArcTurnsABallAlongItsRadius() {
        Scene scene = sceneOf({{{7.4, 5}, {0, -1}}}, {10, 10});
        scene.barriers = {{1, "", {0.5, 5}, {9.5, 5}, pi}};
        const test::History run = runFor(scene, {4.2});
        QCOMPARE(run.collisions.size(), 1U);
        CAROM_NEAR(run.collisions[0].time, 3.2, 1e-12);
        CAROM_NEAR(length(run.end.balls[0].velocity - Vec2{-0.96, 0.28}), 0, 1e-12);
    }

    /// Each flight is built backwards from a hit, on either side of an arc that runs either way.
    void impactsAreExact() {
        Random random(1);
        for (int k = 0; k < 2000; ++k) {
            const double radius = random.uniform(2, 9);
            const double from = random.uniform(-pi, pi);
            const double to = from + random.uniform(-6, 6);
            const Vec2 outwards = unit(random.uniform(std::min(from, to), std::max(from, to)));
            const Vec2 normal = k % 2 == 0 ? outwards : -outwards;
            const double approach = random.uniform(1, 5);
            const Flight hit{Vec2{20, 20} + radius * outwards - 0.5 * normal,
                             approach * normal + random.uniform(-3, 3) * perpendicular(normal),
                             k % 4 < 2 ? Vec2{} : 10 * unit(random.uniform(-pi, pi))};
            const Flight start = hit.after(-0.05);
            Scene scene = sceneOf({{start.position, start.velocity}}, {40, 40}, {1, 0.5});
            scene.gravity = hit.acceleration;
            addArc(scene, {20, 20}, radius, from, to);
            const test::History run = runFor(scene, {1, 1});
            QCOMPARE(run.collisions.size(), 1U);
            CAROM_NEAR(run.collisions[0].time, 0.05, 1e-10);
            CAROM_NEAR(length(run.collisions[0].a.after - (hit.velocity - 1.5 * approach * normal)), 0, 1e-9);
        }
    }

    void aBallPassesThroughTheOpeningAndOverTheChord() {
        Scene scene = sceneOf({{{5, 9}, {0, -1}}}, {10, 10});
        addArc(scene, {5, 5}, 3, 0.75 * pi, 2.25 * pi);
        CAROM_NEAR(runFor(scene, {.collisions = 1}).end.time, 6.5, 1e-12);
    }

    void aBallLargerThanTheArcMeetsBothEnds() {
        Scene scene = sceneOf({{{5, 8}, {0, -1}, 1}}, {10, 10});
        addArc(scene, {5, 5}, 0.6, pi, 2 * pi);
        const test::History run = runFor(scene, {3});
        QCOMPARE(run.collisions.size(), 2U);
        CAROM_NEAR(run.collisions[0].time, 2.2, 1e-12);
        CAROM_NEAR(length(run.end.balls[0].velocity - Vec2{0, 1}), 0, 1e-10);

        scene.restitution.walls = 0.5;
        const Frame end = runFor(falling(scene), {10}).end;
        CAROM_NEAR(length(end.balls[0].position - Vec2{5, 5.8}), 0, 1e-6);
        QCOMPARE(end.balls[0].velocity, Vec2{});

        scene.balls[0].position.y = 5.5;
        QCOMPARE(findProblems(scene).size(), 1U);
        CAROM_NEAR(findProblems(scene)[0].depth, 1 - std::sqrt(0.61), 1e-12);
    }

    void aCupOfTheBallsOwnSizeHoldsIt() {
        Scene scene = falling(sceneOf({{{5, 7}}}, {10, 10}, {1, 0.5}));
        scene.barriers = {{1, "", {4.5, 5}, {5.5, 5}, pi}};
        CAROM_NEAR(length(runFor(scene, {10}).end.balls[0].position - Vec2{5, 5}), 0, 1e-3);
    }

    void anArcScreensWhatIsBehindIt() {
        Scene scene;
        addArc(scene, {5, 5}, 3, pi, 2 * pi);
        const Boundaries boundaries(scene);
        QVERIFY(boundaries.separates({5, 2.5}, {5, 1.5}));
        QVERIFY(boundaries.separates({1, 3}, {9, 3}));
        QVERIFY(!boundaries.separates({5, 5.5}, {5, 4.5}));
        QVERIFY(!boundaries.separates({5, 7.5}, {5, 8.5}));
    }

    void aBallInABowlKeepsItsEnergyAndItsTime_data() {
        QTest::addColumn<double>("friction");
        QTest::newRow("sliding") << 0.0;
        QTest::newRow("rolling") << 1.0;
    }

    void aBallInABowlKeepsItsEnergyAndItsTime() {
        QFETCH(const double, friction);
        Scene scene = falling(sceneOf({{Vec2{5, 5} + 4 * unit(-pi / 6)}}, {10, 10}, {1, 0}), friction);
        addArc(scene, {5, 5}, 4.5, pi, 2 * pi);
        const double gravity = friction > 0 ? 10 / 1.5 : 10;
        const test::History run = runFor(scene, {100.25 * periodOf(4, gravity, pi / 3)});
        QVERIFY(run.collisions.empty());
        CAROM_NEAR(totalsOf(scene, run.end).kineticEnergy / 20, 1, 1e-5);
        CAROM_NEAR(length(run.end.balls[0].position - Vec2{5, 1}), 0, 1e-3);
    }

    void aBallRollsFromARampThroughALoop() {
        for (const double drop : {5.6, 8.0, 20.0}) {
            for (const double level : {0.0, 1.0}) {
                for (const auto& [friction, restitution] : {std::pair{0.0, 0.0}, {0.0, 1.0}, {2.0, 0.0}}) {
                    const Scene scene = rampAndLoop(drop, level, friction, restitution);
                    const test::History run = runUntil(scene, [](const BallState& ball) {
                        return ball.velocity.x < 0 && ball.position.x < 34.1;
                    });
                    QVERIFY(run.collisions.empty());
                    CAROM_NEAR(length(run.end.balls[0].position - Vec2{36, level + 2.5}), 2, 1e-5);
                    const double lost = energyOf(scene, startFrame(scene)) - energyOf(scene, run.end);
                    CAROM_NEAR(lost / (10 * drop), 0, 1e-5);
                }
            }
        }
    }

    /// From 2 L it leaves where sin = 2/3, and its parabola peaks at 50/27 L.
    void aSlowBallFallsOutOfTheLoop() {
        const test::History run = runUntil(rampAndLoop(4, 0, 0, 0), [](const BallState& ball) {
            return ball.velocity.x < 0 && ball.velocity.y < 0;
        });
        QVERIFY(run.collisions.empty());
        CAROM_NEAR(run.end.balls[0].position.y, 0.5 + 2 * 50.0 / 27, 1e-4);
    }

    /// It leaves where v^2 = g L cos, which is at cos = (2 + v0^2 / g L) / 3.
    void aBallLeavesADome() {
        Scene scene = falling(sceneOf({{{8, 24}, {1, 0}}}, {30, 30}, {1, 0}));
        scene.barriers = {{1, "", {5, 23.5}, {10, 23.5}}};
        addArc(scene, {10, 20}, 3.5, pi / 2, 0);
        const test::History run = runUntil(scene, [](const BallState& ball) { return ball.position.y < 19; });
        const double cosine = (2 + 1.0 / 40) / 3;
        QVERIFY(run.collisions.empty());
        CAROM_NEAR(run.end.balls[0].velocity.x, std::sqrt(40 * cosine) * cosine, 1e-4);
    }

    void aCurveThatEndsOnTheFloorTakesNothing() {
        Scene scene = falling(sceneOf({{{1.5, 2.5}}, {{8, 0.5}}}, {30, 10}));
        scene.barriers = {{1, "", {1, 2.5}, {3.5, 0}, pi / 2}};
        const test::History run = runFor(scene, {2.5});
        QCOMPARE(run.collisions.size(), 1U);
        CAROM_NEAR(length(run.end.balls[1].velocity - Vec2{std::sqrt(40.0), 0}), 0, 1e-4);
    }

    /// Friction takes exp(-mu angle) of the speed of a ball that still slips.
    void aBallFollowsAHalfTurnAtAnySpeed() {
        for (const double gravity : {0.0, 10.0}) {
            for (const double friction : {0.0, 0.05}) {
                for (const double restitution : {0.0, 1.0}) {
                    Scene scene = sceneOf({{{4, 1.5}, {1000, 0}}}, {10, 10}, {1, restitution});
                    scene.gravity = {0, -gravity};
                    scene.friction.walls = friction;
                    scene.barriers = {{1, "", {1, 1}, {5, 1}}};
                    addArc(scene, {5, 4}, 3, -pi / 2, pi / 2);
                    const Frame end = runFor(scene, {0.0115}).end;
                    const double speed = std::sqrt(1e6 - 10 * gravity) * std::exp(-friction * pi);
                    CAROM_NEAR(length(end.balls[0].velocity) / speed, 1, friction > 0 ? 1e-3 : 1e-5);
                    CAROM_NEAR(length(direction(end.balls[0].velocity) - Vec2{-1, 0}), 0, 2e-3);
                }
            }
        }
    }

    void aGasStaysInARoundVessel() {
        for (const Restitution restitution : {Restitution{1, 1}, {1, 0}, {0, 0}}) {
            Scene scene = generateGas({.balls = 60, .areaFraction = 0.2});
            scene.box.walls = false;
            scene.restitution = restitution;
            const double radius = 0.75 * scene.box.width;
            const Vec2 centre = Vec2{scene.box.width, scene.box.height} / 2;
            addArc(scene, centre, radius, 0, pi);
            addArc(scene, centre, radius, pi, 2 * pi);
            const auto simulator = simulatorOf(scene);
            QCOMPARE(simulator->advance({200}, 50'000'000, nullptr), Outcome::Reached);
            const Frame end = test::frameOf(*simulator);
            CAROM_NEAR(test::ledgerError(scene, end), 0, 1e-9);
            CAROM_NEAR(test::deepestOverlap(scene, end), 0, 1e-6);
            for (const BallState& ball : end.balls) {
                QVERIFY(length(ball.position - centre) < radius);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ArcsTest)
#include "arcs_test.moc"
