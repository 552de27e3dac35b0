#include "core/authoring/examples.h"
#include "core/authoring/generators.h"
#include "core/event_driven/exact_simulator.h"
#include "core/physics/contact_solver.h"
#include "core/physics/problems.h"
#include "core/physics/totals.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using test::sceneOf;

namespace {

Frame endOf(const Scene& scene, double time) {
    return test::runTo(*makeExactSimulator(scene), {time}).end;
}

/// A cue that meets a touching rack of 15 at time 1, `offset` metres off its axis.
Scene rackBreak(double offset) {
    Scene scene = sceneOf({{{10, 20 + offset}, {1, 0}}}, {40, 40});
    for (const Ball& ball : triangularRack(scene, {.rows = 5, .radius = 0.5, .apex = {12, 20}})) {
        scene.balls.push_back(ball);
    }
    return scene;
}

/// The velocities that stiff elastic disks of unit mass and diameter end with, by Hertz's force and small
/// steps. The cue starts in contact.
std::vector<Vec2> hertzBreak() {
    std::vector<BallState> balls = startFrame(rackBreak(0)).balls;
    balls[0].position.x += 1;
    constexpr double step = 1e-6;
    for (int tick = 0; tick < 10'000; ++tick) {
        for (std::size_t a = 0; a < balls.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const Vec2 offset = balls[b].position - balls[a].position;
                const double depth = std::max(0.0, 1 - length(offset));
                const Vec2 kick = offset * (1e10 * depth * std::sqrt(depth) * step);
                balls[a].velocity -= kick;
                balls[b].velocity += kick;
            }
        }
        for (BallState& ball : balls) {
            ball.position += ball.velocity * step;
        }
    }
    std::vector<Vec2> velocities(balls.size());
    std::ranges::transform(balls, velocities.begin(), &BallState::velocity);
    return velocities;
}

} // namespace

/// Events of several contacts, and what may and may not affect them.
class WavesTest : public QObject {
    Q_OBJECT

private slots:
    /// A ball falls into a right-angled corner, along which a third, slanted contact is redundant.
    void solverStopsEveryApproachAndNeverPulls() {
        ContactSolver solver;
        const std::uint32_t ball = solver.addBody(0.5);
        const Vec2 velocity{3, -4};
        for (const Vec2 normal : {Vec2{1, 0}, Vec2{0, -1}, Vec2{0.6, -0.8}, Vec2{-1, 0}}) {
            solver.add({ball, ContactSolver::fixedBody, normal, dot(velocity, normal)});
        }
        solver.solve(1e-14);
        Vec2 push;
        for (const ContactSolver::Row& row : solver.rows()) {
            QVERIFY(row.impulse >= 0);
            push += row.impulse * row.normal;
        }
        CAROM_NEAR(length(push - 2 * velocity), 0, 1e-12);
    }

    void rackScattersMuchAsElasticDisksDo() {
        const Frame end = endOf(rackBreak(0), 1.001);
        const std::vector<Vec2> real = hertzBreak();
        for (std::size_t ball = 0; ball < real.size(); ++ball) {
            CAROM_NEAR(length(end.balls[ball].velocity), length(real[ball]), 0.08);
        }
        QVERIFY(std::ranges::count(end.balls, Vec2{}, &BallState::velocity) <= 1);
    }

    void smallChangeOfAimMakesASmallChange() {
        const Frame centred = endOf(rackBreak(0), 1.001);
        for (const double offset : {1e-9, 1e-7, 1e-5}) {
            const Frame end = endOf(rackBreak(offset), 1.001);
            for (std::size_t ball = 0; ball < end.balls.size(); ++ball) {
                CAROM_NEAR(length(end.balls[ball].velocity - centred.balls[ball].velocity), 0, 10 * offset);
            }
        }
    }

    /// At restitution 1/2 a ball keeps 1/4 of its own speed and takes 3/4 of the other's, three times over.
    void farBallChangesNothing() {
        for (const double speed : {0.0, 100.0, 1e9}) {
            const Scene scene = sceneOf({{{2, 2}, {0.1, 0}}, {{3.1, 2}}, {{4.1001, 2}}, {{5, 8}, {0, speed}}},
                                        {10, 10, false}, {0.5, 1});
            const Frame end = endOf(scene, 1.1);
            CAROM_NEAR(end.balls[0].velocity.x, 0.0203125, 1e-15);
            CAROM_NEAR(end.balls[1].velocity.x, 0.0234375, 1e-15);
            CAROM_NEAR(end.balls[2].velocity.x, 0.05625, 1e-15);
        }
    }

    /// Nor does a small one, whose radius once set how long the floor lasts.
    void farSmallBallChangesNothing() {
        Scene scene = sceneOf({{{2, 5}, {1, 0}}, {{4, 5}}, {{5.1, 5}}}, {100, 10}, {0.05, 1});
        const Frame alone = endOf(scene, 20);
        scene.balls.push_back(makeBall(4, {50, 9}, 0.01));
        const Frame watched = endOf(scene, 20);
        for (std::size_t ball = 0; ball < 3; ++ball) {
            CAROM_NEAR(length(watched.balls[ball].velocity - alone.balls[ball].velocity), 0, 1e-12);
        }
    }

    void slowPairCollidesBesideAFastBall() {
        const Scene scene = sceneOf({{{2, 2}, {1e-4, 0}}, {{3.00001, 2}}, {{5, 8}, {1e9, 0}}}, {}, {1, 0});
        const Frame end = endOf(scene, 0.2);
        QCOMPARE(end.ledger.pairCollisions, 1U);
        CAROM_NEAR(end.balls[1].position.x, 3.00002, 1e-12);
    }

    void slowBallsDoNotCreep() {
        const Scene dead =
            sceneOf({{{0.1, 0.5}, {400, 0}, 0.005}, {{0.5, 0.5}, {}, 0.005}, {{0.51, 0.5}, {}, 0.005}},
                    {1, 1}, {0, 0});
        for (const Scene& scene : {dead, findExample("pool-break")->make(1)}) {
            for (const double time : {60.0, 1e12, 1e30}) {
                const Frame end = endOf(scene, time);
                CAROM_NEAR(test::deepestOverlap(scene, end), 0, 1e-7);
                QVERIFY(findProblems(startingFrom(scene, end)).empty());
            }
        }
    }

    /// Its speed is far below the ball's, but it is no rounding.
    void planetRecoils() {
        for (const double x : {3.0, 2.0}) { // With and without a third ball that touches.
            const Scene scene = sceneOf({{{x, 5}, {1, 0}}, {{5, 5}, {}, 1.5, 6e24}, {{x, 6}}});
            const Frame end = endOf(scene, 1.5);
            CAROM_NEAR(end.balls[1].velocity.x * 6e24, 2, 1e-12);
        }
    }

    void saysWhatALockTookAtRestitutionOne() {
        for (const double restitution : {1.0, 0.5}) {
            const auto simulator =
                makeExactSimulator(sceneOf({{{0.5, 5}, {3, 1}}}, {1, 10}, {restitution, restitution}));
            simulator->advance({1}, unlimited, nullptr);
            CAROM_NEAR(simulator->energyLostToElasticLocks(), restitution == 1 ? 4.5 : 0, 1e-12);
        }
    }
};

QTEST_APPLESS_MAIN(WavesTest)
#include "waves_test.moc"
