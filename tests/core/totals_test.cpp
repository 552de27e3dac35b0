#include "core/physics/totals.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

class TotalsTest : public QObject {
    Q_OBJECT

private slots:
    void sumsEnergyMomentumAndCentreOfMass() {
        const Scene scene = test::sceneOf({{{1, 1}, {2, 0}, 0.5, 3}, {{5, 9}, {0, -4}, 0.5, 1}});
        const Totals totals = totalsOf(scene, startFrame(scene));
        QCOMPARE(totals.kineticEnergy, 14.0);
        QCOMPARE(totals.momentum, (Vec2{6, -4}));
        QCOMPARE(totals.centreOfMass, (Vec2{2, 3}));
        QCOMPARE(totalsOf(scene, startFrame(scene), std::array<BallIndex, 1>{1}).kineticEnergy, 8.0);
    }

    void massFollowsTheLawUnlessGiven() {
        Ball ball = makeBall(1, {}, 2);
        for (const double power : {0.0, 1.0, 2.0, 3.0, 4.0}) {
            QCOMPARE(massOf(ball, {power, 5}), 5 * std::exp2(power));
        }
        ball.mass = 7;
        QCOMPARE(massOf(ball, {}), 7.0);
    }
};

QTEST_APPLESS_MAIN(TotalsTest)
#include "totals_test.moc"
