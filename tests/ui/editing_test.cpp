#include "core/authoring/generators.h"
#include "core/io/scene_file.h"
#include "tests/ui/editor.h"
#include "ui/dialogs/generator_list.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableView>

#include <random>

using namespace carom;
using namespace carom::test;

namespace {

Scene threeBalls() {
    return sceneOf({{{1, 2}, {0, 1}}, {{3, 4}, {0, -1}, 1, 2}, {{9, 7}, {}}});
}

using Indices = std::vector<BallIndex>;

/// One edit of any kind, or a move of the playhead.
void doAnything(Editor& editor, std::mt19937_64& random) {
    const auto share = [&random] { return static_cast<double>(random() % 1000) / 1000; };
    // Inside the canvas and below the notice of problems, so that no click lands on a button.
    const ViewMapping& view = editor.canvas.mapping();
    const auto reachable = [&view](Vec2 point) {
        const QPointF pixel = view.toView(point);
        return view.toWorld({std::clamp(pixel.x(), 2.0, view.size.width() - 2),
                             std::clamp(pixel.y(), 60.0, view.size.height() - 2)});
    };
    const auto anywhere = [&] {
        return reachable({share() * editor.scene().box.width, share() * editor.scene().box.height});
    };
    const std::vector<const char*> actions{
        "delete",   "duplicate",         "cut",         "paste",      "addBall",    "reverse",
        "mirrorX",  "alignRow",          "distributeY", "useAsStart", "trails",     "stepForward",
        "stepBack", "previousCollision", "undo",        "pin",        "gravityOff", "gravityMoon"};
    const std::size_t count = editor.scene().balls.size();
    const auto ball = static_cast<BallIndex>(count > 0 ? random() % count : 0);
    switch (count == 0 ? 0 : random() % 12) {
    case 0:
        editor.click(anywhere());
        break;
    case 1:
        editor.drag(reachable(editor.workspace.frame().balls[ball].position), anywhere());
        break;
    case 2:
        editor.workspace.document().select({ball});
        editor.drag(reachable(editor.handleOf(ball)), anywhere());
        break;
    case 3:
        editor.drag(anywhere(), anywhere(), Qt::ShiftModifier);
        break;
    case 4:
        editor.workspace.editSettings("Set", [&](SceneSettings& settings) {
            settings.restitution.balls = share();
            settings.rule = random() % 2 == 0 ? "exact" : "normal-impulse";
            settings.view.oneDimensional = random() % 20 == 0;
        });
        break;
    case 5:
        random() % 2 == 0 ? editor.playback.seek(2 * share()) : editor.playback.play();
        break;
    case 6:
        editor.workspace.document().select({ball});
        editor.key(count > 12 ? Qt::Key_Delete : Qt::Key_Up);
        break;
    case 7:
        editor.choose("barrierTool");
        editor.drag(anywhere(), anywhere());
        editor.click(anywhere());
        editor.choose("placeTool");
        break;
    case 8:
        if (const std::vector<Barrier>& all = editor.scene().barriers; all.size() > 4) {
            editor.workspace.document().selectObjects({kindOf<Barrier>, {0, 1, 3}});
            editor.key(Qt::Key_Delete);
        } else if (!all.empty()) {
            const Barrier barrier = all[random() % all.size()];
            editor.drag(reachable(random() % 2 == 0 ? barrier.to : (barrier.from + barrier.to) / 2),
                        anywhere());
        }
        break;
    default:
        editor.choose(count > 20 ? "delete" : actions[random() % actions.size()]);
    }
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aCradleBuiltByMouseReallyTouches() {
        Editor editor;
        editor.click({4.37, 5.31});
        for (int k = 1; k < 4; ++k) {
            editor.click(editor.ball(k - 1).position + Vec2{1.06, k % 2 == 0 ? 0.05 : -0.07});
        }
        editor.click({1.4, 5.36});
        editor.drag(editor.handleOf(4), {2.93, 5.38});
        const double speed = length(editor.ball(4).velocity);
        QVERIFY(speed > 0);
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(editor.rowCount("collisionTable"), 4);
        for (BallIndex i = 0; i < 5; ++i) {
            CAROM_NEAR(length(editor.workspace.frame().balls[i].velocity - Vec2{i == 3 ? speed : 0, 0}), 0,
                       1e-10 * speed);
        }
    }

    void snapsToTwoBallsAWallAnAimAndAnAngle() {
        Editor editor(sceneOf({{{4.3, 5.3}, {}}, {{5.5, 5.3}, {}}, {{2.2, 8.4}, {}}}));
        editor.drag({2.2, 8.4}, {4.95, 6.15});
        CAROM_NEAR(length(editor.ball(2).position - Vec2{4.9, 6.1}), 0, 1e-12);
        editor.drag({4.9, 6.1}, {4.95, 6.18}, Qt::AltModifier);
        QVERIFY(length(editor.ball(2).position - Vec2{4.9, 6.1}) > 0.05);
        editor.drag(editor.ball(2).position, {0.58, 8.4});
        QCOMPARE(editor.ball(2).position.x, 0.5);
        editor.drag(editor.handleOf(2), {2.45, 6.9});
        CAROM_NEAR(cross(editor.ball(2).velocity, editor.ball(0).position - editor.ball(2).position), 0,
                   1e-12);
        editor.drag(editor.handleOf(2), {2.3, 9.5});
        CAROM_NEAR(direction(editor.ball(2).velocity).y, 0.5, 1e-12);
    }

    void theBorderResizesTheBoxAndStopsAtBalls() {
        Editor editor(headOn());
        editor.drag({10.03, 8}, {3, 8});
        QCOMPARE(editor.scene().box.width, 5.5);
        editor.drag({3, -0.03}, {3, 2});
        QCOMPARE(editor.scene().box.height, 8.0);
        QCOMPARE(editor.ball(0).position, (Vec2{2, 3}));
        QCOMPARE(editor.undoStack().count(), 2);
    }

    void selectsByBandAndByClicks() {
        Editor editor(threeBalls());
        editor.key(Qt::Key_V);
        editor.drag({0.3, 0.5}, {5, 6});
        QCOMPARE(editor.workspace.selection(), (Indices{0, 1}));
        QCOMPARE(editor.find<NumberField>("radius")->placeholderText(), "mixed");
        QCOMPARE(editor.find<NumberField>("vx")->text(), "0");
        editor.click({9, 7}, Qt::ShiftModifier);
        editor.click({1, 2}, Qt::ControlModifier);
        QCOMPARE(editor.workspace.selection(), (Indices{1, 2}));
        editor.fill("mass", "7");
        QVERIFY(editor.ball(0).mass == 1 && editor.ball(1).mass == 7 && editor.ball(2).mass == 7);
        editor.drag({3, 4}, {6, 4}); // The other ball meets the wall after 0.5 m.
        QCOMPARE(editor.ball(1).position, (Vec2{3.5, 4}));

        const QPoint pixel = editor.canvas.mapping().toView({1, 2}).toPoint();
        QContextMenuEvent menu(QContextMenuEvent::Mouse, pixel, editor.canvas.mapToGlobal(pixel));
        QApplication::sendEvent(editor.canvas.viewport(), &menu);
        QCOMPARE(editor.workspace.selection(), Indices{0});
        QVERIFY(editor.find<QMenu>("contextMenu")->isVisible());
    }

    void arrangesManyBalls() {
        Editor editor(threeBalls());
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.choose("distributeX");
        QCOMPARE(editor.ball(1).position.x, 5.0);
        editor.choose("mirrorY");
        QCOMPARE(editor.ball(1).position.y, 5.0);
        QCOMPARE(editor.ball(1).velocity, (Vec2{0, 1}));
        editor.choose("alignBottom");
        QVERIFY(editor.ball(0).position.y == 2 && editor.ball(1).position.y == 2.5);
        editor.key(Qt::Key_R);
        QCOMPARE(editor.ball(0).velocity, (Vec2{0, 1}));
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.workspace.selection(), (Indices{3, 4, 5}));
        QVERIFY(findProblems(editor.scene()).empty());
    }

