#include "core/io/file_error.h"
#include "ui/docks/balls_panel.h"
#include "ui/style/wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/stage.h"
#include "ui/workspace/clipboard.h"

#include <QMenuBar>

namespace carom {
namespace {

/// Keeps an action enabled while at least `least` balls are selected.
QAction* needing(std::size_t least, Workspace& workspace, QAction* action) {
    const auto follow = [least, action, &workspace] {
        action->setEnabled(workspace.selection().size() >= least);
    };
    QObject::connect(&workspace.document(), &Document::selectionChanged, action, follow);
    follow();
    return action;
}

void addUndoActions(QMenu* menu, Workspace& workspace) {
    QAction* undo = addCommand(menu, {"undo", Menus::tr("&Undo"), {QKeySequence::Undo}, "undo"},
                               [&workspace] { workspace.undo(); });
    QAction* redo = addCommand(
        menu, {"redo", Menus::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
        [&workspace] { workspace.redo(); });
    const QUndoStack& stack = workspace.document().undoStack();
    const auto follow = [undo, redo, &stack] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(Menus::tr("&Undo %1").arg(stack.undoText()));
        redo->setText(Menus::tr("&Redo %1").arg(stack.redoText()));
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, menu, follow);
    follow();
}

void addClipboardActions(QMenu* menu, MainWindow& window) {
    Workspace& workspace = window.workspace();
    const auto copy = [&workspace] { copyBalls(workspace, workspace.selection()); };
    needing(1, workspace,
            addCommand(menu, {"cut", Menus::tr("Cu&t"), {QKeySequence::Cut}}, [&workspace, copy] {
                copy();
                workspace.removeSelection();
            }));
    needing(1, workspace, addCommand(menu, {"copy", Menus::tr("&Copy"), {QKeySequence::Copy}}, copy));
    addCommand(menu,
               {"paste",
                Menus::tr("&Paste"),
                {QKeySequence::Paste},
                {},
                Menus::tr("Paste balls, or rows from a spreadsheet")},
               [&window] {
                   try {
                       pasteBalls(window.workspace());
                   } catch (const FileError& error) {
                       showProblem(&window, Menus::tr("The clipboard could not be pasted as balls."),
                                   qt(error.what()));
                   }
               });
    needing(1, workspace,
            addCommand(menu, {"duplicate", Menus::tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}},
                       [&workspace] { duplicateSelection(workspace); }));
    needing(1, workspace,
            addCommand(menu,
                       {"delete",
                        Menus::tr("&Delete"),
                        {Qt::Key_Delete, Qt::Key_Backspace},
                        "delete",
                        Menus::tr("Remove the selected balls")},
                       [&workspace] { workspace.removeSelection(); }));
}

void addSelectionActions(QMenu* menu, MainWindow& window) {
    Document& document = window.workspace().document();
    addCommand(menu, {"selectAll", Menus::tr("Select &All"), {QKeySequence::SelectAll}},
               [&document] { document.select(indexRange(0, document.scene().balls.size())); });
    const auto selectNeighbour = [&window, &document](bool forward) {
        const std::size_t count = document.scene().balls.size();
        if (count > 0) {
            const std::size_t from =
                document.selection().empty() ? (forward ? count - 1 : 0) : document.selection().front();
            document.select(indexRange((from + (forward ? 1 : count - 1)) % count, 1));
            window.stage().canvas().reveal(
                window.workspace().frame().balls[document.selection().front()].position);
        }
    };
    addCommand(menu, {"selectNext", Menus::tr("Select &Next Ball"), {Qt::Key_N}},
               [selectNeighbour] { selectNeighbour(true); });
    addCommand(menu, {"selectPrevious", Menus::tr("Select Pre&vious Ball"), {Qt::SHIFT | Qt::Key_N}},
               [selectNeighbour] { selectNeighbour(false); });
}

void addArrangeActions(QMenu* edit, Workspace& workspace) {
    const auto add = [&workspace](QMenu* menu, std::size_t least, const ActionSpec& spec,
                                  const QString& undoName,
                                  const std::function<void(std::span<Ball>)>& change) {
        needing(least, workspace, addCommand(menu, spec, [&workspace, undoName, change] {
                    std::vector<Ball> balls = workspace.ballsOnScreen(workspace.selection());
                    change(balls);
                    workspace.edit(undoName, {SwapBalls{workspace.selection(), std::move(balls)}});
                }));
    };
    QMenu* aligning = edit->addMenu(Menus::tr("Al&ign"));
    const auto addAlignment = [&](const char* name, const QString& text, Axis axis, Edge edge) {
        add(aligning, 2, {name, text}, Menus::tr("Align"),
            [axis, edge](std::span<Ball> balls) { align(balls, axis, edge); });
    };
    addAlignment("alignRow", Menus::tr("Centres in a R&ow"), &Vec2::y, Edge::Centre);
    addAlignment("alignColumn", Menus::tr("Centres in a &Column"), &Vec2::x, Edge::Centre);
    addAlignment("alignLeft", Menus::tr("&Left Edges"), &Vec2::x, Edge::Low);
    addAlignment("alignRight", Menus::tr("&Right Edges"), &Vec2::x, Edge::High);
    addAlignment("alignTop", Menus::tr("&Top Edges"), &Vec2::y, Edge::High);
    addAlignment("alignBottom", Menus::tr("&Bottom Edges"), &Vec2::y, Edge::Low);
    QMenu* spreading = edit->addMenu(Menus::tr("Di&stribute"));
    QMenu* mirroring = edit->addMenu(Menus::tr("&Mirror"));
    for (const Axis axis : {&Vec2::x, &Vec2::y}) {
        const QString letter = axis == &Vec2::x ? "X" : "Y";
        const QString text = axis == &Vec2::x ? Menus::tr("&Left to Right") : Menus::tr("&Top to Bottom");
        add(spreading, 3, {"distribute" + letter, text}, Menus::tr("Distribute"),
            [axis](std::span<Ball> balls) { distribute(balls, axis); });
        add(mirroring, 1, {"mirror" + letter, text}, Menus::tr("Mirror"),
            [axis](std::span<Ball> balls) { mirror(balls, axis); });
    }
    add(edit, 1, {"reverse", Menus::tr("R&everse Velocities"), {Qt::Key_R}}, Menus::tr("Reverse Velocities"),
        [](std::span<Ball> balls) {
            for (Ball& ball : balls) {
                ball.velocity = Vec2{} - ball.velocity;
            }
        });
}

} // namespace

void addEditMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Edit"));
    addUndoActions(menu, window.workspace());
    menu->addSeparator();
    const qsizetype firstInContextMenu = menu->actions().size();
    addClipboardActions(menu, window);
    menu->addSeparator();
    addArrangeActions(menu, window.workspace());
    menu->addSeparator();
    addSelectionActions(menu, window);

    auto* context = new QMenu(&window);
    context->setObjectName("contextMenu");
    context->addActions(menu->actions().mid(firstInContextMenu));
    QObject::connect(&window.stage().tools(), &ToolController::contextMenuWanted, context,
                     [context](QPoint where) { context->popup(where); });
    window.findChild<BallsPanel*>()->table().addActions(
        {actionNamed(window, "paste"), actionNamed(window, "duplicate"), actionNamed(window, "delete")});
}

} // namespace carom
