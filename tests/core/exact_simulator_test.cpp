#include "core/authoring/generators.h"
#include "core/event_driven/exact_simulator.h"
#include "core/physics/flight.h"
#include "core/physics/problems.h"
#include "tests/support/random_scenes.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using test::frameOf;
using test::runTo;
using test::sceneOf;

namespace {

bool anyHas(const test::History& history, Note note) {
    return std::ranges::any_of(history.collisions, [note](const Collision& each) { return each.has(note); });
}

} // namespace

class ExactSimulatorTest : public QObject {
    Q_OBJECT

private slots:
    void contactTimeFollowsTheGeometry() {
        QCOMPARE(timeToContact({5, 3}, {-2, 0}, 5), 0.5);
        QCOMPARE(timeToContact({1e9, 0.6}, {-1, 0}, 1), 1e9 - 0.8);
        QCOMPARE(timeToContact({0.9, 0}, {-1, 0}, 1), 0.0);
        QCOMPARE(timeToContact({0.9, 0}, {1, 0}, 1), never);
        QCOMPARE(timeToContact({1e9, 1.001}, {-1, 0}, 1), never);
        QCOMPARE(timeToContact({1, 0}, {-1e-13, 0}, 1, 1e-12), never);
    }

    void refusesOverlapsAndNamesTheBalls() {
        Scene scene = sceneOf({{{2, 5}}, {{2.5, 5}}});
        scene.balls[1].name = "Cue";
        try {
            makeExactSimulator(scene);
            QFAIL("It started.");
        } catch (const CannotStart& error) {
            QVERIFY(QString(error.what()).contains("Cue"));
        }
    }

    void collidesAtTimeZeroOnlyWhenAdvanced() {
        const auto simulator = makeExactSimulator(sceneOf({{{2, 5}, {1, 0}}, {{3 - 5e-7, 5}}}));
        QCOMPARE(simulator->ledger().collisions(), 0U);
        const test::History history = runTo(*simulator, {0});
        QCOMPARE(history.collisions.size(), 1U);
        QVERIFY((history.end.balls == std::vector<BallState>{{{2, 5}, {}}, {{3 - 5e-7, 5}, {1, 0}}}));
    }

    void describesACollisionInFull() {
        const Scene scene = sceneOf({{{2, 5}, {8, 0}, 0.5, 3}, {{5.5, 5}, {}, 1, 1}}, {}, {0.5, 1});
        const Collision expected{.index = 1,
                                 .event = 1,
                                 .time = 0.25,
                                 .a = {0, {4, 5}, {8, 0}, {5, 0}},
                                 .b = {1, {5.5, 5}, {}, {9, 0}},
                                 .point = {4.5, 5},
                                 .normal = {1, 0},
                                 .impulse = 9,
                                 .energyLost = 18,
                                 .restitution = 0.5};
        QVERIFY(runTo(*makeExactSimulator(scene), {0.3}).collisions == std::vector{expected});
    }

    void notesWhatWasUnusual() {
        const auto run = [](const Scene& scene) { return runTo(*makeExactSimulator(scene), {5}); };
        QVERIFY(anyHas(run(sceneOf({{{2, 5}, {1, 0}}, {{6, 5.5}}, {{6, 4.5}}})), Note::Simultaneous));
        QVERIFY(anyHas(run(sceneOf({{{0.5, 5}, {1, 0}}}, {1, 10})), Note::Lock));
        const test::History floored = run(sceneOf({{{2, 5}, {1, 0}}, {{4, 5}}, {{5.1, 5}}}, {}, {0, 1}));
        QCOMPARE(floored.collisions[0].notes, 0);
        QVERIFY(floored.collisions[1].has(Note::Floor));
        CAROM_NEAR(floored.collisions[1].restitution, 1e-3 / 0.5, 1e-12);
    }

    /// The light balls take thousands of waves to turn the heavy one, which is longer than one round.
    void locksAWedgedRowWhateverItsMasses() {
        for (const double heavy : {1e6, 1e9}) {
            const Scene scene = sceneOf({{{0.5, 5}}, {{1.5, 5}, {1, 0.5}, 0.5, heavy}, {{2.5, 5}}}, {3, 10});
            const auto simulator = makeExactSimulator(scene);
            QCOMPARE(simulator->advance({0}, 5'000'000, nullptr), Outcome::Reached);
            CAROM_NEAR(length(frameOf(*simulator).balls[1].velocity - Vec2{0, 0.5}), 0, 1e-10);
        }
    }

