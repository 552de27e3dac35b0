#include "core/event_driven/exact_simulator.h"
#include "core/physics/problems.h"
#include "core/physics/totals.h"
#include "tests/support/random_scenes.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using test::sceneOf;

namespace {

Scene falling(Scene scene, double friction = 0) {
    scene.gravity = {0, -10};
    scene.friction = {friction, friction};
    return scene;
}

test::History runFor(const Scene& scene, double time) {
    return test::runTo(*makeExactSimulator(scene), {time});
}

/// A disk that rolls at `speed` down a rough ramp of this slope.
Scene onRamp(double degrees, double speed) {
    const double angle = degrees * std::numbers::pi / 180;
    const Vec2 down{std::cos(angle), -std::sin(angle)};
    const Vec2 top{1, 12};
    Scene scene = falling(
        sceneOf({{top + 10 * down + 0.5 * perpendicular(down), speed * down}}, {130, 30}, {0.5, 0.5}), 0.5);
    scene.balls[0].spin = -speed / 0.5;
    scene.barriers.push_back({1, "", top, top + 60 * down});
    return scene;
}

Scene stackOf(int columns, int rows, double topMass) {
    Scene scene = falling(sceneOf({}, {1.0 * columns + (columns == 1 ? 9 : 0), rows + 5.0}, {0.5, 0.5}));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            scene.balls.push_back(makeBall(scene.balls.size() + 1, {column + 0.5, row + 0.5}, 0.5));
            scene.balls.back().mass = row + 1 == rows ? topMass : 1;
        }
    }
    return scene;
}

enum class Bystanders : std::uint8_t { Resting, Tiny, Heavy, Hundreds };

/// The scene with a lid in place of its top wall, and room above that.
Scene withLid(Scene scene) {
    const double lid = scene.box.height;
    scene.barriers.push_back({scene.barriers.size() + 1, "", {0, lid}, {scene.box.width, lid}});
    scene.box.height += 40;
    return scene;
}

Scene withBystanders(Scene scene, Bystanders kind) {
    const double lid = scene.barriers.back().from.y;
    const double radius = kind == Bystanders::Tiny       ? 0.002
                          : kind == Bystanders::Hundreds ? scene.box.width / 40
                                                         : 0.4;
    const int count = kind == Bystanders::Hundreds ? 320 : kind == Bystanders::Heavy ? 3 : 1;
    const int columns = kind == Bystanders::Hundreds ? 16 : 1;
    for (int k = 0; k < count; ++k) {
        const int row = k / columns;
        const Vec2 centre{(k % columns + 0.5 + 0.05 * (row % 2)) * scene.box.width / columns,
                          lid + radius * (1 + 2.2 * row)};
        scene.balls.push_back(makeBall(scene.balls.size() + 1, centre, radius));
        scene.balls.back().mass = kind == Bystanders::Heavy ? std::pow(100, k) : 1;
        scene.balls.back().restitution = 0.3;
    }
    return scene;
}

} // namespace

/// g = 10, m = 1 and r = 0.5 unless a test says otherwise.
class LastingContactTest : public QObject {
    Q_OBJECT

private slots:
    /// A disk rolls with 2/3 of g sin(slope).
    void noBallSleepsOnASlope_data() {
        QTest::addColumn<double>("degrees");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("time");
        QTest::newRow("up a gentle ramp and back") << 0.2 << -0.3 << 25.0;
        QTest::newRow("from rest") << 2.0 << 0.0 << 5.0;
        QTest::newRow("from rest, all but level") << 1e-3 << 0.0 << 20.0;
        QTest::newRow("slowly on the level") << 0.0 << 1e-5 << 50.0;
    }

    void noBallSleepsOnASlope() {
        QFETCH(const double, degrees);
        QFETCH(const double, speed);
        QFETCH(const double, time);
        const double expected = speed + 20.0 / 3 * std::sin(degrees * std::numbers::pi / 180) * time;
        CAROM_NEAR(length(runFor(onRamp(degrees, speed), time).end.balls[0].velocity), expected, 1e-8);
    }

