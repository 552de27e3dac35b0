#include "core/catalog/generators.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"
#include "core/scene/problems.h"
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
};

QTEST_APPLESS_MAIN(GeneratorsTest)
#include "generators_test.moc"
