#include "core/authoring/generators.h"
#include "core/io/write/run_recorder.h"
#include "core/simulation/rules.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <sstream>

using namespace carom;

namespace {

RunResult run(const Scene& scene, const RunRequest& request) {
    return recordRun(scene, *makeSimulator(scene), request);
}

/// They meet at 2 s and swap velocities; the second reaches the right wall at 6.5 s.
Scene headOn() {
    return test::sceneOf({{{2, 5}, {1, 0}}, {{5, 5}}});
}

} // namespace

class RunRecorderTest : public QObject {
    Q_OBJECT

private slots:
    void writesAllThreeFiles() {
        Scene scene = headOn();
        scene.balls[0].id = 9;
        scene.frameStep = 3;
        const test::Folder folder;
        const RunResult result = run(scene, {7, {}, folder.path("e"), folder.path("t"), folder.path("s")});
        QCOMPARE(result.frame.time, 7.0);
        QCOMPARE(folder.read("e"),
                 "index,time,kind,a,b,x,y,nx,ny,impulse,energy_lost,a_vx_before,a_vy_before,a_vx_after,"
                 "a_vy_after,b_vx_before,b_vy_before,b_vx_after,b_vy_after,note\n"
                 "1,2,pair,2,9,4.5,5,-1,0,1,0,0,0,1,0,1,0,0,0,\n"
                 "2,6.5,wall,2,right,10,5,1,0,2,0,1,0,-1,0,,,,,\n");
        QCOMPARE(folder.read("t"),
                 "time,kinetic_energy,energy_lost,px,py,wall_impulse_x,wall_impulse_y,pair_collisions,"
                 "wall_collisions\n0,0.5,0,1,0,0,0,0,0\n3,0.5,0,1,0,0,0,1,0\n6,0.5,0,1,0,0,0,1,0\n");
        QCOMPARE(folder.read("s"), "time,id,x,y,vx,vy\n0,9,2,5,1,0\n0,2,5,5,0,0\n3,9,4,5,0,0\n3,2,6,5,1,0\n"
                                   "6,9,4,5,0,0\n6,2,9,5,1,0\n");
    }

    void allColumnsComeAtTheEnd() {
        Scene scene = headOn();
        scene.balls[1].name = "=a,b";
        scene.frameStep = 7;
        const test::Folder folder;
        run(scene, {7, {}, folder.path("e"), folder.path("t"), folder.path("s"), {}, true});
        QVERIFY(folder.read("e").ends_with(
            "note,friction_impulse,a_spin_before,a_spin_after,b_spin_before,b_spin_after,a_name,a_mass,a_"
            "radius,b_name,b_mass,b_radius\n"
            "1,2,pair,1,2,4.5,5,1,0,1,0,1,0,0,0,0,0,1,0,,0,0,0,0,0,,1,0.5,\"'=a,b\",1,0.5\n"
            "2,6.5,wall,2,right,10,5,1,0,2,0,1,0,-1,0,,,,,,0,0,0,,,\"'=a,b\",1,0.5,,,\n"));
        QVERIFY(folder.read("s").starts_with(
            "time,id,x,y,vx,vy,spin,angle,name,mass,radius,roll_x,roll_y\n0,1,2,5,1,0,0,0,,1,0.5,0,0\n"));
    }

    void aSceneOfVersion2GetsItsColumns() {
        Scene scene = test::sceneOf({{{2, 9}}});
        scene.gravity = {0, -8};
        scene.frameStep = 0.5;
        scene.rule = "per-axis";
        const test::Folder folder;
        run(scene, {.until = 0.5, .totalsPath = folder.path("t")});
        // One tick: 4 m/s, and 2 m lower.
        QVERIFY(
            folder.read("t").ends_with("wall_collisions,potential_energy,gravity_impulse_x,gravity_impulse_y,"
                                       "rotational_energy,angular_momentum\n"
                                       "0,0,0,0,0,0,0,0,0,72,0,0,0,0\n0.5,8,8,0,-4,0,0,0,0,56,0,-4,0,-8\n"));
    }

    void theLastFrameSurvivesRounding() {
        Scene scene = headOn();
        scene.frameStep = 0.1; // 3 * 0.1 is above 0.3.
        const test::Folder folder;
        QCOMPARE(run(scene, {.until = 0.3, .totalsPath = folder.path("t")}).frame.time, 0.3);
        QCOMPARE(test::csvCells(folder.read("t")).size(), 5);
        QCOMPARE(test::csvCells(folder.read("t")).back().front(), "0.3");
    }

