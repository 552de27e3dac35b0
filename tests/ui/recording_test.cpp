#include "core/base/number_text.h"
#include "tests/ui/editor.h"
#include "ui/dialogs/recording/span_plot.h"
#include "ui/widgets/chart.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace carom;
using namespace carom::test;

namespace {

/// Ball 0 goes at 1 m/s through ball 1, which it touches after 2 s. Ball 2 comes at 4 s. The frames are
/// numbered from 100.
std::string ghostLog() {
    std::string text = "frame,time,id,x,y\n";
    for (int frame = 0; frame <= 50; ++frame) {
        const std::string start = std::to_string(100 + frame) + ',' + numberText(frame / 10.0);
        text += start + ",0," + numberText(2 + frame / 10.0) + ",5\n";
        text += start + ",1,5,5\n";
        text += frame < 40 ? "" : start + ",2,8,8\n";
    }
    return text;
}

Dialogs::Answer answering(const QMap<QString, QString>& answers) {
    return [answers](QWidget& dialog) {
        for (const QString& name : answers.keys()) {
            dialog.findChild<QLineEdit*>(name)->setText(answers[name]);
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
    };
}

struct GhostEditor : Editor {
    Folder folder;

    GhostEditor() {
        const Dialogs dialogs{
            answering({{"radius", "0.5"}, {"mass", "1"}, {"width", "10"}, {"height", "10"}})};
        open(QString::fromStdString(folder.write("ghost.csv", ghostLog())));
        activate();
        settle();
    }

    void goTo(double time) {
        playback.pauseAt(time);
        settle();
    }
};

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void twoCartsNeedNoTypingButTheirMasses() {
        Editor editor;
        const Folder folder;
        {
            const Dialogs dialogs{[](QWidget& dialog) {
                dialog.findChild<QComboBox*>("role4")->setCurrentText("Position, reversed");
                auto* plot = static_cast<SpanPlot*>(dialog.findChild<QWidget*>("spanPlot"));
                const auto at = [plot](double time) { return QPoint(qRound(plot->pixelOf(time)), 60); };
                QTest::mousePress(plot, Qt::LeftButton, {}, at(0));
                QTest::mouseMove(plot, at(0.5));
                QTest::mouseRelease(plot, Qt::LeftButton, {}, at(0.5));
                answering({{"mass", "250 g; 400 g"}})(dialog);
            }};
            QVERIFY(editor.open(CAROM_SOURCE_DIR "/docs/scenes/carts.csv"));
        }
        editor.activate();
        editor.settle();
        CAROM_NEAR(editor.playback.run().audit->replay->recording.startTime, 0.5, 0.03);
        CAROM_NEAR(editor.find<QLabel>("measuredRestitution")->text().split(' ').value(1).toDouble(), 0.8,
                   0.005);
        const std::vector<Curve>& forces = editor.find<Chart>("forceChart")->curves();
        QCOMPARE(forces.size(), 3U);
        CAROM_NEAR(std::ranges::max(forces[0].points, {}, &Vec2::y).y, 1.57 * 1.8 * 0.5 / 6.5 / 0.12, 0.3);

        // The next file with these headings starts with the same roles, but with no span and no masses.
        QVERIFY(QFile::copy(CAROM_SOURCE_DIR "/docs/scenes/carts.csv",
                            QString::fromStdString(folder.path("next.csv"))));
        const Dialogs dialogs{answering({})};
        QVERIFY(editor.open(QString::fromStdString(folder.path("next.csv"))));
        const Audit& next = *editor.playback.run().audit;
        CAROM_NEAR(next.restitution.value_or(Estimate()).value, 0.8, 0.005);
        QVERIFY(next.replay->recording.startTime == 0 && next.lacksMasses());
    }

    void totalsAreBlankWhileABallIsAbsent() {
        GhostEditor editor;
        QCOMPARE(editor.find<QLabel>("totalEnergy")->text(), "");
        editor.goTo(4.5);
        QCOMPARE(editor.find<QLabel>("totalEnergy")->text(), "0.500 J");
        const Dialogs dialogs{[](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); },
                              entering(editor.folder.path("totals.csv"))};
        editor.choose("exportTotals");
        const std::vector<QStringList> rows = csvCells(editor.folder.read("totals.csv"));
        QCOMPARE(rows.at(40).at(1), "");
        CAROM_NEAR(rows.at(41).at(1).toDouble(), 0.5, 1e-9);
    }