    void cutsAndPastesBetweenWindowsAndFromASpreadsheet() {
        Scene scene = threeBalls();
        scene.balls[0].name = "=1+1";
        scene.balls[1].name = "a,\"b\"";
        scene.balls[2].position.x = 9.0 / 7;
        Editor from(scene);
        from.key(Qt::Key_A, Qt::ControlModifier);
        from.key(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(from.scene().balls.empty());
        QVERIFY(!QApplication::clipboard()->text().contains("\t=1+1"));
        Editor to;
        to.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(to.scene().balls == scene.balls);

        to.choose("ballsPanelAction");
        QApplication::clipboard()->setText("8\t1,5\t0,25\r\n8\t3\t0,25\r\n");
        to.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(to.rowCount("ballTable"), 5);
        QCOMPARE(to.ball(3).position, (Vec2{8, 1.5}));
        QApplication::clipboard()->setText("x\ty\tradius\n1\toops\t1\n");
        const Dialogs dialogs{button(QMessageBox::Ok)};
        to.key(Qt::Key_V, Qt::ControlModifier);
        CAROM_CONTAINS(dialogs.said, "oops");
    }

    void theBallTableSortsEditsAndSharesTheSelection() {
        Editor editor(threeBalls());
        editor.choose("ballsPanelAction");
        auto* table = editor.find<QTableView>("ballTable");
        table->sortByColumn(2, Qt::DescendingOrder);
        editor.settle();
        editor.clickCell("ballTable", 0, 2);
        QCOMPARE(editor.workspace.selection(), Indices{2});
        editor.type("8.25");
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.ball(2).position.x, 8.25);
        editor.click({1, 2});
        QCOMPARE(table->selectionModel()->selectedRows().at(0).row(), 2);
    }

