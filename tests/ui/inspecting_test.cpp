#include "core/authoring/examples.h"
#include "core/authoring/generators.h"
#include "core/simulation/rules.h"
#include "tests/support/logged_run.h"
#include "tests/support/runs.h"
#include "tests/ui/editor.h"
#include "ui/canvas/material_marks.h"
#include "ui/panels/momentum/momentum_panel.h"
#include "ui/text/number_format.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/rule_box.h"
#include "ui/widgets/share_bar.h"
#include "ui/widgets/time_bar.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QScrollBar>
#include <QStatusBar>
#include <QTableView>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

namespace {

/// 2 kg at 2 m/s strikes 1 kg at rest, along the normal (0.8, 0.6), at 1.1 s.
Scene oblique() {
    return sceneOf({{{2, 5}, {2, 0}, 0.5, 2}, {{5, 5.6}, {}}}, {}, {0.5, 1});
}

Scene smallGas(double restitution) {
    Scene scene = generateGas({.balls = 30, .areaFraction = 0.4});
    scene.restitution.balls = restitution;
    return scene;
}

QStringList clippedCells(const QTableView& table) {
    QStringList clipped;
    for (int row = 0; row < std::min(40, table.model()->rowCount()); ++row) {
        for (int column = 0; column < table.model()->columnCount(); ++column) {
            const QModelIndex index = table.model()->index(row, column);
            const QRect cell = table.visualRect(index);
            const QString text = index.data().toString();
            if (table.fontMetrics().horizontalAdvance(text) + 6 > cell.width() ||
                cell.right() > table.viewport()->width()) {
                clipped << text;
            }
        }
    }
    return clipped;
}

} // namespace

class InspectingTest : public QObject {
    Q_OBJECT

private slots:
    void theInspectorMatchesTheClosedForm() {
        Editor editor(oblique());
        editor.fill("time", "2");
        editor.clickCell("collisionTable", 0);
        CAROM_NEAR(editor.workspace.frame().time, 1.1, 1e-12);
        QCOMPARE(editor.workspace.selection(), (std::vector<BallIndex>{0, 1}));

        // u = 1.6, J = 1.5 * 1.6 / 1.5. Rows after speed and direction: vx, vy, normal, tangential, px, py,
        // energy.
        const std::vector<std::array<double, 2>> wanted{
            {2, 1.36},  {0, -0.48},         {1.6, 0.8},   {-1.2, -1.2}, {4, 2.72},
            {0, -0.96}, {4, 2.08},          {0, 1.28},    {0, 0.96},    {0, 1.6},
            {0, 0},     {0, 1.28},          {0, 0.96},    {0, 1.28},    {4.0 / 3, 4.0 / 3},
            {0, 0},     {3.2 / 3, 3.2 / 3}, {-0.8, -0.8}, {4, 4},       {0, 0},
            {4, 3.36}};
        for (int k = 0; k < 21; ++k) {
            const int row = k + 3 * (1 + k / 7);
            CAROM_NEAR(editor.cellNumber("motions", row, 1), wanted[k][0], 1e-10);
            CAROM_NEAR(editor.cellText("motions", row, 2).toDouble(), wanted[k][1], 0.005);
            CAROM_NEAR(editor.cellNumber("motions", row, 3), wanted[k][1] - wanted[k][0], 1e-10);
        }
        CAROM_NEAR(editor.cellNumber("motions", 11, 2), 1.6, 1e-10);
        QCOMPARE(editor.cellText("motions", 12, 1), "–");
        CAROM_NEAR(editor.cellNumber("motions", 12, 2), std::atan2(0.6, 0.8) * 180 / M_PI, 1e-10);
        const QString balances = editor.find<QLabel>("balances")->text().simplified();
        QVERIFY(balances.startsWith("Momentum: m₁v₁ + m₂v₂ = m₁v₁′ + m₂v₂′ 2 × (2, 0) + 1 × (0, 0) = "
                                    "2 × (1.36, -0.48) + 1 × (1.28, 0.96) = (4, 0) kg·m/s"));
        QVERIFY(balances.endsWith("4 + 0 = 2.08 + 1.28 + 0.64 J"));
        QCOMPARE(editor.cellText("facts", 0, 1), "(4.6, 5.3)");
        QCOMPARE(editor.cellText("facts", 1, 1), "(0.8, 0.6)");
        const double angle = (std::atan2(0.6, 0.8) + std::atan2(0.48, 1.36)) * 180 / M_PI;
        int row = 2;
        for (const double value : {0.6, 1.6, 0.8, 0.5, 1.6, 0.64, angle}) {
            CAROM_NEAR(editor.cellNumber("facts", row++, 1), value, 1e-10);
        }
        CAROM_CONTAINS(editor.find<QLabel>("working")->text(), "(1 + 0.5) × 1.6 / (1/2 + 1/1) = 1.6 N·s");

        editor.clickOn(editor.find<QCheckBox>("centreOfMassFrame"));
        CAROM_NEAR(editor.cellNumber("motions", 13, 1), -4.0 / 3, 1e-10);
        QCOMPARE(editor.cellText("motions", 27, 2), "0");
        CAROM_NEAR(editor.cellNumber("facts", 8, 1), 180, 1e-9);
    }

