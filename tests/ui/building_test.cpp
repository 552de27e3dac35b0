// Barriers, pins, gravity and materials, by mouse and keyboard.
#include "core/io/scene_file.h"
#include "core/scene/limits.h"
#include "tests/ui/editor.h"
#include "ui/export/shot.h"
#include "ui/text/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

namespace {

using Indices = std::vector<std::uint32_t>;
using Ends = std::vector<std::pair<Vec2, Vec2>>;

Scene with(Scene scene, const Ends& barriers) {
    for (const auto& [from, to] : barriers) {
        scene.barriers.push_back({scene.barriers.size() + 1, {}, from, to});
    }
    return scene;
}

Ends endsIn(const Scene& scene) {
    Ends ends;
    for (const Barrier& barrier : scene.barriers) {
        ends.emplace_back(barrier.from, barrier.to);
    }
    return ends;
}

void pick(Editor& editor, const QString& choice) {
    editor.clickOn(editor.find<QAbstractButton>(choice));
}

QString status(Editor& editor) {
    return editor.window.statusBar()->currentMessage();
}

QColor colorAt(const Editor& editor, Vec2 point) {
    return editor.canvas.viewport()->grab().toImage().pixelColor(
        editor.canvas.mapping().toView(point).toPoint());
}

} // namespace

class BuildingTest : public QObject {
    Q_OBJECT

private slots:
    void drawsChainsAndSnaps() {
        Editor editor;
        editor.key(Qt::Key_W);
        editor.drag({1.05, 7.96}, {4.04, 3.95});
        editor.click({6.5, 5.5}); // Near 30 degrees, and no grid line.
        editor.click({9.96, 8.6});
        editor.key(Qt::Key_Escape);
        const std::vector<Barrier> chain = editor.scene().barriers;
        QCOMPARE(chain.size(), 3U);
        QVERIFY((chain[0].from == Vec2{1, 8} && chain[0].to == Vec2{4, 4}));
        QVERIFY(chain[1].from == chain[0].to && chain[2].from == chain[1].to);
        CAROM_NEAR(direction(chain[1].to - chain[1].from).y, 0.5, 1e-14);
        QCOMPARE(chain[2].to.x, 10.0);

        editor.click({7, 1});
        QCOMPARE(editor.scene().barriers.size(), 3U);
        editor.click(chain[1].to + Vec2{0.07, -0.05});
        QVERIFY((endsIn(editor.scene()).back() == std::pair(Vec2{7, 1}, chain[1].to)));
        editor.click({2, 2}); // The joint closed that chain, so this begins one.
        editor.click({2, 2});
        editor.drag({1.05, 1.05}, {3.05, 1.1}, Qt::AltModifier);
        QCOMPARE(editor.scene().barriers.size(), 5U);
        CAROM_NEAR(editor.scene().barriers[4].to.y, 1.1, 0.02);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.click({5, 9}); // Nor does a chain outlive an undo.
        editor.press({5, 8});
        editor.moveTo({8, 8});
        editor.key(Qt::Key_Escape);
        editor.release({8, 8});
        QCOMPARE(editor.undoStack().index(), 4);
        QCOMPARE(editor.scene().barriers.size(), 4U);
    }

    void endsDragTogetherUnlessParted() {
        Editor editor(with({}, {{{1, 8}, {4, 4}}, {{4, 4}, {9, 6}}}));
        editor.drag({4, 4}, {5.04, 2.05});
        QVERIFY((endsIn(editor.scene()) == Ends{{{1, 8}, {5, 2}}, {{5, 2}, {9, 6}}}));
        editor.click({3, 5});
        editor.drag({5, 2}, {2, 2}, Qt::ShiftModifier);
        QVERIFY((endsIn(editor.scene()) == Ends{{{1, 8}, {2, 2}}, {{5, 2}, {9, 6}}}));
        editor.drag({7, 4}, {4.05, 3.95});
        QVERIFY((endsIn(editor.scene())[1] == std::pair(Vec2{2, 2}, Vec2{6, 6})));
        editor.drag({4, -0.03}, {4, 1}); // The floor rises, and the origin with it.
        QVERIFY((endsIn(editor.scene())[1] == std::pair(Vec2{2, 1}, Vec2{6, 5})));
    }

