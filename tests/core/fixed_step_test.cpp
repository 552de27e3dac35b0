#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/physics/totals.h"
#include "core/simulation/rules.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

constexpr std::array classicRules{"box-reverse",         "per-axis",      "per-axis-push", "per-axis-buggy",
                                  "per-axis-push-buggy", "normal-impulse"};

Scene under(std::string rule, Scene scene, double tickLength = 0.25) {
    scene.rule = std::move(rule);
    scene.frameStep = tickLength;
    return scene;
}

History runFor(const Scene& scene, double time) {
    return runTo(*makeSimulator(scene), {.time = time});
}

/// The six rules as a tutorial would write them, with a double loop and none of Carom's parts.
struct PlainLoop {
    Scene scene;
    std::uint64_t handled = 0;

    bool is(std::string_view word) const { return scene.rule.find(word) != std::string::npos; }

    void wall(double& x, double& v, double r, double side) const {
        if (!scene.box.walls || (x > r && x < side - r)) {
            return;
        }
        if (!is("normal")) {
            v = -v;
        } else if ((x < r && v < 0) || (x > side - r && v > 0)) {
            v *= -scene.restitution.walls;
        }
        x = is("box") ? x : std::clamp(x, r, side - r);
    }

    void move(Ball& ball) const {
        ball.position += ball.velocity * scene.frameStep;
        wall(ball.position.x, ball.velocity.x, ball.radius, scene.box.width);
        wall(ball.position.y, ball.velocity.y, ball.radius, scene.box.height);
    }

    void pair(Ball& i, Ball& j) {
        const Vec2 d = j.position - i.position;
        const double reach = i.radius + j.radius;
        const double overlap = reach - length(d);
        if (overlap < 0 && !(is("box") && std::abs(d.x) <= reach && std::abs(d.y) <= reach)) {
            return;
        }
        ++handled;
        const double mi = *i.mass;
        const double mj = *j.mass;
        const Vec2 vi = i.velocity;
        const Vec2 vj = j.velocity;
        if (is("box")) {
            i.velocity = -vi;
            j.velocity = -vj;
        } else if (is("normal")) {
            const Vec2 n = direction(d);
            i.position -= mj / (mi + mj) * (overlap * n);
            j.position += mi / (mi + mj) * (overlap * n);
            const double impulse =
                (1 + scene.restitution.balls) * std::max(0.0, dot(vi - vj, n)) / (1 / mi + 1 / mj);
            i.velocity -= impulse / mi * n;
            j.velocity += impulse / mj * n;
        } else {
            if (is("push")) {
                const Vec2 v = length(vi) > length(vj) ? vi : vj;
                (length(vi) > length(vj) ? j : i).position +=
                    {v.x > 0 ? overlap : -overlap, v.y > 0 ? overlap : -overlap};
            }
            i.velocity = ((mi - mj) * vi + 2 * mj * vj) / (mi + mj);
            j.velocity = (2 * mi * vi + (is("buggy") ? mi - mj : mj - mi) * vj) / (mi + mj);
        }
    }

    void tick() {
        const bool ballByBall = is("buggy");
        for (Ball& ball : scene.balls) {
            if (!ballByBall) {
                move(ball);
            }
        }
        for (std::size_t i = 0; i < scene.balls.size(); ++i) {
            if (ballByBall) {
                move(scene.balls[i]);
            }
            for (std::size_t j = ballByBall ? 0 : i + 1; j < scene.balls.size(); ++j) {
                if (j != i) {
                    pair(scene.balls[i], scene.balls[j]);
                }
            }
        }
    }
};

/// Overlapping balls of very different sizes, so that pushes carry them across many cells.
Scene jumble(std::uint64_t seed, bool walls) {
    Random random(seed);
    Scene scene = sceneOf({}, {30, 20, walls}, {0.8, 0.6});
    for (BallId id = 1; id <= 250; ++id) {
        const double radius = id % 10 == 0 ? random.uniform(1, 3) : random.uniform(0.02, 0.5);
        const Vec2 position{random.uniform(0, 30), random.uniform(0, 20)};
        scene.balls.push_back(makeBall(id, position, radius, 2 * random.gaussianPair()));
        scene.balls.back().mass = random.uniform(1, 2);
    }
    return scene;
}

} // namespace

