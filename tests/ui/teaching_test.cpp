#include "core/authoring/examples.h"
#include "tests/ui/editor.h"
#include "ui/panels/gas/gas_panel.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/guide_browser.h"
#include "ui/window/first_hints.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>

using namespace carom;
using namespace carom::test;

namespace {

const GasProbe& probeOf(const Editor& editor) {
    return editor.find<GasPanel>("gasPanel")->probe();
}

GasReading readingAt(Editor& editor, double time) {
    editor.playback.seek(time);
    const GasProbe& probe = probeOf(editor);
    if (!QTest::qWaitFor(
            [&] { return probe.reading() && qFuzzyCompare(probe.reading()->until + 1, time + 1); }, 60'000)) {
        qFatal("The gauges gave no reading");
    }
    editor.settle();
    return probe.reading().value();
}

std::vector<QRect> placesOfPanels(Editor& editor) {
    std::vector<QRect> places;
    for (const PanelSet::Entry& entry : editor.window.panels().all()) {
        const Panel& panel = *entry.panel;
        places.push_back(panel.isInSight() ? QRect(panel.mapTo(&editor.window, QPoint()), panel.size())
                                           : QRect());
    }
    return places;
}

std::vector<QTextCharFormat> formatsIn(const QTextDocument& page) {
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const auto& range : block.textFormats()) {
            formats.push_back(range.format);
        }
    }
    return formats;
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void presentingShowsTheCollisionAndGivesThePanelsBack() {
        Editor editor(headOn(0.5));
        editor.choose("speedsPanelAction");
        const auto before = placesOfPanels(editor);

        for (const Qt::Key leave : {Qt::Key_Escape, Qt::Key_F11}) {
            editor.key(Qt::Key_F11);
            QVERIFY(editor.window.isFullScreen());
            QVERIFY(editor.window.menuBar()->isHidden() &&
                    !editor.find<Panel>("collisionsPanel")->isVisible());
            CAROM_CONTAINS(editor.find<QLabel>("boardLines")->text(), "1 kg at 1.00 m/s");
            editor.key(Qt::Key_BracketRight);
            CAROM_CONTAINS(editor.find<QWidget>("boardPage")->accessibleDescription(), "0 → +0.750");
            QCOMPARE(editor.find<QWidget>("board")->findChild<QLabel*>("energyChange")->text(),
                     "0.188 J lost");
            editor.key(Qt::Key_Home);

            editor.key(leave);
            QVERIFY(!editor.window.isFullScreen());
            QTRY_VERIFY(placesOfPanels(editor) == before);
            QTRY_VERIFY(editor.window.findChild<QLabel*>("boardLines") == nullptr);
        }
    }

