#include "core/analysis/what_if.h"
#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/base/number_text.h"
#include "core/io/recording_file.h"
#include "core/io/write/run_recorder.h"
#include "core/physics/problems.h"
#include "core/simulation/rules.h"
#include "tests/support/files.h"
#include "tests/support/loop_log.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <chipmunk/chipmunk.h>

using namespace carom;
using test::LoopRecipe;
using test::Mistake;

namespace {

Audit auditOf(const std::string& text, const RecordingOptions& options) {
    return auditRecording(parseRecording(text, "log.csv", options).recording);
}

Audit auditOf(const LoopRecipe& recipe) {
    return auditOf(test::loopLog(recipe), {.box = Box{6, 6}});
}

/// Sorted, and less those that are allowed.
QString faultsIn(const Audit& audit, const QString& allowed = {}) {
    QStringList keys;
    for (const Finding& finding : audit.findings) {
        if (const QString key = QString::fromStdString(std::string(textOf(finding.fault).key));
            !allowed.contains(key)) {
            keys << key;
        }
    }
    keys.sort();
    return keys.join(' ');
}

double restitutionOf(const Audit& audit) {
    return audit.restitution.value_or(Estimate{never}).value;
}

/// Pucks of 50 and 80 g and 4 cm radius, filmed at 30 frames a second with a noise of 3% of that.
std::string filmedPucks(double restitution, double sliding, double untracked, Random& random) {
    const Vec2 normal = random.unitVector();
    const Vec2 shot = 0.6 * normal + random.uniform(-0.4, 0.4) * perpendicular(normal);
    const Vec2 impulse = (1 + restitution) * dot(shot, normal) / (1 / 0.05 + 1 / 0.08) * normal;
    const double hitAt = random.uniform(1, 1.04);
    std::string text = "#multi:\n\tmass A\t\tmass B\t\nt\tx\ty\tx\ty\t\n";
    for (int frame = 0; frame <= 60; ++frame) {
        const double t = frame / 30.0 - hitAt;
        text += numberText(frame / 30.0, 7);
        for (const auto& [place, velocity] : {std::pair{Vec2{}, t < 0 ? shot : shot - impulse / 0.05},
                                              std::pair{0.08 * normal, t < 0 ? Vec2{} : impulse / 0.08}}) {
            const double speed = length(velocity);
            const double flown = sliding > 0 ? std::min(t, speed / sliding) : t;
            const double share = speed > 0 ? flown - sliding * flown * flown / (2 * speed) : 0;
            const Vec2 seen = place + share * velocity + 0.0012 * random.gaussianPair();
            text += random.uniform() < untracked
                        ? "\t\t"
                        : '\t' + numberText(seen.x, 7) + '\t' + numberText(seen.y, 7);
        }
        text += '\n';
    }
    return text;
}

/// Equal balls of radius 0.5: one at 1 m/s touches the other after 2 s, and passes through it unturned. A
/// third is there from 3 s on.
std::string ghostLog() {
    std::string text = "t,x1,y1,x2,y2,x3,y3\n";
    for (int frame = 0; frame <= 50; ++frame) {
        text += numberText(frame / 10.0) + ',' + numberText(2 + frame / 10.0) + ",5,5,5," +
                (frame < 30 ? ",\n" : "8,8\n");
    }
    return text;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void soundLoopsAreNotAccused_data() {
        QTest::addColumn<LoopRecipe>("recipe");
        QTest::newRow("plain") << LoopRecipe{};
        QTest::newRow("gravity") << LoopRecipe{.gravity = -2};
        QTest::newRow("a pile") << LoopRecipe{
            .restitution = 0.5, .gravity = -9.81, .drag = 0.5, .pushesApart = true};
        QTest::newRow("drag and friction") << LoopRecipe{.restitution = 0.8, .drag = 0.05, .sliding = 0.04};
        QTest::newRow("substeps") << LoopRecipe{.restitution = 0.9, .substeps = 4, .pushesApart = true};
        QTest::newRow("uneven steps") << LoopRecipe{.gravity = -2, .pushesApart = true, .variesStep = true};
        QTest::newRow("coming and going") << LoopRecipe{.restitution = 0.9, .ballsComeAndGo = true};
        QTest::newRow("positions only")
            << LoopRecipe{.restitution = 0.9, .logsVelocities = false, .logsMasses = false};
        QTest::newRow("rounded") << LoopRecipe{.restitution = 0.9, .pushesApart = true, .digits = 4};
    }

    void soundLoopsAreNotAccused() {
        QFETCH(LoopRecipe, recipe);
        for (recipe.seed = 1; recipe.seed <= 4; ++recipe.seed) {
            const Audit audit = auditOf(recipe);
            QCOMPARE(faultsIn(audit), "");
            CAROM_NEAR(restitutionOf(audit), recipe.restitution, 0.01);
            CAROM_NEAR(audit.flight.gravity.y, recipe.gravity, 0.01);
            CAROM_NEAR(audit.flight.drag, recipe.drag, 0.01);
            CAROM_NEAR(audit.flight.sliding, recipe.sliding, 0.001);
            QCOMPARE(audit.massPower, recipe.logsMasses ? 0 : 2);
        }
    }

    void eachMistakeIsNamed_data() {
        QTest::addColumn<LoopRecipe>("recipe");
        QTest::addColumn<QString>("faults");
        QTest::addColumn<QString>("consequences");
        QTest::newRow("squares") << LoopRecipe{Mistake::Squares} << "false_contact"
                                 << "off_normal";
        QTest::newRow("too fast") << LoopRecipe{Mistake::TooFast} << "missed_contact"
                                  << "";
        QTest::newRow("no approach test") << LoopRecipe{Mistake::NoApproachTest, 0.8} << "parting_pair stuck"
                                          << "";
        QTest::newRow("swap") << LoopRecipe{Mistake::Swap} << "momentum off_normal"
                              << "energy_gain";
        QTest::newRow("reused") << LoopRecipe{Mistake::ReusedVelocity} << "momentum"
                                << "energy_gain stuck missed_contact";
        QTest::newRow("bouncy") << LoopRecipe{.restitution = 1.05} << "energy_gain"
                                << "missed_contact";
        QTest::newRow("flip in place") << LoopRecipe{Mistake::FlipInPlace} << "wall_stuck"
                                       << "escape";
        QTest::newRow("no right wall") << LoopRecipe{Mistake::NoRightWall} << "escape"
                                       << "";
    }

    void eachMistakeIsNamed() {
        QFETCH(LoopRecipe, recipe);
        QFETCH(QString, faults);
        QFETCH(QString, consequences);
        for (recipe.seed = 1; recipe.seed <= 4; ++recipe.seed) {
            const Audit audit = auditOf(recipe);
            QCOMPARE(faultsIn(audit, consequences), faults);
            QVERIFY(recipe.mistake != Mistake::NoApproachTest || audit.closestRule.empty());
        }
    }

    void caromsOwnStatesNameTheirRule() {
        const test::Folder folder;
        const Scene gas =
            generateGas({.balls = 12, .areaFraction = 0.12, .minRadius = 0.3, .maxRadius = 0.6, .speed = 2});
        for (const Rule& rule : allRules()) {
            RunRequest request{.until = 20, .statesPath = folder.path("states.csv")};
            request.allColumns = true;
            recordRun(gas, *rule.start(gas), request);
            const Audit audit = auditOf(folder.read("states.csv"), {.box = gas.box});
            QCOMPARE(audit.closestRule, rule.fixedStep ? std::string(rule.name) : "");
            QCOMPARE(audit.findings.empty(), !rule.fixedStep || rule.name == "normal-impulse");
        }
    }

    void aRowThatPassesABlowOnIsElastic() {
        const test::Folder folder;
        const Scene row = test::sceneOf({{{1.01, 5}, {1, 0}}, {{3, 5}}, {{4, 5}}, {{5, 5}}});
        recordRun(row, *makeSimulator(row), {.until = 2, .statesPath = folder.path("states.csv")});
        const Audit audit = auditOf(folder.read("states.csv"), {.radii = {0.5}, .masses = {1}});
        QCOMPARE(audit.pairCollisions, 3U);
        CAROM_NEAR(restitutionOf(audit), 1, 1e-4);
    }

    void chipmunkIsNotAccusedOnceItsBallsRollOnTheFloor() {
        cpSpace* space = cpSpaceNew();
        cpSpaceSetGravity(space, {0, -9.81});
        std::vector<cpShape*> shapes(4);
        const std::array<cpVect, 5> corners{{{-1, -1}, {11, -1}, {11, 11}, {-1, 11}, {-1, -1}}};
        for (std::size_t k = 0; k < 4; ++k) {
            shapes[k] = cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[k], corners[k + 1], 1);
        }
        Random random(1);
        std::vector<cpBody*> bodies;
        for (int k = 0; k < 7; ++k) {
            cpBody* body = bodies.emplace_back(cpSpaceAddBody(space, cpBodyNew(1, 0.08)));
            cpBodySetPosition(body, {1 + 1.3 * k, 2});
            cpBodySetVelocity(body, {random.uniform(-4, 4), random.uniform(-4, 4)});
            shapes.push_back(cpCircleShapeNew(body, 0.4, cpvzero));
        }
        for (cpShape* shape : shapes) {
            cpShapeSetElasticity(cpSpaceAddShape(space, shape), 0.8); // Chipmunk multiplies the two.
            cpShapeSetFriction(shape, 0.5);
        }
        std::string text = "time,id,x,y,vx,vy\n";
        for (int frame = 0; frame < 1200; ++frame, cpSpaceStep(space, 1.0 / 60)) {
            for (std::size_t k = 0; k < bodies.size(); ++k) {
                const cpVect place = cpBodyGetPosition(bodies[k]);
                const cpVect velocity = cpBodyGetVelocity(bodies[k]);
                text += QString::asprintf("%f,%zu,%f,%f,%f,%f\n", frame / 60.0, k, place.x, place.y,
                                          velocity.x, velocity.y)
                            .toStdString();
            }
        }
        cpSpaceFree(space);
        std::ranges::for_each(shapes, cpShapeFree);
        std::ranges::for_each(bodies, cpBodyFree);
        const Audit audit = auditOf(text, {.box = Box{}, .radii = {0.4}, .masses = {1}});
        QCOMPARE(faultsIn(audit), "");
        CAROM_NEAR(audit.flight.gravity.y, -9.81, 0.01);
        CAROM_NEAR(restitutionOf(audit), 0.64, 0.01);
    }