class FixedStepTest : public QObject {
    Q_OBJECT

private slots:
    void squaresBounceOffNothing() {
        const History run = runFor(under("box-reverse", sceneOf({{{2, 2}, {1, 1}}, {{4, 4}}})), 1);
        QVERIFY((run.end.balls == std::vector<BallState>{{{3, 3}, {-1, -1}}, {{4, 4}, {0, 0}}}));
        QCOMPARE(run.collisions.size(), 1U);
        const Collision& hit = run.collisions[0];
        QVERIFY((hit.a == CollisionSide{0, {3, 3}, {1, 1}, {-1, -1}}));
        QCOMPARE(hit.time, 1.0);
        QCOMPARE(hit.point, (Vec2{3.5, 3.5}));
        QCOMPARE(hit.impulse, std::sqrt(8.0));
        QCOMPARE(hit.notes, 0);
    }

    void perAxisIgnoresTheNormalButIsRightHeadOn() {
        const History glancing = runFor(under("per-axis", sceneOf({{{2, 5}, {1, 0}}, {{5, 5.5}}})), 3);
        QVERIFY((glancing.end.balls == std::vector<BallState>{{{4.25, 5}, {0, 0}}, {{5.75, 5.5}, {1, 0}}}));
        QCOMPARE(glancing.collisions.size(), 1U);
        const History headOn =
            runFor(under("per-axis", sceneOf({{{3, 5}, {1, 0}, 0.5, 3}, {{6, 5}, {-1, 0}}})), 2);
        QVERIFY((headOn.end.balls == std::vector<BallState>{{{4, 5}, {0, 0}}, {{7, 5}, {2, 0}}}));
    }

    void pushGoesSideways() {
        const History run = runFor(under("per-axis-push", sceneOf({{{2, 5}, {1, 0}}, {{4.125, 5}}})), 1.25);
        QVERIFY((run.end.balls == std::vector<BallState>{{{3.25, 5}, {0, 0}}, {{4.25, 4.875}, {1, 0}}}));
        QCOMPARE(run.collisions.at(0).b.position, (Vec2{4.125, 5}));
        QVERIFY(run.collisions.at(0).has(Note::Overlap));
    }

    void normalImpulseIsLateAndTunnels() {
        const History late =
            runFor(under("normal-impulse", sceneOf({{{2, 5}, {1, 0}}, {{4.125, 5}}}, {}, {0.5, 1})), 1.25);
        QVERIFY(
            (late.end.balls == std::vector<BallState>{{{3.1875, 5}, {0.25, 0}}, {{4.1875, 5}, {0.75, 0}}}));
        QCOMPARE(late.end.ledger.energyLost, 0.1875);
        const History fast = runFor(under("normal-impulse", sceneOf({{{1, 5}, {12, 0}}, {{5.5, 5}}})), 0.5);
        QVERIFY(fast.collisions.empty());
        QCOMPARE(fast.end.balls[0].position, (Vec2{7, 5}));
    }

    void theSlipLosesEnergyAndPairsRepeat() {
        // vi' = (2 * 1 + 2 * -1) / 4 = 0 and vj' = (6 * 1 + 2 * -1) / 4 = 1, where the true formula gives 2.
        const Scene scene = sceneOf({{{4, 5}, {1, 0}, 0.5, 3}, {{4.5, 5}, {-1, 0}}});
        const History run = runFor(under("per-axis-buggy", scene), 0.25);
        QCOMPARE(run.collisions.size(), 2U);
        QCOMPARE(run.collisions[0].b.after, (Vec2{1, 0}));
        QCOMPARE(run.collisions[0].energyLost, 1.5);
        QVERIFY(!run.collisions[0].has(Note::Repeat) && run.collisions[1].has(Note::Repeat));
        QVERIFY(run.collisions[1].a.ball == 0 && run.collisions[1].event == 1);
        QCOMPARE(run.collisions[1].normal, (Vec2{1, 0}));
        QCOMPARE(run.collisions[1].impulse, -1.5); // It pulls a parting pair together.
    }