    void aLessonComesFromTheGalleryAndAStrayClickPlacesNothing() {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_F11);
        const Dialogs dialogs{[](QWidget& gallery) {
            QCOMPARE(gallery.findChildren<QAbstractButton*>(QRegularExpression("Card$")).size(),
                     std::ssize(allExamples()));
            QTest::mouseClick(gallery.findChild<QAbstractButton*>("heavy-on-lightCard"), Qt::LeftButton);
        }};
        editor.clickOn(editor.find<QAbstractButton>("boardGallery"));
        QCOMPARE(editor.scene().title, "Heavy on light");
        editor.key(Qt::Key_B);
        const QPoint empty = editor.canvas.viewport()->rect().center() + QPoint(60, 0);
        editor.clickOn(editor.canvas.viewport(), empty);
        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {},
                           editor.canvas.viewport()->mapTo(&editor.window, empty));
        QVERIFY(editor.window.isFullScreen() && editor.undoStack().count() == 0);
    }

    void theMouseFindsABallOnAMagnifiedCanvas() {
        Editor editor(headOn());
        editor.window.stage().magnify(2);
        QCOMPARE(editor.canvas.mapping().size * 2, QSizeF(editor.canvas.viewport()->size()));
        const QPoint rim =
            (editor.canvas.mapping().toView(editor.ball(1).position + Vec2{0.3, 0}) * 2).toPoint();
        QCOMPARE(editor.canvas.viewport()->grab().toImage().pixelColor(rim), toQColor(editor.ball(1).color));
        editor.clickOn(editor.canvas.viewport(), rim);
        QCOMPARE(editor.workspace.selection(), std::vector<BallIndex>{1});
    }

    void predictFirstHidesWhatIsToCome() {
        Scene scene = headOn(0.5);
        scene.notes = "The answer";
        Editor editor(scene);
        const auto notes = [&] { return editor.find<NoticeBar>("notesBar")->text(); };
        const auto leastEnergy = [&] {
            return std::ranges::min(editor.find<Chart>("graph")->curves().at(0).points, {}, &Vec2::y).y;
        };
        editor.plot("energy");
        editor.playback.seek(3);
        editor.settle();
        editor.playback.seek(1);
        editor.workspace.document().select({0});
        editor.settle();
        QCOMPARE(leastEnergy(), 0.3125);
        QVERIFY(!editor.canvas.picture().pathsAhead.empty());

        editor.key(Qt::Key_G);
        QCOMPARE(leastEnergy(), 0.5);
        QVERIFY(editor.canvas.picture().pathsAhead.empty());
        QVERIFY(notes().startsWith("Predict first"));
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(notes(), "The answer");
        QCOMPARE(leastEnergy(), 0.3125);
        editor.key(Qt::Key_Home);
        QVERIFY(notes().startsWith("Predict first"));
        editor.choose("revealNotes");
        QCOMPARE(notes(), "The answer");
        editor.choose("head-on-equal");
        QVERIFY(notes().startsWith("Equal masses")); // These notes only ask.
    }

    void anAnswerShowsOnlyOnRequest() {
        Editor editor;
        editor.choose("head-on-equal");
        const auto* bar = editor.find<NoticeBar>("notesBar");
        editor.key(Qt::Key_BracketRight);
        QVERIFY(bar->text().endsWith("How fast does each leave?"));
        editor.clickOn(editor.find<QAbstractButton>("showAnswerButton"));
        CAROM_CONTAINS(bar->text(), "How fast does each leave?\nThey swap velocities");
        editor.choose("heavy-on-light");
        QVERIFY(bar->text().endsWith('?'));
        editor.workspace.open(headOn());
        QVERIFY(bar->isHidden() && !editor.find<QAction>("showAnswer")->isEnabled());
    }

    void gaugesComeWithAGasAndReadTheSameAfterARewind() {
        Editor editor;
        const auto* gauges = editor.find<Panel>("gasPanel");
        QVERIFY(!gauges->isVisible());
        editor.choose("two-gases");
        QCOMPARE(readingAt(editor, 0).all.balls, 400U);
        QCOMPARE(editor.cellNumber("gasGauges", 1, 2), 4.5);
        QCOMPARE(editor.cellNumber("gasGauges", 2, 2), 18.0);
        const GasReading first = readingAt(editor, 25);
        QCOMPARE(editor.find<QLabel>("gasSpan")->text(), "Means from 15 to 25 s");
        QVERIFY(readingAt(editor, 100).all != first.all);
        QVERIFY(readingAt(editor, 25).byColor == first.byColor);

        editor.workspace.editBalls("Paint", {0}, [](Ball& ball) { ball.color = {1, 2, 3}; });
        QCOMPARE(readingAt(editor, 25).byColor.size(), 3U);
        editor.workspace.undo();
        editor.window.panels().bringForward("properties");
        editor.settle();
        editor.playback.seek(30);
        editor.settle();
        QVERIFY(!probeOf(editor).isAtWork() && !probeOf(editor).reading());
        editor.choose("glancing-blow");
        QVERIFY(!gauges->isVisible());
    }

    void everyLinkAndPictureOfTheGuideIsThere() {
        Editor editor;
        editor.choose("guide");
        auto* guide = editor.find<GuideBrowser>("guide");
        QVERIFY(guide->toPlainText().startsWith("User guide"));
        int pictures = 0;
        for (const QString& name : QDir(":/docs").entryList({"*.md"})) {
            const QUrl page("qrc:/docs/" + name);
            guide->setSource(page);
            for (const QTextCharFormat& format : formatsIn(*guide->document())) {
                const QUrl link = page.resolved(QUrl(format.anchorHref()));
                if (format.isImageFormat()) {
                    const QUrl picture(format.toImageFormat().name());
                    QVERIFY(!QImage::fromData(
                                 guide->loadResource(QTextDocument::ImageResource, picture).toByteArray())
                                 .isNull());
                    QVERIFY(format.toImageFormat().width() > 0 &&
                            format.toImageFormat().width() < guide->width());
                    ++pictures;
                } else if (link != page && link.scheme() == "qrc") {
                    QVERIFY2(QFile::exists(':' + link.path()), qPrintable(link.toString()));
                }
                if (link.scheme() == "qrc" && link.hasFragment()) {
                    emit guide->anchorClicked(QUrl(format.anchorHref()));
                    QVERIFY2(guide->verticalScrollBar()->value() > 0, qPrintable(link.toString()));
                    guide->setSource(page);
                }
            }
        }
        QVERIFY(pictures >= 8);
        emit guide->anchorClicked(QUrl("scenes/stuck.carom"));
        QCOMPARE(editor.scene().rule, "per-axis-buggy");
    }

    void hintsFollowTheColours() {
        Editor editor;
        showFirstHints(editor.window);
        QSettings().remove("window/hintsShown");
        auto* card = editor.find<QFrame>("firstHints");
        for (const bool dark : {true, false}) {
            editor.choose("dark");
            editor.settle();
            QCOMPARE(card->grab().toImage().pixelColor(card->width() / 2, 5).lightness() < 128, dark);
            QCOMPARE(card->findChild<QLabel*>()->palette().windowText().color().lightness() > 128, dark);
        }
    }

    void hintsComeOnce() {
        Editor first;
        showFirstHints(first.window);
        first.settle();
        first.clickOn(first.find<QFrame>("firstHints")->findChild<QPushButton*>());
        QTRY_VERIFY(first.window.findChild<QFrame*>("firstHints") == nullptr);
        QVERIFY(first.scene().balls.empty());
        showFirstHints(first.window);
        QVERIFY(first.window.findChild<QFrame*>("firstHints") == nullptr);
    }
};

CAROM_EDITOR_TEST_MAIN(TeachingTest)

#include "teaching_test.moc"
