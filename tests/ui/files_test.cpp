#include "core/authoring/generators.h"
#include "core/io/scene_file.h"
#include "core/scene/color_names.h"
#include "tests/ui/editor.h"

#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QStringList recoveryFiles() {
    return recoveryFolder().entryList({"*.carom"});
}

QString qtPath(const Folder& folder, const char* name) {
    return QString::fromStdString(folder.path(name));
}

/// For the dialog that shows a table's box.
Dialogs::Answer typingWidth(const QString& text) {
    return [text](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("width");
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

/// The process that gets killed: two windows, each with a ball that was never saved.
int leaveUnsavedWork() {
    Editor first;
    first.click({3, 4});
    Editor second(headOn());
    second.key(Qt::Key_B);
    second.click({7, 8});
    return QApplication::exec();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledEditorGivesBothWindowsBack() {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--leave-unsaved-work"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 2, 60'000);
        QVERIFY(RecoverySlot::abandoned().empty()); // Their owner is alive.
        victim.kill();
        QVERIFY(victim.waitForFinished());

        Editor editor;
        const Dialogs dialogs{button(QMessageBox::Open), button(QMessageBox::Open),
                              button(QMessageBox::Discard), button(QMessageBox::Discard)};
        offerRecovery(editor.window, true);
        editor.settle();
        std::map<std::size_t, Vec2> lastBalls;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget)) {
                QVERIFY(window->isWindowModified());
                lastBalls[window->workspace().scene().balls.size()] =
                    window->workspace().scene().balls.back().position;
            }
        }
        editor.choose("quit");
        QVERIFY(dialogs.allCame() && editor.window.isHidden());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(lastBalls == (std::map<std::size_t, Vec2>{{1, {3, 4}}, {3, {7, 8}}}));
        QCOMPARE(recoveryFiles(), QStringList());
    }

    void workIsOfferedWhateverADeadOwnersLockSays() {
        for (const char* text : {"", "1\ncarom\nanother-host\n"}) {
            auto slot = RecoverySlot::create();
            slot->write(headOn(), {}, false);
            QFile lock(slot->scenePath().replace(".carom", ".lock"));
            const auto spoilLock = [&] { return lock.open(QIODevice::WriteOnly) && lock.write(text) >= 0; };
            QVERIFY(spoilLock());
            lock.close();
            QVERIFY(RecoverySlot::abandoned().empty()); // Its owner is alive.
            slot.reset();
            QVERIFY(spoilLock());
            lock.close();
            const auto found = RecoverySlot::abandoned();
            QCOMPARE(found.size(), 1U);
            found.front()->clear();
        }
    }

    void theFirstSaveOverTheOldStartAsks() {
        const Folder folder;
        folder.write("a.carom", sceneText(headOn()));
        Editor editor;
        QVERIFY(editor.open(qtPath(folder, "a.carom")));
        const auto savedX = [&folder](const char* name) {
            return loadScene(folder.path(name)).scene.balls[1].position.x;
        };
        const Dialogs dialogs{button(QMessageBox::Cancel), button(QMessageBox::Save),
                              entering(folder.path("b")), button(QMessageBox::Yes)};
        editor.fill("time", "3");
        editor.drag({4, 5}, {4, 8});
        editor.choose("undo");
        editor.fill("name", "Cue");
        editor.choose("save"); // The start is the old one again, so nothing is asked.
        QCOMPARE(loadScene(folder.path("a.carom")).scene.balls[0].name, "Cue");
        editor.drag({4, 5}, {4, 8});
        editor.choose("save");
        QVERIFY(editor.window.isWindowModified());
        editor.choose("save");
        QVERIFY(savedX("a.carom") == 5 && savedX("b.carom") == 6);
        editor.fill("time", "1");
        editor.choose("useAsStart");
        editor.choose("save");
        editor.fill("name", "White");
        editor.choose("save");
        QVERIFY(dialogs.allCame() && savedX("b.carom") == 7 && !editor.window.isWindowModified());
    }

    void recoveredWorkStillAsksBeforeItReplacesTheOldStart() {
        const Folder folder;
        folder.write("a.carom", sceneText(headOn()));
        {
            Editor lost;
            QVERIFY(lost.open(qtPath(folder, "a.carom")));
            lost.fill("time", "3");
            lost.choose("useAsStart");
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, 60'000);
        }
        Editor editor;
        const Dialogs dialogs{button(QMessageBox::Open), button(QMessageBox::Yes)};
        offerRecovery(editor.window, true);
        editor.settle();
        editor.choose("save");
        CAROM_CONTAINS(dialogs.said, "starts at another moment");
        QCOMPARE(recoveryFolder().entryList({"*.carom", "*.new-start"}), QStringList());
    }

    void theSuffixIsAddedBeforeTheQuestionAboutReplacing() {
        const Folder folder;
        Editor editor(headOn());
        for (const auto& [action, suffix] :
             {std::pair{"saveAs", ".carom"}, {"exportWorksheet", ".pdf"}, {"exportBalls", ".csv"}}) {
            const std::string taken = std::string("run 1.5") + suffix;
            folder.write(taken, "old");
            const Dialogs dialogs{entering(folder.path("run 1.5")), button(QMessageBox::No),
                                  entering(folder.path("run 2.5")), entering(folder.path("run 1.5")),
                                  button(QMessageBox::Yes)};
            editor.choose(action);
            CAROM_CONTAINS(dialogs.said, taken.c_str());
            QCOMPARE(folder.read(taken), "old");
            QVERIFY(!folder.read(std::string("run 2.5") + suffix).empty());
            editor.choose(action);
            QVERIFY(dialogs.allCame() && folder.read(taken) != "old");
        }
        QCOMPARE(folder.names().size(), 6);
    }

    void unsavedWorkIsNeverDroppedUnasked() {
        const Folder folder;
        Editor editor;
        editor.click({3, 4});
        const Dialogs dialogs{button(QMessageBox::Cancel), button(QMessageBox::Cancel),
                              button(QMessageBox::Save), entering(folder.path("a"))};
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!editor.close());
        QCOMPARE(editor.scene().balls.size(), 1U);
        editor.choose("glancing-blow");
        QVERIFY(dialogs.allCame());
        QCOMPARE(loadScene(folder.path("a.carom")).scene.balls.size(), 1U);
    }

    void aBadFileLeavesTheSceneAsItWas() {
        const Folder folder;
        folder.write("bad.carom",
                     "{\"format\": \"carom-scene\", \"version\": 1,\n\"box\": {\"width\": \"wide\"");
        Editor editor;
        editor.click({3, 4});
        const Scene before = editor.scene();
        const Dialogs dialogs{button(QMessageBox::Discard), button(QMessageBox::Ok)};
        QVERIFY(!editor.open(qtPath(folder, "bad.carom")));
        for (const char* part : {"bad.carom", "line 2", "width"}) {
            CAROM_CONTAINS(dialogs.said, part);
        }
        QVERIFY(editor.scene() == before && editor.window.isWindowModified() && editor.undoStack().canUndo());
    }

    void aFileChangedOnDiskIsNoticed() {
        const Folder folder;
        folder.write("a.carom", sceneText(headOn()));
        Editor editor;
        QVERIFY(editor.open(qtPath(folder, "a.carom")));
        editor.key(Qt::Key_B);
        editor.click({3, 8});
        folder.write("a.carom", "someone else's");
        const Dialogs dialogs{button(QMessageBox::Cancel), button(QMessageBox::Yes)};
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder.read("a.carom"), "someone else's");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.key(Qt::Key_S, Qt::ControlModifier); // Its own write raises no question.
        QCOMPARE(folder.read("a.carom"), sceneText(editor.scene()));
    }

    void aFailedSaveIsReportedAndKeepsTheMark() {
        const Folder folder;
        QDir(qtPath(folder, "")).mkdir("gone");
        folder.write("gone/a.carom", sceneText(headOn()));
        Editor editor;
        QVERIFY(editor.open(qtPath(folder, "gone/a.carom")));
        editor.key(Qt::Key_B);
        editor.click({3, 8});
        QDir(qtPath(folder, "gone")).removeRecursively();
        const Dialogs dialogs{button(QMessageBox::Ok)};
        editor.key(Qt::Key_S, Qt::ControlModifier);
        CAROM_CONTAINS(dialogs.said, "could not be saved");
        QVERIFY(editor.window.isWindowModified());
    }

    void aTableShowsItsBoxAndEncodingFirst() {
        const Folder folder;
        folder.write("t.csv", "name,x,y,r\n\xd0\xa1\xc7\xf2,-2,1,0.5\nb,2,1,0.5\n");
        Editor editor(headOn());
        QString width;
        QString note;
        const Dialogs dialogs{[](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); },
                              [&](QWidget& dialog) {
                                  auto* encoding = dialog.findChild<QComboBox*>("encoding");
                                  encoding->setCurrentIndex(encoding->findData("GBK"));
                                  width = dialog.findChild<QLineEdit*>("width")->text();
                                  note = dialog.findChild<QLabel*>("note")->text();
                                  typingWidth("10")(dialog);
                              }};
        QVERIFY(!editor.open(qtPath(folder, "t.csv")));
        QVERIFY(editor.scene() == headOn());
        QVERIFY(editor.open(qtPath(folder, "t.csv")));
        QCOMPARE(width, "6");
        CAROM_CONTAINS(note, "小球");
        QVERIFY(editor.scene().box == (Box{10, 2}));
        QCOMPARE(editor.ball(0).name, "小球");
        QCOMPARE(editor.ball(0).position, (Vec2{3, 1}));
    }

    void colorNamesAreThoseOfQt() {
        for (const QString& name : QColor::colorNames()) {
            if (name != "transparent") {
                QCOMPARE(colorText(namedColor(name.toStdString()).value_or(Color{1})),
                         QColor(name).name().toStdString());
            }
        }
    }

    void aDroppedTableOpensAndIsNeverOverwritten() {
        const Folder folder;
        const std::string table = "X;Y;Radius (cm)\r\n1,5;2;50\r\n";
        folder.write("my balls.csv", table);
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qtPath(folder, "my balls.csv"))});
        QDragEnterEvent enter(editor.pixelOf({5, 5}), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window.windowHandle(), &enter);
        QDropEvent drop(editor.pixelOf({5, 5}), Qt::CopyAction, &data, Qt::LeftButton, {});
        {
            const Dialogs box{typingWidth("4")};
            QApplication::sendEvent(editor.window.windowHandle(), &drop);
            QTRY_COMPARE(editor.scene().balls.size(), 1U);
        }
        QVERIFY(editor.scene().box == (Box{4, 3}));
        QVERIFY(editor.ball(0).position == (Vec2{1.5, 2}) && editor.ball(0).radius == 0.5);

        const Dialogs dialogs{entering(folder.path("my balls.csv")), button(QMessageBox::Yes),
                              button(QMessageBox::Ok),
                              [](QWidget& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); }};
        editor.choose("exportBalls");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(dialogs.allCame());
        QCOMPARE(folder.names(), (QStringList{"my balls.carom", "my balls.csv"}));
        QCOMPARE(folder.read("my balls.csv"), table);
    }

    void csvExportsEqualTheCommandLines() {
        const Shell shell;
        shell.write("a.carom", sceneText(headOn(0.5)));
        QCOMPARE(shell.run("carom-cli run a.carom --until 12 --events Events --totals Totals --states States")
                     .status,
                 0);
        Editor editor(headOn(0.5));
        for (const std::string table : {"Events", "Totals", "States"}) {
            const Dialogs dialogs{entering("12"), entering(shell.path(table + ".csv"))};
            editor.choose(QString::fromStdString("export" + table));
            QCOMPARE(shell.read(table + ".csv"), shell.read(table));
        }
    }

    void aCancelledExportLeavesNoFile() {
        const Folder folder;
        Editor editor(generateGas({.balls = 1000}));
        Dialogs dialogs{entering("1e9"), entering(folder.path("long.csv")),
                        [](QWidget& progress) { QTest::keyClick(&progress, Qt::Key_Escape); }};
        dialogs.meetsProgress = true;
        editor.choose("exportEvents");
        QVERIFY(dialogs.allCame());
        QCOMPARE(folder.names(), QStringList());
    }

    void picturesShowTheSceneAtThatTimeAndKeepNamesAsText() {
        const Shell shell;
        Scene scene = headOn();
        scene.title = "</title>&";
        scene.balls[0].name = "<b>x</b>&\x01";
        shell.write("a.carom", sceneText(scene));
        QCOMPARE(shell
                     .run("env -u QT_QPA_PLATFORM carom a.carom --at 4 --export a.png && carom a.carom "
                          "--export a.svg")
                     .status,
                 0);
        const QPoint spot =
            (ViewMapping::fitting({{}, {10, 10}}, {900, 600}).toView({6.7, 4.9}) * 2).toPoint();
        QCOMPARE(QImage(qtPath(shell, "a.png")).pixelColor(spot), toQColor(scene.balls[1].color));

        QStringList elements;
        QString words;
        QXmlStreamReader svg(QByteArray::fromStdString(shell.read("a.svg")));
        while (!svg.atEnd()) {
            svg.readNext() == QXmlStreamReader::StartElement ? void(elements << svg.name().toString())
                                                             : void(words += svg.text());
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(elements.contains("circle") && !elements.contains("image") && !elements.contains("b"));
        CAROM_CONTAINS(words, "<b>x</b>&");

        QCOMPARE(shell.run("carom missing.carom --export b.png").status, 1);
        QCOMPARE(shell.run("carom a.carom --export no/folder.png").status, 1);
        QCOMPARE(shell.run("carom a.carom --export b.jpg").status, 2);
        QCOMPARE(shell.run("carom a.carom --at soon --export b.png").status, 2);
        QCOMPARE(shell.names(), (QStringList{"a.carom", "a.png", "a.svg"}));
        CAROM_CONTAINS(shell.run("carom --help && carom --version").out, "Examples:");
    }

    void noLabelTakesANameForMarkup() {
        Scene scene = headOn();
        scene.title = scene.notes = scene.balls[0].name = "<b>x</b>";
        Editor editor(scene);
        editor.key(Qt::Key_BracketRight);
        int labels = 0;
        for (const QLabel* label : editor.window.findChildren<QLabel*>()) {
            if (label->text().contains("<b>x</b>")) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++labels;
            }
        }
        QVERIFY(labels >= 1);
        const QModelIndex name = editor.find<QAbstractItemView>("collisionTable")->model()->index(0, 2);
        CAROM_CONTAINS(name.data(Qt::ToolTipRole).toString(), "&lt;b&gt;x");
    }

    void theLayoutIsRemembered() {
        {
            Editor editor;
            const int height = editor.canvas.height() + editor.find<Panel>("graphPanel")->height();
            editor.clickOn(editor.find<QWidget>("graphSwitch"));
            QCOMPARE(editor.canvas.height(), height);
            QVERIFY(editor.close());
        }
        Editor editor;
        QVERIFY(!editor.find<Panel>("graphPanel")->isVisible());
        editor.choose("resetLayout");
        QVERIFY(editor.find<Panel>("graphPanel")->isVisible());
    }
};

int main(int argc, char** argv) {
    const ScratchHome home;
    const QApplication application(argc, argv);
    FilesTest test;
    return QApplication::arguments().contains("--leave-unsaved-work") ? leaveUnsavedWork()
                                                                      : QTest::qExec(&test, argc, argv);
}

#include "files_test.moc"
#include "ui/window/recovery.h"
