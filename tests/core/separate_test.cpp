#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/authoring/separate.h"
#include "core/physics/problems.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

namespace {

Scene heap(std::size_t count, Vec2 place, Box box) {
    Scene scene;
    scene.box = box;
    for (BallId id = 1; id <= count; ++id) {
        scene.balls.push_back(makeBall(id, place, 0.5));
    }
    return scene;
}

double distanceFrom(const Scene& scene, std::size_t ball, Vec2 place) {
    return length(scene.balls[ball].position - place);
}

} // namespace

class SeparateTest : public QObject {
    Q_OBJECT

private slots:
    void aPinnedBallAndABarrierGiveNoGround() {
        for (const bool oneDimensional : {false, true}) {
            Scene scene = test::sceneOf({{{0.2, 5}}, {{1, 5}}, {{5.2, 5}}, {{6, 5}}});
            scene.view.oneDimensional = oneDimensional;
            scene.balls[0].pinned = true;
            scene.barriers = {{1, "", {5, 0}, {5, 10}}};
            QCOMPARE(separate(scene), 3U);
            QCOMPARE(scene.balls[0].position, (Vec2{0.2, 5}));
            CAROM_NEAR(distanceFrom(scene, 1, {1.2, 5}), 0, 1e-6);
            CAROM_NEAR(distanceFrom(scene, 2, {5.5, 5}), 0, 1e-5);
            CAROM_NEAR(distanceFrom(scene, 3, {6.5, 5}), 0, 1e-5);
        }
    }

    /// The line y = 5 cuts the ring at x = 2 and x = 8, far from its chord.
    void anArcGivesNoGround() {
        for (const bool oneDimensional : {false, true}) {
            Scene scene = test::sceneOf({{{2.2, 5}}, {{5, 5}}, {{8.2, 5}}});
            scene.view.oneDimensional = oneDimensional;
            scene.barriers = {{1, "", {3.2, 7.4}, {6.8, 7.4}, 2 * std::acos(-0.8)}};
            QCOMPARE(findProblems(scene).size(), 2U);
            QCOMPARE(separate(scene), 2U);
            QVERIFY(findProblems(scene).empty());
            CAROM_NEAR(distanceFrom(scene, 0, {2.5, 5}), 0, oneDimensional ? 0.06 : 1e-5);
            CAROM_NEAR(distanceFrom(scene, 2, {8.5, 5}), 0, 1e-5);
        }
    }