    /// It leaves at a cosine of 2/3, with v^2 = g R cosine.
    void noBallBalancesOffTheTop() {
        for (const double offset : {5e-4, 1e-6}) {
            Scene scene = falling(
                sceneOf({{{5 + offset, 3 + std::sqrt(1 - offset * offset)}}, {{5, 3}}}, {40, 10}, {0, 0}));
            scene.balls[1].pinned = true;
            CAROM_NEAR(runFor(scene, 10).end.balls[0].velocity.x, std::sqrt(20.0 / 3) * 2 / 3, 1e-3);
        }
    }

    void aContactThatNothingPressesBounces_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("restitution");
        QTest::newRow("slow") << 0.04 << 1.0;
        QTest::newRow("very slow") << 1e-4 << 0.5;
        QTest::newRow("lively") << 0.3 << 0.9;
        QTest::newRow("fast") << 5.0 << 0.2;
    }

    void aContactThatNothingPressesBounces() {
        QFETCH(const double, speed);
        QFETCH(const double, restitution);
        const Scene scene =
            falling(sceneOf({{{2, 0.5}, {speed, 0}}, {{3 + speed, 0.5}}}, {130, 30}, {restitution, 0.5}));
        const auto [outcome, end, rows] = runFor(scene, 6);
        QCOMPARE(rows.size(), 1U);
        CAROM_NEAR(rows[0].time, 1, 1e-6);
        CAROM_NEAR(length(rows[0].a.before - Vec2{speed, 0}), 0, 1e-9); // The row shows no hop.
        CAROM_NEAR(length(end.balls[0].velocity - Vec2{speed * (1 - restitution) / 2, 0}), 0, 1e-9);
        CAROM_NEAR(length(end.balls[1].velocity - Vec2{speed * (1 + restitution) / 2, 0}), 0, 1e-9);
    }

    void aSlowBlowRunsDownALongRowAndOffAWall() {
        Scene scene = falling(sceneOf({{{1, 0.5}, {0.02, 0}}}, {102.54, 5}));
        for (int k = 0; k < 100; ++k) {
            scene.balls.push_back(makeBall(k + 2, {2.02 + k, 0.5}, 0.5));
        }
        // The last ball has 1.02 m to the wall, and is back after 103 s.
        CAROM_NEAR(runFor(scene, 30).end.balls.back().velocity.x, 0.02, 1e-7);
        CAROM_NEAR(runFor(scene, 104).end.balls.front().velocity.x, -0.02, 1e-7);
    }

    void blocksOnAFloorSpellPi() {
        const Scene scene = falling(sceneOf({{{2, 0.5}}, {{4, 0.5}, {-0.1, 0}, 0.5, 1e4}}, {200, 10}));
        QCOMPARE(runFor(scene, 600).collisions.size(), 314U);
    }

    void aStackKeepsItsHeight_data() {
        QTest::addColumn<Scene>("scene");
        QTest::newRow("a heavy top row") << stackOf(16, 20, 1e4);
        QTest::newRow("a tall column") << stackOf(1, 301, 1);
        QTest::newRow("a column under a load") << stackOf(1, 40, 1e4);
    }

    void aStackKeepsItsHeight() {
        QFETCH(const Scene, scene);
        const Frame end = runFor(scene, 30).end;
        CAROM_NEAR(end.balls.back().position.y, scene.balls.back().position.y, 1e-3);
        CAROM_NEAR(test::ledgerError(scene, end), 0, 1e-9);
    }

    void mixedMassesDoNotSink_data() {
        QTest::addColumn<Scene>("scene");
        QTest::newRow("a few") << test::withMixedMasses(test::fallingPile(20, 0.3));
        QTest::newRow("smooth") << test::withMixedMasses(test::fallingPile(100, 0));
        QTest::newRow("rough, of mixed radii") << test::withMixedMasses(test::fallingPile(100, 0.3, 0.3));
    }

    void mixedMassesDoNotSink() {
        QFETCH(const Scene, scene);
        const auto simulator = makeExactSimulator(scene);
        for (int step = 1; step <= 100; ++step) {
            QVERIFY(simulator->advance({0.04 * step}, 5'000'000, nullptr) == Outcome::Reached);
            const Frame frame = test::frameOf(*simulator);
            CAROM_NEAR(test::deepestOverlap(scene, frame), 0, 0.02);
            CAROM_NEAR(test::ledgerError(scene, frame), 0, 1e-9);
            QVERIFY(findProblems(startingFrom(scene, frame)).empty());
        }
    }

    /// Blow by blow, it would take some 100,000 to stop the load.
    void aLightBallUnderALoadDoesNotRattle() {
        const Scene scene = falling(sceneOf({{{5, 0.5}}, {{5, 6.5}, {}, 0.5, 1e4}}, {}, {0.5, 0.5}));
        const auto [outcome, end, rows] = runFor(scene, 5);
        QVERIFY(rows.size() < 200);
        CAROM_NEAR(end.balls[1].position.y, 1.5, 1e-6);
        CAROM_NEAR(end.ledger.energyLost, 1e4 * 10 * 5, 0.1);
    }

    void bystandersChangeNothing() {
        int tried = 0;
        for (std::uint64_t seed = 1;
             seed <=
             std::max(40U, static_cast<unsigned>(qEnvironmentVariableIntValue("CAROM_SNAPPED_SCENES")));
             ++seed) {
            const Scene scene = withLid(test::snappedWorld(seed));
            if (scene.gravity == Vec2{}) {
                continue;
            }
            const auto kind = static_cast<Bystanders>(tried++ % 4);
            const Frame alone = runFor(scene, 1.5).end;
            const Frame watched = runFor(withBystanders(scene, kind), 1.5).end;
            for (std::size_t ball = 0; ball < scene.balls.size(); ++ball) {
                const double error = length(watched.balls[ball].position - alone.balls[ball].position) +
                                     length(watched.balls[ball].velocity - alone.balls[ball].velocity);
                QVERIFY2(
                    error < 1e-6,
                    qPrintable(
                        QString("seed %1, kind %2: %3").arg(seed).arg(static_cast<int>(kind)).arg(error)));
            }
        }
        QVERIFY(tried > 30);
    }

    /// The resting ball pokes through the barrier by more than the other one clears it.
    void aBarrierScreensWhatRestsOnIt() {
        Scene scene = falling(sceneOf({{{2, 0.5}, {1, 0}}, {{5, 1.49}}}, {20, 10}));
        scene.barriers.push_back({1, "", {0, 1.0001}, {20, 1.0001}});
        const auto [outcome, end, rows] = runFor(scene, 6);
        CAROM_NEAR(length(end.balls[0].velocity - Vec2{1, 0}), 0, 1e-9);
        QCOMPARE(end.ledger.pairCollisions, 0U);
    }

    void aPairSavedAsItSticksStaysStuck() {
        for (const Vec2 start : {Vec2{2, 0.5}, Vec2{3.1, 1.4}, Vec2{4, 2.5}}) {
            Scene scene = falling(
                sceneOf({{start, {3, 0}}, {{5.3, 0.5}, {0.2, 0}, 0.5, 2}}, {30, 10}, {0.5, 0.5}), 0.05);
            scene.sticking = true;
            const auto simulator = makeExactSimulator(scene);
            const Frame atTheHit = test::runTo(*simulator, {.time = 10, .pairCollisions = 1}).end;
            QCOMPARE(atTheHit.ledger.pairCollisions, 1U);
            const Frame expected = test::runTo(*simulator, {atTheHit.time + 1}).end;
            const Frame actual = runFor(startingFrom(scene, atTheHit), 1).end;
            QCOMPARE(actual.ledger.pairCollisions, 0U);
            for (const int ball : {0, 1}) {
                QVERIFY(actual.details[ball].stuck);
                CAROM_NEAR(length(actual.balls[ball].position - expected.balls[ball].position), 0, 1e-5);
            }
        }
    }
};

QTEST_APPLESS_MAIN(LastingContactTest)
#include "lasting_contact_test.moc"
