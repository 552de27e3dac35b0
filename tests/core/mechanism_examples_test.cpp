#include "core/authoring/examples.h"
#include "core/physics/totals.h"
#include "core/piecewise/forces.h"
#include "core/simulation/rules.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;

namespace {

constexpr double g = 9.81;
constexpr double pi = std::numbers::pi;

Scene example(std::string_view name) {
    return makeExample(*findExample(name));
}

Frame frameAt(const Scene& scene, double time) {
    return test::runTo(*makeSimulator(scene), {time}, 50'000'000).end;
}

Collision firstHit(const Scene& scene) {
    const test::History run = test::runTo(*makeSimulator(scene), {.time = 10, .pairCollisions = 1});
    const auto hit = std::ranges::find_if(run.collisions, &Collision::isPair);
    return hit != run.collisions.end() ? *hit : Collision{};
}

/// The frame at which a test of a ball first holds after `from`, to 1e-12 s. It must go on holding for 0.02
/// s.
Frame frameWhen(const Scene& scene, BallIndex ball, double from, auto holds) {
    auto simulator = makeSimulator(scene);
    simulator->advance({from}, unlimited, nullptr);
    for (double step = 0.02; step > 1e-12 && simulator->time() < 20;) {
        auto ahead = simulator->clone();
        ahead->advance({simulator->time() + step}, unlimited, nullptr);
        if (holds(test::frameOf(*ahead).balls[ball])) {
            step /= 2;
        } else {
            simulator = std::move(ahead);
        }
    }
    return test::frameOf(*simulator);
}

/// How high a ball that rises after the first hit gets, above the height `level`.
double riseAfterHit(const Scene& scene, BallIndex ball, double level) {
    const Frame top = frameWhen(scene, ball, firstHit(scene).time + 0.1,
                                [](const BallState& state) { return state.velocity.y < -1e-9; });
    return top.balls[ball].position.y - level;
}

} // namespace