    void matchesTheTutorialsOwnPrograms() {
        struct Known {
            const char* rule;
            double side;
            double ticks;
            std::uint64_t pairCollisions;
            std::vector<std::array<double, 7>> balls; ///< x, y, vx, vy, radius, and x, y at the end.
        };
        const std::vector<Known> knowns{
            {"per-axis-buggy",
             600,
             3000,
             20,
             {{350, 553, 1, 1, 30, 122.589554, 125.046585},
              {198, 357, -1, -1, 24, 164.024539, 80.78103},
              {251, 570, 1, 1, 24, 419.090271, 476.243725},
              {485, 231, 1, 1, 30, 220.753311, 349.460126},
              {573, 313, 1, 1, 27, 122.938915, 305.154046}}},
            {"per-axis-buggy",
             600,
             3000,
             400,
             {{465, 198, 1, -1, 28, 526.74734, 345.222757},
              {367, 404, -1, 1, 30, 489.088373, 539.745928},
              {471, 416, 1, -1, 23, 428.587399, 188.72821},
              {405, 90, 1, 1, 25, 363.891556, 138.807268},
              {533, 514, 1, 1, 21, 467.54024, 496.024697}}},
            {"per-axis-push-buggy",
             600,
             800,
             25,
             {{350, 553, 1, 1, 30, 53.081403, 350.518026},
              {197, 358, -1, -1, 21, 188.930876, 31.434925},
              {250, 572, 1, 1, 21, 297.325581, 506.986476},
              {485, 230, 1, 1, 29, 544.278526, 327.569165},
              {574, 313, 1, 1, 26, 467.913131, 455.499699},
              {46, 77, 1, 1, 30, 561.887942, 547.4784},
              {164, 368, 1, 1, 27, 487.45154, 103.627529},
              {547, 56, 1, 1, 21, 110.6009, 244.373599},
              {424, 530, -1, -1, 22, 133.316795, 142.121036},
              {59, 41, 1, 1, 20, 346.257087, 458.923925}}},
            {"per-axis-push-buggy",
             600,
             800,
             13,
             {{466, 198, 1, -1, 27, 334.959728, 337.254184},
              {367, 404, -1, 1, 30, 88.938469, 216.068407},
              {473, 417, 1, -1, 20, 232.718234, 287.491733},
              {406, 88, 1, 1, 22, 560.264277, 247.835926},
              {536, 517, 1, 1, 17, 204, 185},
              {38, 334, 1, -1, 27, 522.819192, 173.266709},
              {40, 565, 1, 1, 21, 69.292479, 554.273822},
              {252, 132, -1, -1, 15, 219.427156, 437.382418},
              {252, 131, 1, 1, 16, 16, 136.794819},
              {212, 21, -1, 1, 20, 579.228631, 395.010406}}},
            {"box-reverse",
             500,
             500,
             4,
             {{428, 187, 10, 10, 30, 228, 67},
              {58, 80, 10, 10, 30, 118, 80},
              {267, 417, 10, 10, 30, 447, 297}}},
            {"box-reverse",
             500,
             500,
             26,
             {{331, 232, 10, 10, 30, 111, 32},
              {160, 264, 10, 10, 30, 260, 24},
              {351, 155, 10, 10, 30, 351, 115}}},
        };
        for (const Known& known : knowns) {
            Scene scene = under(known.rule, sceneOf({}, {known.side, known.side}), 1);
            scene.massLaw = {1, 1};
            for (const auto& b : known.balls) {
                scene.balls.push_back(makeBall(nextBallId(scene), {b[0], b[1]}, b[4], {b[2], b[3]}));
            }
            const Frame end = runFor(scene, known.ticks).end;
            QCOMPARE(end.ledger.pairCollisions, known.pairCollisions);
            for (std::size_t i = 0; i < known.balls.size(); ++i) {
                CAROM_NEAR(length(end.balls[i].position - Vec2{known.balls[i][5], known.balls[i][6]}), 0,
                           1e-5);
            }
        }
    }

    void theGridGivesThePlainDoubleLoopsBits() {
        std::uint64_t seed = 0;
        for (const char* rule : classicRules) {
            for (const bool walls : {true, false}) {
                const Scene scene = under(rule, jumble(++seed, walls), 0.1);
                PlainLoop plain{scene};
                for (int tick = 0; tick < 30; ++tick) {
                    plain.tick();
                }
                const Frame end = runFor(scene, 3).end;
                QVERIFY(plain.handled > 300);
                QCOMPARE(end.ledger.pairCollisions, plain.handled);
                QVERIFY2(end.balls == startFrame(plain.scene).balls, rule);
            }
        }
    }

