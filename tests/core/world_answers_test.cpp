#include "core/event_driven/exact_simulator.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using test::sceneOf;

namespace {

/// A scene, and what a closed form says of it at a time. What is left empty is not checked.
struct Answer {
    Scene scene;
    double time = 0;
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    std::vector<double> spins;
    std::optional<std::vector<double>> rows; ///< The time of every collision.
    std::optional<double> energyLost;
    double tolerance = 1e-10;
};

const std::vector<double> noRows;

void add(const char* name, const Answer& answer) {
    QTest::newRow(name) << answer;
}

Scene falling(Scene scene, Friction friction = {}) {
    scene.gravity = {0, -10};
    scene.friction = friction;
    return scene;
}

Scene withChain(Scene scene, std::vector<Vec2> corners) {
    for (std::size_t k = 1; k < corners.size(); ++k) {
        scene.barriers.push_back({k, "", corners[k - 1], corners[k]});
    }
    return scene;
}

/// Pins all but the first ball.
Scene pinned(Scene scene) {
    for (std::size_t k = 1; k < scene.balls.size(); ++k) {
        scene.balls[k].pinned = true;
    }
    return scene;
}

Scene dropped(double restitution, double sideways = 0) {
    return falling(sceneOf({{{1, 5.5}, {sideways, 0}}}, {}, {1, restitution}));
}

Answer stack(int balls, double topMass, double tolerance) {
    Answer answer{.scene = falling(sceneOf({}, {10, 200}, {0.5, 0.5})),
                  .time = 100,
                  .rows = noRows,
                  .tolerance = tolerance};
    for (int k = 0; k < balls; ++k) {
        answer.scene.balls.push_back(makeBall(k + 1, {5, 0.5 + k}, 0.5));
        answer.positions.push_back({5, 0.5 + k});
    }
    answer.scene.balls.back().mass = topMass;
    return answer;
}

/// One second on a slope whose sine is 0.6.
Answer ramp(double friction, double inertia, double acceleration, double rimAcceleration) {
    const Vec2 start{2.1, 6.8};
    const Vec2 down{0.8, -0.6};
    Scene scene = withChain(falling(sceneOf({{start}}), {0, friction}), {{1, 7}, {9, 1}});
    scene.balls[0].inertia = inertia;
    return {scene,
            1,
            {start + down * (acceleration / 2)},
            {down * acceleration},
            {-rimAcceleration / 0.5},
            noRows,
            {},
            1e-9};
}

void addObstacles() {
    add("a pinned ball turns a ball and stays", {.scene = pinned(sceneOf({{{2, 5.6}, {1, 0}}, {{5, 5}}})),
                                                 .time = 3,
                                                 .velocities = {{-0.28, 0.96}, {}},
                                                 .rows = {{2.2}}});
    add("a barrier mirrors", {.scene = withChain(sceneOf({{{3, 6}, {1, 0}}}), {{2, 2}, {8, 8}}),
                              .time = 3,
                              .velocities = {{0, 1}},
                              .rows = {{3 - std::numbers::sqrt2 / 2}}});
    add("its end is a point", {.scene = withChain(sceneOf({{{2, 5}, {1, 0}}}), {{5, 0}, {5, 4.7}}),
                               .time = 3,
                               .velocities = {{-0.28, 0.96}},
                               .rows = {{2.6}}});
    add("two in line act as one",
        {.scene = withChain(sceneOf({{{3, 7.5}, {1, -1}}}, {}, {1, 0.5}), {{1, 5}, {5, 5}, {9, 5}}),
         .time = 3,
         .positions = {{6, 6}},
         .velocities = {{1, 0.5}},
         .rows = {{2}}});
}

void addFlights() {
    add("an elastic ball regains its height", {.scene = dropped(1),
                                               .time = 5.5,
                                               .positions = {{1, 4.25}},
                                               .velocities = {{0, 5}},
                                               .rows = {{1, 3, 5}}});
    add("each bounce is half as long", {.scene = dropped(0.5),
                                        .time = 2.8,
                                        .rows = {{1, 2, 2.5, 2.75}},
                                        .energyLost = 50 * (1 - 1.0 / 256)});
    add("light on heavy", {falling(sceneOf({{{5, 5.5}, {}, 0.5, 9}, {{5, 6.5}}})),
                           1.1,
                           {{5, 1.05}, {5, 4.05}},
                           {{0, 5}, {0, 25}}});
    add("a straight aim hits a falling ball", {.scene = falling(sceneOf({{{1, 5}, {8, 6}}, {{5, 8}}})),
                                               .time = 0.5,
                                               .velocities = {{0, -5}, {8, 1}},
                                               .rows = {{0.4}}});
    add("a sleeper passes a blow to the floor and back", {.scene = falling(sceneOf({{{5, 6.5}}, {{5, 0.5}}})),
                                                          .time = 2,
                                                          .positions = {{5, 6.5}, {5, 0.5}},
                                                          .velocities = {{}, {}},
                                                          .tolerance = 1e-9});
}

void addMaterials() {
    Scene scene = sceneOf({{{2, 1.5}, {1, -1}}});
    scene.friction.walls = 1;
    add("a rough floor grips",
        {.scene = scene, .time = 2, .velocities = {{2.0 / 3, 1}}, .spins = {-4.0 / 3}});
    scene = sceneOf({{{4, 5}, {1, 0.3}}, {{5, 5}}});
    scene.friction.balls = 0.02;
    add("smoother rims slide",
        {.scene = scene, .time = 1, .velocities = {{0, 0.28}, {1, 0.02}}, .spins = {-0.08, -0.08}});
    scene = sceneOf({{{2, 2}, {0, -1}}, {{6, 2}, {0, -1}}}, {}, {1, 0.75});
    scene.balls[0].restitution = 0.25;
    add("a ball's own restitution", {.scene = scene, .time = 2, .velocities = {{0, 0.25}, {0, 0.75}}});
    scene = sceneOf({{{5, 5}}, {{6, 5}, {}, 0.5, 3}});
    scene.balls[0].storedEnergy = 6;
    add("an explosion",
        {.scene = scene, .time = 1, .velocities = {{-3, 0}, {1, 0}}, .rows = {{0}}, .energyLost = -6});
    scene.sticking = scene.balls[0].stuck = scene.balls[1].stuck = true;
    add("it parts a pair that starts stuck", {.scene = scene, .time = 1, .velocities = {{-3, 0}, {1, 0}}});
    scene = sceneOf({{{4, 5}}, {{5, 5}}, {{6, 5}}});
    scene.balls[1].pinned = true;
    scene.balls[1].storedEnergy = 4;
    add("a pin's energy goes to both neighbours",
        {.scene = scene, .time = 1, .velocities = {{-2, 0}, {}, {2, 0}}});
    scene = sceneOf({{{2.4, 5}, {1, 0}, 0.5, 3}, {{5, 3.8}, {0, 1}}});
    scene.sticking = true;
    add("a crash at a crossing",
        {.scene = scene, .time = 3, .velocities = {{0.75, 0.25}, {0.75, 0.25}}, .energyLost = 0.75});
    scene = pinned(falling(sceneOf({{{5, 8}}, {{5, 2}}})));
    scene.sticking = true;
    add("stuck to a pin", {.scene = scene,
                           .time = 50,
                           .positions = {{5, 3}, {5, 2}},
                           .velocities = {{}, {}},
                           .rows = {{1}},
                           .energyLost = 50});
}

void addLastingContacts() {
    add("endless bounces end", {.scene = dropped(0.5),
                                .time = 1e9,
                                .positions = {{1, 0.5}},
                                .velocities = {{}},
                                .energyLost = 50,
                                .tolerance = 1e-6});
    add("a dead ball slides on", {.scene = dropped(0, 1),
                                  .time = 4,
                                  .positions = {{5, 0.5}},
                                  .velocities = {{1, 0}},
                                  .rows = {{1}},
                                  .tolerance = 1e-6});
    add("a stack of 5", stack(5, 1, 1e-6));
    add("a million kilograms on one", stack(2, 1e6, 1e-6));
    add("a stack of 100", stack(100, 1, 1e-3));
    add("at rest on two pins",
        {.scene = pinned(falling(sceneOf({{{5, 3}}, {{4.4, 1}}, {{5.6, 1}}}, {}, {0.5, 0.5}))),
         .time = 20,
         .positions = {{5, 1.8}},
         .velocities = {{}},
         .tolerance = 1e-6});
    add("at rest in a V",
        {.scene = withChain(falling(sceneOf({{{4.5, 4}}}, {}, {0.5, 0.5})), {{1, 5}, {5, 1}, {9, 5}}),
         .time = 20,
         .positions = {{5, 1 + std::numbers::sqrt2 / 2}},
         .velocities = {{}},
         .tolerance = 1e-6});
    add("a smooth ramp", ramp(0, 0.5, 6, 0));
    add("a disk rolls", ramp(0.5, 0.5, 4, 4));
    add("a ring rolls", ramp(0.5, 1, 3, 3));
    add("a disk slips", ramp(0.1, 0.5, 6 - 0.8, 0.8 / 0.5));
    const Scene slide = falling(sceneOf({{{1, 0.5}, {3, 0}}}), {0, 0.2});
    add("sliding ends in rolling",
        {.scene = slide, .time = 1, .velocities = {{2, 0}}, .spins = {-4}, .tolerance = 1e-9});
    add("a quarter of a metre later",
        {.scene = slide, .time = 1, .positions = {{3.25, 0.5}}, .tolerance = 1e-5});
    add("a cradle on the floor",
        {.scene = falling(sceneOf({{{1, 0.5}, {2, 0}}, {{4, 0.5}}, {{5, 0.5}}, {{6, 0.5}}})),
         .time = 2,
         .positions = {{3, 0.5}, {4, 0.5}, {5, 0.5}, {8, 0.5}},
         .velocities = {{}, {}, {}, {2, 0}},
         .tolerance = 1e-3});
    add("over a joint", {.scene = withChain(falling(sceneOf({{{2, 5.5}, {2, 0}}})), {{1, 5}, {5, 5}, {9, 5}}),
                         .time = 3,
                         .positions = {{8, 5.5}},
                         .velocities = {{2, 0}},
                         .rows = noRows,
                         .tolerance = 1e-6});
}

} // namespace

