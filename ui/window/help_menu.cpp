#include "ui/widgets/table_view.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QVBoxLayout>

namespace carom {
namespace {

using ShortcutRows = std::vector<std::vector<Cell>>;

void listShortcuts(const QMenu& menu, ShortcutRows& rows) {
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            listShortcuts(*action->menu(), rows);
        } else if (!action->shortcut().isEmpty()) {
            rows.push_back(
                {{action->text().remove('&')}, {action->shortcut().toString(QKeySequence::NativeText)}});
        }
    }
}

void showShortcuts(MainWindow& window) {
    ShortcutRows rows{{Cell{Menus::tr("On the canvas")}},
                      {{Menus::tr("Nudge the selection, or pan")}, {Menus::tr("Arrow keys; Shift for more")}},
                      {{Menus::tr("Add to the selection")}, {Menus::tr("Shift or Ctrl and click")}},
                      {{Menus::tr("Rubber band while placing")}, {Menus::tr("Shift and drag")}},
                      {{Menus::tr("Suspend snapping")}, {Menus::tr("Hold Ctrl or Alt")}},
                      {{Menus::tr("Cancel a drag or a seek; deselect")}, {Menus::tr("Esc")}},
                      {{Menus::tr("Back to the canvas from a dock")}, {Menus::tr("Esc")}},
                      {{Menus::tr("Zoom; pan")}, {Menus::tr("Wheel; middle button")}}};
    for (const QAction* title : window.menuBar()->actions()) {
        rows.push_back({Cell{title->iconText()}});
        listShortcuts(*title->menu(), rows);
        if (rows.back().size() == 1) {
            rows.pop_back();
        }
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Menus::tr("Shortcuts"));
    auto* table = new FigureTable(Menus::tr("Shortcuts"), {Menus::tr("Action"), Menus::tr("Keys")});
    table->setObjectName("shortcutList");
    table->setRows(rows);
    table->setFocusPolicy(Qt::NoFocus); // The arrow keys then scroll the list.
    auto* area = new QScrollArea;
    area->setWidget(table);
    area->setWidgetResizable(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(area);
    layout->addWidget(buttons);
    dialog->resize(500, 600);
    dialog->show();
}

} // namespace

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Help"));
    addCommand(menu, {"shortcuts", Menus::tr("&Shortcuts"), {Qt::Key_F1}},
               [&window] { showShortcuts(window); });
    addCommand(menu, {"about", Menus::tr("&About Carom")}, [&window] {
        QMessageBox::about(&window, Menus::tr("About Carom"),
                           Menus::tr("Carom %1\n\nExact collisions of balls in a box.\n\nBuilt with Qt, and "
                                     "with QCustomPlot, which is under the GPL, version 3.")
                               .arg(CAROM_VERSION));
    });
}

} // namespace carom
