#include "core/authoring/examples.h"
#include "core/physics/problems.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"
#include "core/simulation/rules.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using namespace carom::test;

namespace {

Scene example(std::string_view name) {
    return makeExample(*findExample(name));
}

Frame frameAt(const Scene& scene, double time) {
    const auto simulator = makeSimulator(scene);
    simulator->advance({.time = time}, unlimited, nullptr);
    return frameOf(*simulator);
}

/// How far the velocities at `time` are from these, all along x.
double speedError(const Scene& scene, double time, const std::vector<double>& expected) {
    const Frame frame = frameAt(scene, time);
    double error = 0;
    for (std::size_t i = 0; i < frame.balls.size(); ++i) {
        error += length(frame.balls[i].velocity - Vec2{expected.at(i), 0});
    }
    return error;
}

/// The mean of `value` over `count` balls from `first`.
template <typename Value>
double meanOf(const Frame& frame, std::size_t first, std::size_t count, Value value) {
    double sum = 0;
    for (const BallState& ball : std::span(frame.balls).subspan(first, count)) {
        sum += value(ball);
    }
    return sum / static_cast<double>(count);
}

double squaredSpeed(const BallState& ball) {
    return squaredLength(ball.velocity);
}

double energyRatio(const Scene& scene, double time) {
    return totalsOf(scene, frameAt(scene, time)).kineticEnergy /
           totalsOf(scene, startFrame(scene)).kineticEnergy;
}

/// The variance of the number of balls in a 3 m square over its mean: 1 or less in an even gas.
double clumping(const Frame& frame) {
    std::array<double, 160> counts{};
    for (const BallState& ball : frame.balls) {
        ++counts.at(static_cast<std::size_t>(ball.position.x / 3) +
                    16 * static_cast<std::size_t>(ball.position.y / 3));
    }
    const double mean = static_cast<double>(frame.balls.size()) / 160;
    double variance = 0;
    for (const double count : counts) {
        variance += (count - mean) * (count - mean) / 160;
    }
    return variance / mean;
}

Collision firstPairCollision(const Scene& scene) {
    const History run = runTo(*makeSimulator(scene), {.pairCollisions = 1});
    return *std::ranges::find_if(run.collisions, &Collision::isPair);
}

constexpr double g = 9.81;

/// One run, at each of these times.
std::vector<Frame> framesAt(const Scene& scene, const std::vector<double>& times) {
    const auto simulator = makeSimulator(scene);
    std::vector<Frame> frames;
    for (const double time : times) {
        simulator->advance({.time = time}, unlimited, nullptr);
        frames.push_back(frameOf(*simulator));
    }
    return frames;
}

std::vector<Collision> collisionsUntil(const Scene& scene, double time) {
    return runTo(*makeSimulator(scene), {.time = time}).collisions;
}

/// How high a ball's centre gets from here, if nothing is in its way.
double peakOf(const BallState& ball) {
    return ball.position.y + ball.velocity.y * ball.velocity.y / (2 * g);
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleIsCompleteAndReadyToRun() {
        QCOMPARE(allExamples().front().name, "glancing-blow");
        QVERIFY(findExample("nothing") == nullptr);
        for (const Example& entry : allExamples()) {
            const Scene scene = makeExample(entry);
            QCOMPARE(findExample(entry.name), &entry);
            QCOMPARE(scene.title, entry.title);
            QVERIFY(scene.notes.ends_with('?') && scene.answer.find("Try:") != std::string::npos);
            QVERIFY(!brokenLimit(scene) && findProblems(scene).empty() && findWarnings(scene).empty());
            QCOMPARE(nextBallId(scene), scene.balls.size() + 1);
            QVERIFY(scene == makeExample(entry));
            if (findRule(scene.rule)->fixedStep) {
                QCOMPARE(scene.view.randomStart, entry.name);
                QVERIFY(entry.make(entry.defaultSeed + 1).balls != scene.balls);
            }
        }
    }

    void glancingBlowPartsAtARightAngle() {
        for (const double shift : {0.0, 0.3, -0.9}) {
            Scene scene = example("glancing-blow");
            scene.balls[1].position.y += shift;
            const Collision hit = firstPairCollision(scene);
            CAROM_NEAR(hit.time, 1, 0.1);
            CAROM_NEAR(dot(direction(hit.a.after), direction(hit.b.after)), 0, 1e-10);
        }
    }

    void headOnHitsGiveTheSpeedsInTheirAnswers() {
        CAROM_NEAR(speedError(example("head-on-equal"), 2, {-1, 2}), 0, 1e-10);
        CAROM_NEAR(speedError(example("heavy-on-light"), 2, {1.6, 3.6}), 0, 1e-10);
        CAROM_NEAR(speedError(example("light-on-heavy"), 2, {-1.6, 0.4}), 0, 1e-10);
        CAROM_NEAR(speedError(example("restitution-half"), 2, {0.5, 1.5}), 0, 1e-10);
        CAROM_NEAR(frameAt(example("restitution-half"), 2).ledger.energyLost, 0.75, 1e-10);
        CAROM_NEAR(speedError(example("restitution-zero"), 2, {1, 1}), 0, 1e-10);
        CAROM_NEAR(energyRatio(example("restitution-zero"), 2), 0.5, 1e-10);
    }

    void suggestedChangesDoWhatTheAnswersSay() {
        const auto changed = [](std::string_view name, BallIndex ball, double speed, double mass) {
            Scene scene = example(name);
            scene.balls[ball].velocity.x = speed;
            scene.balls[ball].mass = mass;
            return scene;
        };
        CAROM_NEAR(speedError(changed("head-on-equal", 1, 0, 1), 2, {0, 2}), 0, 1e-10);
        CAROM_NEAR(speedError(changed("heavy-on-light", 0, 2, 1000), 2, {1998.0 / 1001, 4000.0 / 1001}), 0,
                   1e-10);
        CAROM_NEAR(speedError(changed("light-on-heavy", 1, 0, 1000), 2, {-1998.0 / 1001, 4.0 / 1001}), 0,
                   1e-10);
        CAROM_NEAR(speedError(changed("restitution-zero", 1, -2, 1), 2, {0, 0}), 0, 1e-10);

        Scene offCentre = example("one-hits-two");
        offCentre.balls[0].position.y += 0.01;
        const Frame frame = frameAt(offCentre, 1.5);
        QVERIFY(length(frame.balls[1].velocity) > 1.5 * length(frame.balls[2].velocity));
    }

    void cradleSendsOutAsManyAsCameIn() {
        Scene scene = example("newtons-cradle");
        CAROM_NEAR(speedError(scene, 2, {0, 0, 0, 0, 2}), 0, 1e-10);
        scene.balls[1].position.x = scene.balls[0].position.x + 1;
        scene.balls[1].velocity = scene.balls[0].velocity;
        CAROM_NEAR(speedError(scene, 2, {0, 0, 0, 2, 2}), 0, 1e-10);
    }

    void oneHitsTwoSymmetrically() {
        const Frame frame = frameAt(example("one-hits-two"), 1.5);
        const double sideways = 3 * std::numbers::sqrt3 / 5;
        CAROM_NEAR(length(frame.balls[0].velocity - Vec2{-0.6, 0}), 0, 1e-10);
        CAROM_NEAR(length(frame.balls[1].velocity - Vec2{1.8, sideways}), 0, 1e-10);
        CAROM_NEAR(length(frame.balls[2].velocity - Vec2{1.8, -sideways}), 0, 1e-10);
    }

    void poolBreakIsAMirrorImageLedByTheCorners() {
        const Frame frame = frameAt(example("pool-break"), 0.65);
        QVERIFY(frame.balls[0].velocity.x < 0);
        for (std::size_t row = 0, first = 1; row < 5; first += ++row) {
            for (std::size_t place = 0; place <= row; ++place) {
                const Vec2 mirrored = frame.balls[first + row - place].velocity;
                CAROM_NEAR(length(frame.balls[first + place].velocity - Vec2{mirrored.x, -mirrored.y}), 0,
                           2e-10);
            }
        }
        const auto asFast = [&](const BallState& b) {
            return squaredSpeed(b) > 0.99 * squaredSpeed(frame.balls[15]);
        };
        QCOMPARE(std::ranges::count_if(frame.balls, asFast), 2);
    }

    void collisionsCountPi() {
        Scene scene = example("counting-pi");
        QCOMPARE(frameAt(scene, 12).ledger.collisions(), 314U);
        scene.balls[1].mass = 100;
        QCOMPARE(frameAt(scene, 12).ledger.collisions(), 31U);
        scene.balls[1].mass = 1e6;
        QCOMPARE(frameAt(scene, 12).ledger.collisions(), 3141U);
    }

    void speedsReachMaxwellBoltzmann() {
        const Frame frame = frameAt(example("maxwell-boltzmann"), 4);
        // In two dimensions, a share 1 - exp(-v^2 / <v^2>) of the balls is slower than v.
        for (const double speed : {0.5, 1.0, 2.0, 3.0, 4.0}) {
            const double slower = meanOf(frame, 0, 1000, [=](auto& b) { return length(b.velocity) < speed; });
            CAROM_NEAR(slower, 1 - std::exp(-speed * speed / 4), 0.05);
        }
        CAROM_NEAR(meanOf(frame, 0, 1000, [](auto& b) { return length(b.velocity); }), 1.77, 0.04);
        CAROM_NEAR(meanOf(frame, 0, 1000, squaredSpeed), 4, 1e-9);
    }

    void twoGasesMixAndShareTheirEnergy() {
        const Scene scene = example("two-gases");
        const auto onTheLeft = [](const BallState& ball) { return ball.position.x < 8; };
        QCOMPARE(meanOf(startFrame(scene), 0, 200, onTheLeft) -
                     meanOf(startFrame(scene), 200, 200, onTheLeft),
                 1.0);
        const Frame frame = frameAt(scene, 60);
        CAROM_NEAR(meanOf(frame, 0, 200, onTheLeft) - meanOf(frame, 200, 200, onTheLeft), 0, 0.25);
        CAROM_NEAR(std::sqrt(meanOf(frame, 0, 200, squaredSpeed) / meanOf(frame, 200, 200, squaredSpeed)), 2,
                   0.35);
    }

    void theGrainHasTheEnergyOfOneMolecule() {
        const auto simulator = makeSimulator(example("brownian-motion"));
        double meanSquare = 0;
        for (int second = 1; second <= 200; ++second) {
            simulator->advance({.time = 1.0 * second}, unlimited, nullptr);
            meanSquare += squaredSpeed(frameOf(*simulator).balls[0]) / 200;
        }
        CAROM_NEAR(std::sqrt(meanSquare), 5.0 / 5, 0.15);
    }

    void anInelasticGasCoolsAndClusters() {
        Scene scene = example("inelastic-clustering");
        const Frame frame = frameAt(scene, 30);
        QVERIFY(meanOf(frame, 0, 3000, squaredSpeed) <
                0.01 * meanOf(startFrame(scene), 0, 3000, squaredSpeed));
        QVERIFY2(clumping(frame) > 4, qPrintable(QString::number(clumping(frame))));
        scene.restitution.balls = 1;
        QVERIFY(clumping(frameAt(scene, 2)) < 1);
    }

    void theWreckKeepsTheMomentum() {
        const Frame frame = frameAt(example("crash"), 2);
        for (const BallState& vehicle : frame.balls) {
            CAROM_NEAR(length(vehicle.velocity - Vec2{8, 6}), 0, 1e-10);
        }
        CAROM_NEAR(frame.ledger.energyLost, 150'000, 1e-6);
    }

    void theExplosionGivesOppositeMomenta() {
        Scene scene = example("explosion");
        CAROM_NEAR(speedError(scene, 1, {-3, 1}), 0, 1e-10);
        scene.balls[0].velocity = scene.balls[1].velocity = {1, 0};
        CAROM_NEAR(speedError(scene, 1, {-2, 2}), 0, 1e-10);
    }

    void bouncesShrinkAndEnd() {
        const Scene scene = example("bouncing-ball");
        CAROM_NEAR(peakOf(frameAt(scene, 1).balls[0]) - 0.25, 4 * 0.64, 1e-10);
        CAROM_NEAR(peakOf(frameAt(scene, 3).balls[0]) - 0.25, 4 * 0.64 * 0.64, 1e-10);
        // The bounces too slow to be impacts would take some hundredths of a second.
        CAROM_NEAR(collisionsUntil(scene, 8.9).back().time, std::sqrt(8 / g) * 1.8 / 0.2, 0.05);
    }

    void theLightBallRisesFourTimesItsFall() {
        Scene scene = example("stacked-drop");
        const Frame frame = frameAt(scene, 1);
        CAROM_NEAR(peakOf(frame.balls[1]) - 1.25, 4, 1e-9);
        CAROM_NEAR(length(frame.balls[0].velocity), 0, 1e-6);
        scene.balls[0].mass = 1000;
        CAROM_NEAR(peakOf(frameAt(scene, 0.6).balls[1]) - 1.25, std::pow(2999.0 / 1001, 2), 1e-9);
    }

    void theDartHitsAtAnySpeed() {
        for (const double speed : {12, 9}) {
            Scene scene = example("falling-target");
            scene.balls[0].velocity = scene.balls[0].velocity * (speed / 12);
            const Collision hit = firstPairCollision(scene);
            CAROM_NEAR(hit.time, 9.5 / speed, 1e-10);
            CAROM_NEAR(7 - hit.b.position.y, g * hit.time * hit.time / 2, 1e-10);
        }
    }

    void theSphereWinsTheRace() {
        for (const bool rough : {true, false}) {
            Scene scene = example("ramp-race");
            scene.friction.walls *= rough ? 1 : 0;
            const std::vector<Collision> hits = collisionsUntil(scene, 4);
            for (const auto& [ball, inertia] : {std::pair(0U, 1.0), {1U, 0.5}, {2U, 0.4}}) {
                const auto finish =
                    std::ranges::find(hits, ball, [](const Collision& hit) { return hit.a.ball; });
                QVERIFY(finish != hits.end());
                CAROM_NEAR(finish->time, std::sqrt(2 * 9 * (rough ? 1 + inertia : 1) / (g * 0.28)), 1e-3);
            }
        }
    }

    void aSlidingDiskEndsUpRollingAtTwoThirds() {
        Scene scene = example("sliding-into-rolling");
        CAROM_NEAR(speedError(scene, 1, {3 - 0.1 * g}), 0, 1e-6);
        CAROM_NEAR(speedError(scene, 1.03, {2}), 0, 1e-6);
        CAROM_NEAR(energyRatio(scene, 2), 2.0 / 3, 1e-6);
        scene.friction.walls *= 2;
        CAROM_NEAR(speedError(scene, 0.52, {2}), 0, 1e-6);
    }

    void backspinBringsTheRingBack() {
        Scene scene = example("backspin");
        CAROM_NEAR(frameAt(scene, 2 / (0.1 * g)).balls[0].position.x - 9, 4 / (0.2 * g), 1e-4);
        CAROM_NEAR(speedError(scene, 5, {-2}), 0, 1e-6);
        scene.balls[0].spin = 4;
        CAROM_NEAR(speedError(scene, 5, {0}), 0, 1e-6);
    }

    void theGaltonBoardFillsABell() {
        const Frame frame = frameAt(example("galton-board"), 24);
        const auto bin = [](const BallState& ball) { return std::floor(ball.position.x / 3) - 5; };
        QVERIFY(meanOf(frame, 0, 80, [](auto& b) { return b.position.y < 9.5; }) > 0.9);
        // Each to three standard errors of 80 draws from the binomial distribution.
        CAROM_NEAR(meanOf(frame, 0, 80, bin), 0, 0.48);
        CAROM_NEAR(std::sqrt(meanOf(frame, 0, 80, [&](auto& b) { return bin(b) * bin(b); })),
                   std::sqrt(8) / 2, 0.32);
        CAROM_NEAR(meanOf(frame, 0, 80, [&](auto& b) { return std::abs(bin(b)) <= 1; }), 182.0 / 256, 0.15);
    }

    void theHourglassRunsEvenlyAndAsTheRootOfGravity() {
        Scene scene = example("hourglass");
        const auto through = [](const Frame& frame) {
            return 120 * meanOf(frame, 0, 120, [](auto& b) { return b.position.y < 17; });
        };
        const std::vector<Frame> frames = framesAt(scene, {2, 5.5, 9});
        QVERIFY(through(frames[0]) > 0 && through(frames[2]) > 70);
        CAROM_NEAR((through(frames[2]) - through(frames[1])) / (through(frames[1]) - through(frames[0])), 1,
                   0.2);
        scene.gravity = 4 * scene.gravity;
        CAROM_NEAR(through(frameAt(scene, 1)), through(frames[0]), 2);
    }

    void sinaisBallHasTheMeanFreePathOfItsTable() {
        constexpr double pi = std::numbers::pi;
        constexpr double border = 4 * 9.6 + 2 * pi * 2.5;
        const Ledger ledger = frameAt(example("sinai-billiard"), 20'000).ledger;
        const auto hits = static_cast<double>(ledger.collisions());
        CAROM_NEAR(5 * 20'000 / hits, pi * (9.6 * 9.6 - pi * 2.5 * 2.5) / border, 0.08);
        CAROM_NEAR(static_cast<double>(ledger.pairCollisions) / hits, 2 * pi * 2.5 / border, 0.015);
    }

    void theLeakFollowsTheRateOfEffusion() {
        constexpr double meanSpeed = 6 / std::numbers::inv_sqrtpi / 2;
        constexpr double lifetime = std::numbers::pi * 48 / (2 * 0.54 * meanSpeed);
        double left = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            left += 50 * meanOf(frameAt(findExample("leaking-gas")->make(seed), lifetime), 0, 200,
                                [](auto& b) { return b.position.x < 6; });
        }
        CAROM_NEAR(left, 100 + 100 / std::numbers::e, 10); // Three standard errors.
    }

    void theAtmosphereThinsExponentially() {
        const std::vector<Frame> frames = framesAt(example("atmosphere"), {12, 14, 16, 18, 20, 22, 24, 26});
        for (const double height : {2, 4}) {
            double below = 0;
            double squaresAbove = 0;
            for (const Frame& frame : frames) {
                const auto isBelow = [height](const BallState& b) { return b.position.y - 0.05 < height; };
                below += meanOf(frame, 0, 300, isBelow) / 8;
                squaresAbove +=
                    meanOf(frame, 0, 300, [&](auto& b) { return isBelow(b) ? 0 : squaredSpeed(b); }) / 8;
            }
            CAROM_NEAR(below, 1 - std::exp(-height / 2), 0.035);
            CAROM_NEAR(squaresAbove / (1 - below) / (2 * g * 2), 1, 0.15);
        }
    }

    void threeSquaresBounceOffNothing() {
        const Collision hit = firstPairCollision(example("three-squares"));
        QVERIFY(hit.time < 1.5 && length(hit.a.position - hit.b.position) > 0.6 + 0.15);
    }

    void twoOfTheFiveStickAndStop() {
        const Scene scene = example("five-that-stick");
        const Collision hit = firstPairCollision(scene);
        QVERIFY(hit.time < 1.5);
        const Frame later = frameAt(scene, hit.time + 11);
        const BallState& a = later.balls[hit.a.ball];
        const BallState& b = later.balls[hit.b.ball];
        QVERIFY(length(a.position - b.position) <
                scene.balls[hit.a.ball].radius + scene.balls[hit.b.ball].radius);
        QVERIFY(length(a.velocity) < length(hit.a.before) / 10 &&
                length(b.velocity) < length(hit.b.before) / 10);
    }

    void theTenLoseEnergyToTheSlipAlone() {
        Scene scene = example("ten-with-a-push");
        QVERIFY(energyRatio(scene, 1.5) < 0.95 && energyRatio(scene, 100) < 0.7);
        scene.rule = "per-axis-push";
        CAROM_NEAR(energyRatio(scene, 100), 1, 1e-9);
    }
};

QTEST_APPLESS_MAIN(ExamplesTest)
#include "examples_test.moc"
