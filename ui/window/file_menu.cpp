#include "core/authoring/examples.h"
#include "ui/style/wording.h"
#include "ui/window/exports.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/stage.h"

#include <QApplication>
#include <QMenuBar>

namespace carom {
namespace {

void addRecentMenu(QMenu* file, MainWindow& window) {
    QMenu* recent = file->addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &window, [recent, &window] {
        recent->clear();
        for (const QString& path : FileController::recentFiles()) {
            recent->addAction(plainMenuText(path), &window,
                              [&window, path] { window.files().openPath(path); });
        }
        const bool any = !recent->isEmpty();
        recent->addSeparator();
        recent
            ->addAction(any ? Menus::tr("&Clear the List") : Menus::tr("No recent files"),
                        &FileController::clearRecentFiles)
            ->setEnabled(any);
    });
}

void addExportMenu(QMenu* file, MainWindow& window) {
    QMenu* menu = file->addMenu(Menus::tr("&Export"));
    addCommand(menu, {"exportPng", Menus::tr("Picture as &PNG…"), {Qt::CTRL | Qt::Key_E}},
               [&window] { exportPicture(window, "png"); });
    addCommand(menu, {"exportSvg", Menus::tr("Picture as S&VG…")},
               [&window] { exportPicture(window, "svg"); });
    menu->addSeparator();
    addCommand(menu, {"exportEvents", Menus::tr("&Collisions as CSV…")},
               [&window] { exportRun(window, RunTable::Collisions); });
    addCommand(menu, {"exportTotals", Menus::tr("&Totals as CSV…")},
               [&window] { exportRun(window, RunTable::Totals); });
    addCommand(menu, {"exportStates", Menus::tr("&States as CSV…")},
               [&window] { exportRun(window, RunTable::States); });
    addCommand(menu, {"exportBalls", Menus::tr("&Ball Table as CSV…")},
               [&window] { exportBallTable(window); });
}

} // namespace

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&File"));
    const auto withFiles = [&window](bool (FileController::*command)()) {
        return [&window, command] {
            window.commitTyping();
            (window.files().*command)();
        };
    };
    addCommand(menu,
               {"new", Menus::tr("&New"), {QKeySequence::New}, "new", Menus::tr("Start with an empty box")},
               [&window] {
                   window.commitTyping();
                   if (window.files().startFrom({})) {
                       actionNamed(window, "placeTool")->trigger();
                   }
               });
    addCommand(menu, {"newWindow", Menus::tr("New &Window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
               [] { MainWindow::openNew(); });
    addCommand(menu,
               {"open",
                Menus::tr("&Open…"),
                {QKeySequence::Open},
                "open",
                Menus::tr("Open a scene, a ball table or a particle file")},
               withFiles(&FileController::open));
    addRecentMenu(menu, window);
    menu->addSeparator();
    addCommand(
        menu,
        {"save", Menus::tr("&Save"), {QKeySequence::Save}, "save", Menus::tr("Save the scene as it starts")},
        withFiles(&FileController::save));
    addCommand(menu, {"saveAs", Menus::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               withFiles(&FileController::saveAs));
    addExportMenu(menu, window);
    menu->addSeparator();
    addCommand(menu, {"close", Menus::tr("&Close Window"), {Qt::CTRL | Qt::Key_W}},
               [&window] { window.close(); });
    addCommand(menu, {"quit", Menus::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, &QApplication::closeAllWindows);
}

void addExamplesMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("E&xamples"));
    std::string_view group;
    for (const Example& example : allExamples()) {
        if (std::exchange(group, example.group) != example.group) {
            menu->addSection(Wording::catalog(group));
        }
        addCommand(menu, {qt(example.name), plainMenuText(Wording::catalog(example.title))},
                   [&window, &example] {
                       window.commitTyping();
                       window.files().startFrom(Wording::example(example));
                   });
    }
    // A menu bar would show an icon in place of the title, so the tool bar gets a menu of its own.
    named(new QMenu(Menus::tr("Examples"), &window), "examplesMenu", "examples")->addActions(menu->actions());
}

} // namespace carom
