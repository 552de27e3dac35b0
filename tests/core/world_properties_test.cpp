#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/event_driven/exact_simulator.h"
#include "core/physics/totals.h"
#include "core/piecewise/piecewise_simulator.h"
#include "tests/support/random_scenes.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using test::frameOf;

namespace {

double energyOf(const Scene& scene, const Frame& frame) {
    const Totals totals = totalsOf(scene, frame);
    double energy = totals.kineticEnergy + totals.potentialEnergy;
    for (std::size_t ball = 0; ball < scene.balls.size(); ++ball) {
        energy += detailOf(scene, frame, ball).storedEnergy;
    }
    return energy;
}

/// Runs a scene in 20 steps, and looks at it after each. Empty if all is well.
QString faultOf(const Scene& scene, double endTime, ExactOptions options = {}) {
    const double startEnergy = energyOf(scene, startFrame(scene));
    double unit = 1e-6 * totalsOf(scene, startFrame(scene)).kineticEnergy + 1e-6;
    for (const Ball& ball : scene.balls) {
        unit += ball.pinned ? 0 : massOf(ball, scene.massLaw) * length(scene.gravity) * ball.radius;
    }
    const auto simulator = makeExactSimulatorWith(scene, options);
    double lowest = startEnergy;
    for (int step = 1; step <= 20; ++step) {
        if (simulator->advance({endTime * step / 20}, 50'000'000, nullptr) != Outcome::Reached) {
            return QString("it hangs at %1 s").arg(simulator->time());
        }
        const Frame frame = frameOf(*simulator);
        if (const double error = test::ledgerError(scene, frame); !(error <= 1e-9)) {
            return QString("a ledger is out by %1 at %2 s").arg(error).arg(frame.time);
        }
        if (const double depth = test::deepestOverlap(scene, frame); !(depth <= 0.01)) {
            return QString("a ball sinks by %1 radii at %2 s").arg(depth).arg(frame.time);
        }
        const double energy = energyOf(scene, frame);
        lowest = std::min(lowest, energy);
        if (energy - startEnergy > 1e-3 * unit || energy - lowest > 0.05 * unit) {
            return QString("it gains %1 m g r at %2 s").arg((energy - lowest) / unit).arg(frame.time);
        }
    }
    return {};
}

/// CAROM_SNAPPED_SCENES=2000 runs the full count.
void addSeeds() {
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= std::max(40, qEnvironmentVariableIntValue("CAROM_SNAPPED_SCENES")); ++seed) {
        QTest::addRow("%d", seed) << seed;
    }
}

} // namespace

