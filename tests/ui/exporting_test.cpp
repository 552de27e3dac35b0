#include "core/authoring/generators.h"
#include "tests/ui/editor.h"
#include "ui/export/movie.h"
#include "ui/text/wording.h"
#include "ui/window/commands/commands.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QImageReader>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

using namespace carom;
using namespace carom::test;

namespace {

/// `headOn`, in pure red and pure blue, with nothing drawn over them.
Scene bareHeadOn(double restitution = 1) {
    Scene scene = headOn(restitution);
    scene.balls[0].color = {255, 0, 0};
    scene.balls[1].color = {0, 0, 255};
    scene.view.labels = scene.view.velocityArrows = scene.view.grid = false;
    return scene;
}

bool isRed(QColor color) {
    return color.red() > 150 && color.green() < 80 && color.blue() < 80;
}

bool isBlue(QColor color) {
    return color.blue() > 150 && color.green() < 80 && color.red() < 80;
}

/// The mean x of the pixels of one colour, in metres, in an image of the whole box.
double meanX(const QImage& image, bool (*isWanted)(QColor)) {
    double sum = 0;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (isWanted(image.pixelColor(x, y))) {
                sum += x + 0.5;
                ++count;
            }
        }
    }
    return ViewMapping::fitting({{}, {10, 10}}, image.size()).toWorld({sum / count, 0}).x;
}

/// Red runs from x = 2 and stops at 4 after 2 s; blue then leaves 5 at the same 1 m/s.
bool showsHeadOnAt(const QImage& image, double time) {
    return std::abs(meanX(image, isRed) - std::min(2 + time, 4.0)) < 0.04 &&
           std::abs(meanX(image, isBlue) - std::max(5.0, 3 + time)) < 0.04;
}

QPoint pixelIn(const QImage& image, Vec2 point) {
    return ViewMapping::fitting({{}, {10, 10}}, image.size()).toView(point).toPoint();
}

