// The Properties panel, what the canvas writes by the balls, and the ruler and protractor.
#include "tests/ui/editor.h"
#include "ui/canvas/ball_labels.h"
#include "ui/forms/value_slider.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace carom;
using namespace carom::test;

namespace {

void mouseOn(Editor& editor, const char* slider, QTest::MouseAction action, double share) {
    const auto* widget = editor.find<ValueSlider>(slider);
    const QPoint place(qRound(share * widget->width()), widget->height() / 2);
    QTest::mouseEvent(action, editor.window.windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                      widget->mapTo(&editor.window, place));
    editor.settle();
}

void selectBall(Editor& editor, BallIndex ball) {
    editor.workspace.document().select({ball});
    editor.window.panels().bringForward("properties");
    editor.settle();
}

QStringList tagsOn(const Editor& editor) {
    QImage image(10, 10, QImage::Format_RGB32);
    const QPainter painter(&image);
    QStringList texts;
    for (const BallTag& tag : ballTagsOf(painter, editor.canvas.picture(), {})) {
        texts << tag.text;
    }
    texts.sort();
    return texts;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheSelectionOrElseTheScene() {
        Editor editor(headOn());
        const auto isShown = [&](const char* name) { return editor.find<QWidget>(name)->isVisible(); };
        QVERIFY(isShown("restitution.balls") && isShown("sticking") && !isShown("mass"));
        QVERIFY(!isShown("rule") && !isShown("frame_step") && !isShown("mass_law.power") &&
                !isShown("gravity.y"));
        editor.click({2.1, 5.1});
        QVERIFY(isShown("massSlider") && isShown("speed") && isShown("direction") && isShown("radius"));
        QVERIFY(!isShown("restitution.balls") && !isShown("x") && !isShown("spin") && !isShown("aim"));
        editor.clickOn(editor.find<QWidget>("nameToScene"));
        QVERIFY(isShown("restitution.balls") && !isShown("mass"));
    }

    void theRuleIsChosenUnderAdvanced() {
        Editor editor(headOn());
        editor.clickOn(editor.find<QWidget>("advancedFold"));
        auto* rule = editor.find<QComboBox>("rule");
        QTRY_VERIFY(rule->isVisible() && rule->width() > 150);
        QTest::keyClick(rule, Qt::Key_Down);
        QCOMPARE(editor.scene().rule, "box-reverse");
    }

    void typingEditsTheStartAndShowsTheValueNow() {
        Editor editor(headOn());
        editor.fill("time", "2.5");
        selectBall(editor, 0);
        QCOMPARE(editor.find<QLineEdit>("speed")->text(), "1");
        QCOMPARE(editor.find<QLabel>("speedNow")->text(), "0");
        QCOMPARE(editor.find<QLabel>("massNow")->text(), "");
        editor.fill("speed", "2"); // They now meet at 1 s, and the target then goes 3 m.
        QVERIFY(editor.ball(0).position == (Vec2{2, 5}) && editor.ball(0).velocity == (Vec2{2, 0}));
        QVERIFY(!editor.workspace.document().newStart() && editor.workspace.frame().time == 2.5);
        CAROM_NEAR(editor.workspace.frame().balls[1].position.x, 8, 1e-12);
        editor.fill("x", "3");
        CAROM_NEAR(editor.workspace.frame().balls[1].position.x, 9, 1e-12);
    }

    void theResultFollowsASliderWhoseDragIsOneUndoStep() {
        Editor editor(headOn());
        editor.fill("time", "2.5");
        selectBall(editor, 1);
        mouseOn(editor, "massSlider", QTest::MousePress, 0.5);
        for (const double share : {0.7, 0.2, 1.0}) {
            mouseOn(editor, "massSlider", QTest::MouseMove, share);
            const double mass = editor.ball(1).mass.value();
            QVERIFY(mass != 1 && editor.workspace.frame().time == 2.5);
            CAROM_NEAR(editor.workspace.frame().balls[1].velocity.x, 2 / (1 + mass), 1e-12);
        }
        mouseOn(editor, "massSlider", QTest::MouseRelease, 1);
        QCOMPARE(editor.ball(1).mass, 10.0);
        QCOMPARE(editor.undoStack().count(), 1);
        mouseOn(editor, "massSlider", QTest::MouseClick, 0.99); // The scale has moved on.
        QCOMPARE(editor.ball(1).mass, 100.0);

        editor.canvas.setFocus();
        mouseOn(editor, "massSlider", QTest::MousePress, 0.1);
        editor.key(Qt::Key_Escape);
        mouseOn(editor, "massSlider", QTest::MouseMove, 0.3);
        mouseOn(editor, "massSlider", QTest::MouseRelease, 0.3);
        QCOMPARE(editor.ball(1).mass, 100.0);
        editor.workspace.undo();
        editor.workspace.undo();
        QVERIFY(editor.scene() == headOn());
    }

    void aBallAtRestKeepsItsDirectionForWhenItMoves() {
        Editor editor(headOn());
        selectBall(editor, 1);
        editor.fill("direction", "90");
        editor.fill("speed", "2");
        QCOMPARE(editor.ball(1).velocity, (Vec2{0, 2}));
        editor.fill("speed", "0");
        editor.fill("speed", "3");
        QCOMPARE(editor.ball(1).velocity, (Vec2{0, 3}));
    }

    void whatIsBeingTypedIsEnteredByAClickElsewhere() {
        Editor editor(headOn());
        selectBall(editor, 1);
        editor.clickOn(editor.find<QWidget>("mass"));
        editor.type("4");
        editor.clickOn(editor.find<QWidget>("nameToScene"));
        QCOMPARE(editor.ball(1).mass, 4.0);
    }

    void aimingByTypingAimsTheStart() {
        Editor editor(sceneOf({{{2, 5}, {2, 0}}, {{5, 5.2}, {}}}));
        editor.fill("time", "2");
        selectBall(editor, 0);
        editor.fill("aim", "30");
        QVERIFY(editor.ball(0).position.x == 2 && editor.workspace.frame().time == 2);
        CAROM_NEAR(editor.ball(0).position.y, 4.7, 1e-6); // 2 r sin 30° to one side of the target.
        const Vec2 leaving = editor.workspace.frame().balls[1].velocity;
        CAROM_NEAR(leaving.y / leaving.x, 1 / std::sqrt(3.0), 1e-9);
        QCOMPARE(editor.find<QLineEdit>("aim")->text(), "30");
    }

    void onALineTheVelocityHasASign() {
        Editor editor(headOn());
        editor.clickOn(editor.find<QWidget>("onLine"));
        selectBall(editor, 1);
        QVERIFY(!editor.find<QWidget>("direction")->isVisible());
        editor.fill("velocity", "-2");
        QCOMPARE(editor.ball(1).velocity, (Vec2{-2, 0}));
        QVERIFY(tagsOn(editor).contains("−2.00 m/s") && tagsOn(editor).contains("+1.00 m/s"));
    }

    /// A crate at v stops after v^2 / (2 mu g), where a disk would roll on at 2 v / 3.
    void aBlockSlidesToAStop() {
        Scene scene = sceneOf({{{1, 0.5}, {4, 0}}});
        scene.gravity = {0, -10};
        scene.friction.walls = 0.4;
        Editor editor(scene);
        selectBall(editor, 0);
        editor.clickOn(editor.find<QWidget>("block"));
        editor.fill("time", "3");
        CAROM_NEAR(editor.workspace.frame().balls[0].position.x, 3, 0.02);
        CAROM_NEAR(editor.workspace.ballOnScreen(0).angle, 0, 1e-12);
    }

    /// The slope is 1 in 2, and friction holds up to 0.6.
    void aBlockStaysOnARoughRamp() {
        const Vec2 place = Vec2{3, 5} + Vec2{1, 2} * (0.5 / std::sqrt(5.0));
        Scene scene = sceneOf({{place, {}}});
        scene.balls[0].inertia = blockInertia;
        scene.barriers = {{1, "", {1, 6}, {9, 2}}};
        scene.gravity = {0, -10};
        scene.friction.walls = 0.6;
        Editor editor(scene);
        editor.fill("time", "10");
        CAROM_NEAR(length(editor.workspace.frame().balls[0].position - place), 0, 1e-9);
    }

    void theCanvasNamesMassesAndSpeeds() {
        Scene scene = headOn();
        scene.balls[0].name = "Cue";
        scene.balls[0].mass = 3;
        Editor editor(scene);
        QCOMPARE(tagsOn(editor), (QStringList{"1 kg", "1.00 m/s", "Cue  3 kg"}));
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(tagsOn(editor), (QStringList{"0.500 m/s", "1 kg", "1.00 m/s", "1.50 m/s", "Cue  3 kg"}));
        editor.choose("labels");
        QCOMPARE(tagsOn(editor), QStringList());
    }

    void theRulerAndProtractorSnapToCentres() {
        const Scene scene = sceneOf({{{1.23, 1.11}, {}}, {{4.23, 5.11}, {}}, {{8.5, 1.11}, {}}});
        Editor editor(scene);
        Instruments& instruments = editor.window.stage().tools().instruments();
        const auto layOver = [&](Instruments::Which which) {
            for (std::size_t k = 0; k < instruments.pointsOf(which).size(); ++k) {
                editor.drag(instruments.pointsOf(which)[k], scene.balls[k].position + Vec2{0.05, -0.05});
            }
            return instruments.readingOf(which);
        };
        editor.key(Qt::Key_U);
        QCOMPARE(layOver(Instruments::Ruler), "5 m");
        editor.key(Qt::Key_U);
        editor.key(Qt::Key_O);
        QCOMPARE(layOver(Instruments::Protractor), "53.1°");
        QVERIFY(editor.scene() == scene && editor.undoStack().count() == 0);
    }

    void noStrayClickPlacesABall() {
        Editor editor;
        QVERIFY(editor.find<QAction>("placeTool")->isChecked());
        editor.workspace.open(headOn());
        QVERIFY(editor.find<QAction>("selectTool")->isChecked());
        editor.click({8, 8});
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_F11);
        const auto doubleClick = [&] {
            QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {}, editor.pixelOf({8, 2}));
            editor.settle();
        };
        doubleClick();
        QVERIFY(editor.scene() == headOn());
        editor.key(Qt::Key_F11);
        doubleClick();
        QCOMPARE(editor.scene().balls.size(), 3U);
    }
};

CAROM_EDITOR_TEST_MAIN(PropertiesTest)
#include "properties_test.moc"