    void theInspectorWorksThroughFriction() {
        // J = 4. A disk that slips at 3 m/s needs 3 / (1 + 1/0.5) = 1 N s to grip.
        Scene scene = sceneOf({{{2, 2.5}, {3, -2}}});
        scene.friction.walls = 0.5;
        Editor editor(scene);
        editor.key(Qt::Key_BracketRight);
        const auto* working = editor.find<QLabel>("working");
        CAROM_CONTAINS(working->text(), "3 / ((1 + 1/0.5)/1) = 1 N·s");
        CAROM_CONTAINS(working->text(), "gripped: T = 1 N·s");
        CAROM_CONTAINS(working->text(), "0 − 1 / (0.5 × 1 × 0.5) = -4 rad/s");
        CAROM_CONTAINS(editor.find<QLabel>("balances")->text(), "6.5 + 0 = 4 + 1 + 1.5 J");

        scene.friction.walls = 0.1;
        editor.workspace.open(scene);
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(working->text(), "slid: T = 0.4 N·s, and they still slip at 1.8 m/s");
    }

    void theInspectorWorksThroughSticksExplosionsAndPins() {
        // L = (2/3) 2 0.6 and I = 2/3 + 0.25 + 0.125.
        Scene scene = oblique();
        scene.sticking = true;
        Editor editor(scene);
        const std::vector<BallIndex> both{0, 1};
        QVERIFY(bondsAmong(both, scene, editor.workspace.frame()).empty());
        editor.key(Qt::Key_BracketRight);
        const auto* working = editor.find<QLabel>("working");
        CAROM_CONTAINS(working->text(), "4 / 3 = 1.33 m/s");
        CAROM_CONTAINS(working->text(), "0.8 / 1.04 = 0.768 rad/s");
        CAROM_CONTAINS(working->text(), "0.307 J counts as lost");
        QCOMPARE(bondsAmong(both, scene, editor.workspace.frame()).size(), 1U);

        editor.workspace.open(makeExample(*findExample("explosion")));
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(working->text(), "√(0² + 2 × 6 × (1/1 + 1/3)) = 4 m/s");
        CAROM_CONTAINS(editor.find<QLabel>("balances")->text(), "0 + 0 + 6 = 4.5 + 1.5 J");

        scene = sceneOf({{{5, 5}, {}}, {{2, 5}, {1, 0}, 0.5, 3}});
        scene.balls[0].pinned = true;
        editor.workspace.open(scene);
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(working->text(), "Ball 1 is pinned");
        CAROM_CONTAINS(working->text(), "(1 + 1) × 1 / (1/3) = 6 N·s");
        CAROM_CONTAINS(editor.find<QLabel>("balances")->text(), "3 × 1 + (-6) = 3 × (-1)");
    }

