#include "core/authoring/examples.h"
#include "core/authoring/separate.h"
#include "ui/tools/ball_gestures.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/dock_set.h"
#include "ui/window/generator_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/stage.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QSettings>

namespace carom {
namespace {

/// The edit that moves the starting balls apart; nothing if that failed or was cancelled.
std::optional<SwapBalls> separation(MainWindow& window) {
    SwapBalls moved;
    const auto task = [&moved, start = window.workspace().document().snapshot()](const Progress& progress) {
        Scene mended = *start;
        separate(mended, [&progress] { return progress(0); });
        for (BallIndex i = 0; i < mended.balls.size(); ++i) {
            if (mended.balls[i] != start->balls[i]) {
                moved.indices.push_back(i);
                moved.balls.push_back(mended.balls[i]);
            }
        }
    };
    if (!runTask(&window, Menus::tr("Moving balls apart"), Menus::tr("The overlaps could not be mended."),
                 task)) {
        return std::nullopt;
    }
    emit window.workspace().message(Menus::tr("Balls moved apart: %L1").arg(moved.indices.size()));
    return moved;
}

void switchToExact(MainWindow& window) {
    Workspace& workspace = window.workspace();
    SceneSettings settings = workspace.scene().settings();
    settings.rule = exactRuleName;
    SceneEdit steps{SwapSettings{settings}};
    if (!workspace.document().problems().empty()) {
        const auto answer = ask(
            &window, Menus::tr("Some balls overlap at the start, which the exact rule does not allow."),
            Menus::tr("Move them apart, by as little as possible?"), QMessageBox::Yes | QMessageBox::Cancel,
            QMessageBox::Yes, {{QMessageBox::Yes, Menus::tr("&Separate and Switch")}});
        std::optional<SwapBalls> moved = answer == QMessageBox::Yes ? separation(window) : std::nullopt;
        if (!moved) {
            return;
        }
        steps.emplace_back(*std::move(moved));
    }
    workspace.editStart(Menus::tr("Switch to the Exact Rule"), std::move(steps));
}

void drawRandomStart(Workspace& workspace) {
    Scene drawn =
        findExample(workspace.scene().view.randomStart)->make(QRandomGenerator::global()->generate());
    const Box box = drawn.box;
    drawn.settings() = workspace.scene().settings();
    drawn.box = box;
    workspace.replaceScene(Menus::tr("New Random Start"), std::move(drawn));
}

void addBallByKey(MainWindow& window) {
    const Picture picture = window.stage().canvas().picture();
    const QRectF boxInView = picture.view.rectOf(picture.scene.box) & picture.view.rect();
    std::vector<Ball> ball{
        *placementAt(picture, {(boxInView.isEmpty() ? picture.view.rect() : boxInView).center()}).ghost};
    moveClearOf(ball, window.workspace().sceneOnScreen());
    window.workspace().addBalls(Menus::tr("Add Ball"), std::move(ball));
}

void addTools(QMenu* menu, ToolController& tools) {
    auto* group = new QActionGroup(menu);
    const auto add = [&](Tool tool, const ActionSpec& spec) {
        group->addAction(addSwitch(menu, spec, [&tools, tool](bool) { tools.setTool(tool); }))
            ->setChecked(tool == tools.tool());
    };
    add(Tool::Place, {"placeTool",
                      Menus::tr("&Place"),
                      {Qt::Key_B},
                      "place",
                      Menus::tr("Click to place balls; drag one to change it")});
    add(Tool::Select, {"selectTool",
                       Menus::tr("&Select"),
                       {Qt::Key_V},
                       "select",
                       Menus::tr("Click or drag around balls to select them")});
    add(Tool::Pan, {"panTool",
                    Menus::tr("Pa&n"),
                    {Qt::Key_H},
                    "pan",
                    Menus::tr("Drag the view; the middle button does so with any tool")});
    QAction* snap = addSwitch(menu,
                              {"snap",
                               Menus::tr("Sn&ap"),
                               {Qt::Key_S},
                               "snap",
                               Menus::tr("Snap to contact, to other balls and to the grid")},
                              [&tools](bool on) {
                                  tools.setSnapping(on);
                                  QSettings().setValue("tools/snap", on);
                              });
    snap->setChecked(QSettings().value("tools/snap", true).toBool());
    tools.setSnapping(snap->isChecked());
}

} // namespace

void addSceneMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Scene"));
    addTools(menu, window.stage().tools());
    menu->addSeparator();
    addCommand(menu, {"addBall", Menus::tr("Add a &Ball"), {Qt::Key_A, Qt::Key_Insert}},
               [&window] { addBallByKey(window); });
    addCommand(menu, {"editValues", Menus::tr("Type Exact &Values"), {Qt::Key_E}}, [&window] {
        QDockWidget* dock = window.docks().raise("propertiesDock");
        QTimer::singleShot(0, dock, [dock, &window] {
            dock->findChild<QLineEdit*>(window.workspace().selection().empty() ? "ballRestitution" : "x")
                ->setFocus(Qt::ShortcutFocusReason);
        });
    });
    QMenu* generate = named(menu->addMenu(Menus::tr("&Generate")), "generateMenu", "generate");
    for (const Generator& generator : generators()) {
        addCommand(generate, {generator.name, generator.title + QStringLiteral("…")}, [&window, &generator] {
            window.workspace().playback().pause();
            GeneratorDialog(generator, window.workspace(), &window).exec();
        });
    }
    menu->addSeparator();
    QAction* mend =
        addCommand(menu,
                   {"mendOverlaps",
                    Menus::tr("&Mend Overlaps"),
                    {Qt::Key_M},
                    {},
                    Menus::tr("Move balls apart by as little as possible")},
                   [&window] {
                       if (std::optional<SwapBalls> moved = separation(window)) {
                           window.workspace().editStart(Menus::tr("Mend Overlaps"), {*std::move(moved)});
                       }
                   });
    QAction* restart = addCommand(menu, {"useAsStart", Menus::tr("&Use This Moment as Start")},
                                  [&workspace] { workspace.useMomentAsStart(); });
    QAction* redraw = addCommand(menu, {"randomStart", Menus::tr("New &Random Start")},
                                 [&workspace] { drawRandomStart(workspace); });
    QAction* exact = addCommand(menu, {"switchToExact", Menus::tr("Switch to the E&xact Rule")},
                                [&window] { switchToExact(window); });
    redraw->setIconText(Menus::tr("New Start"));
    exact->setIconText(Menus::tr("Use Exact Rule"));
    const auto follow = [=, &workspace] {
        mend->setEnabled(!workspace.document().problems().empty());
        restart->setEnabled(!workspace.playback().isAtStart());
        redraw->setEnabled(findExample(workspace.scene().view.randomStart) != nullptr);
        exact->setEnabled(workspace.scene().rule != exactRuleName);
    };
    QObject::connect(&workspace.playback(), &Playback::refreshed, menu, follow);
    follow();
}

} // namespace carom