/// Closed forms with gravity, barriers and materials. g = 10, m = 1 and r = 0.5 unless a row says otherwise.
class WorldAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void endsAsTheClosedFormSays_data() {
        QTest::addColumn<Answer>("answer");
        addObstacles();
        addFlights();
        addMaterials();
        addLastingContacts();
    }

    void endsAsTheClosedFormSays() {
        QFETCH(const Answer, answer);
        const auto [outcome, end, rows] = test::runTo(*makeExactSimulator(answer.scene), {answer.time});
        for (std::size_t k = 0; k < answer.positions.size(); ++k) {
            CAROM_NEAR(length(end.balls[k].position - answer.positions[k]), 0, answer.tolerance);
        }
        for (std::size_t k = 0; k < answer.velocities.size(); ++k) {
            CAROM_NEAR(length(end.balls[k].velocity - answer.velocities[k]), 0, answer.tolerance);
        }
        for (std::size_t k = 0; k < answer.spins.size(); ++k) {
            CAROM_NEAR(end.details[k].spin, answer.spins[k], answer.tolerance);
        }
        if (answer.rows) {
            QCOMPARE(rows.size(), answer.rows->size());
            for (std::size_t k = 0; k < rows.size(); ++k) {
                CAROM_NEAR(rows[k].time, (*answer.rows)[k], 1e-10);
            }
        }
        if (answer.energyLost) {
            CAROM_NEAR(end.ledger.energyLost, *answer.energyLost, answer.tolerance);
        }
        if (answer.time < 1e3) {
            CAROM_NEAR(test::ledgerError(answer.scene, end), 0, 1e-9);
        }
    }

    /// It leaves where gravity can no longer bend its path enough: at a cosine of (2 + v^2 / (g R)) / 3.
    void aBallLeavesAPinnedBall() {
        const Scene scene = pinned(falling(sceneOf({{{5, 6}, {0.5, 0}}, {{5, 5}}})));
        const double cosine = (2 + 0.025) / 3;
        const Frame end = test::runTo(*makeExactSimulator(scene), {1}).end;
        CAROM_NEAR(end.balls[0].velocity.x, std::sqrt(10 * cosine) * cosine, 1e-3);
        CAROM_NEAR(end.ledger.energyLost, 0, 1e-3);
    }

    void aSleepingPileCostsNothing() {
        const auto simulator = makeExactSimulator(stack(50, 1, 0).scene);
        simulator->advance({1}, unlimited, nullptr);
        QVERIFY(simulator->advance({1e12}, 100, nullptr) == Outcome::Reached);
        QVERIFY(simulator->advance({.collisions = 1}, 100, nullptr) == Outcome::Exhausted);
    }
};

QTEST_APPLESS_MAIN(WorldAnswersTest)
#include "world_answers_test.moc"