    void energyIsFollowedThroughAFallAndARoll() {
        Editor editor(makeExample(*findExample("ramp-race")));
        editor.fill("time", "2");
        double moving = 0;
        double turning = 0;
        for (const double inertia : {1.0, 0.5, 0.4}) {
            const double speed = 2 * 9.81 * 0.28 / (1 + inertia);
            moving += speed * speed / 2;
            turning += inertia * speed * speed / 2;
        }
        const auto* bars = editor.find<ShareBar>("energyShares");
        CAROM_NEAR(bars->shares().at(0).value, moving, 1e-6);
        CAROM_NEAR(bars->shares().at(1).value, turning, 1e-6);
        const std::vector<Curve> curves = editor.plot("energy");
        CAROM_NEAR(curves.at(0).points.back().y, curves.at(0).points.front().y, 1e-4);
        CAROM_NEAR(curves.at(3).points.front().y - curves.at(3).points.back().y, moving + turning, 1e-4);
        CAROM_NEAR(editor.cellNumber("totals", 3, 2), turning, 1e-6);
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(editor.cellText("collisionTable", 0, 3), "Finish");

        editor.workspace.open(headOn());
        editor.settle();
        QVERIFY(!editor.find<QCheckBox>("stopAtWalls")->isChecked());
        QCOMPARE(editor.rowCount("totals"), 4);
    }

    void comparingSaysWhyATutorialsBallLosesHeight() {
        // Ten ticks of 0.1 s take it down 5.5 m, 0.3 m into the floor. Each costs (10 x 0.1)^2 / 2 J.
        Scene scene = sceneOf({{{5, 5.7}, {}}});
        scene.gravity = {0, -10};
        scene.frameStep = 0.1;
        Editor editor(scene);
        editor.key(Qt::Key_C);
        editor.fill("time", "1");
        const QString text = editor.find<QLabel>("fallDrift")->text();
        CAROM_CONTAINS(text, "has lost 0.2 m of height");
        CAROM_CONTAINS(text, "has cost 5 J");
        CAROM_CONTAINS(text, "have made 3 J");
        const std::vector<Curve> curves = editor.find<Chart>("graph")->curves();
        CAROM_NEAR(curves.at(0).points.back().y, 57, 1e-9);
        CAROM_NEAR(curves.at(1).points.back().y, 55, 1e-9);
    }

    void oneClickReachesAFutureCollision() {
        Editor editor(oblique());
        auto* bar = editor.window.findChild<TimeBar*>();
        editor.clickOn(bar, QPoint(static_cast<int>(bar->xOf(1.1)) + 2, 10));
        CAROM_NEAR(editor.workspace.frame().time, 1.1, 1e-12);
        editor.key(Qt::Key_Home);
        editor.click({2, 5});
        editor.click({4.6, 5.3}); // The dot on the path ahead.
        CAROM_NEAR(editor.workspace.frame().time, 1.1, 1e-12);
    }

    void frameStepsReturnToTheGrid() {
        Scene scene = oblique();
        scene.frameStep = 0.25;
        Editor editor(scene);
        editor.key(Qt::Key_BracketRight);
        editor.key(Qt::Key_Period);
        QCOMPARE(editor.workspace.frame().time, 1.25);
        editor.key(Qt::Key_BracketLeft);
        editor.key(Qt::Key_Comma);
        QCOMPARE(editor.workspace.frame().time, 1.0);
        editor.key(Qt::Key_BracketLeft);
        CAROM_CONTAINS(editor.window.statusBar()->currentMessage(), "no earlier collision");
    }