    void ballsComeToRestOnBarriers() {
        Editor editor(with({}, {{{1, 7}, {5, 4}}, {{5, 4}, {9, 7}}}));
        const auto aboveLeft = [&](BallIndex i) {
            return dot(editor.ball(i).position - Vec2{5, 4}, {0.6, 0.8});
        };
        editor.key(Qt::Key_B);
        editor.click({2.5, 6.55});
        CAROM_NEAR(aboveLeft(0), 0.5, 1e-14);
        editor.click({5.02, 4.3}); // Deep in the groove.
        CAROM_NEAR(length(editor.ball(1).position - Vec2{5, 4.625}), 0, 1e-14);
        editor.drag(editor.ball(0).position, {2.4, 5.7});
        CAROM_NEAR(aboveLeft(0), -0.5, 1e-14);
        editor.drag(editor.ball(0).position, {0.7, 7.45});
        CAROM_NEAR(length(editor.ball(0).position - Vec2{1, 7}), 0.5, 1e-14);
        editor.drag({7.2, 6.3}, {7.2, 7.3}); // It grows away from the barrier.
        QCOMPARE(editor.ball(2).radius, 1.0);
        CAROM_NEAR(dot(editor.ball(2).position - Vec2{5, 4}, {-0.6, 0.8}), 1, 1e-14);
    }

    void barriersAreHandledLikeBalls() {
        Scene scene = with(sceneOf({{{2, 9}, {1, 0}}}), {{{1, 8}, {9, 7}}, {{1, 1}, {2, 1}}});
        scene.balls[0].spin = 3;
        scene.barriers[0].name = "a \"ramp\"";
        scene.barriers[0].unknownKeys.add(R"("wood": true)");
        scene.balls[0].unknownKeys.add(R"("team": 2)");
        Editor editor(scene);
        editor.key(Qt::Key_V);
        editor.drag({0.4, 9.7}, {9.5, 6});
        QVERIFY(editor.workspace.selection() == Indices{0} &&
                editor.workspace.selectedObjects().of(kindOf<Barrier>) == Indices{0});
        editor.choose("mirrorX");
        QVERIFY((endsIn(editor.scene())[0] == std::pair(Vec2{9, 8}, Vec2{1, 7})));
        QVERIFY(editor.ball(0).position.x == 8 && editor.ball(0).spin == -3);
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY((endsIn(editor.scene())[2] == std::pair(Vec2{9, 5.5}, Vec2{1, 4.5})));
        QCOMPARE(editor.scene().barriers[2].id, 3U);
        QVERIFY(editor.scene().barriers[2].unknownKeys == scene.barriers[0].unknownKeys &&
                editor.ball(1).unknownKeys == scene.balls[0].unknownKeys);
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        editor.drag({8, 5.5}, {8, 4});
        QVERIFY((endsIn(editor.scene())[2] == std::pair(Vec2{9, 3}, Vec2{1, 2})));
        editor.click({1.5, 1}, Qt::ShiftModifier);
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.scene().balls.size() == 1 && editor.scene().barriers.size() == 1);
        for (int step = 0; step < 5; ++step) {
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(editor.scene() == scene);

        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(editor.scene() == Scene());
        Editor other;
        other.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(other.scene() == scene);
        other.click({1.5, 1});
        other.key(Qt::Key_C, Qt::ControlModifier);
        other.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY((endsIn(other.scene()).at(2) == std::pair(Vec2{2, 1}, Vec2{3, 1})));
        QCOMPARE(other.scene().balls.size(), 1U);
    }

