#include "core/authoring/random.h"
#include "core/base/disk_grid.h"
#include "core/physics/problems.h"
#include "core/scene/limits.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <set>

using namespace carom;

namespace {

using Pairs = std::set<std::pair<BallIndex, BallIndex>>;

/// Radii over `octaves` doublings, in clumps that lie up to `farthest` from the origin.
Scene clumps(std::uint64_t seed, int octaves, double farthest) {
    Random random(seed);
    Scene scene;
    scene.box.walls = false;
    Vec2 clump;
    for (BallId id = 1; id <= 600; ++id) {
        if (id % 150 == 0) {
            clump = farthest * random.inDisk();
        }
        const double radius = std::ldexp(random.uniform(1, 2), static_cast<int>(random.below(octaves)));
        scene.balls.push_back(makeBall(id, clump + 12 * radius * random.inDisk(), radius));
    }
    return scene;
}

Pairs overlapsByDoubleLoop(const Scene& scene) {
    Pairs pairs;
    for (BallIndex a = 0; a < scene.balls.size(); ++a) {
        for (BallIndex b = a + 1; b < scene.balls.size(); ++b) {
            const double reach = scene.balls[a].radius + scene.balls[b].radius;
            if (length(scene.balls[a].position - scene.balls[b].position) < reach * (1 - 1e-6)) {
                pairs.insert({a, b});
            }
        }
    }
    return pairs;
}

std::vector<Pairs::value_type> pairsIn(const std::vector<Problem>& problems) {
    std::vector<Pairs::value_type> pairs;
    pairs.reserve(problems.size());
    for (const Problem& problem : problems) {
        pairs.emplace_back(problem.a, problem.b);
    }
    return pairs;
}

Scene rowBetweenWalls(double slack) {
    return test::sceneOf({{{0.5, 5}, {1, 0}}, {{1.5, 5}}, {{2.5, 5}}}, {3 + slack, 10});
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheDoubleLoopForAnyRadiiAndPlaces() {
        std::uint64_t seed = 0;
        for (const int octaves : {1, 4, 20}) {
            for (const double farthest : {10.0, 1e6, 1e17, 1e300}) {
                const Scene scene = clumps(++seed, octaves, farthest);
                const Pairs all = overlapsByDoubleLoop(scene);
                QVERIFY(all.size() > 50);
                QVERIFY(std::ranges::equal(pairsIn(findProblems(scene)), all));
                for (const BallIndex stride : {1, 7, 100}) {
                    std::vector<BallIndex> chosen;
                    for (BallIndex i = 0; i < scene.balls.size(); i += stride) {
                        chosen.push_back(i);
                    }
                    Pairs some = all;
                    std::erase_if(some,
                                  [=](auto p) { return p.first % stride != 0 && p.second % stride != 0; });
                    QVERIFY(std::ranges::equal(pairsIn(findProblemsOf(scene, chosen)), some));
                }
            }
        }
    }

    void gridLooksAtFewDisksWhateverTheirSizesAndPlaces() {
        // Far-flung small disks in a row, and a row of giants that each cover more cells than there are
        // disks.
        std::vector<double> radii(20'000, 1);
        radii.resize(20'500, 1e6);
        const auto centre = [&](BallIndex i) {
            return radii[i] == 1 ? Vec2{4096.0 * i, -1e15} : Vec2{3e6 * i, 0};
        };
        DiskGrid grid(radii);
        for (BallIndex i = 0; i < radii.size(); ++i) {
            grid.place(i, {});
            grid.place(i, centre(i));
        }
        std::size_t visits = 0;
        for (BallIndex i = 0; i < radii.size(); ++i) {
            grid.forEachNear(centre(i), radii[i], [&visits](BallIndex) { ++visits; });
        }
        QVERIFY(visits >= radii.size() && visits < 3 * radii.size());
    }

    void manyGiantsDoNotEachLookAtManyDwarfs() {
        // That would be 6e10 looks, which takes minutes.
        Scene scene;
        scene.box.walls = false;
        for (BallId id = 1; id <= 500'000; ++id) {
            scene.balls.push_back(makeBall(id, {3e6 * static_cast<double>(id), 0}, id % 2 == 0 ? 1 : 1e6));
        }
        scene.balls[1].position = scene.balls[1000].position;
        QVERIFY((findProblems(scene) == std::vector<Problem>{{1, 1000, Wall::None, 1e6 + 1}}));
    }

    void touchingIsNoProblem() {
        QVERIFY(findProblems(test::sceneOf({{{0.5 - 4e-7, 5}}, {{1.5 - 13e-7, 5}}})).empty());
        QCOMPARE(findProblems(test::sceneOf({{{0.5 - 6e-7, 5}}, {{1.5 - 17e-7, 5}}})).size(), 2U);
    }

    void namesBallsAndWalls() {
        Scene scene = test::sceneOf({{{5, 5}}, {{5.75, 5}}, {{0.25, 12}}});
        scene.balls[0].name = "Cue";
        const auto problems = findProblems(scene);
        QCOMPARE(problems.size(), 3U);
        QCOMPARE(describe(problems[0], scene), "Balls 1 (Cue) and 2 overlap by 0.25 m.");
        QCOMPARE(describe(problems[1], scene), "Ball 3 crosses the left wall by 0.25 m.");
        QCOMPARE(describe(problems[2], scene), "Ball 3 lies beyond the top wall by 2.5 m.");
        QCOMPARE(findProblemsOf(scene, std::array<BallIndex, 1>{2}).size(), 2U);
        scene.box.walls = false;
        QCOMPARE(findProblems(scene).size(), 1U);
    }

    void aHeapStopsTheSearch() {
        Scene scene;
        scene.balls.assign(200'000, makeBall(1, {5, 5}, 0.5));
        QCOMPARE(findProblems(scene).size(), maxProblems);
        QCOMPARE(findProblems(scene, 3).size(), 3U);
        QCOMPARE(findProblemsOf(scene, std::array<BallIndex, 1>{7}, 10).size(), 10U);
    }

    void warnsOfWedgedRowsAndTunnelling() {
        QCOMPARE(findWarnings(rowBetweenWalls(0)).size(), 1U);
        QVERIFY(findWarnings(rowBetweenWalls(4e-4)).at(0).starts_with("The row of 3 balls from 1 to 3"));
        QVERIFY(findWarnings(rowBetweenWalls(6e-4)).empty());
        QVERIFY(findWarnings(test::sceneOf({{{5, 0.5}}}, {10, 1})).at(0).find("bottom and top") !=
                std::string::npos);
        Scene fast = test::sceneOf({{{1, 5}, {60, 0}}, {{5, 5}}});
        QVERIFY(findWarnings(fast).empty());
        fast.rule = "per-axis";
        QCOMPARE(findWarnings(fast).size(), 1U);
    }

    void namesEachBrokenLimit() {
        const Scene good = test::sceneOf({{{5, 5}, {1e9, 0}, 1e-6, 1e30}, {{5, 5}, {}, 5, 1e-30}});
        QVERIFY(!brokenLimit(good));
        const auto says = [&good](std::string_view words, auto change) {
            Scene scene = good;
            change(scene);
            return brokenLimit(scene).value_or("").find(words) != std::string::npos;
        };
        QVERIFY(says("box width is 2e+09", [](Scene& s) { s.box.width = 2e9; }));
        QVERIFY(says("box height is nan", [](Scene& s) { s.box.height = NAN; }));
        QVERIFY(says("walls is 1.0000001", [](Scene& s) { s.restitution.walls = 1.0000001; }));
        QVERIFY(says("frame step", [](Scene& s) { s.frameStep = 0; }));
        QVERIFY(says("coefficient", [](Scene& s) { s.massLaw.coefficient = -1; }));
        QVERIFY(says("Ball 2: the radius is -1", [](Scene& s) { s.balls[1].radius = -1; }));
        QVERIFY(says("1e-7 of the box", [](Scene& s) { s.balls[0].radius = 9e-7; }));
        QVERIFY(says("fit the box", [](Scene& s) { s.balls[1].radius = 5.1; }));
        QVERIFY(says("mass is 0", [](Scene& s) { s.balls[1].mass = 0; }));
        QVERIFY(says("speed", [](Scene& s) { s.balls[0].velocity.y = 1e8; }));
        QVERIFY(says("position", [](Scene& s) { s.balls[0].position.y = INFINITY; }));
        QVERIFY(says("mass law gives", [](Scene& s) {
            s.balls[0].mass.reset();
            s.massLaw.power = 6;
        }));
    }
};

QTEST_APPLESS_MAIN(ProblemsTest)
#include "problems_test.moc"
