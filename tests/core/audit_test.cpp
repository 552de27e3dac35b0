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
    void soundLoopsHaveNoFindings_data() {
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
        QTest::newRow("a world that wraps") << LoopRecipe{.wraps = true};
        QTest::newRow("rounded") << LoopRecipe{.restitution = 0.9, .pushesApart = true, .digits = 4};
    }

    void soundLoopsHaveNoFindings() {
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

    void chipmunkHasNoFindingsOnceItsBallsRollOnTheFloor() {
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

    void aPileOnABarrierHasNoFindingsAndARemark() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Audit audit = auditOf(
                {.restitution = 0.6, .gravity = -9.81, .pushesApart = true, .hasFunnel = true, .seed = seed});
            QCOMPARE(faultsIn(audit), "");
            CAROM_NEAR(audit.flight.gravity.y, -9.81, 0.01);
            CAROM_CONTAINS(QString(audit.remarks.at(0)), "barrier");
        }
    }

    void oneHeavyBallIsNoFaultWhereNoMassesAreLogged() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Audit audit = auditOf({.firstBallWeighs = 10, .logsMasses = false, .seed = seed});
            QCOMPARE(faultsIn(audit), "");
            QCOMPARE(audit.massSource, MassSource::Fitted);
            CAROM_NEAR(audit.energyRatio.value_or(0), 1, 1e-3);
            CAROM_CONTAINS(
                faultsIn(auditOf({.mistake = Mistake::ReusedVelocity, .logsMasses = false, .seed = seed})),
                "momentum");
        }
    }

    void aSlowPairThatClingsIsStuck() {
        // While they overlap, the loop takes 2% off each velocity.
        std::string text = "frame,id,x,y,vx,vy,radius\n";
        std::array<BallState, 2> balls{{{{2, 3}, {0.01, 0}}, {{3.5, 3.2}, {-0.004, 0.001}}}};
        double deepest = 0;
        for (int frame = 0; frame < 300; ++frame) {
            const double depth = 1 - length(balls[1].position - balls[0].position);
            deepest = std::max(deepest, depth);
            for (auto& [place, velocity] : balls) {
                text += QString::asprintf("%d,%d,%.12f,%.12f,%.12f,%.12f,0.5\n", frame,
                                          &place == &balls[0].position ? 1 : 2, place.x, place.y, velocity.x,
                                          velocity.y)
                            .toStdString();
                velocity = (depth > 0 ? 0.98 : 1) * velocity;
                place += velocity;
            }
        }
        const Audit audit = auditOf(text, {.box = Box{6, 6}});
        QCOMPARE(faultsIn(audit, "momentum off_normal"), "stuck");
        CAROM_NEAR(audit.deepestOverlap.value_or(0), deepest, 1e-9);
    }

    void aFloorThatAddsEnergyIsFoundHoweverLowTheDrop() {
        for (const double height : {0.05, 0.3, 3.0}) {
            for (const double restitution : {1.0, 1.02}) {
                std::string text = "time,id,x,y,vx,vy,radius\n";
                double y = 0.2 + height;
                double vy = 0;
                for (int frame = 0; frame < 600; ++frame) {
                    text +=
                        QString::asprintf("%.9f,1,3,%.9f,0,%.9f,0.2\n", frame / 60.0, y, vy).toStdString();
                    vy -= 9.81 / 60;
                    y += vy / 60;
                    vy *= y < 0.2 ? -restitution : 1;
                    y = std::max(y, 0.2);
                }
                for (const std::optional<Box>& box : {std::optional(Box{6, 6}), std::optional<Box>()}) {
                    QCOMPARE(faultsIn(auditOf(text, {.box = box})), restitution > 1 ? "energy_gain" : "");
                }
            }
        }
    }

    void aLogNeedsItsRadii() {
        Recording recording = parseRecording(test::loopLog({}), "log.csv").recording;
        for (RecordedBall& ball : recording.balls) {
            ball.radius = 0;
        }
        QVERIFY_THROWS_EXCEPTION(MissingRadius, auditRecording(recording));
    }

    void aRuleBranchesOffAnyFrame() {
        const Audit audit = auditOf(ghostLog(), {.box = Box{}, .radii = {0.5}, .masses = {1}});
        QCOMPARE(faultsIn(audit), "missed_contact");
        QCOMPARE(audit.closestRule, "");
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
