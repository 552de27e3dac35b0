// Links, pushes, arcs and the table, by mouse and keyboard.
#include "core/io/scene_file.h"
#include "core/physics/link_problems.h"
#include "core/scene/time_scale.h"
#include "tests/ui/editor.h"
#include "ui/export/shot.h"
#include "ui/objects/barrier/bending.h"
#include "ui/objects/link/link_shape.h"
#include "ui/text/wording.h"
#include "ui/widgets/notice_bar.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

namespace {

void pick(Editor& editor, const QString& choice) {
    editor.clickOn(editor.find<QAbstractButton>(choice));
}

/// 1 kg hangs at (5, 4), on a string of 4 m.
Scene pendulum() {
    Scene scene = sceneOf({{{5, 4}, {}}});
    scene.gravity = {0, -10};
    scene.links = {{.id = 1, .ball = 1, .anchor = {5, 8}, .length = 4}};
    return scene;
}

} // namespace

class LinkingTest : public QObject {
    Q_OBJECT

private slots:
    void aBallisticPendulumBuiltByMouseRisesByTheBook() {
        Editor editor;
        editor.click({5, 4});
        editor.fill("mass", "3");
        editor.click({4, 4});
        editor.fill("mass", "1");
        editor.fill("speed", "8");
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_L);
        editor.drag({5, 4}, {5.03, 7.97});
        QVERIFY(
            (editor.scene().links == std::vector<Link>{{.id = 1, .ball = 1, .anchor = {5, 8}, .length = 4}}));
        pick(editor, "fromTheSide");
        pick(editor, "sticking");
        QVERIFY(parseScene(sceneText(editor.scene()), "saved").scene == editor.scene());