    void filmedPucksGiveOneCollisionAndAnHonestUncertainty_data() {
        QTest::addColumn<double>("sliding");
        QTest::addColumn<double>("untracked");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("air table") << 0.0 << 0.0 << 0.02;
        QTest::newRow("gaps") << 0.0 << 0.1 << 0.02;
        QTest::newRow("sliding to a halt") << 0.3 << 0.0 << 0.1;
    }

    void filmedPucksGiveOneCollisionAndAnHonestUncertainty() {
        QFETCH(double, sliding);
        QFETCH(double, untracked);
        QFETCH(double, tolerance);
        constexpr int films = 60;
        double squares = 0;
        for (int seed = 0; seed < films; ++seed) {
            Random random(seed);
            const double restitution = random.uniform(0.5, 1);
            const Audit audit = auditOf(filmedPucks(restitution, sliding, untracked, random),
                                        {.radii = {0.04}, .masses = {0.05, 0.08}});
            QCOMPARE(audit.pairCollisions, 1U);
            QCOMPARE(faultsIn(audit), "");
            CAROM_NEAR(restitutionOf(audit), restitution, tolerance);
            CAROM_NEAR(audit.positionNoise, 0.0012, 0.0004);
            squares += std::pow(
                (restitutionOf(audit) - restitution) / audit.restitution.value_or(Estimate()).uncertainty, 2);
        }
        CAROM_NEAR(std::sqrt(squares / films), 1, sliding > 0 ? 1 : 0.4);
    }