    void aThousandCollisionsBackAndForwardGiveTheSameBits() {
        Editor editor(smallGas(0.99));
        editor.fill("time", "60");
        editor.key(Qt::Key_BracketLeft);
        const Frame there = editor.workspace.frame();
        for (const Qt::Key key : {Qt::Key_BracketLeft, Qt::Key_BracketRight}) {
            for (int k = 0; k < 1000; ++k) {
                editor.window.setUpdatesEnabled(k % 100 == 0); // Painting would be most of the cost.
                QTest::keyClick(editor.window.windowHandle(), key);
                editor.playback.finishWork();
            }
            QCOMPARE(editor.workspace.frame().ledger.pairCollisions,
                     there.ledger.pairCollisions - (key == Qt::Key_BracketLeft ? 1000 : 0));
        }
        QVERIFY(editor.workspace.frame() == there);
    }

    void theFrameStepChangesNoCollision() {
        Editor editor(smallGas(0.5));
        QStringList tables;
        for (const char* step : {"0.02", "0.5", "4"}) {
            editor.key(Qt::Key_Home);
            editor.fill("frame_step", step);
            while (editor.workspace.frame().time < 4) {
                editor.key(Qt::Key_Period);
            }
            editor.find<QTableView>("collisionTable")->setFocus();
            editor.key(Qt::Key_C, Qt::ControlModifier);
            editor.key(Qt::Key_Escape);
            tables << QApplication::clipboard()->text();
        }
        QVERIFY(tables[0].count('\n') > 50 && tables[0].startsWith("No.\tTime (s)\t"));
        QCOMPARE(tables[1], tables[0]);
        QCOMPARE(tables[2], tables[0]);
    }

    void theSelectionNarrowsNextCollision() {
        Scene scene = sceneOf({{{1, 2}, {1, 0}}, {{3, 2}, {}}, {{1, 8}, {1, 0}}, {{5, 8}, {}}});
        scene.box.walls = false;
        Editor editor(scene);
        editor.click({5, 8});
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(editor.workspace.frame().time, 3.0);
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(editor.window.statusBar()->currentMessage(), "is to come");
        editor.fill("listBalls", "2");
        QCOMPARE(editor.rowCount("collisionTable"), 1);
        QCOMPARE(editor.cellNumber("collisionTable", 0, 1), 1.0);
    }

    void playingPausesAtEachCollision() {
        TestClock clock;
        Editor editor(headOn());
        editor.key(Qt::Key_P);
        editor.playback.setSpeed(100);
        for (const double time : {2.0, 11.0}) {
            editor.key(Qt::Key_Space);
            clock.pass(1, editor.playback);
            QVERIFY(!editor.playback.isPlaying());
            QCOMPARE(editor.workspace.frame().time, time);
        }
    }

    void aLongSeekCanBeCancelled() {
        TestClock clock;
        Editor editor(smallGas(1));
        editor.playback.seek(1e12);
        auto* cancel = editor.find<QToolButton>("cancelSeek");
        QVERIFY(!cancel->isVisible());
        clock.pass(0.2, editor.playback);
        QVERIFY(cancel->isVisible());
        QCoreApplication::sendPostedEvents(); // Lays the button out.
        editor.clickOn(cancel);
        QVERIFY(!cancel->isVisible());
        QVERIFY(editor.workspace.frame().time > 0 && editor.workspace.frame().time < 1e12);
    }