    void ballsAmongBarriersAndPinsAreSeparatedAndGenerated() {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            const auto place = [&random] { return Vec2{random.uniform(0, 20), random.uniform(0, 20)}; };
            Scene scene = heap(10, place(), {20, 20});
            for (BallId id = 1; id <= 6; ++id) {
                scene.barriers.push_back({id, "", place(), place(), seed > 20 ? random.uniform(-3, 3) : 0});
            }
            QVERIFY(findProblems(
                        {scene.settings(),
                         {gasBalls({scene.settings(), {.barriers = scene.barriers}}, {100, 0.3, 1, seed}),
                          scene.barriers}})
                        .empty());
            for (BallId id = 11; id <= 80; ++id) {
                scene.balls.push_back(makeBall(id, place(), random.uniform(0.2, 0.7)));
                scene.balls.back().pinned = id % 8 == 0;
            }
            const Scene before = scene;
            separate(scene);
            QVERIFY(findProblems(scene).empty());
            QVERIFY(std::ranges::equal(scene.balls, before.balls,
                                       [](const Ball& a, const Ball& b) { return !b.pinned || a == b; }));
        }
    }

    void barriersThatLeaveNoRoomAreNamed() {
        Scene scene = test::sceneOf({{{5, 5}, {}, 3}});
        scene.barriers = {{1, "", {5, 0}, {5, 10}}};
        QVERIFY_THROWS_EXCEPTION(CannotSeparate, separate(scene));
        scene.balls.clear();
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, randomBalls(scene, {1, 3, 3}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, touchingRow(scene, {3, 0.5, {4, 5}}));
        scene.view.oneDimensional = true;
        scene.balls = gasBalls(scene, {8, 0.8});
        QVERIFY(findProblems(scene).empty());
    }

    void aPairSharesItsOverlapAndOthersStay() {
        Scene scene = test::sceneOf({{{5, 5}, {1, 2}}, {{5.48, 5.64}}, {{1, 1}}, {{2 - 5e-7, 1}}});
        const Scene before = scene;
        QCOMPARE(separate(scene), 2U);
        CAROM_NEAR(distanceFrom(scene, 0, {4.94, 4.92}), 0, 1e-12);
        CAROM_NEAR(distanceFrom(scene, 1, {5.54, 5.72}), 0, 1e-12);
        QCOMPARE(scene.balls[0].velocity, (Vec2{1, 2}));
        QVERIFY(scene.balls[2] == before.balls[2] && scene.balls[3] == before.balls[3]);
        QCOMPARE(separate(scene), 0U);
    }

    void aRowSpreadsAboutItsMiddle() {
        for (const bool oneDimensional : {false, true}) {
            Scene scene = test::sceneOf({{{3.2, 5}}, {{4.1, 5}}, {{5, 5}}, {{5.9, 5}}, {{6.8, 5}}});
            scene.view.oneDimensional = oneDimensional;
            separate(scene);
            for (int k = 0; k < 5; ++k) {
                CAROM_NEAR(distanceFrom(scene, k, {3.0 + k, 5}), 0, 1e-7);
            }
        }
    }

    void wallsPushBallsIn() {
        for (const bool oneDimensional : {false, true}) {
            Scene scene = test::sceneOf({{{0.2, 5}}, {{1.3, 5}}, {{1e6, 5}}});
            scene.view.oneDimensional = oneDimensional;
            QCOMPARE(separate(scene), 3U);
            CAROM_NEAR(distanceFrom(scene, 0, {0.5, 5}), 0, 1e-7);
            CAROM_NEAR(distanceFrom(scene, 1, {1.5, 5}), 0, 1e-7);
            CAROM_NEAR(distanceFrom(scene, 2, {9.5, 5}), 0, 1e-7);
        }
    }

    void heapsSpreadNoFurtherThanTheyNeed() {
        for (const std::size_t count : {2, 3, 7, 50, 2000}) {
            Scene scene = heap(count, {-50, 500}, {10, 10, false});
            separate(scene);
            QVERIFY(findProblems(scene).empty());
            double squares = 0;
            for (const Ball& ball : scene.balls) {
                squares += squaredLength(ball.position - Vec2{-50, 500}) / static_cast<double>(count);
            }
            // A round honeycomb of n unit-wide balls has a mean squared distance of 0.138 n.
            QVERIFY2(squares < 1.7 * 0.138 * static_cast<double>(count),
                     qPrintable(QString::number(squares)));
        }
    }

    void crowdedBoxesAreMended() {
        Scene corner = heap(90, {0, 0}, {});
        Scene tooLongARow = test::sceneOf({{{0.5, 2}}, {{1.25, 2}}, {{2, 2}}}, {2.5, 4});
        Scene exactFit = heap(4, {1, 1}, {2, 2});
        Scene jumble = heap(1500, {}, {60, 60});
        Random random(3);
        for (Ball& ball : jumble.balls) {
            ball.position = {random.uniform(0, 60), random.uniform(0, 60)};
            ball.radius = ball.id == 1 ? 15 : random.uniform(0.05, 1);
        }
        for (Scene* scene : {&corner, &tooLongARow, &exactFit, &jumble}) {
            QVERIFY(separate(*scene) > 0);
            QVERIFY(findProblems(*scene).empty());
        }
    }

    void oneOverlapInAGasMovesFewBalls() {
        Scene scene = generateGas({.balls = 20'000, .areaFraction = 0.4});
        scene.balls[10'070].position = scene.balls[10'071].position;
        const std::size_t moved = separate(scene);
        QVERIFY(moved >= 2 && moved < 12);
        QVERIFY(findProblems(scene).empty());
    }

    void aHeapInOneDimensionBecomesARow() {
        Scene scene = heap(10, {9, 5}, {});
        scene.view.oneDimensional = true;
        separate(scene);
        for (int k = 0; k < 10; ++k) {
            CAROM_NEAR(distanceFrom(scene, k, {0.5 + k, 5}), 0, 1e-12);
        }
    }

    void failureAndCancellingLeaveTheSceneAlone() {
        Scene line = heap(11, {5, 5}, {});
        line.view.oneDimensional = true;
        for (Scene scene : {heap(130, {5, 5}, {}), heap(2, {0.8, 0.8}, {1.6, 1.6}), line}) {
            const Scene before = scene;
            QVERIFY_THROWS_EXCEPTION(CannotSeparate, separate(scene));
            QVERIFY(scene == before);
        }
        Scene scene = heap(50, {5, 5}, {});
        int calls = 0;
        QVERIFY_THROWS_EXCEPTION(CannotSeparate, separate(scene, [&calls] { return ++calls < 4; }));
        QVERIFY(scene == heap(50, {5, 5}, {}));
    }
};

QTEST_APPLESS_MAIN(SeparateTest)
#include "separate_test.moc"