    void recordsAccountForEveryChange() {
        for (const char* rule : classicRules) {
            const Scene scene = under(rule, jumble(20, true), 0.1);
            const History run = runFor(scene, 1);
            std::vector<BallState> replay = startFrame(scene).balls;
            for (const Collision& collision : run.collisions) {
                QVERIFY(std::exchange(replay[collision.a.ball].velocity, collision.a.after) ==
                        collision.a.before);
                QVERIFY(!collision.isPair() || std::exchange(replay[collision.b.ball].velocity,
                                                             collision.b.after) == collision.b.before);
            }
            QVERIFY(
                std::ranges::equal(replay, run.end.balls, {}, &BallState::velocity, &BallState::velocity));
            const Totals start = totalsOf(scene, startFrame(scene));
            const Totals end = totalsOf(scene, run.end);
            CAROM_NEAR(end.kineticEnergy + run.end.ledger.energyLost, start.kineticEnergy,
                       1e-11 * (start.kineticEnergy + end.kineticEnergy));
            if (scene.rule != "box-reverse" && !scene.rule.ends_with("buggy")) {
                CAROM_NEAR(length(end.momentum - run.end.ledger.wallImpulse - start.momentum), 0, 1e-9);
            }
        }
    }

    void pausesInsideATickAndShowsTheLastWholeOne() {
        for (const char* rule : classicRules) {
            const Scene scene = under(rule, jumble(21, true), 0.1);
            const auto simulator = makeSimulator(scene);
            QCOMPARE(simulator->advance({.time = 0.5}, 300, nullptr), Outcome::Paused);
            QVERIFY(frameOf(*simulator) == startFrame(scene));
            const History whole = runFor(scene, 0.5);
            QVERIFY(runTo(*simulator->clone(), {.time = 0.5}).end == whole.end);
            const auto stepped = makeSimulator(scene);
            test::CollisionLog log;
            while (stepped->advance({.time = 0.5}, 1, &log) == Outcome::Paused) {
            }
            QVERIFY(log.collisions == whole.collisions && frameOf(*stepped) == whole.end);
        }
    }

    void workGrowsInProportionToTheBalls() {
        for (const char* rule : classicRules) {
            const Scene gas =
                under(rule, generateGas({.balls = 5000, .areaFraction = 0.3, .maxRadius = 50}), 0.02);
            QCOMPARE(makeSimulator(gas)->advance({.time = 0.02}, 5 * gas.balls.size(), nullptr),
                     Outcome::Reached);
        }
    }

    void stopsAtTheLastWholeTick() {
        const Scene scene = under("per-axis", sceneOf({{{5, 5}, {1, 0}}}), 0.1);
        QCOMPARE(runFor(scene, 0.3).end.time, 0.3); // 0.3 / 0.1 rounds to below 3.
        QCOMPARE(runFor(scene, 0.3 - 1e-8).end.time, 0.2);
        QCOMPARE(runFor(under("per-axis", sceneOf({{{0.5, 5}}})), 1e15).end.time, 1e15);
    }

    void knowsWhenNothingMoreCanCome() {
        const Scene open = sceneOf({{{1, 5}, {1, 0}}, {{500, 5}}, {{5, 8}, {0, 1}}}, {10, 10, false});
        for (const char* rule : classicRules) {
            const History run = runTo(*makeSimulator(under(rule, open)), {.pairCollisions = 100});
            QCOMPARE(run.outcome, Outcome::Exhausted);
            QVERIFY(run.end.ledger.pairCollisions > 0 && run.end.ledger.wallCollisions == 0);
            QCOMPARE(runTo(*makeSimulator(under(rule, sceneOf({{{5, 5}}}))), {.collisions = 1}).outcome,
                     Outcome::Exhausted);
            QCOMPARE(runTo(*makeSimulator(under(rule, {})), {}).outcome, Outcome::Exhausted);
        }
    }

    void blowingUpIsAFailureWithAMessage() {
        // Two balls with no room to part, whose speeds the slip multiplies each tick.
        const Scene trapped = sceneOf({{{0.5, 0.6}, {1, 0.5}, 0.5, 1}, {{0.6, 0.6}, {}, 0.5, 3}}, {1.2, 1.2});
        for (const Scene& scene :
             {under("per-axis-buggy", trapped), under("normal-impulse", trapped, 1e300)}) {
            const auto simulator = makeSimulator(scene);
            const History run = runTo(*simulator, {.time = 1e5 * scene.frameStep});
            QCOMPARE(run.outcome, Outcome::Failed);
            QVERIFY(simulator->failure().find("blew up in tick") != std::string::npos);
            QVERIFY(std::isfinite(totalsOf(scene, run.end).kineticEnergy + simulator->ledger().energyLost));
            QCOMPARE(simulator->advance({}, 1, nullptr), Outcome::Failed);
        }
    }
};

QTEST_APPLESS_MAIN(FixedStepTest)
#include "fixed_step_test.moc"
