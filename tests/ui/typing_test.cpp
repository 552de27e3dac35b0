#include "core/io/ball_table.h"
#include "core/io/scene_file.h"
#include "tests/ui/editor.h"
#include "ui/export/shot.h"
#include "ui/text/typed_number.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include <numbers>

using namespace carom;
using namespace carom::test;

namespace {

/// Adds to `fired` the name of each of the window's commands that runs.
void watchCommands(Editor& editor, QStringList& fired) {
    for (QAction* action : editor.window.findChildren<QAction*>()) {
        QObject::connect(action, &QAction::triggered, [action, &fired] { fired << action->objectName(); });
    }
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void materialsStayFoldedAwayUntilUsed() {
        Editor editor(headOn());
        editor.workspace.document().select({0});
        QTRY_VERIFY(editor.find<NumberField>("radius")->isVisible());
        QVERIFY(!editor.find<NumberField>("spin")->isVisible() &&
                !editor.find<NumberField>("gravity.y")->isVisible());
        editor.workspace.editBalls("", {0}, [](Ball& ball) { ball.inertia = 1; });
        QTRY_VERIFY(editor.find<NumberField>("spin")->isVisible());
        editor.fill("spin", "30 rpm");
        editor.fill("restitution", "0.5");
        QVERIFY(qFuzzyCompare(editor.scene().balls[0].spin, std::acos(-1.0)) &&
                editor.scene().balls[0].restitution == 0.5);
        editor.fill("restitution", "");
        editor.clickOn(editor.find<QCheckBox>("pinned"));
        const Ball& ball = editor.scene().balls[0];
        QVERIFY(!ball.restitution && ball.pinned && ball.velocity == Vec2{} && ball.spin == 0);
    }

    void cleanup() {
        QLocale::setDefault(QLocale::c());
        QSettings().clear();
    }

    void readsUnitsAndArithmetic() {
        using enum Quantity;
        for (const auto& [text, quantity, expected] :
             std::vector<std::tuple<QString, Quantity, double>>{{"150 g", Mass, 0.15},
                                                                {"150g", Mass, 0.15},
                                                                {"1/2 lb", Mass, 0.226796185},
                                                                {"60 km/h", Speed, 50.0 / 3},
                                                                {"-3 m s^-1", Speed, -3},
                                                                {"60/3.6", Speed, 50.0 / 3},
                                                                {"2*pi", Length, 2 * std::numbers::pi},
                                                                {"sqrt(2)", Plain, std::numbers::sqrt2},
                                                                {"-2^2", Plain, -4},
                                                                {"(1 + 5) cm", Length, 0.06},
                                                                {"2 * -3 in", Length, -0.1524},
                                                                {"1 + 2 m", Length, 3},
                                                                {" 1,5e-3 ", Length, 0.0015},
                                                                {"1.234", Length, 1.234},
                                                                {"0,125", Length, 0.125},
                                                                {"1,000.5", Length, 1000.5},
                                                                {"−1.5×10^3", Length, -1500},
                                                                {"１２．５", Length, 12.5},
                                                                {"1 000", Count, 1000},
                                                                {"20 ms", Time, 0.02},
                                                                {"2 min", Time, 120},
                                                                {"45°", Angle, 45},
                                                                {"pi/2 rad", Angle, 90}}) {
            const TypedNumber number = readTyped(text, quantity);
            QVERIFY2(number.value && qFuzzyCompare(*number.value, expected),
                     qPrintable(text + number.problem));
        }
    }

    void readsWhatTextbooksPrint() {
        using enum Quantity;
        for (const auto& [text, quantity, expected] : std::vector<std::tuple<QString, Quantity, double>>{
                 {"1.5 x 10^5", Speed, 1.5e5},
                 {"1.5×10⁵ m/s", Speed, 1.5e5},
                 {"1,67·10⁻²⁷ kg", Mass, 1.67e-27},
                 {"2 X 10^(-3)", Plain, 0.002},
                 {"10⁴", Plain, 1e4},
                 {"9.81 m/s²", Acceleration, 9.81},
                 {"3 m s⁻¹", Speed, 3},
                 {"6×10^8 / 3×10^2", Plain, 2e6},
                 {"2^3×10^2", Plain, 800},
                 {"3*cos(30 deg)", Speed, 1.5 * std::numbers::sqrt3},
                 {"4 sin 30° m/s", Speed, 2},
                 {"tan(20 + 25°)", Plain, 1},
                 {"cos(pi/3)", Plain, 0.5},
                 {"sin(1 rad)", Plain, 0.8414709848078965},
                 {"2√2", Plain, 2 * std::numbers::sqrt2},
                 {"4 u", Mass, 6.64215627568e-27},
                 {"5 MeV", Energy, 8.01088317e-13},
                 {"25 meV", Energy, 4.005441585e-21},
                 {"1.5 Å", Length, 1.5e-10},
                 {"20 µs", Time, 2e-5}}) {
            const TypedNumber number = readTyped(text, quantity);
            QVERIFY2(number.value && qFuzzyCompare(*number.value / expected, 1),
                     qPrintable(text + number.problem));
        }
        QVERIFY(readTyped("cos 90°", Plain).value == 0.0);
        for (const char* text : {"cos(30)", "cos 30", "1/2×10^3"}) {
            CAROM_CONTAINS(readTyped(text, Plain).problem, "ambiguous");
        }
        QVERIFY(!readTyped("5 mev", Energy).value && !readTyped("(30 deg)", Plain).value);
        QCOMPARE(readTypedSpeed("9 J", 2).value, 3.0);
        QCOMPARE(readTypedSpeed("9", 2).value, 9.0);
    }

    void aFieldGivesTheBitsThatATableGives() {
        const Ball ball =
            parsePastedBalls("x (cm)\ty (ft)\tvx (km/h)\tradius\n12.3\t0.7\t61.7\t1\n", {}, "").at(0);
        QVERIFY(readTyped("12.3 cm", Quantity::Length).value == 0.123 && ball.position.x == 0.123);
        QVERIFY(readTyped("0.7 ft", Quantity::Length).value == ball.position.y);
        QVERIFY(readTyped("61.7 km/h", Quantity::Speed).value == ball.velocity.x);
    }

    void refusesWithTheReason() {
        using enum Quantity;
        for (const auto& [text, quantity, reason] : std::vector<std::tuple<QString, Quantity, QString>>{
                 {"1,000", Mass, "1000 for thousands"},
                 {"2*1,000 g", Mass, "ambiguous"},
                 {"1.000", Count, "ambiguous"},
                 {"1 + 5 cm", Length, "brackets"},
                 {"pi/2", Angle, "rad or deg"},
                 {"5 cm", Mass, "not a unit of mass"},
                 {"5 ft 3 in", Length, "not a unit of length"},
                 {"2 m", Time, "not a unit of time"},
                 {"1 kg", Plain, "no unit"},
                 {"2.5", Count, "whole"},
                 {"1/0", Plain, "finite"},
                 {"sqrt(-1)", Plain, "finite"},
                 {"1e999", Plain, "too large"}}) {
            const TypedNumber number = readTyped(text, quantity);
            QVERIFY2(!number.value && number.problem.contains(reason), qPrintable(text + number.problem));
        }
        for (const char* text :
             {"", "nan", "kg", "1 1/2", "1, 2", "1.2.3", "2pi", "1<2", "1:30", "(1", "5-", "5_"}) {
            QVERIFY2(readTyped(text, Mass).problem.contains("is not a number"), text);
        }
        QLocale::setDefault(QLocale::German);
        QCOMPARE(readTyped("1,234", Mass).value, 1.234);
        CAROM_CONTAINS(readTyped("1.000", Mass).problem, "ambiguous");
    }

    void fieldsTakeUnitsAndKeepTheirValueOnARefusal() {
        Editor editor(headOn());
        editor.click({2.1, 5.1});
        editor.fill("mass", "150 g");
        editor.fill("vx", "36 km/h");
        editor.fill("mass", "1,000");
        CAROM_CONTAINS(editor.window.statusBar()->currentMessage(), "ambiguous");
        QCOMPARE(editor.find<QLineEdit>("mass")->text(), "0.15");
        QCOMPARE(editor.ball(0).mass, 0.15);
        QCOMPARE(editor.ball(0).velocity.x, 10.0);
        editor.fill("box.width", "1200 cm");
        editor.fill("frame_step", "20 ms");
        QCOMPARE(editor.scene().box.width, 12.0);
        QCOMPARE(editor.scene().frameStep, 0.02);
        editor.fill("time", "100 ms");
        editor.fill("time", "-1");
        QCOMPARE(editor.workspace.frame().time, 0.1);
    }

    void cellsTakeWhatFieldsTake() {
        Editor editor(headOn());
        editor.window.panels().bringForward("balls");
        editor.settle();
        editor.clickCell("ballTable", 0, 4);
        for (const auto& [text, vx] :
             {std::pair("18 km/h", 5.0), {"1,000", 5.0}, {".5", 0.5}, {"-1/4", -0.25}}) {
            editor.type(text);
            editor.key(Qt::Key_Return);
            QCOMPARE(editor.ball(0).velocity.x, vx);
            QVERIFY(editor.playback.isAtStart());
        }
    }

    void dialogsTakeWhatFieldsTake() {
        Editor editor;
        const Folder folder;
        const Dialogs dialogs{[](QWidget& dialog) {
                                  dialog.findChild<QLineEdit*>("radius")->setText("25 cm");
                                  entering("2*3")(dialog);
                              },
                              entering("20 ms"), entering(folder.path("totals.csv"))};
        editor.choose("generateRow");
        QCOMPARE(editor.scene().balls.size(), 6U);
        QCOMPARE(editor.ball(0).radius, 0.25);
        editor.choose("exportTotals");
        CAROM_CONTAINS(QString::fromStdString(folder.read("totals.csv")).trimmed().section('\n', -1),
                       "0.02,");
    }

    void typingReplacesAFieldThatWasReachedByKey() {
        Editor editor(headOn());
        editor.window.panels().bringForward("speeds");
        editor.settle();
        editor.click({2.1, 5.1});
        editor.key(Qt::Key_E);
        editor.type("3");
        editor.key(Qt::Key_Tab);
        editor.type("4");
        editor.key(Qt::Key_Return);
        QVERIFY(editor.ball(0).mass == 3 && editor.ball(0).velocity == (Vec2{4, 0}));
    }

    void noKeyFiresAShortcutInAField() {
        QStringList fired;
        Editor editor(headOn());
        editor.click({2.1, 5.1});
        watchCommands(editor, fired);
        for (const char* field : {"mass", "name", "time", "listBalls"}) {
            editor.clickOn(editor.find<QLineEdit>(field));
            editor.type(" 1 gasp[],.<>");
            editor.key(Qt::Key_Insert);
            QCOMPARE(fired, QStringList());
            editor.key(Qt::Key_Escape);
        }
    }

    void typingNeverGoesToAPageThatIsOutOfSight() {
        Editor editor(headOn());
        for (int presses = 0; presses < 40; ++presses) {
            editor.key(Qt::Key_Tab);
            QVERIFY(!editor.find<Panel>("ballsPanel")->isAncestorOf(QApplication::focusWidget()));
        }
        editor.key(Qt::Key_6, Qt::ControlModifier);
        QVERIFY(editor.find<QWidget>("ballTable")->hasFocus());
    }

    void copiedBallsUseTheLocalesMarkAndPasteBack() {
        QLocale::setDefault(QLocale::German);
        Scene scene = sceneOf({{{1.234, 5}, {-2.125, 0}}});
        scene.balls[0].radius = 1.125;
        scene.balls[0].mass = 1;
        scene.balls[0].name = "No.\t1.5";
        Editor editor(scene);
        editor.choose("selectAll");
        editor.choose("cut");
        CAROM_CONTAINS(QApplication::clipboard()->text(), "\t1,2340\t5\t-2,1250\t0\t1,1250\t1\t");
        editor.choose("paste");
        QVERIFY(editor.ball(0).position == scene.balls[0].position && editor.ball(0).radius == 1.125);
        QCOMPARE(editor.ball(0).velocity, scene.balls[0].velocity);
        QCOMPARE(editor.ball(0).name, scene.balls[0].name);
    }

    void aFailedExportLeavesTheOldFile() {
        const Shell shell;
        shell.write("a.carom", sceneText(headOn()));
        shell.write("old.png", "old");
        shell.write("old.svg", "old");
        CAROM_EXITS(shell.run("ulimit -v 1000000; carom a.carom --export old.png --size 8000x8000"), 1,
                    "old.png: there is not enough memory");
        CAROM_EXITS(shell.run("ulimit -f 1; carom a.carom --export old.svg"), 1, "old.svg: cannot write it");

        const Editor editor(headOn());
        const Shot shot = Shot::fitting(editor.workspace, {100'000'000, 100'000'000}, 1, Background::Light);
        const QString path = QString::fromStdString(shell.path("old.png"));
        CAROM_CONTAINS(fileErrorOf([&] { saveDrawing(stillOf(editor.workspace, shot), path); }), "memory");
        QCOMPARE(shell.read("old.png") + shell.read("old.svg"), "oldold");
        QCOMPARE(shell.names(), (QStringList{"a.carom", "old.png", "old.svg"}));
    }

    void takesQtsOptionsAndExportsWithoutADisplay() {
        const Shell shell;
        shell.write("a.carom", sceneText(headOn()));
        const QString bare = "env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM ";
        for (const char* command : {"carom -platform offscreen -style fusion -session a_b a.carom -reverse",
                                    "QT_QPA_PLATFORMTHEME=gtk3 carom a.carom"}) {
            CAROM_EXITS(shell.run(bare + command + " --export a.png && test -s a.png && rm a.png"), 0, "");
        }
        CAROM_EXITS(shell.run(bare + "carom -style fusion"), 1, "no display");
        CAROM_EXITS(shell.run(bare + "carom -stile fusion"), 2, "stile");
    }

    void theFirstWindowFitsTheScreen() {
        MainWindow window;
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const QSize room = window.screen()->availableSize();
        QVERIFY(room.width() < 1280);
        QCOMPARE(window.frameSize().boundedTo(room), window.frameSize());
        // 1920 x 1080 at 200%, less a title and a task bar.
        window.resize(940, 460);
        QCOMPARE(window.size(), QSize(940, 460));
    }

    void panelSizesAreRestored() {
        QSize left;
        for (const bool isFirst : {true, false}) {
            MainWindow window;
            window.show();
            QVERIFY(QTest::qWaitForWindowExposed(&window));
            const auto* list = window.findChild<Panel*>("collisionsPanel");
            if (isFirst) {
                const QSize usual = list->size();
                for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
                    splitter->setSizes({splitter->sizes()[0] - 15, splitter->sizes()[1] + 15});
                }
                QTRY_VERIFY(list->height() > usual.height());
                left = list->size();
            }
            QTRY_COMPARE(list->size(), left);
            QVERIFY(window.close());
        }
    }
};

CAROM_EDITOR_TEST_MAIN(TypingTest)
#include "typing_test.moc"
