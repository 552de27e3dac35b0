#include "core/authoring/examples.h"
#include "core/io/scene_file.h"
#include "tests/ui/editor.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

/// The main job, and the mouse's and keyboard's parts in it.
class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void buildStepReadSaveAndReopen() {
        const Folder folder;
        Editor editor(makeExample(allExamples().front()));
        editor.key(Qt::Key_N, Qt::ControlModifier);
        editor.click({5, 5});
        editor.click({2, 5});
        editor.drag(editor.handleOf(1), {2 + 2 * editor.canvas.scales().arrowSeconds, 5});
        QCOMPARE(editor.ball(0).position, (Vec2{5, 5}));
        QCOMPARE(editor.ball(1).velocity, (Vec2{2, 0}));
        QCOMPARE(editor.undoStack().count(), 3);

        // Two balls of 1 kg: the 2 m between them close after 1 s, which is frame 50.
        for (int frame = 1; frame <= 55; ++frame) {
            editor.key(Qt::Key_Period);
            QCOMPARE(editor.rowCount("collisionTable"), frame >= 50 ? 1 : 0);
        }
        CAROM_CONTAINS(editor.find<QLabel>("frame")->text(), "Frame 55");
        QStringList row;
        for (int column = 0; column < 6; ++column) {
            row << editor.cellText("collisionTable", 0, column);
        }
        QCOMPARE(row, (QStringList{"1", "1.00", "1", "2", "2.00", "0"}));
        QCOMPARE(editor.cellText("totals", 0, 1), "2");
        QCOMPARE(editor.cellText("totals", 2, 3), "2");
        CAROM_NEAR(editor.workspace.frame().balls[0].position.x, 5.2, 1e-12);
        for (int frame = 0; frame < 6; ++frame) {
            editor.key(Qt::Key_Comma);
        }
        QCOMPARE(editor.find<QLabel>("listedCount")->text(), "0 of 1");