    void eachGeneratorIsOneUndoStep() {
        Editor editor;
        for (const Generator& generator : generators()) {
            const Dialogs dialogs{
                [](QWidget& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); }};
            editor.choose(generator.name);
            QVERIFY(editor.scene().balls.size() >= 4 && findProblems(editor.scene()).empty());
            editor.key(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(editor.scene() == Scene());
        }
    }

    void aGeneratorSaysWhenBallsDoNotFit() {
        Editor editor;
        QString status;
        const Dialogs dialogs{[&status](QWidget& dialog) {
            entering("5000")(dialog);
            const auto* label = dialog.findChild<QLabel*>("status");
            QTRY_VERIFY_WITH_TIMEOUT(label->text().length() > 20, 60'000);
            status = label->text();
            dialog.close();
        }};
        editor.choose("generateRandom");
        CAROM_CONTAINS(status, "no room for 5000 balls");
        QVERIFY(editor.scene().balls.empty());
    }

    void oneDimensionalModeKeepsAllOnTheLine() {
        Editor editor(threeBalls());
        editor.clickOn(editor.find<QAbstractButton>("onLine"));
        editor.key(Qt::Key_B);
        editor.click({6, 8});
        editor.drag(editor.handleOf(3), {8, 9});
        editor.fill("box.height", "6");
        QCOMPARE(editor.scene().balls.size(), 4U);
        QVERIFY(editor.ball(3).velocity.x > 0);
        for (const Ball& ball : editor.scene().balls) {
            QVERIFY(ball.position.y == 3 && ball.velocity.y == 0);
        }
    }

    void withWallsOffTheViewFollowsTheCentreOfMass() {
        Editor editor(headOn());
        editor.clickOn(editor.find<QCheckBox>("box.walls"));
        editor.choose("followCentreOfMass");
        editor.fill("time", "1000");
        QCOMPARE(editor.canvas.mapping().centre, (Vec2{503.5, 5}));
    }

    void anEditTouchesOnlyItsOwnBall() {
        Editor editor(generateGas({.balls = 1000}));
        const Ball* storage = editor.scene().balls.data();
        editor.key(Qt::Key_Period);
        editor.drag(editor.workspace.frame().balls[500].position, {20, 20});
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.undoStack().redoText(), "Move Ball");
        QCOMPARE(editor.scene().balls.data(), storage);
    }

    void aThousandEditsUndoAndRedoByteForByte() {
        Editor editor(threeBalls());
        const std::string first = sceneText(editor.scene());
        const Dialogs noneMayCome{};
        editor.waitsForPanels = false;
        std::mt19937_64 random(4);
        QApplication::clipboard()->setText("5\t5\t0.2\n");
        for (int step = 0; editor.undoStack().index() < 1000; ++step) {
            editor.window.setUpdatesEnabled(step % 40 == 0); // Painting each step would be most of the cost.
            doAnything(editor, random);
            std::vector<Problem> kept = editor.workspace.document().problems();
            QVERIFY(std::ranges::is_permutation(kept, findProblems(editor.scene())));
        }
        const std::string last = sceneText(editor.scene());
        while (editor.undoStack().canUndo()) {
            editor.workspace.undo();
        }
        QCOMPARE(sceneText(editor.scene()), first);
        while (editor.undoStack().canRedo()) {
            editor.workspace.redo();
        }
        QCOMPARE(sceneText(editor.scene()), last);
    }
};

CAROM_EDITOR_TEST_MAIN(EditingTest)
#include "editing_test.moc"
