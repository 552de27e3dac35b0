#include "core/analysis/gas_meter.h"
#include "core/authoring/examples.h"
#include "core/authoring/generators.h"
#include "core/simulation/rules.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <numeric>

using namespace carom;
using std::numbers::pi;

namespace {

GasMeter meterOf(const Scene& scene, int framesPerSlice) {
    return {std::make_shared<Scene>(scene), [](const Scene& start) { return makeSimulator(start); },
            framesPerSlice};
}

/// Over `seconds`, after a fifth as long to settle.
GasReading settled(const Scene& scene, int seconds) {
    return meterOf(scene, seconds).read(1.2 * seconds).value();
}

double henderson(double covered) {
    return (1 + covered * covered / 8) / ((1 - covered) * (1 - covered));
}

} // namespace

#define COMPARE_WITHIN(share, value, expected)                                                               \
    QVERIFY2(std::abs((value) / (expected)-1) <= (share),                                                    \
             qPrintable(QStringLiteral("%1 against %2").arg(value).arg(expected)))

class GasMeterTest : public QObject {
    Q_OBJECT

private slots:
    void oneBallIsAnIdealGasWhateverItsSize() {
        // Its centre has 8 m by 4 m, so in 200 s it hits the sides 75 times and floor or ceiling 200 times.
        Scene scene = test::sceneOf({{{4, 2.5}, {3, 4}, 1, 2}});
        scene.box = {10, 6};
        const GasReading reading = settled(scene, 200);
        QCOMPARE(reading.area, 32.0);
        QCOMPARE(reading.all.temperature, 25.0);
        QCOMPARE(reading.all.meanSpeed, 5.0);
        QCOMPARE(reading.all.pressure.value(), 25.0 / 32);
        QCOMPARE(reading.all.compressibility.value(), 1.0);
        QCOMPARE(reading.law.value().inThisBox, 1.0);
        QVERIFY(!reading.all.meanFreePath);
    }

    void pressureFollowsHenderson_data() {
        QTest::addColumn<int>("balls");
        QTest::addColumn<double>("covered");
        QTest::addColumn<double>("leastRadius");
        QTest::addColumn<int>("seconds");
        QTest::addRow("ideal") << 400 << 0.001 << 0.5 << 20'000;
        QTest::addRow("thin") << 400 << 0.1 << 0.5 << 2'000;
        QTest::addRow("dense") << 400 << 0.45 << 0.5 << 300;
        QTest::addRow("few") << 50 << 0.3 << 0.5 << 3'000;
        QTest::addRow("mixed") << 400 << 0.3 << 0.1 << 500;
    }

    void pressureFollowsHenderson() {
        QFETCH(int, balls);
        QFETCH(double, covered);
        QFETCH(double, leastRadius);
        QFETCH(int, seconds);
        const GasReading reading =
            settled(generateGas({static_cast<std::size_t>(balls), covered, leastRadius, 0.5}), seconds);
        const HardDiskLaw law = reading.law.value();
        COMPARE_WITHIN(0.01, reading.all.compressibility.value(), law.inThisBox);
        if (leastRadius == 0.5) {
            QCOMPARE(law.unbounded, henderson(covered));
        }
    }