    void trackersExportOpensWithItsMasses() {
        Editor editor;
        const Dialogs dialogs{answering({{"mass", "50 g; 80 g"}})};
        QVERIFY(editor.open(CAROM_SOURCE_DIR "/docs/scenes/pucks.txt"));
        editor.activate();
        editor.choose("nextCollision");
        editor.window.panels().bringForward("inspector");
        editor.settle();
        QCOMPARE(editor.rowCount("collisionTable"), 1);
        CAROM_CONTAINS(editor.find<QLabel>("measured")->text(), "Momentum before: (0.0");
        CAROM_NEAR(editor.cellNumber("totals", 0, 1), 0.05 * 0.6, 0.0005);
    }

    void aFindingGoesToItsFrameAndIsDrawn() {
        GhostEditor editor;
        const auto hasRed = [&] {
            const QImage image = editor.canvas.grab().toImage();
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.sizeInBytes() / 4, Theme::light().fault.rgb()) > 100;
        };
        QVERIFY(!hasRed());
        QCOMPARE(editor.cellText("findings", 0, 0), "Balls pass through each other");
        editor.clickCell("findings", 0);
        editor.settle();
        QCOMPARE(editor.workspace.readings().frameNumber(), 130.0);
        CAROM_CONTAINS(editor.find<QLabel>("findingDetail")->text(), "Balls 0 and 1 went 1 deep");
        QVERIFY(hasRed());
    }

    void ballsAreShownOnlyWhileTheyAreThere() {
        GhostEditor editor;
        editor.click({8, 8});
        QVERIFY(editor.workspace.selection().empty());
        QCOMPARE(editor.canvas.picture().few.value_or(std::vector<BallIndex>()).size(), 2U);
        editor.goTo(99);
        QCOMPARE(editor.workspace.frame().time, 5.0);
        editor.click({8, 8});
        QVERIFY(editor.workspace.selection() == std::vector<BallIndex>{2});
    }

    void nothingChangesARecording() {
        GhostEditor editor;
        const Scene before = editor.scene();
        editor.click({1, 1});
        editor.drag({5, 5}, {6, 7});
        for (const char* action : {"delete", "addBall", "reverse", "save"}) {
            editor.choose(action);
        }
        QVERIFY(editor.scene() == before);
        editor.choose("grid");
        QVERIFY(editor.scene().view.grid != before.view.grid);
        QVERIFY(editor.workspace.isRecording() && !editor.window.isWindowModified());
        QCOMPARE(editor.folder.read("ghost.csv"), ghostLog());
    }

    void compareRunsTheExactRuleFromThePlayhead() {
        GhostEditor editor;
        editor.goTo(1);
        editor.choose("compare");
        editor.goTo(4.5);
        CAROM_NEAR(editor.workspace.frame().balls[1].position.x, 5, 1e-9);
        CAROM_NEAR(editor.playback.compared().frame().balls[1].position.x, 7.5, 1e-9);
        QVERIFY(!editor.find<QAction>("swapRules")->isEnabled());
        editor.choose("compareFromHere");
        editor.goTo(5);
        CAROM_NEAR(editor.playback.compared().frame().balls[0].position.x, 7, 1e-9);
    }

    void aMomentBecomesASceneAndUndoBringsTheRecordingBack() {
        GhostEditor editor;
        editor.goTo(1);
        editor.choose("useAsStart");
        QVERIFY(!editor.workspace.isRecording() && editor.window.isWindowModified());
        QCOMPARE(editor.scene().balls.size(), 2U);
        editor.goTo(2);
        CAROM_NEAR(editor.workspace.frame().balls[1].position.x, 6, 1e-9);
        editor.choose("undo");
        editor.settle();
        QVERIFY(editor.workspace.isRecording());
        QCOMPARE(editor.workspace.frame().time, 1.0);
        QCOMPARE(editor.rowCount("findings"), 1);
    }

    void exportedStatesHaveTheVelocitiesThatWereFound() {
        GhostEditor editor;
        const Dialogs dialogs{[](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); },
                              entering(editor.folder.path("states.csv"))};
        editor.choose("exportStates");
        const std::vector<QStringList> rows = csvCells(editor.folder.read("states.csv"));
        QCOMPARE(rows.size(), 1U + 2 * 51 + 11);
        CAROM_NEAR(rows[1][4].toDouble(), 1, 1e-9);
    }
};

CAROM_EDITOR_TEST_MAIN(RecordingTest)
#include "recording_test.moc"
