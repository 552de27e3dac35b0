#include "core/authoring/generators.h"
#include "core/physics/problems.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;

namespace {

double coveredShare(const Scene& scene) {
    double area = 0;
    for (const Ball& ball : scene.balls) {
        area += std::numbers::pi * ball.radius * ball.radius;
    }
    return area / (scene.box.width * scene.box.height);
}

/// Whether the scene is sound with these balls added, as if it had walls.
bool fitsInto(Scene scene, const std::vector<Ball>& added) {
    const BallId firstFree = nextBallId(scene);
    for (std::size_t k = 0; k < added.size(); ++k) {
        if (added[k].id != firstFree + k) {
            return false;
        }
    }
    scene.balls.insert(scene.balls.end(), added.begin(), added.end());
    scene.box.walls = true;
    return findProblems(scene).empty() && !brokenLimit(scene);
}

std::size_t touchingPairs(const std::vector<Ball>& balls) {
    std::size_t pairs = 0;
    for (const Ball& a : balls) {
        for (const Ball& b : balls) {
            pairs += a.id < b.id && std::abs(length(a.position - b.position) - a.radius - b.radius) < 1e-12;
        }
    }
    return pairs;
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void gasHasItsCountAndFractionAndNoOverlap() {
        std::vector<GasRecipe> recipes{{1, 0.78},
                                       {4, 0.78},
                                       {1000, 0.85},
                                       {5003, 0.85},
                                       {3000, 0.001},
                                       {2000, 0.55, 1, 100},
                                       {1500, 0.8, 1, 100},
                                       {1000, 0.78, 1, 1.4},
                                       {500, 0.3, 1e-9, 1e-9},
                                       {500, 0.7, 1e3, 1e3}};
        for (std::size_t count = 1; count <= 60; ++count) {
            recipes.push_back({count, 0.5});
        }
        for (const GasRecipe& recipe : recipes) {
            const Scene scene = generateGas(recipe);
            QCOMPARE(scene.balls.size(), recipe.balls);
            QCOMPARE(scene.box.width, scene.box.height);
            CAROM_NEAR(coveredShare(scene), recipe.areaFraction, 1e-12);
            QVERIFY(findProblems(scene).empty());
            QVERIFY(!brokenLimit(scene));
            const Totals totals = totalsOf(scene, startFrame(scene));
            CAROM_NEAR(length(totals.momentum) / totals.mass, 0, 1e-14);
        }
    }

    void gasVelocitiesAreGaussian() {
        const Scene scene = generateGas({.balls = 40'000, .areaFraction = 0.3, .speed = 3});
        double second = 0;
        double fourth = 0;
        for (const Ball& ball : scene.balls) {
            for (const double v : {ball.velocity.x / 3, ball.velocity.y / 3}) {
                second += v * v / 80'000;
                fourth += v * v * v * v / 80'000;
            }
        }
        CAROM_NEAR(second, 1, 0.02);
        CAROM_NEAR(fourth, 3, 0.14);
    }

    void oneSeedGivesOneGas() {
        QVERIFY(generateGas({.seed = 5}) == generateGas({.seed = 5}));
        QVERIFY(generateGas({.seed = 5}).balls != generateGas({.seed = 6}).balls);
    }

    void impossibleGasesAreRefused() {
        for (const GasRecipe& recipe : std::vector<GasRecipe>{{0, 0.3},
                                                              {2'000'001, 0.3},
                                                              {10, 0},
                                                              {10, NAN},
                                                              {10, 1e-20},
                                                              {1, 0.8},
                                                              {2, 0.55},
                                                              {1000, 0.92},
                                                              {10, 0.3, 2, 1},
                                                              {10, 0.3, 0, 1},
                                                              {10, 0.3, 1, 1, -1},
                                                              {100, 0.3, 1, 1, 1e9}}) {
            QVERIFY_THROWS_EXCEPTION(CannotGenerate, generateGas(recipe));
        }
    }

    void randomBallsKeepToTheirRangesAndAvoidTheScene() {
        Scene scene = test::sceneOf({{{5, 5}, {}, 3}, {{1, 1}}}, {16, 10, false});
        scene.balls[0].id = 40;
        for (const std::size_t count : {1, 30, 200}) {
            const auto balls = randomBalls(scene, {count, 0.2, 0.5, 1, 2, false, count});
            QCOMPARE(balls.size(), count);
            QVERIFY(fitsInto(scene, balls));
            const auto coloured = randomBalls(scene, {count, 0.2, 0.5, 1, 2, true, count});
            for (std::size_t k = 0; k < count; ++k) {
                CAROM_NEAR(balls[k].radius, 0.35, 0.15);
                CAROM_NEAR(length(balls[k].velocity), 1.5, 0.5);
                QVERIFY(balls[k].color == paletteColor(balls[k].id) && coloured[k].color != balls[k].color);
                QCOMPARE(coloured[k].position, balls[k].position);
            }
        }
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, randomBalls(scene, {140, 0.5, 0.5}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, randomBalls(scene, {1, 4.9, 4.9}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, randomBalls(scene, {1, 6, 6}));
    }

    void gasFillsTheScenesOwnBox() {
        for (Scene scene : {test::sceneOf({}, {30, 4}), test::sceneOf({{{5, 5}, {}, 1.5}})}) {
            const auto balls = gasBalls(scene, {500, 0.65});
            QVERIFY(fitsInto(scene, balls));
            scene.balls = balls;
            CAROM_NEAR(coveredShare(scene), 0.65, 1e-12);
        }
    }

    void oneDimensionalScenesStayOnTheLine() {
        Scene scene = test::sceneOf({{{4, 1}}}, {20, 2});
        scene.view.oneDimensional = true;
        for (const auto& balls :
             {randomBalls(scene, {22, 0.3, 0.5}), gasBalls(scene, {50, 0.9}),
              touchingRow(scene, {3, 0.5, {6, 7}}), ballGrid(scene, {3, 1, 0.5, 1, {10, 0}})}) {
            QVERIFY(fitsInto(scene, balls));
            QVERIFY(std::ranges::all_of(
                balls, [](const Ball& b) { return b.position.y == 1 && b.velocity.y == 0; }));
        }
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, randomBalls(scene, {19, 0.5, 0.5}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, triangularRack(scene, {2, 0.2, {10, 1}}));
    }

    void patternsTouchWhereTheyShould() {
        const Scene scene = test::sceneOf({{{9, 9}}});
        const auto row = touchingRow(scene, {10, 0.5, {0.5, 3}});
        const auto rack = triangularRack(scene, {5, 0.3, {4, 5}});
        const auto grid = ballGrid(scene, {4, 3, 0.5, 0, {5, 5}});
        QVERIFY(fitsInto(scene, row) && fitsInto(scene, rack) && fitsInto(scene, grid));
        QCOMPARE(touchingPairs(row), 9U);
        QCOMPARE(touchingPairs(rack), 30U);
        QCOMPARE(touchingPairs(grid), 17U);
        QCOMPARE(rack.front().position, (Vec2{4, 5}));
        QVERIFY(rack.back().position.x > 6);
        QCOMPARE(grid.front().position, (Vec2{3.5, 4}));
        QCOMPARE(touchingRow(scene, {2, 0.5, {1, 1}, 0.25})[1].position, (Vec2{2.25, 1}));

        QVERIFY_THROWS_EXCEPTION(CannotGenerate, touchingRow(scene, {11, 0.5, {0.5, 3}}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, touchingRow(scene, {9, 0.5, {1, 9}}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, touchingRow(scene, {2, 0.5, {1, 1}, -0.1}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, triangularRack(scene, {~std::size_t{0}, 0.5, {1, 1}}));
        QVERIFY_THROWS_EXCEPTION(CannotGenerate, ballGrid(scene, {0, 3, 0.5, 0, {5, 5}}));
    }
};

QTEST_APPLESS_MAIN(GeneratorsTest)
#include "generators_test.moc"
