#include "core/analysis/compare.h"
#include "core/analysis/missed_contacts.h"
#include "core/authoring/examples.h"
#include "core/authoring/generators.h"
#include "core/authoring/separate.h"
#include "core/physics/totals.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

RuleMeasures measure(Scene scene, std::string_view rule, double until, double tickLength = 0.25) {
    scene.frameStep = tickLength;
    return measureRule(scene, *findRule(rule), until);
}

struct Statistics {
    double falseShare = 0;
    double medianEnergy = 0;
    double overlapShare = 0;
};

/// Over 20 random starts of 10,000 ticks.
Statistics statisticsOf(std::string_view example) {
    double collisions = 0;
    Statistics statistics;
    std::vector<double> energies;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Scene scene = findExample(example)->make(seed);
        const RuleMeasures measures = measureRule(scene, *findRule(scene.rule), 10'000 * scene.frameStep);
        collisions += static_cast<double>(measures.pairCollisions);
        statistics.falseShare += static_cast<double>(measures.falseContacts);
        statistics.overlapShare += static_cast<double>(measures.overlapFrames) / 200'000;
        energies.push_back(measures.energyRatio);
    }
    std::ranges::sort(energies);
    statistics.falseShare /= collisions;
    statistics.medianEnergy = (energies[9] + energies[10]) / 2;
    return statistics;
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void aClassicFallLosesTheSameEnergyInEveryTick() {
        Scene scene = sceneOf({{{5, 9}}});
        scene.gravity = {0, -8};
        // After 4 ticks of 1/4 s it has fallen g dt^2 (1 + 2 + 3 + 4) = 5 m, at 8 m/s: 32 J + 32 J of 72 J.
        const RuleMeasures measures = measure(scene, "per-axis", 1);
        CAROM_NEAR(measures.energyRatio, 64.0 / 72, 1e-15);
        CAROM_NEAR(measures.momentumError, 0, 1e-15);
    }

    void classicLedgersCloseUnderGravity() {
        Scene scene = generateGas({.balls = 12});
        scene.gravity = {1, -9.81};
        const Totals start = totalsOf(scene, startFrame(scene));
        for (const char* rule : {"per-axis-push", "normal-impulse"}) {
            const Frame frame = runTo(*findRule(rule)->start(scene), {.time = 5}).end;
            const Totals end = totalsOf(scene, frame);
            CAROM_NEAR(end.kineticEnergy + end.potentialEnergy + frame.ledger.energyLost,
                       start.kineticEnergy + start.potentialEnergy, 1e-8);
            CAROM_NEAR(length(end.momentum - frame.ledger.wallImpulse - end.gravityImpulse), 0, 1e-9);
        }
    }

    void aMissedContactIsFoundWhereGravityTookIt() {
        Scene scene = sceneOf({{{2, 9}, {8, 0}}, {{4, 9}}});
        scene.gravity = {0, -8};
        // The tick drops both by g dt^2 = 2 m. They touch after a quarter of it.
        const auto missed = missedContacts(scene, startFrame(scene), 0.5, {});
        QCOMPARE(missed.size(), 1U);
        CAROM_NEAR(length(missed[0].positionB - Vec2{4, 8.5}), 0, 1e-12);
    }

    void aClassicRuleNamesWhatItLacks() {
        const std::vector<std::pair<void (*)(Scene&), const char*>> cases{
            {[](Scene& s) {
                 s.barriers = {{1, "", {0, 0}, {1, 0}}};
             },
             "barriers"},
            {[](Scene& s) { s.friction.walls = 0.1; }, "friction.walls"},
            {[](Scene& s) { s.sticking = true; }, "sticking"},
            {[](Scene& s) { s.balls[0].pinned = true; }, "pinned"},
            {[](Scene& s) { s.balls[0].spin = 1; }, "spin"},
            {[](Scene& s) { s.balls[0].restitution = 1; }, "restitution"},
            {[](Scene& s) { s.balls[0].storedEnergy = 1; }, "stored_energy"},
        };
        for (const auto& [change, key] : cases) {
            Scene scene = sceneOf({{{5, 5}}});
            change(scene);
            const RuleMeasures measures = measure(scene, "normal-impulse", 1);
            QVERIFY(!measures.started && measures.failure.find(key) != std::string::npos);
        }
    }

    void findsWhenAndWhereAContactWasMissed() {
        const Scene scene = sceneOf({{{4, 5}, {12, 0}}, {{5.5, 5.6}}, {{5.5, 3.9}}, {{7.5, 5}}});
        Frame before = startFrame(scene);
        before.time = 2;
        const auto missed = missedContacts(scene, before, 0.25, {});
        QCOMPARE(missed.size(), 1U); // The third ball is passed by, and the fourth still overlaps at the end.
        QVERIFY(missed[0].a == 0 && missed[0].b == 1);
        QCOMPARE(missed[0].time, 2 + 0.7 / 12);
        QCOMPARE(missed[0].positionA.x, 4.7);
        QCOMPARE(missed[0].positionB, (Vec2{5.5, 5.6}));
        const std::array handled{Collision{.a = {0}, .b = {1}}};
        QVERIFY(missedContacts(scene, before, 0.25, handled).empty());
    }

    void missedContactsMatchASearchOfAllPairs() {
        for (const double tickLength : {1.5, 6.0, 40.0}) {
            Scene scene = generateGas({.balls = 400, .areaFraction = 0.2, .minRadius = 0.1, .maxRadius = 1});
            scene.box.walls = false;
            std::size_t expected = 0;
            for (const Ball& a : scene.balls) {
                for (const Ball& b : scene.balls) {
                    const Vec2 d = b.position - a.position;
                    const Vec2 w = b.velocity - a.velocity;
                    const double reach = a.radius + b.radius;
                    const double closest = std::clamp(-dot(d, w) / dot(w, w), 0.0, tickLength);
                    expected +=
                        a.id < b.id && length(d + closest * w) < reach && length(d + tickLength * w) > reach;
                }
            }
            QVERIFY(expected > 5);
            QCOMPARE(missedContacts(scene, startFrame(scene), tickLength, {}).size(), expected);
        }
    }

    void measuresEachFault() {
        const RuleMeasures squares = measure(sceneOf({{{2, 2}, {1, 1}}, {{4, 4}}}), "box-reverse", 2);
        QVERIFY(squares.pairCollisions == 1 && squares.falseContacts == 1 && squares.overlapFrames == 0);
        QCOMPARE(squares.momentumError, 2.0);
        QCOMPARE(squares.frames, 8U);

        const Scene bullet = sceneOf({{{1, 5}, {12, 0}}, {{5.5, 5}}});
        QCOMPARE(measure(bullet, "normal-impulse", 0.5).missedContacts, 1U);
        QCOMPARE(measure(bullet, "exact", 0.5).missedContacts, 0U);
        QCOMPARE(measure(bullet, "exact", 0.3).pairCollisions, 1U);

        const Scene slow = sceneOf({{{2, 5}, {1, 0}}, {{4.125, 5}}}, {}, {0, 1});
        QCOMPARE(measure(slow, "per-axis", 3).overlapFrames, 1U);
        QCOMPARE(measure(slow, "normal-impulse", 3).energyRatio, 0.5);

        const Scene runner = sceneOf({{{9, 5}, {6, 0}}});
        QCOMPARE(measure(runner, "box-reverse", 1).escapedBalls, 1U);
        QCOMPARE(measure(runner, "per-axis", 1).escapedBalls, 0U);
        QCOMPARE(measure(runner, "per-axis", 1).momentumError, 0.0);
        QCOMPARE(measure({}, "per-axis", 1).energyRatio, 1.0);
    }

    void saysWhyARuleDidNotFinish() {
        const Scene overlapping = sceneOf({{{5, 5}, {1, 0}}, {{5.5, 5}}});
        const RuleMeasures exact = measure(overlapping, "exact", 1);
        QVERIFY(!exact.started && exact.failure.find("overlap") != std::string::npos);
        QVERIFY(measure(overlapping, "per-axis", 1).failure.empty());
        QVERIFY(measure(overlapping, "per-axis", 1e301, 1e300).failure.find("blew up") != std::string::npos);
        const RuleMeasures stopped =
            measureRule(overlapping, *findRule("per-axis"), 10, [](double done) { return done < 0.5; });
        QVERIFY(stopped.started && stopped.frames == 250 && !stopped.failure.empty());
    }

    // An independent run of the tutorials' programs gave 24% false hits; 17% of the energy with overlaps in
    // 53% of ticks; and 44% with 3.3%. Sets of 20 starts differ widely, so these check the kind and rough
    // size.
    void tutorialScenesShowTheirFaults() {
        const Statistics squares = statisticsOf("three-squares");
        CAROM_NEAR(squares.falseShare, 0.24, 0.15);
        QCOMPARE(squares.medianEnergy, 1.0);
        const Statistics five = statisticsOf("five-that-stick");
        CAROM_NEAR(five.medianEnergy, 0.17, 0.17);
        CAROM_NEAR(five.overlapShare, 0.53, 0.2);
        const Statistics ten = statisticsOf("ten-with-a-push");
        CAROM_NEAR(ten.medianEnergy, 0.44, 0.25);
        CAROM_NEAR(ten.overlapShare, 0.033, 0.02);
    }

    void theExactRuleHasNoneOfThem() {
        for (const char* example : {"three-squares", "five-that-stick", "ten-with-a-push"}) {
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                Scene scene = findExample(example)->make(seed);
                separate(scene);
                scene.frameStep *= 10; // The same span of time; here the step only says when to look.
                const RuleMeasures exact = measureRule(scene, *findRule("exact"), 1000 * scene.frameStep);
                QCOMPARE(exact.frames, 1000U);
                CAROM_NEAR(exact.energyRatio, 1, 1e-9);
                CAROM_NEAR(exact.momentumError, 0, 1e-9);
                QCOMPARE(exact.falseContacts + exact.overlapFrames + exact.escapedBalls, 0U);
            }
        }
    }
};

QTEST_APPLESS_MAIN(CompareTest)
#include "compare_test.moc"
