#include "core/event_driven/resolve/lock.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using namespace carom::exact;

namespace {

/// A row along x. With `onWall`, the first ball also touches the left wall.
Cluster rowOf(const std::vector<double>& masses, bool onWall) {
    const auto count = static_cast<std::uint32_t>(masses.size());
    Cluster cluster;
    for (std::uint32_t k = 0; k < count; ++k) {
        cluster.balls.push_back(k);
        cluster.inverseMasses.push_back(1 / masses[k]);
        if (k > 0) {
            const double reducedMass = masses[k - 1] * masses[k] / (masses[k - 1] + masses[k]);
            cluster.links.push_back({k - 1, k, {0, k - 1, k}, {1, 0}, reducedMass});
        }
    }
    cluster.inverseMasses.push_back(0);
    if (onWall) {
        cluster.links.push_back({0, count, {0, 0, asPartner(Wall::Left)}, {-1, 0}, masses[0]});
    }
    return cluster;
}

} // namespace

class LockTest : public QObject {
    Q_OBJECT

private slots:
    void projectionSharesMomentumAlongTheRowOnly() {
        for (const double heavy : {4.0, 1e12}) {
            const Cluster row = rowOf({heavy, 1, heavy}, false);
            LockProjection projection(row, {{3, 1}, {0, 2}, {0, 3}, {}}, {0, 1}, 1e-14);
            while (!projection.iterate(row)) {
            }
            const double common = 3 * heavy / (2 * heavy + 1);
            for (int ball = 0; ball < 3; ++ball) {
                CAROM_NEAR(length(projection.result().velocities[ball] - Vec2{common, ball + 1.0}), 0, 1e-10);
            }
            CAROM_NEAR(projection.result().impulses[1] / heavy, common, 1e-10);
        }
    }

    void lastResortKeepsTheDriftThatTheWallsAllow() {
        const Cluster row = rowOf({1, 3}, true);
        const std::vector<Vec2> before{{2, 4}, {-2, 0}, {}};
        const LockResult intoWall = moveAsOne(row, before);
        QVERIFY((intoWall.velocities == std::vector<Vec2>{{0, 1}, {0, 1}, {}}));
        QCOMPARE(intoWall.impulses.back(), 4.0);
        QCOMPARE(energyDrop(row, before, intoWall.velocities), 14.0);

        const LockResult away = moveAsOne(row, std::vector<Vec2>{{-2, 4}, {2, 0}, {}});
        QCOMPARE(away.velocities.front(), (Vec2{1, 1}));
        QCOMPARE(away.impulses.back(), 0.0);
    }
};

QTEST_APPLESS_MAIN(LockTest)
#include "lock_test.moc"