/// Sets fields and lists by name, and presses a button.
Dialogs::Answer setting(const std::vector<std::pair<QString, QString>>& values, const QString& pressed = {}) {
    return [=](QWidget& dialog) {
        for (const auto& [name, text] : values) {
            if (auto* list = dialog.findChild<QComboBox*>(name)) {
                list->setCurrentIndex(list->findText(text, Qt::MatchContains));
            } else if (auto* box = dialog.findChild<QCheckBox*>(name)) {
                box->setChecked(true);
            } else {
                dialog.findChild<QLineEdit*>(name)->setText(text);
            }
        }
        (pressed.isEmpty() ? dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)
                           : dialog.findChild<QPushButton*>(pressed))
            ->click();
    };
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { shell_.write("a.carom", sceneText(bareHeadOn())); }
    void init() { QSettings().remove("export"); }

    void aGifLoopsAndShowsEachFrameAtItsTime() {
        CAROM_EXITS(
            shell_.run("carom a.carom --at 1 --until 4 --speed 3 --fps 7 --size 301x280 --export a.gif"), 0,
            "");
        QImageReader gif(qt(shell_.path("a.gif")));
        QCOMPARE(gif.imageCount(), 7);
        QCOMPARE(gif.loopCount(), -1);
        int milliseconds = 0;
        for (int k = 0; k < 7; ++k) {
            const QImage frame = gif.read();
            milliseconds += gif.nextImageDelay();
            QCOMPARE(frame.size(), QSize(301, 280));
            QVERIFY(showsHeadOnAt(frame, 1 + k * 3.0 / 7));
            if (k == 6) { // Where the balls were, they left no track.
                QCOMPARE(frame.pixelColor(pixelIn(frame, {3, 5})), Theme::light().floor);
            }
        }
        QCOMPARE(milliseconds, 1000);
    }

    void anMp4ShowsEachFrameAtItsTime() {
        CAROM_EXITS(shell_.run("carom a.carom --until 4 --fps 2 --size 301x280 --export a.mp4 && "
                               "ffmpeg -v error -i a.mp4 frame%d.png && test ! -e frame9.png"),
                    0, "");
        for (int k = 0; k < 8; ++k) {
            const QImage frame(qt(shell_.path("frame" + std::to_string(k + 1) + ".png")));
            QCOMPARE(frame.size(), QSize(302, 280));
            QVERIFY(showsHeadOnAt(frame, k / 2.0));
        }
    }

    void anMp4IsH264OrIsNotWritten() {
        const Shell shell;
        shell.write("a.carom", sceneText(bareHeadOn()));
        const QString writing = "carom a.carom --until 0.1 --size 200x200 --export ";
        CAROM_CONTAINS(
            shell.run(writing + "a.mp4 && ffprobe -v error -show_entries stream=codec_name a.mp4").out,
            "=h264");
        shell.write("ffmpeg", "#!/bin/sh\necho ' V.S... mpeg4   MPEG-4 part 2'\n");
        CAROM_EXITS(shell.run("chmod +x ffmpeg && PATH=\"$PWD:$PATH\" " + writing + "b.mp4"), 1,
                    "lacks the encoder libx264");
        QVERIFY(!shell.names().contains("b.mp4"));
    }

    void aWorksheetIsOnTheCountrysPaper() {
        for (const auto& [locale, paper] : {std::pair("en_CA", "(letter)"),
                                            {"fr_CA", "(letter)"},
                                            {"es_MX", "(letter)"},
                                            {"en_US", "(letter)"},
                                            {"en_GB", "(A4)"},
                                            {"zh_CN", "(A4)"}}) {
            const QString command = "LC_ALL=%1.UTF-8 carom a.carom --export paper.pdf && pdfinfo paper.pdf";
            CAROM_CONTAINS(shell_.run(command.arg(locale)).out, paper);
        }
    }

    void aMovieShowsAGivenRunAndLeavesThePlayheadAlone() {
        // The document's balls would move on together; those that are played back do not.
        Editor editor(bareHeadOn(0));
        editor.playback.playBack("data", makeSimulator(bareHeadOn(), exactRuleName));
        editor.playback.pauseAt(1);
        editor.settle();
        const Dialogs dialogs{
            setting({{"from", "3500 ms"}, {"until", "4"}, {"fps", "2"}, {"width", "300"}, {"height", "300"}}),
            entering(shell_.path("given"))};
        editor.choose("exportMovie");
        QVERIFY(showsHeadOnAt(QImage(qt(shell_.path("given.gif"))), 3.5));
        QCOMPARE(editor.playback.frame().time, 1.0);
    }

    void aMovieFromACollisionShowsHowItComesOut() {
        Editor editor(bareHeadOn());
        editor.playback.seekCollision(1);
        editor.settle();
        const double contact = editor.playback.frame().time;
        const Dialogs dialogs{setting({{"fps", "2"}, {"width", "300"}, {"height", "300"}}),
                              entering(shell_.path("outcome"))};
        editor.choose("exportMovie");
        QVERIFY(contact > 1);
        QVERIFY(QImageReader(qt(shell_.path("outcome.gif"))).imageCount() >= 2 * 2 * contact);
    }

    void aRecordingIsExportedLikeAnyRun() {
        std::string log = "t,id,x,y,vx,vy,radius,name\n";
        for (int frame = 0; frame <= 40; ++frame) {
            const double t = frame / 10.0;
            const bool hit = t > 2.05;
            log += QStringLiteral("%1,1,%2,5,%3,0,0.5,Red\n%1,2,%4,5,%5,0,0.5,Blue\n")
                       .arg(t)
                       .arg(hit ? 4.05 : 2 + t)
                       .arg(hit ? 0 : 1)
                       .arg(hit ? 3 + t : 5.05)
                       .arg(hit ? 1 : 0)
                       .toStdString();
        }
        shell_.write("log.csv", log);
        CAROM_EXITS(shell_.run("carom log.csv --until 5 --export log.gif"), 2, "ends at 4 s");
        CAROM_EXITS(shell_.run("carom log.csv --until 4 --fps 1 --export log.gif"), 0, "");
        QImageReader gif(qt(shell_.path("log.gif")));
        QCOMPARE(gif.imageCount(), 4);
        // The view fits the tracks, and the second ball is at x = 6 after 3 s.
        const QImage first = gif.read();
        QVERIFY(gif.read() != gif.read());
        const ViewMapping view = ViewMapping::fitting({{1.5, 4.5}, {7.5, 5.5}}, first.size());
        const QPoint spot = view.toView({6, 4.6}).toPoint();
        QVERIFY(first.pixelColor(spot).saturation() < 50 && gif.read().pixelColor(spot).saturation() > 150);
        QVERIFY(shell_.run("carom log.csv --export log.pdf && pdftotext -layout log.pdf -")
                    .out.contains(QRegularExpression(R"(Velocity after.* 0 +\+1.00)")));
        const QStringList rows =
            shell_.run("carom-cli audit log.csv --mass 2 --columns all --events -").out.split('\n');
        QVERIFY(rows[0].endsWith("_sd,a_name,a_mass,a_radius,b_name,b_mass,b_radius,duration,mean_force"));
        QVERIFY(rows[1].endsWith(",Red,2,0.5,Blue,2,0.5,,") && rows[1].count(',') == rows[0].count(','));
    }

    void aFailedOrCancelledMovieLeavesTheOldFile() {
        const Shell shell;
        shell.write("a.carom", sceneText(bareHeadOn()));
        shell.write("overlap.carom", sceneText(sceneOf({{{2, 5}, {1, 0}}, {{2.5, 5}, {}}})));
        shell.write("old.gif", "old");
        shell.write("old.mp4", "old");
        CAROM_EXITS(shell.run("ulimit -f 1; carom a.carom --until 1 --export old.gif"), 1,
                    "old.gif: cannot write");
        CAROM_EXITS(shell.run("ulimit -f 1; carom a.carom --until 0.2 --export old.mp4"), 1,
                    "old.mp4: ffmpeg");
        CAROM_EXITS(shell.run("PATH=" CAROM_BIN_DIR " carom a.carom --until 1 --export old.mp4"), 1,
                    "not installed");
        CAROM_EXITS(shell.run("carom overlap.carom --until 1 --export old.gif"), 1, "overlap.carom: ");
        CAROM_EXITS(shell.run("timeout 1 carom a.carom --until 3000 --export old.gif"), 124, "");

        Editor editor(generateGas({.balls = 1000}));
        for (const std::string format : {"gif", "mp4"}) {
            Dialogs dialogs{setting({{"until", "3000"}, {"format", qt(format)}}),
                            entering(shell.path("old." + format)), button(QMessageBox::Yes),
                            [](QWidget& progress) { QTest::keyClick(&progress, Qt::Key_Escape); }};
            dialogs.meetsProgress = true;
            editor.choose("exportMovie");
            QVERIFY(dialogs.allCame());
        }
        QCOMPARE(shell.read("old.gif") + shell.read("old.mp4"), "oldold");
        QCOMPARE(shell.names(), (QStringList{"a.carom", "old.gif", "old.mp4", "overlap.carom"}));
    }

    void whatMakesNoSenseIsRefused() {
        for (const auto& [options, message] :
             {std::pair{"--export x.gif", "needs --until"},
              {"--at 2 --until 1 --export x.gif", "after the start"},
              {"--until 1e9 --export x.mp4", "more than"},
              {"--until 1 --fps 60 --export x.gif", "from 1 to 50"},
              {"--until 1 --fps 2.5 --export x.gif", "whole number"},
              {"--until 1 --background clear --export x.gif", "light, dark, white here"},
              {"--until 1 --export x.png", "--until goes with"},
              {"--until 1 --strobe 0 --export x.png", "between flashes"}}) {
            CAROM_EXITS(shell_.run(QStringLiteral("carom a.carom ") + options), 2, message);
        }
        Editor editor(headOn());
        const Dialogs dialogs{[](QWidget& dialog) {
            for (const char* typed : {"1,000", "-1", "0", "soon"}) {
                setting({{"until", typed}})(dialog);
                QVERIFY2(dialog.isVisible(), typed);
            }
            dialog.close();
        }};
        editor.choose("exportMovie");
        QVERIFY(dialogs.allCame());
    }

    void aPictureTakesASizeAndABackgroundAndIsCopied() {
        Editor editor(bareHeadOn());
        useDarkColors(true);
        const Dialogs dialogs{setting({{"width", "500"}, {"height", "400"}, {"background", "White"}}),
                              entering(shell_.path("white")), setting({{"background", "Clear"}}, "copy")};
        editor.choose("exportPicture");
        editor.choose("exportPicture");
        useDarkColors(false);
        const QImage white(qt(shell_.path("white.png")));
        const QImage clear = QApplication::clipboard()->image();
        QCOMPARE(white.size(), QSize(500, 400));
        QVERIFY(showsHeadOnAt(white, 0) && showsHeadOnAt(clear, 0));
        for (const QPoint place : {QPoint(1, 1), pixelIn(white, {8, 8})}) {
            QCOMPARE(white.pixelColor(place), QColor(Qt::white));
            QCOMPARE(clear.pixelColor(place).alpha(), 0);
        }
        QApplication::clipboard()->clear();
        editor.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->image(), clear);
    }

    void aStrobePictureShowsEveryFlash() {
        CAROM_EXITS(shell_.run("carom a.carom --at 2 --until 6 --strobe 2 --background clear --export s.png"),
                    0, "");
        const QImage image = QImage(qt(shell_.path("s.png"))).scaled(900, 600);
        int fainter = 0;
        for (const double x : {5.0, 7.0, 9.0}) {
            const QColor color = image.pixelColor(pixelIn(image, {x, 5}));
            QVERIFY(isBlue(color) && color.alpha() > std::exchange(fainter, color.alpha()));
        }
        QCOMPARE(image.pixelColor(pixelIn(image, {6, 5})).alpha(), 0);
        QCOMPARE(image.pixelColor(pixelIn(image, {2, 5})).alpha(), 0);
    }

    void aPlotThatIsOutOfSightExportsUpToDateInCommonFonts() {
        Editor editor(headOn(0.5));
        editor.plot("energy");
        editor.clickOn(editor.find<QWidget>("graphSwitch"));
        editor.playback.pauseAt(4);
        editor.settle();
        const Dialogs dialogs{setting({{"plot", "energy"}, {"format", "SVG"}}), entering(shell_.path("plot")),
                              setting({{"plot", "energy"}}, "copy")};
        editor.choose("exportPlot");
        editor.choose("exportPlot");
        const QString svg = qt(shell_.read("plot.svg"));
        CAROM_CONTAINS(svg, ">Total energy (J)<");
        CAROM_CONTAINS(svg, ">Time (s)<");
        QVERIFY(!svg.contains("<image"));
        QCOMPARE(svg.count("font-family="), svg.count("font-family=\"Arial, Helvetica, sans-serif\""));

        // 0.5 J until 2 s of the 4, and then less, which is lower in the image.
        const QImage image = QApplication::clipboard()->image();
        const auto curveAt = [&image](int x) {
            int y = image.height() - 1;
            while (y > 0 && image.pixelColor(x, y) != Theme::light().accent) {
                --y;
            }
            return y;
        };
        QVERIFY(curveAt(400) > 0 && curveAt(800) > curveAt(400) + 100);
    }

    void aWorksheetKeepsItsAnswersForTheSecondPage() {
        Scene scene = headOn(0.5);
        scene.title = scene.balls[0].name = "<b>x</b>&amp;";
        scene.view.values = true;
        shell_.write("sheet.carom", sceneText(scene));
        const QStringList pages =
            shell_.run("carom sheet.carom --export sheet.pdf && pdftotext -layout sheet.pdf -")
                .out.split('\f');
        QCOMPARE(pages.size(), 3); // Each page ends in a form feed.
        CAROM_CONTAINS(pages[0], "(<b>x</b>&amp;)");
        QVERIFY(pages[0].contains(QRegularExpression(R"(Velocity before.* 1 +0\n)")));
        // v' = (1 -+ e) / 2, and (1 - e^2) / 4 J is lost.
        QVERIFY(pages[1].contains(QRegularExpression(R"(Velocity after.*\+0.250 +\+0.750)")));
        QVERIFY(pages[1].contains(QRegularExpression("Energy lost .* 0.188")));
        CAROM_CONTAINS(pages[1], "J = (1 + e) u");
        CAROM_CONTAINS(pages[1], "Momentum is kept");
        QVERIFY(!pages.join(' ').contains(", 0)"));
        QVERIFY(!pages[0].contains(QRegularExpression("0.25|0.75|0.188")));

        shell_.write("still.carom", sceneText(sceneOf({{{2, 5}, {}}})));
        CAROM_EXITS(shell_.run("carom still.carom --export still.pdf"), 1, "none is to come");
    }

    void theEditorWritesAllColumnsAsTheCommandLineDoes() {
        CAROM_EXITS(
            shell_.run("carom-cli run a.carom --until 3 --columns all --events Events --totals Totals "
                       "--states States"),
            0, "");
        Editor editor(bareHeadOn());
        for (const std::string table : {"Events", "Totals", "States"}) {
            const Dialogs dialogs{setting({{"until", "3"}, {"allColumns", {}}}),
                                  entering(shell_.path(table))};
            editor.choose(qt("export" + table));
            QCOMPARE(shell_.read(table + ".csv"), shell_.read(table));
        }
        CAROM_CONTAINS(qt(shell_.read("States.csv")), ",name,mass,radius,roll_x,roll_y\n");
    }

private:
    Shell shell_;
};

CAROM_EDITOR_TEST_MAIN(ExportingTest)
#include "exporting_test.moc"
