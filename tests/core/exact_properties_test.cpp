#include "core/event_driven/exact_simulator.h"
#include "core/physics/totals.h"
#include "tests/support/plain_search.h"
#include "tests/support/random_scenes.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using test::frameOf;

namespace {

/// A ball caught between two that are 1e12 times as heavy really does collide millions of times, all in one
/// event. The rule bounds an event at well under this much work, so more would be a hang.
constexpr std::uint64_t enoughWork = 100'000'000;

/// Runs a scene in ten steps, looking at it after each, or until the event of collision 200,000. Empty if
/// all is well.
QString faultOf(const Scene& scene, double endTime) {
    const double startEnergy = totalsOf(scene, startFrame(scene)).kineticEnergy;
    const auto simulator = makeExactSimulator(scene);
    for (int step = 1; step <= 10; ++step) {
        const Target target{endTime * step / 10, 200'000};
        if (simulator->advance(target, enoughWork, nullptr) != Outcome::Reached) {
            return "it hangs";
        }
        const Frame frame = frameOf(*simulator);
        if (const double error = test::ledgerError(scene, frame); !(error <= 1e-9)) {
            return QString("a ledger is out by %1").arg(error);
        }
        if (const double depth = test::deepestOverlap(scene, frame); !(depth <= 1e-7)) {
            return QString("a ball overlaps or escapes by %1 radii").arg(depth);
        }
        if (totalsOf(scene, frame).kineticEnergy > startEnergy * (1 + 1e-9)) {
            return "it gains energy";
        }
    }
    return {};
}

double massRatio(const Scene& scene) {
    const auto [lightest, heaviest] = std::ranges::minmax(scene.balls, {}, &Ball::mass);
    return *heaviest.mass / *lightest.mass;
}

Ball mirrored(Ball ball, const Box& box) {
    ball.position.x = box.width - ball.position.x;
    ball.velocity.x = -ball.velocity.x;
    return ball;
}

} // namespace

#define CAROM_FOR_SEED(condition, seed) QVERIFY2(condition, qPrintable(QString("seed %1").arg(seed)))

class ExactPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void scatteredScenesKeepTheLaws() {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            const QString fault = faultOf(test::scatteredScene(seed), 100);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    /// CAROM_CROWDED_SCENES=10000 runs the full count, which takes some minutes.
    void crowdedScenesKeepTheLaws_data() {
        QTest::addColumn<int>("first");
        for (int first = 1; first <= std::max(1, qEnvironmentVariableIntValue("CAROM_CROWDED_SCENES"));
             first += 100) {
            QTest::addRow("100 from seed %d", first) << first;
        }
    }

    void crowdedScenesKeepTheLaws() {
        QFETCH(const int, first);
        for (int seed = first; seed < first + 100; ++seed) {
            const Scene scene = test::crowdedScene(seed);
            const QString fault = faultOf(scene, test::travelTime(scene, 20));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    /// The last lock leaves this crowd a common drift that is mere rounding to its light balls.
    void aSlowDriftOfLightAndHeavyBallsEnds() {
        const Scene scene = test::crowdedScene(468);
        QCOMPARE(massRatio(scene), 1e12);
        QCOMPARE(faultOf(scene, test::travelTime(scene, 20)), QString());
    }

    /// Rounding grows with each collision, so only the first few can agree.
    void agreesWithAPlainAllPairsSearch() {
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Scene scene = test::scatteredScene(seed);
            scene.restitution = {std::max(scene.restitution.balls, 0.5),
                                 std::max(scene.restitution.walls, 0.5)};
            test::PlainSearch plain(scene);
            const auto simulator = makeExactSimulatorWith(scene, {ExactOptions::Search::Grid});
            for (const Collision& collision :
                 test::runTo(*simulator, {.collisions = scene.balls.size()}).collisions) {
                const test::PlainSearch::Hit hit = plain.step();
                CAROM_FOR_SEED(hit.a == collision.a.ball, seed);
                CAROM_FOR_SEED(hit.b == (collision.isPair() ? collision.b.ball : hit.a), seed);
                CAROM_NEAR(collision.time, hit.time, 1e-8);
                CAROM_NEAR(length(collision.a.after - plain.velocity(hit.a)), 0, 1e-8);
                ++compared;
            }
        }
        QVERIFY(compared > 4000);
    }

    /// A crowded scene and its mirror image share one box, and meet at its middle.
    void symmetricScenesStaySymmetric() {
        int struck = 0;
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Scene scene = test::crowdedScene(seed);
            const std::size_t half = scene.balls.size();
            if (half > 8 || massRatio(scene) > 10) {
                continue; // In longer chains of waves, rounding grows as it does in a gas.
            }
            scene.box.width *= 2;
            for (std::size_t k = 0; k < half; ++k) {
                scene.balls.push_back(mirrored(scene.balls[k], scene.box));
                scene.balls.back().id += half;
            }
            const Frame end = test::runTo(*makeExactSimulator(scene), {test::travelTime(scene, 1.23)}).end;
            for (std::size_t k = 0; k < half; ++k) {
                const Vec2 left = end.balls[k].velocity;
                const Vec2 right = end.balls[half + k].velocity;
                CAROM_FOR_SEED(length(left - Vec2{-right.x, right.y}) <= 1e-10 * test::startSpeed(scene),
                               seed);
            }
            struck += end.ledger.pairCollisions > 0 ? 1 : 0;
        }
        QVERIFY(struck > 20);
    }

    /// Each record must account for exactly the change that it reports.
    void recordsAddUpToTheLedger() {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Scene scene = test::crowdedScene(seed);
            const auto history =
                test::runTo(*makeExactSimulator(scene), {test::travelTime(scene, 10)}, 20'000);
            std::vector<BallState> balls = startFrame(scene).balls;
            Ledger sum;
            for (const Collision& collision : history.collisions) {
                sum.energyLost += collision.energyLost;
                sum.wallPush += collision.isPair() ? 0 : std::abs(collision.impulse);
                balls[collision.a.ball].velocity = collision.a.after;
                if (collision.isPair()) {
                    balls[collision.b.ball].velocity = collision.b.after;
                }
            }
            CAROM_FOR_SEED(sum.energyLost == history.end.ledger.energyLost, seed);
            CAROM_FOR_SEED(sum.wallPush == history.end.ledger.wallPush, seed);
            CAROM_FOR_SEED(
                std::ranges::equal(balls, history.end.balls, {}, &BallState::velocity, &BallState::velocity),
                seed);
        }
    }

    void energyDoesNotCreep() {
        const Scene scene = test::sceneOf(
            {{{1, 1}, {1, 0.3}, 0.5, 2}, {{3, 1}, {-0.2, 1}, 0.5, 4}, {{2, 3}, {0.1, 0.6}}}, {4, 4});
        const auto simulator = makeExactSimulator(scene);
        simulator->advance({.collisions = 1'000'000}, unlimited, nullptr);
        // A random walk of roundings reaches about 1e-13 here; a bias of one in ten would reach 1e-11.
        CAROM_NEAR(test::ledgerError(scene, frameOf(*simulator)), 0, 2e-12);
    }
};

QTEST_APPLESS_MAIN(ExactPropertiesTest)
#include "exact_properties_test.moc"
