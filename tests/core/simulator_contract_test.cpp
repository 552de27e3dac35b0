#include "core/authoring/generators.h"
#include "core/simulation/rules.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using test::frameOf;
using test::History;
using test::runTo;

namespace {

constexpr double endTime = 8;

Scene gas() {
    Scene scene = generateGas({.balls = 50, .minRadius = 0.3, .maxRadius = 0.6});
    scene.frameStep = 1.0 / 32;
    scene.restitution = {0.9, 0.95};
    return scene;
}

std::unique_ptr<Simulator> start(const Scene& scene) {
    QFETCH_GLOBAL(const QByteArray, rule);
    return makeSimulator(scene, rule.toStdString());
}

History wholeRun() {
    return runTo(*start(gas()), {endTime});
}

} // namespace

/// What core/simulation/simulator.h promises, for every rule in the catalog.
class SimulatorContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("rule");
        for (const Rule& rule : allRules()) {
            const QByteArray name = QByteArray::fromStdString(std::string(rule.name));
            QTest::newRow(name) << name;
        }
    }

    void startsAsTheSceneIsWritten() {
        const Scene touching = test::sceneOf({{{2, 5}, {1, 0}}, {{3, 5}}});
        const auto simulator = start(touching);
        QCOMPARE(simulator->time(), 0.0);
        QVERIFY(frameOf(*simulator) == startFrame(touching));
        QVERIFY(simulator->memoryBytes() > 0);
    }

    void saysWhatItsRuleSays() {
        QFETCH_GLOBAL(const QByteArray, rule);
        for (const Abilities& said : {start({})->abilities(), findRule(rule.toStdString())->abilities()}) {
            QCOMPARE(said.exact, rule == "exact");
            QCOMPARE(said.fixedStep, rule != "exact");
        }
    }

    void runsAnEmptyScene() {
        const History history = runTo(*start({}), {3});
        QCOMPARE(history.outcome, Outcome::Reached);
        QVERIFY(history.end.balls.empty() && history.collisions.empty());
        CAROM_NEAR(history.end.time, 3, 1e-9);
    }

    void isExhaustedWhenNothingMoves() {
        QCOMPARE(start(test::sceneOf({{{2, 5}}, {{7, 5}}}))->advance({.collisions = 1}, 1'000'000, nullptr),
                 Outcome::Exhausted);
    }

    void reportsEachCollisionOnceAndInOrder() {
        const History history = wholeRun();
        QVERIFY(history.collisions.size() > 100);
        Collision previous;
        std::uint64_t pairs = 0;
        for (const Collision& collision : history.collisions) {
            QCOMPARE(collision.index, previous.index + 1);
            QVERIFY(collision.event == collision.index ||
                    (collision.event == previous.event && collision.time == previous.time));
            QVERIFY(collision.time >= previous.time && collision.time <= endTime);
            QVERIFY(collision.isPair() ? collision.a.ball < collision.b.ball
                                       : collision.b == CollisionSide{});
            CAROM_NEAR(length(collision.normal), 1, 1e-12);
            pairs += collision.isPair() ? 1 : 0;
            previous = collision;
        }
        QCOMPARE(history.end.ledger.pairCollisions, pairs);
        QCOMPARE(history.end.ledger.collisions(), previous.index);
    }

    void needsNoSink() {
        const auto simulator = start(gas());
        QCOMPARE(simulator->advance({endTime}, unlimited, nullptr), Outcome::Reached);
        QVERIFY(frameOf(*simulator) == wholeRun().end);
    }

    void givesOneHistoryHoweverItIsStepped() {
        const auto simulator = start(gas());
        test::CollisionLog log;
        for (double time = 0; time < endTime;) {
            time = std::min(time * 1.07 + 0.003, endTime);
            QCOMPARE(simulator->advance({time}, unlimited, &log), Outcome::Reached);
            QVERIFY(frameOf(*simulator).time <= time);
        }
        QVERIFY((History{Outcome::Reached, frameOf(*simulator), log.collisions} == wholeRun()));
    }

    void givesOneHistoryHoweverItIsPausedAndCloned() {
        for (const std::uint64_t workLimit : {1, 7, 100}) {
            auto simulator = start(gas());
            test::CollisionLog log;
            int pauses = 0;
            while (simulator->advance({endTime}, workLimit, &log) == Outcome::Paused) {
                QVERIFY(++pauses < 1'000'000);
                simulator = simulator->clone();
            }
            QVERIFY(pauses > 0);
            QVERIFY((History{Outcome::Reached, frameOf(*simulator), log.collisions} == wholeRun()));
        }
    }

    void cloneRunsBesideTheOriginal() {
        const auto original = start(gas());
        const Frame middle = runTo(*original, {endTime / 2}).end;
        const auto copy = original->clone();
        const History rest = runTo(*original, {endTime});
        QVERIFY(frameOf(*copy) == middle);
        QVERIFY(runTo(*copy, {endTime}) == rest);
    }

    void stopsJustAfterTheEventOfACollision() {
        const std::vector<Collision> all = wholeRun().collisions;
        for (const std::size_t place : {0, 17, 99}) {
            const Collision& wanted = all[place];
            const History byCount = runTo(*start(gas()), {.collisions = wanted.index});
            QCOMPARE(byCount.outcome, Outcome::Reached);
            QCOMPARE(byCount.end.time, wanted.time);
            QCOMPARE(byCount.collisions.back().event, wanted.event);
            QVERIFY(all[byCount.collisions.size()].event != wanted.event);
            QVERIFY(runTo(*start(gas()), {wanted.time}) == byCount);
        }
    }

    void countsPairCollisionsAlone() {
        const History history = runTo(*start(gas()), {.pairCollisions = 60});
        const auto earlier = std::ranges::count_if(history.collisions, [&](const Collision& collision) {
            return collision.isPair() && collision.event != history.collisions.back().event;
        });
        QVERIFY(earlier < 60 && history.end.ledger.pairCollisions >= 60);
    }

    void staysPutWhenAlreadyPastTheTarget() {
        const auto simulator = start(gas());
        const History stayed{Outcome::Reached, runTo(*simulator, {endTime}).end, {}};
        QVERIFY(runTo(*simulator, {1}) == stayed);
        QVERIFY(runTo(*simulator, {.collisions = 3}) == stayed);
    }
};

QTEST_APPLESS_MAIN(SimulatorContractTest)
#include "simulator_contract_test.moc"