    void aLargeGasFollowsEnskogAndMaxwell() {
        constexpr double covered = 0.2;
        const GasReading reading = settled(generateGas({10'000, covered}), 30);
        const GasGauges& gas = reading.all;
        COMPARE_WITHIN(0.03, gas.compressibility.value(), henderson(covered));
        const double atContact = (1 - 7 * covered / 16) / ((1 - covered) * (1 - covered));
        COMPARE_WITHIN(0.02, gas.meanFreePath.value(), 1 / (std::sqrt(8.0) * covered / (pi / 4) * atContact));
        // The balls weigh 1 kg.
        COMPARE_WITHIN(0.003, gas.meanSpeed, std::sqrt(pi * gas.temperature / 2));
        const auto fasterThan = [&gas](double speed) {
            return std::exp(-speed * speed / (2 * gas.temperature));
        };
        for (std::size_t bin = 0; bin < SpeedHistogram::bins; ++bin) {
            const double low = static_cast<double>(bin) * gas.speeds.binWidth;
            const double expected = 10'000 * (fasterThan(low) - fasterThan(low + gas.speeds.binWidth));
            QVERIFY(std::abs(gas.speeds.counts[bin] - expected) < 1 + std::sqrt(expected));
            QVERIFY(std::abs(gas.equilibrium.at(2 * bin + 1).y - expected) < 1 + 0.01 * expected);
        }
    }

    void twoGasesShareTemperatureAndPressure() {
        const GasReading reading = meterOf(makeExample(*findExample("two-gases")), 100).read(200).value();
        QCOMPARE(reading.byColor.size(), 2U);
        const GasGauges& light = reading.byColor[0];
        const GasGauges& heavy = reading.byColor[1];
        QCOMPARE(reading.all.temperature, (4.5 + 18) / 2);
        COMPARE_WITHIN(0.03, light.temperature, heavy.temperature);
        COMPARE_WITHIN(0.02, light.meanSpeed, 2 * heavy.meanSpeed);
        COMPARE_WITHIN(0.1, light.pressure.value(), heavy.pressure.value());
        QCOMPARE(*light.pressure + *heavy.pressure, reading.all.pressure.value());
    }

    void theExamplesReadAsTheirNotesSay() {
        const auto readingOf = [](const char* name) { return settled(makeExample(*findExample(name)), 100); };
        COMPARE_WITHIN(0.02, readingOf("maxwell-boltzmann").all.compressibility.value(), 1.38);
        // Of m g x 4 m, height takes kT (1 + the share that the balls cover at the floor).
        COMPARE_WITHIN(0.02, readingOf("atmosphere").all.temperature,
                       9.81 * 4 / (2 + 300 * pi * 0.05 * 0.05 / (18 * 2)));
        const GasGauges leaking = readingOf("leaking-gas").all;
        COMPARE_WITHIN(0.01, leaking.meanSpeed, 6 * std::sqrt(pi) / 2);
        COMPARE_WITHIN(0.05, leaking.compressibility.value(), 1.0);
        const GasReading brownian = readingOf("brownian-motion");
        COMPARE_WITHIN(0.3, brownian.byColor.at(1).temperature, brownian.byColor.at(0).temperature);
    }

    void theWayToATimeChangesNoBit() {
        for (const char* name : {"two-gases", "inelastic-clustering", "atmosphere", "five-that-stick"}) {
            const Scene scene = makeExample(*findExample(name));
            const GasReading direct = meterOf(scene, 1).read(1.5).value();
            GasMeter wandering = meterOf(scene, 1);
            for (const double time : {0.3, 0.0, 2.2, 0.7}) {
                QVERIFY(wandering.read(time));
            }
            QVERIFY(!wandering.read(4, {}, true));
            GasMeter jumping = meterOf(scene, 1);
            QVERIFY(jumping.read(3));
            std::unique_ptr<Simulator> shortcut = makeSimulator(scene);
            shortcut->advance({.time = 0.9 * jumping.resumesAt(1.5).value()}, unlimited, nullptr);
            for (const auto& again : {wandering.read(1.5), jumping.read(1.5, std::move(shortcut))}) {
                QVERIFY(again.value().all == direct.all);
                QVERIFY(again.value().byColor == direct.byColor);
            }
        }
    }

    void pinsAreLeftOutAndRareColorsAreNot() {
        Scene scene = generateGas({100, 0.1});
        for (Ball& ball : scene.balls) {
            ball.color = {static_cast<std::uint8_t>(ball.id % 20)};
        }
        scene.balls[0].pinned = true;
        scene.balls[0].velocity = {};
        const GasReading reading = settled(scene, 10);
        QCOMPARE(reading.byColor.size(), GasMeter::mostColors);
        QCOMPARE(reading.all.balls, 99U);
        QCOMPARE(std::reduce(reading.all.speeds.counts.begin(), reading.all.speeds.counts.end()), 99.0);
        QVERIFY(!reading.law);
    }

    void whatCannotBeMeasuredIsLeftOut() {
        QVERIFY(!settled({}, 1).all.pressure);
        Scene scene = test::sceneOf({{{4, 4}, {}, 1, 2}});
        QCOMPARE(settled(scene, 1).all.pressure.value(), 0.0);
        QVERIFY(!settled(scene, 1).all.compressibility);
        QVERIFY(!meterOf(scene, 1).read(0).value().all.pressure);
        scene.box.walls = false;
        QVERIFY(!settled(scene, 1).all.pressure);
        QVERIFY(!meterOf(test::sceneOf({{{4, 4}, {}, 1, 2}, {{5, 4}, {}, 1, 2}}), 1).read(1));
    }
};

QTEST_APPLESS_MAIN(GasMeterTest)
#include "gas_meter_test.moc"