    void barrierEditsKeepTheStartAndReplay() {
        Editor editor(sceneOf({{{2, 5}, {1, 0}}}));
        const auto x = [&] { return editor.workspace.frame().balls[0].position.x; };
        editor.fill("time", "4");
        editor.key(Qt::Key_W);
        editor.drag({5, 2}, {5, 8});
        CAROM_NEAR(x(), 3, 1e-12);
        editor.fill("barrierLength", "2"); // It no longer reaches the ball.
        CAROM_NEAR(x(), 6, 1e-12);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_Left, Qt::ShiftModifier);
        CAROM_NEAR(x(), 1, 1e-12);
        editor.fill("barrierName", "Gate");
        editor.fill("y2", "2");
        CAROM_CONTAINS(status(editor), "Barrier Gate: the length is 0 m");
        editor.drag({4, 3}, {2.3, 3}); // Across the ball where it starts.
        CAROM_CONTAINS(editor.find<NoticeBar>("problemsBar")->text(),
                       "Ball 1 crosses barrier 1 (Gate) by 0.");
        QCOMPARE(editor.canvas.picture().atFault.of(kindOf<Barrier>), Indices{0});
        editor.key(Qt::Key_Delete);
        CAROM_NEAR(x(), 6, 1e-12);
        QVERIFY(!editor.workspace.document().newStart() && editor.ball(0).position.x == 2);
    }

    void theBarrierLimitIsRefusedAndCanBeReached() {
        Scene scene;
        for (std::size_t k = 0; k + 1 < limits::maxBarriers; ++k) {
            const Vec2 from{static_cast<double>(k % 100) / 10, std::floor(static_cast<double>(k) / 100) / 20};
            scene.barriers.push_back({k + 1, {}, from, from + Vec2{0.05, 0.02}});
        }
        Editor editor(scene);
        editor.key(Qt::Key_W);
        editor.press({1, 7});
        editor.moveTo({2, 7});
        editor.moveTo({3, 7});
        editor.release({3, 7});
        QCOMPARE(editor.scene().barriers.back().to, (Vec2{3, 7}));
        editor.click({5, 9});
        CAROM_CONTAINS(status(editor), "at most 10000 barriers");
        editor.drag({6, 6}, {8, 8});
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.scene().barriers.size(), limits::maxBarriers);
        QCOMPARE(editor.undoStack().count(), 1);
    }

    void picturesShowBarriersPinsAndGravity() {
        Scene scene = with(sceneOf({{{7.5, 7.5}, {}}}), {{{1, 4.5}, {14, 4.5}}});
        scene.barriers[0].name = "<b>&\x01";
        scene.balls[0].pinned = true;
        scene.gravity = {3, -4};
        Editor editor(scene);
        QVERIFY(editor.canvas.mapping().rect().contains(editor.canvas.mapping().toView({14, 4.5})));
        const QColor wall = Theme::light().wall;
        QCOMPARE(colorAt(editor, {7.5, 7.5}), wall);
        const Folder folder;
        const Shot shot = Shot::fitting(editor.workspace, {1800, 1200}, 2, Background::Light);
        saveDrawing(stillOf(editor.workspace, shot), qt(folder.path("a.png")));
        saveDrawing(stillOf(editor.workspace, shot), qt(folder.path("a.svg")));
        const QPoint onBarrier = (shot.view.toView({2.5, 4.5}) * 2).toPoint();
        QCOMPARE(QImage(qt(folder.path("a.png"))).pixelColor(onBarrier), wall);
        QXmlStreamReader svg(qt(folder.read("a.svg")));
        svg.readNextStartElement();
        const QString text = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY(!svg.hasError());
        CAROM_CONTAINS(text, "<b>&");
        CAROM_CONTAINS(text, "g = 5 m/s²");
    }

    void pinsFromTheRightButtonAndTheKey() {
        Editor editor(headOn());
        editor.fill("time", "3");
        const QPoint where = editor.canvas.mapping().toView({6, 5}).toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, where,
                                editor.canvas.viewport()->mapToGlobal(where));
        QApplication::sendEvent(editor.canvas.viewport(), &event);
        auto* menu = editor.find<QMenu>("contextMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(editor.find<QAction>("pin")).center());
        editor.settle();
        QVERIFY(editor.ball(1).pinned && !editor.find<QLineEdit>("vx")->isEnabled());
        CAROM_NEAR(editor.workspace.frame().balls[0].position.x, 3, 1e-12);
        editor.activate();
        QTRY_COMPARE(QGuiApplication::focusWindow(),
                     editor.window.windowHandle()); // Off screen, the menu kept it.
        editor.key(Qt::Key_Home);
        QVERIFY(!hitTest(editor.canvas.picture(), editor.canvas.picture().velocityHandleOf(1)));

        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.fill("vy", "2");
        QVERIFY(editor.ball(0).velocity.y == 2 && editor.ball(1).velocity == Vec2{});
        editor.click({2, 5});
        editor.fill("x", "4.5");
        editor.key(Qt::Key_M);
        QCOMPARE(editor.ball(1).position, (Vec2{5, 5}));
        CAROM_NEAR(editor.ball(0).position.x, 4, 1e-3);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_I);
        QVERIFY(editor.ball(0).pinned && editor.ball(0).velocity == Vec2{});
        editor.key(Qt::Key_I);
        QVERIFY(!editor.ball(0).pinned && !editor.ball(1).pinned);
    }

    void gravityReplaysAndMaterialsStayFolded() {
        Editor editor(sceneOf({{{5, 9}, {}}}));
        const auto fall = [&] { return 9 - editor.workspace.frame().balls[0].position.y; };
        const auto shows = [&](const char* field) { return editor.find<QWidget>(field)->isVisible(); };
        editor.fill("time", "1");
        pick(editor, "fromTheSide");
        CAROM_NEAR(fall(), 9.81 / 2, 1e-12);
        editor.choose("gravityMoon");
        CAROM_NEAR(fall(), 1.62 / 2, 1e-12);
        QVERIFY(!shows("gravity.y") && !shows("friction.walls"));
        pick(editor, "gravityOtherButton");
        editor.fill("gravity.y", "-4");
        CAROM_NEAR(fall(), 2, 1e-12);
        QVERIFY(editor.find<QAbstractButton>("gravityOtherButton")->isChecked());

        Scene scene = headOn();
        scene.balls[0].restitution = 0.5;
        editor.key(Qt::Key_Escape);
        editor.workspace.open(scene);
        editor.key(Qt::Key_N);
        QVERIFY(shows("spin"));
        editor.key(Qt::Key_N);
        QVERIFY(!shows("spin"));
    }

    void aRampRaceBuiltByMouseRollsByTheBook() {
        Editor editor;
        editor.key(Qt::Key_W);
        editor.drag({1, 8}, {9, 6});
        editor.key(Qt::Key_B);
        editor.click({1.5, 8.2});
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_D, Qt::ControlModifier);
        editor.key(Qt::Key_D, Qt::ControlModifier);
        pick(editor, "ring");
        editor.click(editor.ball(0).position);
        pick(editor, "sphere");
        editor.choose("gravityEarth");
        editor.fill("friction.walls", "0.5");
        editor.fill("time", "2");
        for (const auto& [index, inertia] : {std::pair{0U, 0.4}, {1U, 0.5}, {2U, 1.0}}) {
            const double speed = 2 * 9.81 / std::sqrt(17.0) / (1 + inertia);
            CAROM_NEAR(length(editor.workspace.ballOnScreen(index).velocity), speed, 2e-3 * speed);
            CAROM_NEAR(editor.workspace.ballOnScreen(index).spin, -speed / 0.5, 4e-3 * speed);
        }

        const Scene before = editor.scene();
        const Scene moment = editor.workspace.sceneOnScreen();
        editor.choose("useAsStart");
        QVERIFY(editor.scene() == moment && editor.workspace.document().problems().empty());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.scene() == before);
        editor.workspace.document().select({0});
        editor.choose("reverse");
        QVERIFY(editor.workspace.document().newStart() && editor.ball(0).spin == -moment.balls[0].spin);
        QVERIFY(editor.ball(0).position == moment.balls[0].position && editor.ball(2) == moment.balls[2]);
    }

    void aNewStartKeepsBondsAndPiles() {
        Editor editor(headOn());
        editor.clickOn(editor.find<QAbstractButton>("sticking"));
        editor.fill("time", "3");
        editor.choose("useAsStart");
        QVERIFY(editor.ball(0).stuck && editor.ball(1).stuck);
        editor.fill("time", "9"); // The front ball met the wall at 8 s, and the pair came back as one.
        QCOMPARE(editor.workspace.frame().ledger.pairCollisions, 0U);
        CAROM_NEAR(editor.workspace.frame().balls[0].position.x, 8, 1e-9);

        Scene stack = sceneOf({{{5, 1}, {}}, {{5, 3}, {}}, {{5, 5}, {}}}, {}, {0.3, 0.3});
        stack.gravity = {0, -9.81};
        editor.workspace.open(stack);
        editor.fill("time", "5");
        editor.choose("useAsStart");
        editor.fill("time", "2");
        QCOMPARE(editor.workspace.frame().time, 2.0);
        CAROM_NEAR(editor.workspace.frame().balls[2].position.y, 2.5, 0.015);
    }

    void oneDimensionalModeLeavesNoWayOffTheLine() {
        Scene scene = with(headOn(), {{{7, 1}, {8, 9}}});
        scene.gravity = {0, -9.81};
        scene.friction.balls = 1;
        scene.balls[0].spin = 5;
        Editor editor(scene);
        editor.clickOn(editor.find<QAbstractButton>("onLine"));
        CAROM_CONTAINS(status(editor), "barrier 1 would turn balls off the line");
        QVERIFY(editor.scene() == scene && !editor.find<QAbstractButton>("onLine")->isChecked());
        editor.click({7.5, 5});
        editor.key(Qt::Key_Delete);
        editor.clickOn(editor.find<QAbstractButton>("onLine"));
        CAROM_CONTAINS(status(editor), "Gravity across the line is now off");
        editor.choose("gravityMoon");
        editor.key(Qt::Key_W);
        editor.drag({1, 3}, {3, 7});
        QVERIFY(
            (endsIn(editor.scene()) == Ends{{{1, 3}, {1, 7}}} && editor.scene().gravity == Vec2{-1.62, 0}));
        editor.fill("time", "6");
        QVERIFY(editor.workspace.frame().ledger.pairCollisions > 0);
        for (const BallState& ball : editor.workspace.frame().balls) {
            QVERIFY(ball.position.y == 5 && ball.position.x >= 1.5);
        }
    }

    void aClassicRuleSaysAtOnceWhatItLacks() {
        Scene scene = headOn();
        scene.rule = "normal-impulse";
        Editor editor(scene);
        auto* bar = editor.find<NoticeBar>("problemsBar");
        editor.choose("gravityEarth");
        QVERIFY(!bar->isVisible());
        editor.key(Qt::Key_W);
        editor.drag({1, 2}, {9, 2});
        CAROM_CONTAINS(bar->text(), "cannot run \"barriers\"");
        editor.clickOn(bar->findChildren<QToolButton*>().last());
        QVERIFY(editor.scene().rule == exactRuleName && !bar->isVisible());
        editor.key(Qt::Key_C);
        CAROM_CONTAINS(bar->text(), "nothing to compare");
    }
};

CAROM_EDITOR_TEST_MAIN(BuildingTest)
#include "building_test.moc"
