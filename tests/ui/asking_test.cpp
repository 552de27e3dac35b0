#include "core/io/scene_file.h"
#include "tests/ui/editor.h"
#include "ui/forms/question_fields.h"
#include "ui/panels/experiment/experiment_panel.h"

#include <QContextMenuEvent>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

namespace {

/// An editor on the Experiment page.
class Asker : public Editor {
public:
    explicit Asker(const std::string& name)
        : Editor(loadScene(CAROM_SOURCE_DIR "/docs/scenes/" + name + ".carom").scene) {
        choose("experimentPanelAction");
        wait();
    }

    void wait() {
        settle();
        QVERIFY(QTest::qWaitFor([this] { return !panel->isWorking(); }, 60'000));
        settle();
    }

    void pick(const QString& box, const QString& text) {
        auto* list = find<QComboBox>(box);
        QVERIFY2(list->findText(text) >= 0, qPrintable(text));
        list->setCurrentText(text);
        emit list->activated(list->currentIndex());
        wait();
    }

    void enter(const QString& field, const QString& text) {
        fill(field, text);
        wait();
    }

    void push(const QString& button) {
        clickOn(find<QToolButton>(button));
        wait();
    }

    QString said(const QString& label) const { return find<QLabel>(label)->text().replace(u'\u00a0', ' '); }

    ExperimentPanel* panel = find<ExperimentPanel>("experimentPanel");
};

} // namespace

class AskingTest : public QObject {
    Q_OBJECT

private slots:
    void findsACarsSpeedFromTheWreck() {
        Asker editor("wreck");
        editor.pick("varied1", "Car: speed");
        editor.pick("measured1", "Car: direction");
        editor.enter("wanted1", "45");
        CAROM_CONTAINS(editor.said("solutionRemark"), "miss");
        editor.push("startInTouch");
        CAROM_CONTAINS(editor.said("solution"), "25.0 m/s");
        editor.push("useSolution");
        CAROM_NEAR(editor.ball(0).velocity.x, 25, 1e-9);
        QCOMPARE(editor.undoStack().count(), 2);
    }

    void findsARestitutionFromAFieldsMenu() {
        Asker editor("carts");
        editor.choose("propertiesPanelAction");
        auto* field = editor.find<QLineEdit>("restitution.balls");
        QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, field->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(field, &event);
        field->findChild<QMenu*>()->hide();
        editor.find<QAction>("solveForField")->trigger();
        editor.wait();
        editor.enter("wanted1", "1.6");
        CAROM_CONTAINS(editor.said("solution"), "0.600");
        editor.enter("wanted1", "2.5");
        CAROM_CONTAINS(editor.said("solutionRemark"), "nearest is 2.00 m/s");
        QVERIFY(!editor.find<QToolButton>("useSolution")->isEnabled());
        editor.pick("measured1", "Momentum's x");
        editor.enter("wanted1", "3");
        CAROM_CONTAINS(editor.said("solutionRemark"), "does not fix");
    }

    void findsAPucksSpeedFromTheOthersAngle() {
        Asker editor("scattering");
        editor.pick("varied1", "Red: sideways offset");
        editor.pick("measured1", "Blue: direction");
        editor.enter("wanted1", "-30");
        CAROM_CONTAINS(editor.said("alsoValue"), "3.00 m/s");
        editor.push("useSolution");
        CAROM_NEAR(editor.ball(0).position.y, 4.5, 1e-12);
        CAROM_CONTAINS(editor.said("solution"), "0.500 m");
        editor.choose("undo");
        QCOMPARE(editor.ball(0).position.y, 4.0);
    }

    void listsSolutionsBeyondTheRange() {
        Asker editor("carts");
        editor.pick("measured1", "Arithmetic…");
        editor.enter("wanted1", "0.75");
        QCOMPARE(editor.find<QComboBox>("solutions")->count(), 2);
        CAROM_CONTAINS(editor.said("solution"), "3.00 kg");
        CAROM_CONTAINS(editor.find<QComboBox>("solutions")->itemText(1), "0.333");
        editor.enter("arithmetic1", "Cart.sped");
        CAROM_CONTAINS(editor.said("solutionRemark"), "Cart.speed");
    }