        // The pair leaves at 2 m/s, and the bullet rises as far as the block.
        editor.playback.seek(3);
        editor.settle();
        double top = 0;
        const std::vector<Curve> curves = editor.plot("y");
        for (const Vec2 point : curves.front().points) {
            top = std::max(top, point.y);
        }
        CAROM_NEAR(top - 4, 4 / (2 * 9.81), 1e-3);
    }

    void theSwingAndNotTheBulletSetsThePace() {
        Scene scene = pendulum();
        scene.sticking = true;
        scene.balls.push_back(
            {.id = 2, .position = {4, 4}, .velocity = {300, 0}, .radius = 0.1, .mass = 0.01});
        QCOMPARE(timeScaleOf(scene).pace, 1.0);
        QVERIFY(timeScaleOf(scene).span > 4); // A period.
    }

    void aBallSwingsOnItsStringAndOtherEditsKeepItTaut() {
        Editor editor(pendulum());
        const auto link = [&] { return editor.scene().links.at(0); };
        editor.drag({5, 4}, {2.5, 3.7});
        CAROM_NEAR(length(editor.ball(0).position - Vec2{3, 8 - std::sqrt(12.0)}), 0, 1e-14);
        QCOMPARE(link().length, 4.0);
        editor.drag(editor.ball(0).position, {5, 2}, Qt::AltModifier);
        CAROM_NEAR(link().length, 6, 0.05);
        editor.workspace.undo();
        editor.workspace.undo();
        QVERIFY(editor.scene() == pendulum());

        editor.drag({5, 8}, {8, 8});
        CAROM_NEAR(link().length, 5, 1e-14);
        editor.fill("linkLength", "250 cm");
        CAROM_NEAR(length(editor.ball(0).position - Vec2{6.5, 6}), 0, 1e-14);
        editor.fill("linkAngle", "-90");
        CAROM_NEAR(length(editor.ball(0).position - Vec2{5.5, 8}), 0, 1e-14);

        pick(editor, "slack");
        const Picture picture = editor.canvas.picture();
        QVERIFY(shapeOf(link(), picture, BallsById(editor.scene())).line.boundingRect().bottom() >
                picture.view.toView({5, 7.5}).y());
        pick(editor, "rodLink");
        CAROM_NEAR(link().length, 2.5, 1e-14);
        pick(editor, "springLink");
        editor.fill("linkStiffness", "2 N/cm");
        QCOMPARE(link().stiffness, 200.0);
        QVERIFY(findLinkProblems(editor.scene()).empty());
    }

    void linksAndPushesFollowTheirBalls() {
        Scene scene = pendulum();
        scene.pushes = {{.id = 1, .ball = 1, .impulse = {2, 0}, .time = 1}};
        Editor editor(scene);
        editor.drag({3, 9}, {7, 2});
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.scene().links.size(), 2U);
        QVERIFY(editor.scene().links[1].ball == 2 && editor.scene().pushes.at(1).ball == 2);
        QVERIFY(editor.scene().links[1].anchor == editor.ball(1).position + (Vec2{0, 4}));
        editor.choose("mirrorX");
        QCOMPARE(editor.scene().pushes[1].impulse.x, -2.0);

        editor.key(Qt::Key_Escape);
        editor.click({5, 4});
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.scene().links.size() == 1 && editor.scene().pushes.size() == 1);
        for (int step = 0; step < 3; ++step) {
            editor.workspace.undo();
        }
        QVERIFY(editor.scene() == scene);
    }

    void brokenLinksAreNamedAndMended() {
        Scene scene = pendulum();
        scene.view.forces = true;
        scene.links[0].length = 3;
        scene.links.push_back({.id = 2, .ball = 1, .other = 7});
        scene.pushes = {{.id = 1, .ball = 7}};
        Editor editor(scene);
        editor.click({5, 6});
        QVERIFY(editor.find<NoticeBar>("problemsBar")->text().startsWith("Link 1 is a string of 3 m"));
        editor.choose("mendLinks");
        QVERIFY(editor.scene().objects() == pendulum().objects());
        QVERIFY(!editor.find<NoticeBar>("problemsBar")->isVisible());
    }

    void aPushComesAtThePlayheadAndANewStartKeepsWhatIsLeft() {
        Editor editor(sceneOf({{{3, 5}, {}, 0.5, 2}, {{3, 2}, {}}}));
        editor.fill("time", "1");
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_J);
        editor.drag({3, 5}, {5, 5.02});
        const Push drawn = editor.scene().pushes.at(0);
        QVERIFY(drawn.ball == 1 && drawn.time == 1 && drawn.impulse.x > 0 && drawn.impulse.y == 0);
        editor.fill("pushDuration", "2");
        editor.fill("pushForce", "1 N");
        editor.workspace.add("", {.pushes = {{.ball = 2, .impulse = {1, 0}}}});
        const Scene before = editor.scene();

        editor.fill("time", "2");
        CAROM_NEAR(editor.workspace.ballOnScreen(0).velocity.x, 0.5, 1e-12);
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_V);
        editor.drag({5, 2}, {5, 8});
        QVERIFY((editor.scene().pushes ==
                 std::vector<Push>{{.id = 1, .ball = 1, .impulse = {1, 0}, .duration = 1}}));
        QCOMPARE(editor.workspace.selection(), std::vector<BallIndex>{1});
        editor.fill("time", "2");
        CAROM_NEAR(editor.workspace.ballOnScreen(0).velocity.x, 1, 1e-12);
        editor.workspace.undo();
        QVERIFY(editor.scene() == before);
    }

    void aBendSnapsToATangentAndABallOntoTheArc() {
        Editor editor;
        editor.key(Qt::Key_W);
        editor.drag({1, 4}, {4, 0});
        const auto barrier = [&] { return editor.scene().barriers.at(0); };
        const Vec2 handle = editor.canvas.mapping().toWorld(bendHandleOf(barrier(), editor.canvas.mapping()));
        editor.drag(handle, handle + Vec2{-0.8, -0.6} * 1.15); // The tangent arc's sagitta is 1.25.
        CAROM_NEAR(barrier().bend, 2 * std::atan2(4, 3), 1e-14);

        editor.key(Qt::Key_B);
        editor.click({1.7, 1.9});
        CAROM_NEAR(length(editor.ball(0).position - Vec2{4, 3.125}), 3.125 - editor.ball(0).radius, 1e-12);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.choose("mirrorX");
        CAROM_NEAR(barrier().bend, -2 * std::atan2(4, 3), 1e-14);
        QVERIFY(editor.workspace.document().problems().empty());
    }

    void theWorldIsOneRowUntilItIsChosen() {
        Editor editor(sceneOf({{{1, 5}, {2, 0}}}));
        const auto shows = [&](const char* field) { return editor.find<QWidget>(field)->isVisible(); };
        pick(editor, "inSpace");
        QVERIFY(!shows("gravityEarthButton") && !shows("table.friction") && !shows("tumbling"));
        pick(editor, "onTable");
        editor.fill("time", "2");
        CAROM_NEAR(editor.workspace.ballOnScreen(0).position.x, 1 + 4 / (2 * 0.2 * 9.81), 1e-10);
        pick(editor, "spheres");
        editor.fill("table.rolling_resistance", "0");
        CAROM_NEAR(editor.workspace.ballOnScreen(0).velocity.x, 2 * 5.0 / 7, 1e-10);
        editor.workspace.document().select({0});
        editor.settle();
        pick(editor, "rolling");
        CAROM_NEAR(editor.workspace.ballOnScreen(0).velocity.x, 2, 1e-10);
        pick(editor, "inSpace");
        QVERIFY(isPlain(editor.scene()));
    }

    void theLimitOnBallsRefusesAnEdit() {
        Scene scene;
        for (BallId id = 1; id <= 501; ++id) {
            scene.balls.push_back(makeBall(id, {0.019 * static_cast<double>(id), 5}, 0.005));
        }
        Editor editor(scene);
        const QSignalSpy refusals(&editor.workspace, &Workspace::refused);
        pick(editor, "onTable");
        QVERIFY(editor.scene() == scene && refusals.value(0).value(0).toString().contains("limit of 500"));
    }

    /// At the bottom the string pulls with m g + m v^2 / L.
    void forcesAreDrawnAndPlotted() {
        Scene scene = pendulum();
        scene.balls[0].velocity = {4, 0};
        Editor editor(scene);
        editor.key(Qt::Key_X);
        QVERIFY(editor.scene().view.forces);
        const Folder folder;
        saveDrawing(
            stillOf(editor.workspace, Shot::fitting(editor.workspace, {900, 600}, 1, Background::Light)),
            qt(folder.path("a.svg")));
        const QString svg = qt(folder.read("a.svg"));
        QVERIFY(svg.contains("tension 14.0 N") && svg.contains("weight 10.0 N"));

        // T = m g (3 cos a - 2 cos A), with cos A = 0.8.
        const std::vector<Vec2> heights = editor.plot("y").front().points;
        const std::vector<Vec2> tensions = editor.plot("tension").front().points;
        const Vec2 last = tensions.back();
        QCOMPARE(heights.back().x, last.x);
        CAROM_NEAR(last.y, 10 * (3 * (8 - heights.back().y) / 4 - 1.6), 1e-8);
    }

    void aSpringsEnergyIsInTheTotal() {
        Scene scene = sceneOf({{{6, 5}, {}}});
        scene.links = {
            {.id = 1, .kind = LinkKind::Spring, .ball = 1, .anchor = {1, 5}, .length = 4, .stiffness = 4}};
        Editor editor(scene);
        editor.fill("time", "0.5");
        CAROM_NEAR(editor.workspace.readings().energyBudget().spring, 2 * std::cos(1) * std::cos(1), 1e-10);
        QCOMPARE(editor.find<QLabel>("totalEnergy")->text(), "2.00 J");
        QCOMPARE(editor.find<QLabel>("energyChange")->text(), "as at the start");
        const std::vector<Curve> curves = editor.plot("energy");
        CAROM_NEAR(curves.front().points.back().y, 2, 1e-10);
        QVERIFY(std::ranges::find(curves, QString("in springs"), &Curve::name) != curves.end());
    }
};

CAROM_EDITOR_TEST_MAIN(LinkingTest)
#include "linking_test.moc"