/// What holds of any scene with gravity, barriers and materials.
class WorldPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void snappedScenesKeepTheLaws_data() {
        addSeeds();
        QTest::newRow("a rough wedge with all but parallel sides") << 285;
    }

    void snappedScenesKeepTheLaws() {
        QFETCH(const int, seed);
        QCOMPARE(faultOf(test::snappedWorld(seed), 10), "");
    }

    void curvedScenesKeepTheLaws_data() {
        addSeeds();
        for (const int seed : {119, 163, 321, 350, 379, 395, 405}) {
            QTest::addRow("wedged against an arc, %d", seed) << seed;
        }
    }

    void curvedScenesKeepTheLaws() {
        QFETCH(const int, seed);
        const Scene scene = test::curvedWorld(seed);
        QCOMPARE(faultOf(scene, 10, {ExactOptions::Search::AllPairs}), "");
        if (needsPieces(scene)) {
            QCOMPARE(faultOf(scene, 10), "");
        }
    }

    /// Piles, lumps and balls in mid-roll: what `--save` writes must start, and go on as it would have.
    void anyMomentStartsAScene() {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Scene scene = seed <= 40 ? test::snappedWorld(seed) : test::curvedWorld(seed);
            const auto simulator = makeExactSimulator(scene);
            const Scene saved = startingFrom(scene, test::runTo(*simulator, {1.234}).end);
            const Frame expected = test::runTo(*simulator, {1.254}).end;
            const Frame actual = test::runTo(*makeExactSimulator(saved), {0.02}).end;
            for (std::size_t ball = 0; ball < scene.balls.size(); ++ball) {
                const double error = length(actual.balls[ball].position - expected.balls[ball].position);
                QVERIFY2(error < 0.005, qPrintable(QString("seed %1: %2 m").arg(seed).arg(error)));
                QCOMPARE(detailOf(saved, actual, ball).stuck, detailOf(scene, expected, ball).stuck);
            }
        }
    }

    void aRoughSmashStaysSymmetric() {
        Scene scene = test::sceneOf({{{6, 8}, {0, -6}}}, {12, 10}, {0.5, 0.5});
        scene.gravity = {0, -10};
        scene.friction = {0.3, 0.3};
        std::vector<std::size_t> images{0};
        for (int row = 0; row < 4; ++row) {
            const std::size_t last = scene.balls.size() + 3 - row;
            for (int k = 0; k < 4 - row; ++k) {
                const Vec2 centre{4.5 + row / 2.0 + k, 0.5 + row * std::numbers::sqrt3 / 2};
                scene.balls.push_back(makeBall(scene.balls.size() + 1, centre, 0.5));
                images.push_back(last - k);
            }
        }
        const Frame end = test::runTo(*makeExactSimulator(scene), {1.5}).end;
        QVERIFY(end.ledger.pairCollisions > 10);
        for (std::size_t ball = 0; ball < images.size(); ++ball) {
            const Vec2 image = end.balls[images[ball]].position;
            CAROM_NEAR(length(end.balls[ball].position - Vec2{12 - image.x, image.y}), 0, 1e-8);
            CAROM_NEAR(end.details[ball].spin, -end.details[images[ball]].spin, 1e-7);
        }
    }

    /// Each flight is built backwards from a hit, which is anything from head-on to a graze.
    void aParabolaMeetsACircleOnce() {
        Random random(1);
        const auto unit = [&] { return direction({random.uniform(-1, 1), random.uniform(-1, 1)}); };
        for (int k = 0; k < 20'000; ++k) {
            const Vec2 normal = unit();
            const double approach = std::pow(10, random.uniform(-4, 1));
            const Flight hit{normal, random.uniform(-10, 10) * perpendicular(normal) - approach * normal,
                             10 * unit()};
            const double lead = random.uniform(0, 2);
            const Flight flight = hit.after(-lead);
            if (length(flight.position) <= 1) {
                continue;
            }
            const auto [first, second] = meetCircle(flight, 1);
            QVERIFY(first.time < second.time);
            CAROM_NEAR(length(flight.positionAfter(first.time)), 1, 1e-11);
            CAROM_NEAR(std::min(std::abs(first.time - lead), std::abs(second.time - lead)), 0,
                       1e-12 / approach);
        }
    }

    void nothingTunnelsAtAnySpeed() {
        for (const double speed : {1e-3, 30.0, 1e8}) {
            Scene scene = test::sceneOf({{{5, 5}, Vec2{0.8, 0.6} * speed, 0.01}}, {10, 10, false});
            scene.gravity = {0, speed > 1 ? -10.0 : 0};
            const std::array<Vec2, 5> corners{{{2, 2}, {8, 3}, {6, 5}, {9, 8}, {3, 7}}};
            for (std::size_t k = 0; k < corners.size(); ++k) {
                scene.barriers.push_back({k + 1, "", corners[k], corners[(k + 1) % corners.size()]});
            }
            const test::History history = test::runTo(*makeExactSimulator(scene), {.collisions = 5000});
            QCOMPARE(history.collisions.size(), 5000U);
            CAROM_NEAR(test::ledgerError(scene, history.end), 0, 1e-9);
        }
    }

    /// Heights in a thin gas follow exp(-m g h / kT), where kT is the mean kinetic energy of a disk.
    void anElasticGasBecomesAnAtmosphere() {
        Scene scene = generateGas({.balls = 200, .areaFraction = 0.002});
        scene.box.height = 1e5;
        scene.gravity = {0, -0.005};
        const auto simulator = makeExactSimulator(scene);
        double kinetic = 0;
        double potential = 0;
        for (int k = 0; k < 400; ++k) {
            simulator->advance({5000.0 + 200 * k}, unlimited, nullptr);
            const Totals totals = totalsOf(scene, frameOf(*simulator));
            kinetic += totals.kineticEnergy;
            potential += totals.potentialEnergy;
        }
        CAROM_NEAR(potential / kinetic, 1, 0.05);
        CAROM_NEAR((kinetic + potential) / 400 / energyOf(scene, startFrame(scene)), 1, 1e-9);
    }

    void aDenseElasticGasKeepsItsEnergy() {
        Scene scene = generateGas({.balls = 100, .areaFraction = 0.5});
        scene.gravity = {0, -10};
        const auto simulator = makeExactSimulator(scene);
        simulator->advance({10}, unlimited, nullptr);
        CAROM_NEAR(energyOf(scene, frameOf(*simulator)) / energyOf(scene, startFrame(scene)), 1, 1e-6);
    }

    void aPileComesToRest_data() {
        QTest::addColumn<Scene>("scene");
        QTest::newRow("rough") << test::fallingPile(50, 0.3);
        QTest::newRow("smooth, mixed radii") << test::fallingPile(50, 0, 0.3);
        QTest::newRow("large, rough, mixed radii") << test::fallingPile(320, 0.3, 0.3);
        QTest::newRow("large and smooth") << test::fallingPile(320, 0);
        QTest::newRow("poured into a bowl") << test::pouredIntoBowl(100, 0.3);
    }

    void aPileComesToRest() {
        QFETCH(const Scene, scene);
        QCOMPARE(faultOf(scene, 3), "");
        const auto simulator = makeExactSimulator(scene);
        simulator->advance({30}, unlimited, nullptr);
        QVERIFY(totalsOf(scene, frameOf(*simulator)).kineticEnergy < 0.01);
    }
};

QTEST_APPLESS_MAIN(WorldPropertiesTest)
#include "world_properties_test.moc"