/// The examples with links, arcs, a table, pushes or tumbling give their answers, and so does what they
/// suggest trying.
class MechanismExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theCradleLiftsItsLastBall() {
        Scene scene = example("cradle-on-strings");
        CAROM_NEAR(firstHit(scene).a.before.x, std::sqrt(2 * g * 0.4), 1e-9);
        CAROM_NEAR(riseAfterHit(scene, 4, 1.25), 0.4, 1e-9);
        const Frame frame = frameAt(scene, 1.4);
        for (BallIndex ball = 0; ball < 4; ++ball) {
            CAROM_NEAR(length(frame.balls[ball].position - Vec2{2.5 + 0.5 * ball, 1.25}), 0, 1e-8);
        }
        scene.restitution.balls = 0;
        CAROM_NEAR(riseAfterHit(scene, 4, 1.25), 0.016, 5e-4);
    }

    void theBallisticPendulumRises() {
        Scene scene = example("ballistic-pendulum");
        CAROM_NEAR(length(firstHit(scene).b.after - Vec2{2, 0}), 0, 1e-9);
        CAROM_NEAR(frameAt(scene, 1).ledger.energyLost, 196, 1e-8);
        CAROM_NEAR(riseAfterHit(scene, 1, 1), 4 / (2 * g), 1e-9);
        scene.balls[0].velocity.x = 200;
        CAROM_NEAR(riseAfterHit(scene, 1, 1), 16 / (2 * g), 1e-6);
    }

    void theBobComesBackAQuarterAsHigh() {
        Scene scene = example("pendulum-and-block");
        CAROM_NEAR(length(firstHit(scene).b.after - Vec2{std::sqrt(g), 0}), 0, 1e-9);
        CAROM_NEAR(riseAfterHit(scene, 0, 0.5), 0.5, 1e-9);
        scene.balls[1].mass = 1;
        CAROM_NEAR(length(firstHit(scene).a.after), 0, 1e-9);
    }

    void theBumperGivesAllBack() {
        for (const auto& [stiffness, rate] : {std::pair{24.0, 6.0}, {96.0, 12.0}}) {
            Scene scene = example("spring-bumper");
            QCOMPARE(scene.links[0].stiffness, 24);
            scene.links[0].stiffness = stiffness;
            const Frame deepest = frameAt(scene, 1 + pi / 2 / rate);
            CAROM_NEAR(deepest.balls[1].position.x - deepest.balls[0].position.x, 2 - 3 / rate, 1e-9);
            CAROM_NEAR(deepest.balls[0].velocity.x, 1, 1e-9);
            CAROM_NEAR(totalsOf(scene, deepest).springEnergy, 3, 1e-9);
            const Frame end = frameAt(scene, 1 + pi / rate);
            CAROM_NEAR(end.balls[0].velocity.x, -1, 1e-9);
            CAROM_NEAR(end.balls[1].velocity.x, 2, 1e-9);
        }
    }

    void theBlockStaysForHalfAPeriod() {
        for (const double speed : {3.0, 6.0}) {
            Scene scene = example("block-and-spring");
            scene.balls[0].velocity.x *= speed / 3;
            CAROM_NEAR(frameAt(scene, 3 / speed + pi / 6).balls[0].position.x, 9 + speed / 3, 1e-9);
            const BallState end = frameAt(scene, 3 / speed + pi / 3).balls[0];
            CAROM_NEAR(end.position.x, 9, 1e-9);
            CAROM_NEAR(end.velocity.x, -speed, 1e-9);
        }
    }

    void theLoopHoldsTheBallFromHighEnough() {
        Scene scene = example("loop-the-loop");
        const Frame top = frameWhen(scene, 0, 0, [](const BallState& ball) {
            return ball.velocity.x < -1 && ball.position.x < 10.5;
        });
        CAROM_NEAR(top.balls[0].position.y, 4.25, 1e-9);
        CAROM_NEAR(top.balls[0].velocity.x, -std::sqrt(4 * g), 1e-9);
        const std::vector<Force> forces = forcesOn(scene, top, 0);
        QCOMPARE(forces.size(), 2U);
        for (const Force& force : forces) {
            CAROM_NEAR(length(force.force - Vec2{0, -g}), 0, 1e-6);
        }
        // It leaves at 10/3 m with v^2 = 4 g / 3, at sin = 2/3 from the level, and so peaks at 100/27 m.
        scene.balls[0].position = {7 - std::sqrt(32.0), 4.25};
        const Frame peak = frameWhen(scene, 0, 0, [](const BallState& ball) {
            return ball.position.x > 9 && ball.velocity.y < -1e-6;
        });
        CAROM_NEAR(peak.balls[0].position.y - 0.25, 100.0 / 27, 1e-7);
    }

    void theStuckPairRisesAQuarterAsHigh() {
        Scene scene = example("ramp-then-hit");
        CAROM_NEAR(firstHit(scene).a.before.x, std::sqrt(4 * g), 1e-9);
        CAROM_NEAR(riseAfterHit(scene, 1, 0.25), 0.5, 1e-9);
        scene.sticking = false;
        CAROM_NEAR(riseAfterHit(scene, 1, 0.25), 2, 1e-9);
    }

    void theWreckSkidsToAStop() {
        for (const double speed : {20.0, 30.0}) {
            Scene scene = example("skid-marks");
            scene.balls[0].velocity.x *= speed / 20;
            const BallState van = frameAt(scene, 5).balls[1];
            CAROM_NEAR(van.position.x - 15, 0.16 * (speed * speed - 10 * g) / g, 1e-8);
            CAROM_NEAR(length(van.velocity), 0, 1e-10);
        }
    }

    void theCueBallsStopFollowAndDraw() {
        Scene scene = example("stop-follow-draw");
        const Frame frame = frameAt(scene, 0.8);
        for (const auto& [ball, speed] : {std::pair{0, 4.0 / 7}, {2, 0.0}, {4, -4.0 / 7}, {1, 10.0 / 7}}) {
            CAROM_NEAR(length(frame.balls[ball].velocity - Vec2{speed, 0}), 0, 1e-9);
        }
        scene.table.friction *= 2;
        CAROM_NEAR(frameAt(scene, 0.45).balls[0].velocity.x, 4.0 / 7, 1e-9);
    }

    void theCueBallReachesTheRackRolling() {
        Scene scene = example("break-on-cloth");
        const double way = 1.27 - 2 * scene.balls[0].radius;
        const double rolled = way - 12 * 9 / (49 * 0.2 * g);
        CAROM_NEAR(firstHit(scene).a.before.x, std::sqrt(225.0 / 49 - 2 * 0.01 * g * rolled), 1e-9);
        const Frame end = frameAt(scene, 30);
        CAROM_NEAR(totalsOf(scene, end).kineticEnergy, 0, 1e-15);
        CAROM_NEAR(end.ledger.energyLost, 0.17 * 9 / 2, 1e-8);
        scene.balls[0].velocity.x = 6;
        CAROM_NEAR(firstHit(scene).a.before.x, std::sqrt(36 - 2 * 0.2 * g * way), 1e-9);
    }

    void theShellKeepsItsCentreOfMass() {
        Scene scene = example("bursting-shell");
        const Frame frame = frameAt(scene, 1.2);
        const Vec2 fallen{0, -0.2 * g};
        CAROM_NEAR(length(frame.balls[0].velocity - fallen), 0, 1e-9);
        CAROM_NEAR(length(frame.balls[1].velocity - fallen - Vec2{6, 4}), 0, 1e-9);
        CAROM_NEAR(length(frame.balls[2].velocity - fallen - Vec2{12, -4}), 0, 1e-9);
        CAROM_NEAR(frame.ledger.energyLost, -52, 1e-9);
        const Vec2 centre = totalsOf(scene, startFrame(scene)).centreOfMass + Vec2{7.2, g * (1.2 - 0.72)};
        CAROM_NEAR(length(totalsOf(scene, frame).centreOfMass - centre), 0, 1e-9);
        scene.pushes[0].time = scene.pushes[1].time = 0.5;
        CAROM_NEAR(length(totalsOf(scene, frameAt(scene, 1.2)).centreOfMass - centre), 0, 1e-9);
    }

    void theSkatersShareOneImpulse() {
        for (const double share : {1.0, 0.0}) {
            Scene scene = example("skaters");
            scene.pushes[0].duration *= share;
            const Frame frame = frameAt(scene, 2);
            CAROM_NEAR(frame.balls[0].velocity.x, -3, 1e-10);
            CAROM_NEAR(frame.balls[1].velocity.x, 2, 1e-10);
            CAROM_NEAR(frame.ledger.energyLost, -375, 1e-8);
            CAROM_NEAR(totalsOf(scene, frame).centreOfMass.x, 11.6, 1e-10);
        }
    }

    void theStuckPairKeepsItsAngularMomentum() {
        Scene scene = example("stick-and-spin");
        const Frame frame = frameAt(scene, 3);
        CAROM_NEAR(frame.details[0].spin, 1.2, 1e-10);
        CAROM_NEAR(length(frame.balls[0].velocity - frame.balls[1].velocity), 1.2, 1e-10);
        CAROM_NEAR(frame.ledger.energyLost, 1.71, 1e-10);
        scene.tumbling = false;
        CAROM_NEAR(frameAt(scene, 3).ledger.energyLost, 2.25, 1e-10);
    }
};

QTEST_APPLESS_MAIN(MechanismExamplesTest)
#include "mechanism_examples_test.moc"
