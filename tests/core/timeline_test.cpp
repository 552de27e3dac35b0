#include "core/authoring/generators.h"
#include "core/physics/speed_distribution.h"
#include "core/physics/totals.h"
#include "core/simulation/rules.h"
#include "core/timeline/forecast.h"
#include "core/timeline/parting.h"
#include "core/timeline/timeline.h"
#include "tests/support/logged_run.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <random>

using namespace carom;

namespace {

std::unique_ptr<Timeline> timelineOf(const Scene& scene, std::size_t checkpointBytes = std::size_t{8} << 20) {
    return std::make_unique<Timeline>(
        std::make_shared<Scene>(scene), [](const Scene& start) { return makeSimulator(start); },
        TimelineOptions{findRule(scene.rule)->fixedStep, checkpointBytes});
}

Scene gas(double restitution = 1, const char* rule = "exact") {
    Scene scene = generateGas({.balls = 40, .areaFraction = 0.4});
    scene.restitution.balls = restitution;
    scene.rule = rule;
    return scene;
}

const Frame& frameAt(Timeline& timeline, double time) {
    timeline.seekTime(time);
    timeline.finishWork();
    return timeline.frame();
}

Arrival step(Timeline& timeline, Direction direction, const CollisionFilter& filter = {}) {
    timeline.seekNeighbour(direction, filter);
    timeline.finishWork();
    return timeline.arrival();
}

Collision fetched(Timeline& timeline, std::uint64_t row) {
    timeline.log().row(row);
    timeline.finishWork();
    const Collision* collision = timeline.log().row(row);
    return collision != nullptr ? *collision : Collision();
}

/// They meet at 2 s and 11 s; the second ball hits the right wall at 6.5 s.
Scene headOn() {
    return test::sceneOf({{{2, 5}, {1, 0}}, {{5, 5}, {}}});
}

/// Thrown level at 1 m/s, it lands at 1 s and 3 s.
Scene thrown() {
    Scene scene = test::sceneOf({{{1, 5.5}, {1, 0}}});
    scene.gravity = {0, -10};
    return scene;
}

/// How far the points are from that ball's parabolas.
double errorFromThrow(const std::vector<Vec2>& points) {
    double error = 0;
    for (const Vec2 point : points) {
        const double sincePeak = std::remainder(point.x - 1, 2);
        error = std::max(error, std::abs(point.y - (5.5 - 5 * sincePeak * sincePeak)));
    }
    return error;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    /// The other thread is stopped at any point of its way, or has arrived.
    void workingInTheBackgroundChangesNothing() {
        const Scene scene = generateGas({.balls = 2000});
        const auto timeline = timelineOf(scene);
        frameAt(*timeline, 0.1);
        for (int step = 1; step <= 30; ++step) {
            const Frame before = timeline->frame();
            timeline->seekTime(step);
            timeline->workInBackground();
            std::this_thread::sleep_for(std::chrono::microseconds(50 * step));
            QVERIFY(timeline->frame() == before);
            if (step % 7 == 0) {
                timeline->seekTime(step - 2.5);
            }
            timeline->finishWork();
        }
        const test::History direct = test::runTo(*makeSimulator(scene), {30});
        QVERIFY(timeline->frame() == direct.end);
        QCOMPARE(timeline->totals().collisionsSeen(), direct.collisions.size());
        QVERIFY(*timeline->recent().latest({.walls = true}, unlimited) == direct.collisions.back());
    }

    void dataIsPlayedBackAndHasNoTicks() {
        Timeline timeline(std::make_shared<Scene>(headOn()),
                          [](const Scene& scene) { return std::make_unique<test::LoggedRun>(scene); });
        QCOMPARE(frameAt(timeline, 1.7).balls[1].position, (Vec2{3.25, 5}));
        QVERIFY(timeline.previousTick() == nullptr);
        QCOMPARE(frameAt(timeline, 50).time, 2.0);
        QCOMPARE(frameAt(timeline, 1).balls[0].position, (Vec2{2, 2}));
        QCOMPARE(step(timeline, Direction::Forward), Arrival::NoCollision);
    }

    void ticksAreKnownFromTheSimulatorOrFromTheOption() {
        Scene scene = headOn();
        scene.frameStep = 0.25;
        for (const bool byOption : {false, true}) {
            scene.rule = byOption ? "exact" : "per-axis";
            Timeline timeline(std::make_shared<Scene>(scene),
                              [](const Scene& start) { return makeSimulator(start); },
                              {.fixedStep = byOption});
            frameAt(timeline, 1);
            QVERIFY(timeline.previousTick() != nullptr && timeline.previousTick()->time < 1);
        }
    }

    void everySeekGivesTheBitsOfAStraightRun_data() {
        QTest::addColumn<double>("restitution");
        QTest::addColumn<QString>("rule");
        QTest::addRow("elastic") << 1.0 << "exact";
        QTest::addRow("inelastic") << 0.9 << "exact";
        QTest::addRow("dead") << 0.0 << "exact";
        QTest::addRow("classic") << 1.0 << "per-axis-push-buggy";
    }

    void everySeekGivesTheBitsOfAStraightRun() {
        QFETCH(double, restitution);
        QFETCH(QString, rule);
        const Scene scene = gas(restitution, qPrintable(rule));
        const auto timeline = timelineOf(scene, 12 * makeSimulator(scene)->memoryBytes());
        std::mt19937_64 random(1);
        for (int k = 0; k < 12; ++k) {
            const double time = static_cast<double>(1 + random() % 1000) / 7;
            QVERIFY(frameAt(*timeline, time) == test::runTo(*makeSimulator(scene), {.time = time}).end);
        }
        QVERIFY(frameAt(*timeline, 0) == startFrame(scene));
    }

    void checkpointsStayUnderTheirBudget() {
        const Scene scene = gas();
        const std::size_t budget = 40 * makeSimulator(scene)->memoryBytes();
        const auto timeline = timelineOf(scene, budget);
        frameAt(*timeline, 2000); // Over 100 checkpoints at the first spacing.
        QVERIFY(timeline->checkpoints().memoryBytes() <= budget);
        QVERIFY(timeline->checkpoints().count() >= 3);
    }

    void aSceneTooLargeForCheckpointsStillGoesBothWays() {
        const auto timeline = timelineOf(headOn(), 1);
        for (const double time : {2.0, 11.0}) {
            QCOMPARE(step(*timeline, Direction::Forward), Arrival::AtCollision);
            QCOMPARE(timeline->frame().time, time);
        }
        QCOMPARE(step(*timeline, Direction::Back), Arrival::AtCollision);
        QCOMPARE(timeline->frame().time, 2.0);
    }

    void aLargeSceneIsSetUpWholeDespiteACancelledSeek() {
        const Scene scene = generateGas({.balls = 45'000, .areaFraction = 0.1});
        const auto timeline = timelineOf(scene);
        timeline->seekTime(1);
        timeline->work(1);
        QVERIFY(!timeline->isSetUp());
        timeline->cutShort();
        timeline->finishWork();
        QVERIFY(timeline->frame().balls == startFrame(scene).balls);
        CAROM_NEAR(timeline->totals().curve(Quantity::Energy, 1).front().y /
                       totalsOf(scene, startFrame(scene)).kineticEnergy,
                   1, 1e-12);
    }

    void theLogRefillsRowsThatItDropped() {
        const Scene scene = gas();
        const std::vector<Collision> all = test::runTo(*makeSimulator(scene), {.time = 2500}).collisions;
        QVERIFY(all.size() > 140'000); // More than the log holds.
        const auto timeline = timelineOf(scene);
        const std::uint64_t done = frameAt(*timeline, 2500).ledger.collisions();
        std::mt19937_64 random(2);
        for (const CollisionFilter& filter :
             {CollisionFilter{}, {true, true}, {false, true}, {true, true, {3, 17}}}) {
            std::vector<Collision> wanted;
            std::ranges::copy_if(all, std::back_inserter(wanted), [&](const Collision& c) {
                return (c.isPair() ? filter.pairs : filter.walls) &&
                       (filter.balls.empty() || c.involves(3) || c.involves(17));
            });
            timeline->log().setFilter(filter);
            timeline->finishWork();
            QCOMPARE(timeline->log().rowCount(done), wanted.size());
            QCOMPARE(timeline->log().rowCount(wanted[100].index), 101U);
            for (const std::uint64_t row :
                 {0UL, wanted.size() - 1, wanted.size() / 2, random() % wanted.size()}) {
                QVERIFY(fetched(*timeline, row) == wanted[row]);
            }
        }
    }

    void aRareCollisionIsFoundAcrossCheckpoints() {
        // The pair on the top line meets at 2 s and 2 * 996.5 + 2 s, while a third ball rattles between
        // walls.
        const Scene scene = test::sceneOf(
            {{{2, 9}, {1, 0}}, {{5, 9}, {}}, {{500, 2}, {0, 0}}, {{0.6, 4}, {90000, 0}}}, {1002, 10});
        const auto timeline = timelineOf(scene);
        QVERIFY(frameAt(*timeline, 1000).ledger.wallCollisions > 50'000);
        QCOMPARE(step(*timeline, Direction::Back), Arrival::AtCollision);
        CAROM_NEAR(timeline->frame().time, 2, 1e-9);
        QCOMPARE(step(*timeline, Direction::Back), Arrival::NoCollision);
        QCOMPARE(step(*timeline, Direction::Forward), Arrival::AtCollision);
        CAROM_NEAR(timeline->frame().time, 1995, 1e-7);
    }

    void saysWhenNoCollisionIsToCome() {
        Scene scene = headOn();
        scene.box.walls = false;
        auto timeline = timelineOf(scene);
        frameAt(*timeline, 3);
        QCOMPARE(step(*timeline, Direction::Forward), Arrival::NoCollision);
        QCOMPARE(timeline->frame().time, 3.0);
        timeline = timelineOf(test::sceneOf({{{2, 5}, {1, 0}}}));
        QCOMPARE(step(*timeline, Direction::Forward), Arrival::GaveUp);
        QCOMPARE(timeline->frame().time, 0.0);
    }

    void stopsEarlyAtACollisionThatPasses() {
        const auto timeline = timelineOf(headOn());
        frameAt(*timeline, 30'000); // Checkpoints ahead must not let it skip one.
        frameAt(*timeline, 1);
        for (const double time : {2.0, 11.0}) {
            timeline->seekTime(29'000, CollisionFilter());
            timeline->finishWork();
            QCOMPARE(timeline->frame().time, time);
        }
        timeline->seekTime(12, CollisionFilter());
        timeline->finishWork();
        QCOMPARE(timeline->arrival(), Arrival::AtTime);
        QCOMPARE(timeline->frame().time, 12.0);
    }

    void aSeekThatIsCutShortLandsOnTheRun() {
        const auto timeline = timelineOf(gas());
        timeline->seekTime(1e6);
        for (int k = 0; k < 5; ++k) {
            timeline->work(100);
        }
        QVERIFY(*timeline->progress() > 0 && *timeline->progress() < 1e-3);
        timeline->cutShort();
        timeline->finishWork();
        QVERIFY(timeline->frame() ==
                test::runTo(*makeSimulator(gas()), {.time = timeline->frame().time}).end);
    }

    void overlapsStopTheExactRuleWithAReason() {
        const auto timeline = timelineOf(test::sceneOf({{{2, 5}, {1, 0}}, {{2.5, 5}, {}}}));
        QCOMPARE(frameAt(*timeline, 1).time, 0.0);
        QCOMPARE(timeline->arrival(), Arrival::Failed);
        QVERIFY(timeline->failure().find("overlap") != std::string::npos);

        timeline->seekTime(0);
        timeline->seekNeighbour(Direction::Forward, {});
        timeline->finishWork();
        QCOMPARE(timeline->arrival(), Arrival::Failed);
    }

    void seriesFollowTheTotals() {
        const Scene scene = gas(0.99);
        const auto timeline = timelineOf(scene);
        const Frame frame = frameAt(*timeline, 200);
        const std::vector<BallIndex> some{1, 5};
        timeline->trackBalls(some);
        QVERIFY(timeline->trackedTotals() == nullptr);
        timeline->finishWork();
        const std::vector<Vec2> energy = timeline->totals().curve(Quantity::Energy, 200);
        QVERIFY(energy.size() < 5000 && std::ranges::is_sorted(energy, {}, &Vec2::x));
        CAROM_NEAR(energy.back().y, totalsOf(scene, frame).kineticEnergy, 1e-9);
        CAROM_NEAR(timeline->trackedTotals()->curve(Quantity::MomentumY, 200).back().y,
                   totalsOf(scene, frame, some).momentum.y, 1e-9);
    }

    void trailsAndPathsBendAtTheContact() {
        const auto timeline = timelineOf(headOn());
        const Frame frame = frameAt(*timeline, 7);
        const std::vector<Vec2> back{{9, 5}, {9.5, 5}, {5, 5}, {5, 5}};
        QVERIFY(timeline->recent().trails(frame, {1}, 6).front() == back);
        const std::vector<Vec2> ahead{{9, 5}, {5, 5}};
        QVERIFY(pathAhead(forecast(*timeline->cloneAtPlayhead(), 30, 1000), frame, 1, 1).corners == ahead);
    }

    void trailsAndPathsFollowParabolas() {
        const auto timeline = timelineOf(thrown());
        timeline->setRecentSpan(1.5);
        for (const double time : {2.205, 2.3, 8.0, 2.005}) {
            const Frame frame = frameAt(*timeline, time);
            const std::vector<Vec2> trail = timeline->recent().trails(frame, {0}, 1.5).front();
            QVERIFY(trail.size() >= 75 && std::ranges::is_sorted(trail, std::greater(), &Vec2::x));
            CAROM_NEAR(errorFromThrow(trail), 0, 1e-9);
            CAROM_NEAR(trail.back().x, 1 + time - 1.5, 0.021);
            CAROM_NEAR(std::ranges::min(trail, {}, &Vec2::y).y, 0.5, 1e-9);
        }
        const PathAhead path = pathAhead(sampledForecast(*timeline->cloneAtPlayhead(), 10, 30'000, 0.02),
                                         timeline->frame(), 0, 1);
        QVERIFY(path.corners.size() >= 50);
        CAROM_NEAR(errorFromThrow(path.corners), 0, 1e-9);
        CAROM_NEAR(length(path.corners.back() - Vec2{4, 0.5}), 0, 1e-9);
    }

    void samplesFollowTheFallAndChangeNoBit() {
        const auto timeline = timelineOf(thrown());
        QCOMPARE(step(*timeline, Direction::Forward, {.walls = true}), Arrival::AtCollision);
        CAROM_NEAR(timeline->frame().time, 1, 1e-12);
        timeline->trackBalls({0});
        QVERIFY(frameAt(*timeline, 100) == test::runTo(*makeSimulator(thrown()), {.time = 100}).end);
        for (const SampledTotals* series : {timeline->samples(), timeline->trackedSamples()}) {
            QVERIFY(series->samples().size() <= 1024 && series->samples().back().time > 99.8);
            for (const auto& [time, totals] : series->samples()) {
                const double sincePeak = std::remainder(time, 2);
                CAROM_NEAR(totals.potentialEnergy, 55 - 50 * sincePeak * sincePeak, 1e-8);
                CAROM_NEAR(totals.kineticEnergy + totals.potentialEnergy, 55.5, 1e-8);
            }
        }
    }

    void searchesEndWhenBallsRestOrSlideForEver() {
        Scene scene = test::sceneOf({{{5, 0.5}, {}}});
        scene.gravity = {0, -10};
        QCOMPARE(step(*timelineOf(scene), Direction::Forward, {.walls = true}), Arrival::NoCollision);

        // It slides towards a wall that is days away.
        scene.box.width = 1e5;
        scene.balls[0].velocity.x = 0.1;
        const auto timeline = timelineOf(scene);
        QCOMPARE(step(*timeline, Direction::Forward, {.walls = true}), Arrival::GaveUp);
        QCOMPARE(timeline->frame().time, 0.0);
        QVERIFY(sampledForecast(*makeSimulator(scene), 1e9, 30'000, 0.02).until < 1e3);
        frameAt(*timeline, 10);
        QVERIFY(timeline->checkpoints().count() > 10);
        QCOMPARE(step(*timeline, Direction::Back, {.walls = true}), Arrival::NoCollision);
    }

    void twoRulesPartAtTheFirstFrameAfterTheContact() {
        Scene scene =
            test::sceneOf({{{2, 5}, {1, 0}}, {{5, 5.5}, {}}, {{1, 1}, {}}}); // Contact at 3 - sqrt(3)/2 s.
        scene.frameStep = 0.25;
        const auto parting = firstParting(scene, *makeSimulator(scene), *makeSimulator(scene, "per-axis"),
                                          100, [](double) { return true; });
        QCOMPARE(parting->frame, 9U);
        QCOMPARE(parting->balls, (std::vector<BallIndex>{0, 1}));
    }

    void aGaussianGasFitsTheEquilibriumCurve() {
        const Scene scene = generateGas({.balls = 20'000});
        const SpeedDistribution speeds =
            speedDistribution(scene, startFrame(scene), totalsOf(scene, startFrame(scene)).kineticEnergy, 20);
        for (std::size_t bin = 0; bin < 15; ++bin) {
            const Vec2 middle = speeds.equilibrium[4 * bin + 2];
            CAROM_NEAR(middle.y / 20'000 / speeds.binWidth, middle.x * std::exp(-middle.x * middle.x / 2),
                       0.02);
            CAROM_NEAR(speeds.counts[bin], middle.y, 5 * std::sqrt(middle.y));
        }
    }
};

QTEST_APPLESS_MAIN(TimelineTest)
#include "timeline_test.moc"
