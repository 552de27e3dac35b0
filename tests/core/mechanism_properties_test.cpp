#include "core/physics/totals.h"
#include "core/piecewise/piecewise_simulator.h"
#include "tests/support/mechanisms.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

namespace {

/// Runs a scene in 20 steps, and looks at it after each. Empty if all is well.
QString faultOf(const Scene& scene, double endTime) {
    const Frame start = startFrame(scene);
    const bool isDriven = !scene.pushes.empty() || std::ranges::any_of(scene.balls, [](const Ball& ball) {
        return ball.storedEnergy > 0;
    });
    const auto simulator = makePiecewiseSimulator(scene);
    double mostLost = 0;
    for (int step = 1; step <= 20; ++step) {
        if (simulator->advance({endTime * step / 20}, 50'000'000, nullptr) != Outcome::Reached) {
            return QString("it hangs at %1 s").arg(simulator->time());
        }
        const Frame frame = test::frameOf(*simulator);
        const Totals totals = totalsOf(scene, frame);
        const Ledger& ledger = frame.ledger;
        const double energy =
            test::mechanicalEnergy(scene, frame) + ledger.energyLost - test::mechanicalEnergy(scene, start);
        const Vec2 momentum = totals.momentum - totals.gravityImpulse - ledger.wallImpulse -
                              ledger.pushImpulse - totalsOf(scene, start).momentum;
        if (!(std::abs(energy) <= 1e-6 && length(momentum) <= 1e-6)) {
            return QString("the ledgers are out by %1 J and %2 N s at %3 s")
                .arg(energy)
                .arg(length(momentum))
                .arg(frame.time);
        }
        if (const double violation = test::worstViolation(scene, frame); !(violation <= 1e-3)) {
            return QString("a gap is out by %1 m at %2 s").arg(violation).arg(frame.time);
        }
        mostLost = std::max(mostLost, ledger.energyLost);
        if (!isDriven && mostLost - ledger.energyLost > 0.02) {
            return QString("it gains %1 J at %2 s").arg(mostLost - ledger.energyLost).arg(frame.time);
        }
    }
    return {};
}

} // namespace

/// What holds of any scene that runs in polynomial pieces.
class MechanismPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    /// CAROM_MIXED_SCENES=2000 runs the full count.
    void mixedScenesKeepTheLaws_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(30, qEnvironmentVariableIntValue("CAROM_MIXED_SCENES")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
        QTest::newRow("a rod that jams") << 279;
        QTest::newRow("a wedged body") << 289;
        QTest::newRow("a spring through its anchor") << 739;
        QTest::newRow("an elastic wedge") << 1178;
    }

    void mixedScenesKeepTheLaws() {
        QFETCH(const int, seed);
        QCOMPARE(faultOf(test::mixedMechanism(seed), 10), "");
    }

    void largerScenesKeepTheLaws() {
        QCOMPARE(faultOf(test::breakOnCloth(), 10), "");
        QCOMPARE(faultOf(test::slidingPucks(36), 10), "");
        QCOMPARE(faultOf(test::wreckingBall(6), 3), "");
        QCOMPARE(faultOf(test::chainOfRods(12), 3), "");
    }

    void oneHistoryHoweverItIsStepped() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const Scene scene = test::mixedMechanism(seed);
            const test::History whole = test::runTo(*makePiecewiseSimulator(scene), {2});
            std::unique_ptr<Simulator> simulator = makePiecewiseSimulator(scene);
            test::CollisionLog log;
            for (int step = 1; step <= 16; ++step) {
                while (simulator->advance({step / 8.0}, 50, &log) == Outcome::Paused) {
                    simulator = simulator->clone();
                }
            }
            QVERIFY(test::frameOf(*simulator) == whole.end);
            QVERIFY(log.collisions == whole.collisions);
        }
    }

    void bystandersChangeNoBit() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Scene scene = test::mixedMechanism(seed);
            scene.barriers.push_back({9, "", {0, 8}, {8, 8}});
            scene.box.height = 12;
            const Frame alone = test::runTo(*makePiecewiseSimulator(scene), {2}).end;
            for (const double radius : {0.01, 0.7}) {
                scene.balls.push_back(makeBall(nextBallId(scene), {1 + 4 * radius, 10}, radius, {2, 1}));
            }
            const Frame watched = test::runTo(*makePiecewiseSimulator(scene), {2}).end;
            QVERIFY2(std::equal(alone.balls.begin(), alone.balls.end(), watched.balls.begin()),
                     qPrintable(QString::number(seed)));
        }
    }

    /// A slack string has no part in any of it.
    void plainCollisionsComeOutAsInTheFastEngine() {
        Scene scene = test::sceneOf({{{2, 5}}, {{4, 5}, {-1, 0}, 0.5, 1e6}}, {100, 10});
        test::addLink(scene, LinkKind::String, 1, 0, {2, 9}).length = 200;
        QCOMPARE(test::runTo(*makePiecewiseSimulator(scene), {50}).collisions.size(), 3141U);

        scene = test::sceneOf({{{2, 5}, {1, 0}}, {{5, 5}}}, {10, 10, false});
        scene.pushes.push_back({1, "", 1, 0, {1, 0}, 0.5});
        const test::History history = test::runTo(*makePiecewiseSimulator(scene), {.pairCollisions = 5});
        QVERIFY(history.outcome == Outcome::Exhausted);
        CAROM_NEAR(history.end.time, 1.25, 1e-12);
    }
};

QTEST_APPLESS_MAIN(MechanismPropertiesTest)
#include "mechanism_properties_test.moc"