        QVERIFY(editor.window.isWindowModified());
        const Scene built = editor.scene();
        const Dialogs dialogs{entering(folder.path("my scene")), entering(folder.path("my scene.carom"))};
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.scene().balls.empty());
        editor.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(dialogs.allCame());
        QVERIFY(editor.scene() == built);
        QCOMPARE(FileController::recentFiles().front().toStdString(), folder.path("my scene.carom"));
    }

    void spacePlaysAndHomeGoesBack() {
        TestClock clock;
        Editor editor(headOn());
        editor.playback.setSpeed(10);
        editor.key(Qt::Key_Space);
        clock.pass(0.4, editor.playback);
        editor.key(Qt::Key_Space);
        CAROM_NEAR(editor.workspace.frame().time, 4, 0.3);
        QCOMPARE(editor.rowCount("collisionTable"), 1);
        QVERIFY(!editor.playback.isPlaying());
        QVERIFY(editor.scene() == headOn());
        editor.key(Qt::Key_Home);
        QVERIFY(editor.workspace.frame() == startFrame(headOn()));
    }

    void theWallsExplainAChangeOfMomentum() {
        Editor editor(headOn());
        editor.fill("time", "7");
        QCOMPARE(editor.cellNumber("totals", 0, 1), -1.0);
        QCOMPARE(editor.cellNumber("totals", 1, 1), -2.0);
        QCOMPARE(editor.find<QLabel>("momentumChange")->text(), "changed by walls");
        QCOMPARE(editor.cellText("collisionTable", 1, 3), "right wall");
        editor.clickOn(editor.find<QCheckBox>("listWalls"));
        QCOMPARE(editor.rowCount("collisionTable"), 1);
        QCOMPARE(editor.find<QLabel>("listedCount")->text(), "1, and 1 hidden at walls");
    }

    void dragsSizeMoveAndStopAtWalls() {
        Editor editor;
        editor.drag({3, 3}, {4, 3});
        QCOMPARE(editor.ball(0).radius, 1.0);
        editor.drag({3, 4}, {3, 5});
        QCOMPARE(editor.ball(0).radius, 2.0);
        QCOMPARE(editor.find<NumberField>("mass")->text(), "16");
        editor.drag({3, 3}, {10.4, 7});
        QCOMPARE(editor.ball(0).position, (Vec2{8, 7}));
        QCOMPARE(editor.undoStack().undoText(), "Move Ball");
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.scene().balls.empty());
        QCOMPARE(editor.undoStack().count(), 4);
    }

    void escapeCancelsADragAndKeepsThePlayhead() {
        Editor editor(headOn());
        editor.fill("time", "3");
        editor.key(Qt::Key_B);
        for (const Vec2 from : {Vec2{4, 5}, Vec2{2, 8}, Vec2{10.03, 3}}) { // A ball, empty space, the border.
            editor.press(from);
            editor.moveTo({8, 2});
            QVERIFY(editor.scene() != headOn());
            editor.key(Qt::Key_Escape);
            editor.release({8, 2});
            QVERIFY(editor.scene() == headOn());
            QCOMPARE(editor.workspace.frame().time, 3.0);
        }
        QCOMPARE(editor.undoStack().count(), 0);
    }

    void anEditAtALaterTimeStartsFromThere() {
        Editor editor(headOn());
        editor.fill("time", "3");
        editor.drag({4, 5}, {4, 8});
        QCOMPARE(editor.ball(1).position, (Vec2{6, 5}));
        QCOMPARE(editor.workspace.frame().time, 0.0);
        CAROM_CONTAINS(editor.find<NoticeBar>("newStartBar")->text(), "3 s is now the start");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.scene() == headOn());
        QCOMPARE(editor.workspace.frame().time, 3.0);

        editor.fill("restitution.balls", "0,5");
        QCOMPARE(editor.ball(0).position, (Vec2{2, 5}));
        QCOMPARE(editor.workspace.frame().time, 3.0);
        QCOMPARE(editor.workspace.frame().balls[1].velocity.x, 0.75);
        editor.choose("useAsStart");
        QCOMPARE(editor.ball(1).position.x, 5.75);
    }

    void anEditOfWhatAThingIsKeepsTheStart_data() {
        using Edit = std::function<void(Editor&)>;
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<double>("lastX"); // Of the last ball, at 3 s.
        const auto row = [](const char* name, double lastX, const Edit& edit) {
            QTest::newRow(name) << edit << lastX;
        };
        const auto typeInTable = [](Editor& editor, int column, const char* text) {
            editor.choose("ballsPanelAction");
            QAbstractItemModel* model = editor.find<QAbstractItemView>("ballTable")->model();
            model->setData(model->index(1, column), text);
        };
        // Struck at 1 m/s by 1 kg, a mass m leaves at 2 / (1 + m) m/s.
        row("name", 6, [](Editor& editor) { editor.fill("name", "Target"); });
        row("mass", 5.5, [](Editor& editor) { editor.fill("mass", "3"); });
        row("radius", 6.5, [](Editor& editor) { editor.fill("radius", "1"); });
        row("rim", 6.5, [](Editor& editor) { editor.drag({6, 5.5}, {6, 6}); });
        row("name in the table", 6, [=](Editor& editor) { typeInTable(editor, 1, "Target"); });
        row("mass in the table", 5.5, [=](Editor& editor) { typeInTable(editor, 7, "3"); });
        row("colour in the table", 6, [=](Editor& editor) { typeInTable(editor, 8, "#123456"); });
        row("speed in the table", 8, [=](Editor& editor) { typeInTable(editor, 4, "1"); });
        row("delete", 5, [](Editor& editor) { editor.key(Qt::Key_Delete); });
        row("cut", 5, [](Editor& editor) { editor.choose("cut"); });
        row("border", 5, [](Editor& editor) { editor.drag({10.03, 8}, {6, 8}); });
        row("1D mode", 6, [](Editor& editor) { editor.clickOn(editor.find<QAbstractButton>("onLine")); });
    }

    void anEditOfWhatAThingIsKeepsTheStart() {
        QFETCH(std::function<void(Editor&)>, edit);
        QFETCH(double, lastX);
        Scene scene = headOn();
        scene.balls[1].mass = 1;
        Editor editor(scene);
        editor.fill("time", "3");
        editor.click({6, 5});
        const auto check = [&editor](double x) {
            editor.settle();
            QVERIFY(editor.ball(0).position == (Vec2{2, 5}) && editor.ball(0).velocity == (Vec2{1, 0}));
            QCOMPARE(editor.workspace.frame().time, 3.0);
            CAROM_NEAR(editor.workspace.frame().balls.back().position.x, x, 1e-12);
            QVERIFY(!editor.find<NoticeBar>("newStartBar")->isVisible());
        };
        edit(editor);
        QCOMPARE(editor.undoStack().count(), 1);
        check(lastX);
        editor.choose("undo");
        QVERIFY(editor.scene() == scene);
        check(6);
        editor.choose("redo");
        check(lastX);
    }

    void anEditThatCannotStartGivesThePlayheadBackOnUndo() {
        Editor editor(headOn());
        editor.fill("time", "3");
        editor.click({6, 5});
        editor.fill("radius", "3");
        QVERIFY(editor.find<NoticeBar>("problemsBar")->isVisible() && editor.playback.isAtStart());
        editor.choose("undo");
        QCOMPARE(editor.workspace.frame().time, 3.0);
    }

    void everyEditOnTheCanvasMakesANewStartAndSaysSo() {
        Editor editor(headOn());
        const auto* bar = editor.find<NoticeBar>("newStartBar");
        const std::vector<std::function<void()>> edits{[&] { editor.key(Qt::Key_Up); },
                                                       [&] {
                                                           editor.drag(editor.handleOf(1), {8, 8});
                                                       },
                                                       [&] {
                                                           editor.key(Qt::Key_B);
                                                           editor.click({8, 2});
                                                       },
                                                       [&] { editor.choose("reverse"); },
                                                       [&] { editor.choose("duplicate"); },
                                                       [&] { editor.choose("paste"); }};
        editor.fill("time", "3");
        for (const auto& edit : edits) {
            editor.workspace.document().select({1});
            editor.choose("copy");
            edit();
            QVERIFY(bar->isVisible() && editor.playback.isAtStart());
            QCOMPARE(editor.ball(0).position, (Vec2{4, 5}));
            editor.choose("undo");
            QVERIFY(!bar->isVisible() && editor.scene() == headOn());
            QCOMPARE(editor.workspace.frame().time, 3.0);
        }
    }

    void theNewStartBarStaysUntilItIsClosedOrUndoes() {
        Editor editor(headOn());
        const auto* bar = editor.find<NoticeBar>("newStartBar");
        const QList<QToolButton*> buttons = bar->findChildren<QToolButton*>();
        editor.fill("time", "3");
        editor.drag({4, 5}, {4, 8});
        editor.fill("time", "1");
        editor.fill("mass", "2");
        QVERIFY(bar->isVisible());
        editor.clickOn(buttons.front());
        QVERIFY(!bar->isVisible() && editor.scene() == headOn());
        QCOMPARE(editor.workspace.frame().time, 3.0);
        editor.choose("redo");
        QVERIFY(bar->isVisible() && editor.playback.isAtStart());
        editor.clickOn(buttons.back());
        editor.choose("redo");
        QVERIFY(!bar->isVisible() && editor.ball(0).mass == 2);
    }

    void aPlaceClickWhilePlayingOnlyPauses() {
        const TestClock clock;
        Editor editor(headOn());
        editor.fill("time", "1");
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_Space);
        editor.click({8, 8});
        QVERIFY(!editor.playback.isPlaying() && editor.workspace.frame().time >= 1);
        QVERIFY(editor.scene() == headOn());
    }

    void aLockAtRestitutionOneIsToldOncePerRun() {
        Editor editor(sceneOf({{{0.5, 5}, {1, 0}}, {{1.5, 5}, {}}, {{2.5, 5}, {}}}, {3, 10}));
        const auto* bar = editor.find<NoticeBar>("lockBar");
        QVERIFY(!bar->isVisible());
        editor.key(Qt::Key_Period);
        QVERIFY(bar->isVisible());
        QCOMPARE(bar->text(), elasticLockNotice);
        editor.clickOn(bar->findChild<QToolButton*>());
        editor.key(Qt::Key_Home);
        editor.key(Qt::Key_Period);
        QVERIFY(!bar->isVisible());
        editor.fill("box.height", "9");
        QVERIFY(bar->isVisible());
        editor.fill("box.width", "4");
        QVERIFY(!bar->isVisible());
    }

    void overlapsAreNamedAndMended() {
        Scene scene = headOn();
        scene.balls[0].name = "<b>Cue</b>";
        Editor editor(scene);
        editor.drag({2, 5}, {4.5, 5});
        const auto* notice = editor.find<NoticeBar>("problemsBar");
        QVERIFY(notice->isVisible());
        CAROM_CONTAINS(notice->text(), "<b>Cue</b>");
        QCOMPARE(editor.canvas.picture().atFault.balls(), (std::vector<BallIndex>{0, 1}));
        editor.key(Qt::Key_Period);
        QCOMPARE(editor.workspace.frame().time, 0.0);
        editor.key(Qt::Key_M);
        QVERIFY(!notice->isVisible());
        CAROM_NEAR(editor.ball(1).position.x - editor.ball(0).position.x, 1, 1e-3);
    }

    void theOverlapNoticeLeavesTheLegendInSight() {
        Scene scene = headOn();
        scene.view.colorBySpeed = true;
        Editor editor(scene);
        const auto legendRow = [&editor] {
            editor.settle();
            const QImage image = editor.window.stage().grab().toImage();
            int y = 0;
            // The ramp's fast end is the only yellow near the right edge.
            for (; y < image.height(); ++y) {
                const QColor color = image.pixelColor(image.width() - 18, y);
                if (color.red() > 230 && color.green() > 190 && color.blue() < 70) {
                    break;
                }
            }
            return y;
        };
        const int uncovered = legendRow();
        editor.drag({2, 5}, {4.5, 5});
        const int covered = legendRow();
        const auto* notice = editor.find<NoticeBar>("problemsBar");
        QVERIFY(notice->isVisible());
        QCOMPARE(covered, uncovered + notice->height());
        editor.key(Qt::Key_M);
        QCOMPARE(legendRow(), uncovered);
    }

    void fieldsKeepDigitsAndRefuseWhatIsPastALimit() {
        Scene scene = headOn();
        scene.balls[0].position.x = 2.123456789012345;
        Editor editor(scene);
        editor.click({2.1, 5.1});
        editor.clickOn(editor.find<NumberField>("x"));
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_Tab);
        for (const char* bad : {"-1", "abc", "1e999", "20"}) {
            editor.fill("radius", bad);
        }
        QVERIFY(editor.scene() == scene);
        QCOMPARE(editor.find<NumberField>("radius")->text(), "0.5");
        editor.fill("speed", "1e-3");
        editor.fill("direction", "90");
        QCOMPARE(editor.ball(0).velocity, (Vec2{0, 1e-3}));
        QCOMPARE(editor.ball(0).position.x, 2.123456789012345);
    }

    void theKeyboardAloneBuildsRunsAndInspects() {
        Editor editor;
        editor.key(Qt::Key_A);
        editor.key(Qt::Key_A);
        editor.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(editor.ball(1).position, (Vec2{7, 5}));
        editor.key(Qt::Key_N);
        editor.key(Qt::Key_E);
        editor.key(Qt::Key_Tab);
        editor.type("4");
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(editor.workspace.frame().time, 0.25);
        QCOMPARE(editor.cellNumber("facts", 6, 1), 4.0);
        editor.key(Qt::Key_7, Qt::ControlModifier);
        editor.key(Qt::Key_Space); // Unfolds the filter.
        editor.key(Qt::Key_Tab);
        QVERIFY(editor.find<QCheckBox>("listPairs")->hasFocus());
        editor.key(Qt::Key_Space);
        QVERIFY(!editor.playback.isPlaying() && editor.rowCount("collisionTable") == 0);
    }

    void controlsHaveNamesAndHelpListsEveryShortcut() {
        Editor editor;
        for (const QWidget* widget : editor.window.findChildren<QWidget*>()) {
            const bool needsName = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                   widget->inherits("QTableView");
            QVERIFY2(!needsName || !widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
        }
        QStringList keys;
        for (const QAction* action : editor.window.findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty()) {
                keys << action->shortcut().toString(QKeySequence::NativeText);
            }
        }
        QCOMPARE(keys.removeDuplicates(), 0);
        editor.key(Qt::Key_F1);
        for (int row = 0; row < editor.rowCount("shortcutList"); ++row) {
            keys.removeAll(editor.cellText("shortcutList", row, 1));
        }
        QCOMPARE(keys, QStringList());
    }

    void aNearMissOfTheHandleStillSetsTheVelocity() {
        Editor editor;
        editor.click({3, 5});
        editor.click(editor.handleOf(0));
        editor.drag(editor.handleOf(0) + Vec2{0, 11 / editor.canvas.mapping().scale}, {6, 5});
        QCOMPARE(editor.scene().balls.size(), 1U);
        QVERIFY(editor.ball(0).velocity.x > 0);
    }

    void aFieldLetsGoOfTheKeysWhenTimeMovesOrItIsHidden() {
        Editor editor(test::headOn());
        editor.window.panels().bringForward("inspector");
        editor.fill("time", "1");
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(editor.workspace.frame().time, 2.0);
        editor.key(Qt::Key_Home);
        QVERIFY(editor.playback.isAtStart());

        editor.window.panels().bringForward("properties");
        editor.settle();
        editor.fill("restitution.balls", "0.5");
        editor.window.panels().bringForward("speeds");
        editor.settle();
        editor.key(Qt::Key_Period);
        QCOMPARE(editor.playback.readings().frameNumber(), 1.0);
    }

    void theWheelZoomsAboutThePointer() {
        Editor editor(headOn());
        const ViewMapping before = editor.canvas.mapping();
        const QPointF pointer(200, 150);
        QWheelEvent wheel(pointer, editor.canvas.viewport()->mapToGlobal(pointer), {}, {0, 480}, Qt::NoButton,
                          {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.canvas.viewport(), &wheel);
        QCOMPARE(editor.canvas.mapping().scale, 2 * before.scale);
        CAROM_NEAR(length(editor.canvas.mapping().toWorld(pointer) - before.toWorld(pointer)), 0, 1e-12);
        editor.key(Qt::Key_F);
        QVERIFY(editor.canvas.mapping() == before);
    }
};

CAROM_EDITOR_TEST_MAIN(StoryTest)
#include "story_test.moc"