    void pausesInsideAnEventWithItsBooksStraight() {
        const Scene scene = sceneOf({{{0.5, 5}}, {{1.5, 5}, {-1, 0}, 0.5, 1e20}});
        const test::History history = runTo(*makeExactSimulator(scene), {1}, 500);
        QCOMPARE(history.outcome, Outcome::Paused);
        QVERIFY(history.collisions.size() > 400 && history.collisions.size() <= 500);
        CAROM_NEAR(test::ledgerError(scene, history.end), 0, 1e-12);
    }

    void longTouchingRowPassesOnAPulse() {
        constexpr int count = 5000;
        Scene scene = sceneOf({}, {count + 5, 2});
        for (int k = 0; k < count; ++k) {
            scene.balls.push_back(makeBall(k + 1, {1.0 + k, 1}, 0.5, {k == 0 ? 1.0 : 0.0, 0}));
        }
        auto simulator = makeExactSimulator(scene);
        for (int calls = 1; simulator->advance({1}, 100, nullptr) == Outcome::Paused; ++calls) {
            QVERIFY(calls < 1000);
        }
        QCOMPARE(simulator->ledger().collisions(), count - 1U);
        QCOMPARE(frameOf(*simulator).balls.back().velocity, (Vec2{1, 0}));
    }

    /// Large enough to set up in several steps, and to fetch memory ahead.
    void largeGasStaysSoundAndSmall() {
        const Scene scene = generateGas({.balls = 25'000, .areaFraction = 0.5});
        const auto simulator = makeExactSimulator(scene);
        QCOMPARE(simulator->advance({1}, 100, nullptr), Outcome::Paused);
        QCOMPARE(simulator->ledger().collisions(), 0U);
        QCOMPARE(simulator->advance({1}, unlimited, nullptr), Outcome::Reached);
        const Frame end = frameOf(*simulator);
        CAROM_NEAR(test::ledgerError(scene, end), 0, 1e-12);
        QVERIFY(findProblems(startingFrom(scene, end)).empty());
        QVERIFY(simulator->memoryBytes() < 200 * scene.balls.size());
        QVERIFY(simulator->clone()->memoryBytes() < 65 * scene.balls.size());
    }

    void sceneAtRestTakesNoWork() {
        const auto simulator = makeExactSimulator(test::rescaled(generateGas({.balls = 5000}), 1, 0));
        QCOMPARE(simulator->advance({1e30}, 1, nullptr), Outcome::Reached);
        QCOMPARE(simulator->advance({}, 1, nullptr), Outcome::Exhausted);
    }

    void ballsThatHaveFlownApartTakeNoWork() {
        Scene scene = generateGas({.balls = 1000});
        scene.box.walls = false;
        const auto simulator = makeExactSimulator(scene);
        QCOMPARE(simulator->advance({}, 2'000'000, nullptr), Outcome::Exhausted);
        QVERIFY(simulator->ledger().pairCollisions > 1000);
        QCOMPARE(simulator->advance({1e30}, 1, nullptr), Outcome::Reached);
        QVERIFY(simulator->memoryBytes() < 300 * scene.balls.size());
    }

    /// The clump's cells are a ten-millionth of the way that the bullet has to go.
    void crossesAHugeBoxInLittleWork() {
        Scene scene = test::rescaled(generateGas({.balls = 100}), 1, 0);
        scene.box = {5e6, 5e6};
        scene.balls.push_back(makeBall(101, {50.5, 50}, 0.5, {1, 0}));
        const test::History history = runTo(*makeExactSimulator(scene), {.collisions = 1}, 20'000);
        QCOMPARE(history.outcome, Outcome::Reached);
        QCOMPARE(history.end.time, 5e6 - 51);
    }

    /// A bias in the clock would put the ball out of step with the closed form.
    void longRunKeepsItsPrecision() {
        const auto simulator = makeExactSimulator(sceneOf({{{5, 5}, {0.3, 0}}}));
        simulator->advance({.collisions = 200'000}, unlimited, nullptr);
        CAROM_NEAR(simulator->time(), (200'000 * 9 - 4.5) / 0.3, 1e-7);
        CAROM_NEAR(frameOf(*simulator).balls[0].position.x, 0.5, 1e-11);
    }
};

QTEST_APPLESS_MAIN(ExactSimulatorTest)
#include "exact_simulator_test.moc"