    void everyLayoutGivesTheSameRows_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a row per ball") << "time,id,x,y\n0,0,1.5,2\n0,1,3,4\n0.5,1,3,5\n0.5,0,2,2\n";
        QTest::newRow("ball by ball") << "t;Ball;X;Y\r\n0;A;1,5;2\r\n0,5;A;2;2\r\n0;B;3;4\r\n0,5;B;3;5\r\n";
        QTest::newRow("a row per frame") << "t x1 y1 x2 y2\n0 1.5 2 3 4\n0.5 2 2 3 5\n";
        QTest::newRow("no header") << "0,1.5,2,3,4\n0.5,2,2,3,5\n";
        QTest::newRow("units") << "t "
                                  "(ms),disk_id,cx_mm,cy_mm,r_px\n0,0,1500,2000,9\n0,1,3000,4000,8\n500,0,"
                                  "2000,2000,7\n500,1,3000,5000,9\n";
        QTest::newRow("Tracker") << "#multi:\n\tA\t\t\tB\t\nt\tx\ty\tr\tx\ty\t\n0.0E0\t1.5E0\t2.0E0\t9\t3."
                                    "0E0\t4.0E0\n5.0E-1\t2.0E0\t2.0E0\t9\t3.0E0\t5.0E0\n";
        QTest::newRow("Tracker, all commas") << "#multi:\n,A,,B,,\nt,x,y,x,y,\n0,00E0,1,50E0,2,00E0,3,00E0,4,"
                                                "00E0\n5,00E−1,2,00E0,2,00E0,3,00E0,5,00E0\n";
    }

    void everyLayoutGivesTheSameRows() {
        QFETCH(QString, text);
        const Recording recording =
            parseRecording(text.toStdString(), "log.csv", {.radii = {0.25}}).recording;
        QVERIFY(recording.times == (std::deque{0.0, 0.5}));
        QCOMPARE(recording.positions.size(), 4U);
        const std::array<std::array<Vec2, 2>, 2> expected{{{{{1.5, 2}, {3, 4}}}, {{{2, 2}, {3, 5}}}}};
        for (RowIndex row = 0; row < 4; ++row) {
            QVERIFY(recording.positions[row] == expected.at(row / 2).at(recording.rowBalls[row]));
            QVERIFY(recording.balls[recording.rowBalls[row]].radius == 0.25);
        }
    }

    void pixelsBecomeMetresWithYUp() {
        const Recording recording =
            parseRecording(
                "frame,id,x,y,vx,vy\n7,0,100,100,0,8\n8,0,100,108,0,8\n", "log.csv",
                {.box = Box{800, 600}, .radii = {20}, .frameStep = 0.25, .scale = 0.01, .isYDown = true})
                .recording;
        CAROM_NEAR(length(recording.positions[1] - Vec2{1, 4.92}), 0, 1e-12);
        CAROM_NEAR(recording.balls[0].radius, 0.2, 1e-12);
        QCOMPARE(recording.times[1], 0.25);
        QCOMPARE(recording.frameNumber(1), 8);
    }

    void aRadiusIsInTheUnitOfTheHeading() {
        const auto radiusFrom = [](double given) {
            return parseRecording("t,x (cm),y (cm)\n0,0,0\n1,30,9\n", "log.csv", {.radii = {given}})
                .recording.balls[0]
                .radius;
        };
        CAROM_NEAR(radiusFrom(4), 0.04, 1e-15);
        CAROM_NEAR(radiusFrom(0.04), 0.04, 1e-15);
    }

    void aLogThatBlowsUpEndsThere() {
        const LoadedRecording loaded = parseRecording(
            "t,id,x,y\n0,1,1,1\n1,1,2,1\n2,1,3,1\n3,2,4,1\n3,1,9e99,1\n", "log.csv", {.radii = {1}});
        QCOMPARE(loaded.recording.frames(), 3U);
        QCOMPARE(loaded.recording.balls.size(), 1U);
        CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)), "line 6");
    }

    void aBadFileGetsItsLineAndCause() {
        const auto errorOf = [](const char* text) {
            return test::fileErrorOf([text] { parseRecording(text, "log.csv", {.radii = {1}}); });
        };
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n1,1,oops,1\n"), "log.csv: line 3: x");
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n0,1,2,1\n"), "line 3: ball \"1\" is in two places");
        CAROM_CONTAINS(errorOf("t,id,x,y\n1,1,1,1\n2,1,2,1\n0,1,2,1\n"),
                       "line 4: the time of ball \"1\" goes back");
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n#DIV/0!,1,2,1\n"), "line 3: time");
        CAROM_CONTAINS(errorOf("id,x,y\n1,1,1\n"), "line 1: the header has no time");
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n"), "two frames");
        CAROM_CONTAINS(test::fileErrorOf([] { parseRecording("0,1,1\n1,2,2\n", "log.csv"); }), "--radius");
    }

    void aRuleBranchesOffAnyFrame() {
        const Audit audit = auditOf(ghostLog(), {.box = Box{}, .radii = {0.5}, .masses = {1}});
        QCOMPARE(faultsIn(audit), "missed_contact");
        const auto branch = branchOff(audit, 1, exactRuleName);
        Frame frame;
        branch->advance({.time = 0.5}, unlimited, nullptr);
        const auto copy = branch->clone();
        copy->advance({.collisions = 1}, unlimited, nullptr);
        CAROM_NEAR(copy->time(), 2, 1e-9);
        branch->advance({.time = 99}, unlimited, nullptr);
        branch->sample(branch->time(), frame);
        QCOMPARE(frame.time, 5.0);
        CAROM_NEAR(frame.balls[0].position.x, 4, 1e-9);
        CAROM_NEAR(frame.balls[1].position.x, 8, 1e-9);
    }

    void aMomentHasTheBallsThatAreThereAndNoOverlap() {
        const Audit audit = auditOf(ghostLog(), {.box = Box{}, .radii = {0.5}, .masses = {1}});
        QCOMPARE(sceneAt(audit, 3).balls.size(), 3U);
        const Scene overlapping = sceneAt(audit, 2.5);
        QCOMPARE(overlapping.balls.size(), 2U);
        QVERIFY(findProblems(overlapping).empty());
        CAROM_NEAR(overlapping.balls[0].velocity.x, 1, 1e-9);
    }
};

QTEST_APPLESS_MAIN(AuditTest)
#include "audit_test.moc"