    void theSceneFollowsADragAlongTheCurve() {
        Asker editor("carts");
        auto* plot = editor.find<Chart>("studyPlot");
        for (const Vec2 point : plot->curves().front().points) {
            CAROM_NEAR(point.y, 6 / (1 + point.x), 1e-12);
        }
        const auto at = [plot](double mass) { return QPoint(qRound(plot->pixelOf(mass)), 40); };
        QTest::mousePress(plot->surface(), Qt::LeftButton, {}, at(4));
        QTest::mouseMove(plot->surface(), at(7));
        CAROM_NEAR(*editor.ball(1).mass, 7, 0.1);
        QTest::mouseRelease(plot->surface(), Qt::LeftButton, {}, at(7));
        editor.wait();
        QCOMPARE(editor.undoStack().count(), 1);
        QCOMPARE(plot->curves().back().points.front().x, *editor.ball(1).mass);
    }

    void twoUnknownsGiveAMapAndATable() {
        Asker editor("carts");
        editor.choose("unknowns2");
        editor.wait();
        QVERIFY(editor.find<Chart>("studyPlot")->hasColorMap());
        editor.enter("wanted2", "-2");
        editor.enter("wanted1", "3");
        CAROM_CONTAINS(editor.said("solution"), "2.33 kg");
        CAROM_CONTAINS(editor.said("solution"), "5.00 m/s");
        const Folder folder;
        const Dialogs dialogs{entering(folder.path("trials.csv"))};
        editor.choose("exportTrials");
        QVERIFY(contentOf(folder.path("trials.csv"))
                    .starts_with("ball2.mass,ball1.speed,ball2.speed,ball1.vx\n"));
    }

    void theCollisionPageGivesTheForce() {
        Asker editor("carts");
        editor.choose("inspectorPanelAction");
        editor.key(Qt::Key_BracketRight);
        const Frame frame = editor.workspace.frame();
        editor.fill("contactSize", "8 ms");
        CAROM_CONTAINS(editor.said("meanForce"), "500 N");
        CAROM_CONTAINS(editor.said("forceDetails"), "Cart decelerates at 51.0 g");
        const std::vector<Vec2> points = editor.find<Chart>("contactChart")->curves().front().points;
        CAROM_NEAR((points[3].x - points[2].x) / 1000 * points[2].y, 4, 1e-12);
        QVERIFY(editor.workspace.frame() == frame && editor.scene().contact.time == 0.008);
    }

    void writesAClassSetWithAndWithoutAWindow() {
        const Shell shell;
        Asker editor("carts");
        const Dialogs dialogs{[](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); },
                              entering(shell.path("a.pdf"))};
        editor.choose("exportClassSet");
        QTRY_VERIFY(QFile::exists(QString::fromStdString(shell.path("a-key.csv"))));

        const QString command =
            "carom '" CAROM_SOURCE_DIR "/docs/scenes/carts.carom' --class-set 12 --seed 3 "
            "--given Target.mass=1:9:0.5 --given Cart.vx=-2:4:2 --ask Target.speed --export ";
        CAROM_EXITS(shell.run(command + "b.pdf && " + command + "c.pdf && cmp b-key.csv c-key.csv"), 0, "");
        const QStringList rows = shell.run("cat b-key.csv").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 13);
        for (const QString& row : rows.mid(1)) {
            const QStringList cells = row.split(',');
            CAROM_NEAR(cells[3].toDouble(), 2 * cells[2].toDouble() / (1 + cells[1].toDouble()), 1e-10);
        }
        const QString last = shell.run("pdftotext -layout -f 12 b.pdf -").out.replace(u'\u00a0', ' ');
        CAROM_CONTAINS(last, "sheet 12");
        CAROM_CONTAINS(last, rows[12].section(',', 1, 1) + " kg");
        CAROM_CONTAINS(shell.run("pdftotext b-key.pdf -").out, "Seed 3");
        CAROM_EXITS(shell.run(command + "d.pdf --class-set 201"), 2, "200");
    }
};

CAROM_EDITOR_TEST_MAIN(AskingTest)
#include "asking_test.moc"