    void stopsAtWhicheverComesFirst() {
        QCOMPARE(run(headOn(), {}).frame.time, 10.0);
        QCOMPARE(run(headOn(), {.until = 1, .collisions = 1}).end, RunEnd::Time);
        QCOMPARE(run(headOn(), {.until = 2}).frame.ledger.pairCollisions, 1);
        QCOMPARE(run(headOn(), {.collisions = 0}).frame.time, 0.0);
        const RunResult result = run(headOn(), {.until = 100, .collisions = 2});
        QCOMPARE(result.end, RunEnd::Collisions);
        QCOMPARE(result.frame.time, 11.0);
    }

    void finishesTheInstantOfTheLastCollision() {
        const Scene twoPairs = test::sceneOf({{{2, 2}, {1, 0}}, {{5, 2}}, {{2, 8}, {1, 0}}, {{5, 8}}});
        QCOMPARE(run(twoPairs, {.collisions = 1}).frame.ledger.pairCollisions, 2);
        QCOMPARE(run(twoPairs, {.until = 5, .collisions = 1}).frame.ledger.pairCollisions, 2);
    }

    void stopsWhenNoPairCollisionComes() {
        Scene open = headOn();
        open.box.walls = false;
        const test::Folder folder;
        QCOMPARE(run(open, {.collisions = 5}).end, RunEnd::NoFurtherCollision);
        QCOMPARE(run(open, {.collisions = 5, .totalsPath = folder.path("t")}).end,
                 RunEnd::NoFurtherCollision);

        const RunResult lonely = run(test::sceneOf({{{2, 2}, {1, 0}}, {{5, 8}}}), {.collisions = 1});
        QCOMPARE(lonely.end, RunEnd::OnlyWallHits);
        QCOMPARE(lonely.frame.ledger.wallCollisions, 1'000'000);
    }

    void recordingNeverChangesTheResult() {
        const test::Folder folder;
        Scene scene = generateGas({.balls = 30});
        for (const Rule& rule : allRules()) {
            scene.rule = rule.name;
            for (RunRequest request : {RunRequest{3.33}, RunRequest{{}, 25}, RunRequest{50, 25}}) {
                const RunResult plain = run(scene, request);
                request.eventsPath = folder.path("e");
                request.totalsPath = folder.path("t");
                const RunResult recorded = run(scene, request);
                QVERIFY2(recorded.frame == plain.frame && recorded.end == plain.end, scene.rule.c_str());
                QCOMPARE(test::csvCells(folder.read("e")).size(), 1 + plain.frame.ledger.collisions());
                QCOMPARE(test::csvCells(folder.read("t")).size(),
                         2 + static_cast<std::size_t>(plain.frame.time / scene.frameStep + 1e-9));
            }
        }
    }

    void longFilesKeepTheirRowsInOrder() {
        const test::Folder folder;
        const Scene scene = generateGas({.balls = 100, .areaFraction = 0.6});
        const RunResult result = run(scene, {40, {}, folder.path("e"), {}, folder.path("s")});
        QVERIFY(result.frame.ledger.collisions() > 12'000); // More than the writer holds at once.
        std::istringstream events(folder.read("e"));
        std::istringstream states(folder.read("s"));
        std::string line;
        std::uint64_t rows = 0;
        for (std::getline(events, line); std::getline(events, line);) {
            QCOMPARE(std::stoull(line), ++rows);
        }
        QCOMPARE(rows, result.frame.ledger.collisions());
        rows = 0;
        for (std::getline(states, line); std::getline(states, line); ++rows) {
            const std::uint64_t frame = rows / 100;
            QCOMPARE(std::stod(line), static_cast<double>(frame) * scene.frameStep);
            QCOMPARE(std::stoull(line.substr(line.find(',') + 1)), rows % 100 + 1);
        }
        QCOMPARE(rows, 2001 * 100);
    }

    void aCancelledOrRefusedRunLeavesNoFile() {
        const test::Folder folder;
        const std::string path = folder.write("t", "old");
        const Progress stopOnceBegun = [](double fraction) { return fraction == 0; };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 run(headOn(), {1e6, {}, folder.path("e"), path, {}, stopOnceBegun}));
        CAROM_CONTAINS(test::fileErrorOf([&] {
                           run(headOn(), {1, {}, path, folder.path("./t")});
                       }),
                       "two outputs");
        CAROM_CONTAINS(test::fileErrorOf([&] {
                           run(headOn(), {1e9, {}, {}, path});
                       }),
                       "more frames than the limit");
        QCOMPARE(folder.names(), QStringList{"t"});
        QCOMPARE(folder.read("t"), "old");
    }
};

QTEST_APPLESS_MAIN(RunRecorderTest)
#include "run_recorder_test.moc"