    void theTableScrollsPastWhatItHolds() {
        Editor editor(smallGas(1));
        editor.fill("time", "4000");
        std::vector<Collision> pairs = runTo(*makeSimulator(smallGas(1)), {.time = 4000}).collisions;
        std::erase_if(pairs, [](const Collision& collision) { return !collision.isPair(); });
        editor.clickOn(editor.find<QCheckBox>("listWalls"));
        QVERIFY(pairs.size() > 130'000);
        const auto* table = editor.find<QTableView>("collisionTable");
        for (const int top : {0, 65'432, 120'001, 7}) {
            editor.find<QScrollBar>("collisionScrollBar")->setValue(top);
            editor.settle();
            QCOMPARE(editor.cellNumber("collisionTable", table->rowAt(1), 1), pairs[top].time);
        }
    }

    void simultaneousContactsAndLocksAreExplained() {
        Editor editor(sceneOf({{{2, 5}, {1, 0}}, {{6, 5.5}, {}}, {{6, 4.5}, {}}}));
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(editor.rowCount("together"), 2);
        CAROM_NEAR(editor.cellNumber("together", 1, 1), 0.4 * std::sqrt(3), 1e-10);
        CAROM_CONTAINS(editor.find<QLabel>("collisionNotes")->text(), "Simultaneous");

        editor.workspace.open(sceneOf({{{0.5, 5}, {1, 0.5}}}, {1, 10}));
        editor.choose("inspectorPanelAction");
        editor.fill("time", "1");
        CAROM_CONTAINS(editor.find<QLabel>("collisionNotes")->text(), "Lock");
    }

    void plotsShowTotalsAndSeekOnAClick() {
        Editor editor(headOn(0.5));
        editor.click({5, 5});
        editor.fill("time", "5");
        editor.plot("energy");
        auto* energy = editor.find<Chart>("graph");
        QCOMPARE(energy->curves().at(0).points.back().y, 0.3125);
        QCOMPARE(energy->curves().at(1).points.back().y, 0.28125);
        editor.clickOn(energy->surface(), QPoint(static_cast<int>(energy->pixelOf(3)), 20));
        CAROM_NEAR(editor.workspace.frame().time, 3, 0.05);
        editor.choose("momentumPanelAction");
        QCOMPARE(editor.window.findChild<MomentumPanel*>()->chain().at(1).momentum, (Vec2{0.75, 0}));
    }

    void theDefaultLayoutFavoursTheCanvasAndClipsNoNumber() {
        Editor editor;
        editor.window.resize(1280, 720);
        editor.choose("resetLayout");
        for (const Example& example : allExamples()) {
            editor.workspace.open(makeExample(example));
            editor.settle();
            QCOMPARE(editor.window.size(), QSize(1280, 720));
            QVERIFY2(editor.canvas.width() * editor.canvas.height() >= 1280 * 720 / 3, example.name.data());
        }
        // Argon atoms give the longest numbers.
        editor.workspace.open(sceneOf({{{2e-9, 5e-9}, {-413.37, 1.234567}, 5e-10, 6.6335e-26},
                                       {{5e-9, 5.5e-9}, {-901.2, -7.7}, 5e-10, 6.6335e-26}},
                                      {1e-8, 1e-8}, {0.77, 1}));
        editor.key(Qt::Key_BracketRight);
        for (Fold* fold : editor.window.findChildren<Fold*>()) {
            fold->setChecked(true);
        }
        editor.settle();
        for (const char* name : {"motions", "facts", "totals", "collisionTable"}) {
            QVERIFY(editor.rowCount(name) > 0);
            QCOMPARE(clippedCells(*editor.find<QTableView>(name)).join(' '), "");
        }
    }

    void comparingFindsWhereTheRulesPartAndNamesTheFault() {
        Scene scene = sceneOf({{{2, 2}, {1, 1}}, {{4, 4}, {}}});
        scene.rule = "box-reverse";
        scene.frameStep = 0.25;
        Editor editor(scene);
        editor.key(Qt::Key_C);
        editor.key(Qt::Key_D);
        QCOMPARE(editor.playback.readings().frameNumber(), 4.0);
        QCOMPARE(editor.canvas.picture().outlines->balls[0].velocity, (Vec2{1, 1}));
        QCOMPARE(editor.workspace.frame().balls[0].velocity, (Vec2{-1, -1}));
        QCOMPARE(editor.find<Chart>("graph")->curves().at(1).name, Wording::ruleTitle("exact"));
        editor.choose("inspectorPanelAction");
        CAROM_CONTAINS(editor.find<QLabel>("faults")->text(), "the gap was 0.4142 m");
        CAROM_CONTAINS(editor.find<QLabel>("faults")->text(), "Momentum changed by (-2, -2)");
        editor.find<QComboBox>("comparisonStyle")->setCurrentIndex(1);
        editor.settle();
        const auto* twin = editor.find<CanvasView>("twinCanvas");
        QVERIFY(twin->isVisible() && twin->mapping().scale == editor.canvas.mapping().scale);
        QCOMPARE(twin->picture().frame.balls[0].velocity, (Vec2{1, 1}));
    }

    void dataPlaysToItsEndAndIsNotTakenForExact() {
        TestClock clock;
        Editor editor(headOn());
        QVERIFY(editor.canvas.picture().caption.isEmpty() && editor.canvas.picture().ticks.empty());
        editor.playback.playBack("lab.csv", std::make_shared<LoggedRun>(editor.scene()));
        editor.playback.setSpeed(100);
        editor.key(Qt::Key_Space);
        clock.pass(1, editor.playback);
        QVERIFY(!editor.playback.isPlaying());
        QCOMPARE(editor.workspace.frame().balls[0].position, (Vec2{5, 2}));
        QCOMPARE(editor.workspace.readings().horizon(), 2.0);
        QCOMPARE(editor.canvas.picture().caption, "lab.csv");
        QCOMPARE(editor.canvas.picture().ticks.size(), 1U);

        editor.choose("trails");
        editor.playback.seek(1);
        editor.key(Qt::Key_C);
        QCOMPARE(editor.playback.compared().name, "exact");
        QCOMPARE(editor.workspace.frame().balls[0].position, (Vec2{2, 2}));
        QCOMPARE(editor.canvas.picture().outlines->balls[0].position, editor.ball(0).position + Vec2(1, 0));

        editor.workspace.editBalls("Mass", {1}, [](Ball& ball) { ball.mass = 2; });
        QVERIFY(editor.playback.run().abilities().exact);
    }

    void aMissedContactIsShown() {
        Scene scene = sceneOf({{{1, 5}, {12, 0}}, {{5.5, 5}, {}}});
        scene.rule = "normal-impulse";
        scene.frameStep = 0.25;
        Editor editor(scene);
        editor.choose("inspectorPanelAction");
        editor.key(Qt::Key_Period);
        QVERIFY(editor.canvas.picture().ticks.at(0).missed.empty());
        editor.key(Qt::Key_Period);
        CAROM_NEAR(editor.canvas.picture().ticks.at(0).missed.at(0).time, 3.5 / 12, 1e-12);
        CAROM_CONTAINS(editor.find<QLabel>("inspected")->text(), "Missed: 1 and 2");
    }

    void aTutorialSceneRedrawsAndSwitchesToTheExactRule() {
        const auto tutorial = std::ranges::find_if(
            allExamples(), [](const Example& e) { return makeExample(e).rule == "per-axis-buggy"; });
        Editor editor(makeExample(*tutorial));
        editor.choose("randomStart");
        QVERIFY(editor.scene().balls.size() == 5 && editor.scene().balls != makeExample(*tutorial).balls);
        const Vec2 middle{3, 3};
        editor.workspace.editBalls("Overlap", {0, 1}, [middle](Ball& ball) {
            ball.position = middle + Vec2{0.1 * static_cast<double>(ball.id), 0};
        });
        const Dialogs dialogs{button(QMessageBox::Yes)};
        editor.choose("switchToExact");
        QVERIFY(dialogs.allCame() && editor.scene().rule == "exact" && findProblems(editor.scene()).empty());
    }

    void aRuleThatBlowsUpStopsWithAMessage() {
        // One tick takes the ball past the largest double.
        Scene scene = sceneOf({{{5, 5}, {1e9, 0}}});
        scene.rule = "per-axis-buggy";
        scene.frameStep = 1e300;
        scene.box.walls = false;
        Editor editor(scene);
        editor.key(Qt::Key_Period);
        QVERIFY(editor.find<NoticeBar>("problemsBar")->isVisible());
        QVERIFY(isFinite(editor.workspace.frame().balls[0].position));
    }
};

CAROM_EDITOR_TEST_MAIN(InspectingTest)
#include "inspecting_test.moc"
