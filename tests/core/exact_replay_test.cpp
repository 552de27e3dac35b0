#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/event_driven/exact_simulator.h"
#include "core/physics/problems.h"
#include "tests/support/random_scenes.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <set>
#include <utility>

using namespace carom;
using Search = ExactOptions::Search;
using test::frameOf;
using test::hashOf;
using test::History;
using test::runTo;

namespace {

struct Run {
    Scene scene;
    Target target;
};

Scene withWalls(Scene scene, Box box) {
    scene.box = box;
    return scene;
}

Scene withRestitution(Scene scene, Restitution restitution) {
    scene.restitution = restitution;
    return scene;
}

Scene withGravity(Scene scene) {
    scene.gravity = {3, -10};
    return scene;
}

/// Adds chains of three barriers at random, within `spread` of the origin, and drops the balls that they
/// cross.
Scene withBarriers(Scene scene, std::size_t count, double size, double spread, double mostBend = 0) {
    Random random(count);
    Vec2 from;
    for (std::size_t k = 0; k < count; ++k) {
        from = k % 3 == 0 ? Vec2{random.uniform(0, spread), random.uniform(0, spread)} : from;
        const auto near = [&](double x) {
            return random.uniform(std::max(x - size, 0.0), std::min(x + size, spread));
        };
        const Vec2 to{near(from.x), near(from.y)};
        scene.barriers.push_back({k + 1, "", std::exchange(from, to), to});
        scene.barriers.back().bend = mostBend > 0 ? random.uniform(-mostBend, mostBend) : 0;
    }
    std::set<BallId> crossed;
    for (const Problem& problem : findProblems(scene)) {
        crossed.insert(scene.balls[problem.a].id);
    }
    std::erase_if(scene.balls, [&](const Ball& ball) { return crossed.contains(ball.id); });
    return scene;
}

/// Balls on a square grid that move along its lines, so that many events fall on each instant.
Scene marchingGrid() {
    Scene scene = test::sceneOf({}, {32, 32});
    for (int k = 0; k < 256; ++k) {
        const int row = k / 16;
        const Vec2 velocity{k * 7 % 3 - 1.0, k * 5 % 11 % 3 - 1.0};
        scene.balls.push_back(makeBall(k + 1, {1.0 + k % 16 * 2, 1.0 + row * 2}, 0.5, velocity));
    }
    return scene;
}

/// One row for each way that the search can be laid out.
void addRuns() {
    QTest::addColumn<Run>("run");
    const Scene gas = generateGas({.balls = 300});
    const Target some{.collisions = 4000};
    QTest::newRow("gas") << Run{gas, some};
    QTest::newRow("dense gas") << Run{generateGas({.balls = 300, .areaFraction = 0.8}), some};
    QTest::newRow("thin gas, rebased") << Run{generateGas({.balls = 40, .areaFraction = 0.001}), some};
    QTest::newRow("cooling gas") << Run{withRestitution(gas, {0.2, 0.5}), {.collisions = 12'000}};
    QTest::newRow("corner of a huge box") << Run{withWalls(gas, {1e6, 1e6}), {.collisions = 2000}};
    QTest::newRow("walls off") << Run{withWalls(gas, {10, 10, false}), {}};
    QTest::newRow("walls off, sticky")
        << Run{withRestitution(withWalls(gas, {10, 10, false}), {0, 1}), {1e7}};
    QTest::newRow("boulder") << Run{test::gasAroundBoulder(300, 25), some};
    QTest::newRow("all sizes") << Run{test::gasOfAllSizes(700, 20, 1), some};
    Scene lightBoulder = test::gasAroundBoulder(1500, 25);
    lightBoulder.massLaw.power = 0;
    lightBoulder.balls.back().velocity = {30, 10};
    QTest::newRow("light boulder") << Run{lightBoulder, {.collisions = 1500}};
    QTest::newRow("all sizes, walls off")
        << Run{withWalls(test::gasOfAllSizes(700, 40, 2), {10, 10, false}), {1e4}};
    QTest::newRow("ties") << Run{marchingGrid(), some};
    const Scene fallingGas = withGravity(gas);
    QTest::newRow("falling gas") << Run{fallingGas, some};
    QTest::newRow("falling boulder") << Run{withGravity(test::gasAroundBoulder(300, 25)), some};
    QTest::newRow("falling, walls off") << Run{withWalls(fallingGas, {10, 10, false}), {1e3}};
    QTest::newRow("pile") << Run{test::fallingPile(40, 0.3, 0.3), {1.5}};
    QTest::newRow("crowd") << Run{test::fallingPile(320, 0.3, 0.3), {0.8}};
    const Scene maze = withBarriers(gas, 150, 1.5, gas.box.width);
    QTest::newRow("barriers") << Run{maze, some};
    QTest::newRow("barriers, falling") << Run{withGravity(maze), some};
    QTest::newRow("barriers, walls off")
        << Run{withWalls(maze, {gas.box.width, gas.box.height, false}), {100}};
    QTest::newRow("a thicket of barriers") << Run{withBarriers(gas, 900, 0.1, 9), some};
    QTest::newRow("long barriers") << Run{withBarriers(withWalls(gas, {1e5, 1e5}), 30, 1e5, 1e5),
                                          {.collisions = 2000}};
    const Scene thin =
        generateGas({.balls = 40, .areaFraction = 0.03}); // Its balls change cells well ahead of time.
    QTest::newRow("barriers in a thin gas")
        << Run{withBarriers(thin, 90, 2, thin.box.width), {.collisions = 20'000}};
    const Scene mixed = test::gasOfAllSizes(700, 20, 1);
    QTest::newRow("barriers, all sizes") << Run{withBarriers(mixed, 90, 1, mixed.box.width), some};
    const Scene bends = withBarriers(gas, 60, 2, gas.box.width, 5);
    QTest::newRow("arcs") << Run{bends, some};
    QTest::newRow("arcs, inelastic") << Run{withRestitution(bends, {0.9, 0}), {.collisions = 12'000}};
    QTest::newRow("arcs, falling") << Run{withGravity(bends), some};
    QTest::newRow("arcs in a thin gas") << Run{withBarriers(thin, 30, 5, thin.box.width, 5), some};
    QTest::newRow("bowl") << Run{test::pouredIntoBowl(80, 0.3), {3}};
    for (int seed = 1; seed <= 25; ++seed) {
        QTest::addRow("curved %d", seed) << Run{test::curvedWorld(seed), {1.5, 3000}};
        QTest::addRow("snapped %d", seed) << Run{test::snappedWorld(seed), {1.5, 3000}};
        const Scene scene = test::crowdedScene(seed);
        QTest::addRow("crowded %d", seed) << Run{scene, {test::travelTime(scene, 20), 3000}};
    }
}

} // namespace

/// One scene has one history, bit for bit.
class ExactReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everySearchAndInstructionSetAgrees_data() { addRuns(); }

    void everySearchAndInstructionSetAgrees() {
        QFETCH(const Run, run);
        const History plain =
            runTo(*makeExactSimulatorWith(run.scene, {Search::AllPairs, false}), run.target);
        QVERIFY(!plain.collisions.empty() || !isPlain(run.scene));
        QVERIFY(runTo(*makeExactSimulatorWith(run.scene, {Search::AllPairs, true}), run.target) == plain);
        QVERIFY(runTo(*makeExactSimulatorWith(run.scene, {Search::Grid, false}), run.target) == plain);
        QVERIFY(runTo(*makeExactSimulatorWith(run.scene, {Search::Grid, true}), run.target) == plain);
    }

    void steppingPausingAndCloningChangeNothing_data() { addRuns(); }

    void steppingPausingAndCloningChangeNothing() {
        QFETCH(const Run, run);
        const History whole = runTo(*makeExactSimulator(run.scene), run.target);
        auto simulator = makeExactSimulator(run.scene);
        test::CollisionLog log;
        int calls = 0;
        int nextClone = 1;
        const auto advanceInPieces = [&](const Target& target) {
            Outcome outcome = Outcome::Paused;
            while (outcome == Outcome::Paused) {
                outcome = simulator->advance(target, 1 + calls % 13, &log);
                if (++calls == nextClone) {
                    nextClone +=
                        1 + calls / 16; // A clone repeats an unfinished search, so leave ever longer.
                    simulator = simulator->clone();
                }
            }
            return outcome;
        };
        for (int step = 0; step < 50; ++step) {
            advanceInPieces({whole.end.time * step / 50, run.target.collisions});
        }
        const Outcome outcome = advanceInPieces(run.target);
        QVERIFY((History{outcome, frameOf(*simulator), log.collisions} == whole));
    }

    /// Also across rebases of the clock, which round the times.
    void reportedTimePerformsItsCollision() {
        const Scene scene = generateGas({.balls = 6, .areaFraction = 1e-4});
        const auto simulator = makeExactSimulator(scene);
        for (const Collision& collision :
             runTo(*makeExactSimulator(scene), {.collisions = 3000}).collisions) {
            simulator->advance({std::nextafter(collision.time, 0.0)}, unlimited, nullptr);
            QVERIFY(simulator->ledger().collisions() < collision.index);
            simulator->advance({collision.time}, unlimited, nullptr);
            QVERIFY(simulator->ledger().collisions() >= collision.index);
        }
    }

    void frameStepChangesNoCollision() {
        Scene scene = generateGas({.balls = 20});
        const History usual = runTo(*makeExactSimulator(scene), {50});
        QVERIFY(usual.collisions.size() > 10);
        for (const double frameStep : {1e-4, 70.0}) {
            scene.frameStep = frameStep;
            QVERIFY(runTo(*makeExactSimulator(scene), {50}) == usual);
        }
    }

    /// Powers of two change no digit, so any absolute tolerance in the engine would show.
    void unitsChangeNothing() {
        const Scene scene = withRestitution(generateGas({.balls = 100}), {0.5, 0.9});
        const Frame usual = runTo(*makeExactSimulator(scene), {.collisions = 3000}).end;
        for (const auto [metre, speed] : {Vec2{0x1p-30, 0x1p25}, Vec2{0x1p24, 0x1p-700}}) {
            const Frame end =
                runTo(*makeExactSimulator(test::rescaled(scene, metre, speed)), {.collisions = 3000}).end;
            QVERIFY(end.time == usual.time * metre / speed);
            QVERIFY(
                std::ranges::equal(end.balls, usual.balls, {}, &BallState::position,
                                   [scale = metre](const BallState& ball) { return ball.position * scale; }));
        }
    }

    /// If this fails, saved scenes no longer replay as they did. Change the hash only on purpose.
    void historyIsPinned() {
        std::uint64_t hash = 0;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            for (const Scene& scene : {test::scatteredScene(seed), test::crowdedScene(seed)}) {
                hash = hash * 31 +
                       hashOf(runTo(*makeExactSimulator(scene), {test::travelTime(scene, 3000), 5000}));
            }
        }
        QCOMPARE(QString::number(hash, 16), "f1752989c5ea67fd");
    }

    void historyOfEachFeatureIsPinned_data() {
        QTest::addColumn<Run>("run");
        QTest::addColumn<QString>("hash");
        const Scene gas = generateGas({.balls = 100});
        const Target some{.collisions = 2000};
        Scene rough = gas;
        rough.friction = {0.3, 0.2};
        Scene sticky = gas;
        sticky.sticking = true;
        QTest::newRow("gravity") << Run{withGravity(gas), some} << "3af748c72741b011";
        QTest::newRow("barriers") << Run{withBarriers(gas, 30, 1.5, gas.box.width), some}
                                  << "48e77fc3fc807ac9";
        QTest::newRow("friction") << Run{rough, some} << "d51b1c0bec1f4d66";
        QTest::newRow("sticking") << Run{sticky, {.collisions = 120}} << "bea0e3e063d6d13b";
        QTest::newRow("pile") << Run{test::fallingPile(40, 0.3, 0.3), {3}} << "e6b3a49f65aa4c45";
    }

    void historyOfEachFeatureIsPinned() {
        QFETCH(const Run, run);
        QFETCH(const QString, hash);
        const History history = runTo(*makeExactSimulator(run.scene), run.target);
        QVERIFY(history.collisions.size() >= 100);
        QCOMPARE(QString::number(hashOf(history), 16), hash);
    }
};

QTEST_APPLESS_MAIN(ExactReplayTest)
#include "exact_replay_test.moc"
