#include "ui/panels/properties/properties_panel.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_view.h"
#include "ui/window/commands/commands.h"
#include "ui/window/panel_set.h"
#include "ui/window/presenter.h"
#include "ui/window/stage.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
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
                {{withoutMnemonic(action->text())}, {action->shortcut().toString(QKeySequence::NativeText)}});
        }
    }
}

} // namespace

void setViewSwitch(Workspace& workspace, const QString& name, bool ViewSettings::*member, bool on) {
    workspace.editSettings((on ? Commands::tr("%1 On") : Commands::tr("%1 Off")).arg(name),
                           [=](SceneSettings& settings) { settings.view.*member = on; });
}

void setArrowScale(Workspace& workspace, std::optional<double> seconds) {
    workspace.editSettings(Commands::tr("Scale Arrows"),
                           [seconds](SceneSettings& settings) { settings.view.arrowSeconds = seconds; });
}

void stepArrowScale(MainWindow& window, bool longer) {
    setArrowScale(window.workspace(),
                  roundUpNicely(window.stage().canvas().scales().arrowSeconds * (longer ? 1.01 : 0.4)));
}

void setPresenting(MainWindow& window, bool on) {
    window.findChild<Presenter*>()->setPresenting(on);
}

void useDarkColors(bool dark) {
    static const QPalette desktop = QApplication::palette();
    QPalette palette(QColor(0x3d434b), QColor(0x383d45));
    const Theme theme = Theme::dark();
    palette.setColor(QPalette::Base, theme.outside);
    palette.setColor(QPalette::Light, theme.floor);
    palette.setColor(QPalette::Mid, QColor(0x4a515b));
    palette.setColor(QPalette::AlternateBase, theme.floor);
    palette.setColor(QPalette::Highlight, Theme::light().accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, theme.faintInk);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.faintInk.darker(130));
    }
    QApplication::setPalette(dark ? palette : desktop);
}

void showMoreDigits(bool more) {
    setMoreDigits(more);
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget)) {
            emit window->workspace().playback().frameChanged();
            emit window->workspace().playback().refreshed();
        }
    }
}

void focusPanel(MainWindow& window, const QString& name) {
    QWidget* panel = window.panels().bringForward(name);
    for (QWidget* child : (name == "graph" ? panel->parentWidget() : panel)->findChildren<QWidget*>()) {
        if (child->isVisible() && child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) != 0) {
            child->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

void focusValues(MainWindow& window) {
    auto* panel = static_cast<PropertiesPanel*>(window.panels().bringForward("properties"));
    QTimer::singleShot(0, panel, [panel] { panel->focusFirstField(); });
}

void showShortcuts(MainWindow& window) {
    ShortcutRows rows{
        {Cell{Commands::tr("On the canvas")}},
        {{Commands::tr("Nudge the selection, or pan")}, {Commands::tr("Arrow keys; Shift for more")}},
        {{Commands::tr("Add to the selection")}, {Commands::tr("Shift or Ctrl and click")}},
        {{Commands::tr("Rubber band while placing")}, {Commands::tr("Shift and drag")}},
        {{Commands::tr("Suspend snapping")}, {Commands::tr("Hold Ctrl or Alt")}},
        {{Commands::tr("End a chain of barriers")}, {Commands::tr("Esc, or the right button")}},
        {{Commands::tr("Part joined ends")}, {Commands::tr("Shift and drag")}},
        {{Commands::tr("Cancel a drag or a seek; deselect")}, {Commands::tr("Esc")}},
        {{Commands::tr("Back to the canvas from a panel")}, {Commands::tr("Esc")}},
        {{Commands::tr("Zoom")}, {Commands::tr("Wheel, or pinch")}},
        {{Commands::tr("Pan")}, {Commands::tr("Middle button, or two fingers")}}};
    for (const QAction* title : window.menuBar()->actions()) {
        rows.push_back({Cell{withoutMnemonic(title->text())}});
        listShortcuts(*title->menu(), rows);
        if (rows.back().size() == 1) {
            rows.pop_back();
        }
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Commands::tr("Shortcuts"));
    auto* table = new FigureTable(Commands::tr("Shortcuts"), {Commands::tr("Action"), Commands::tr("Keys")});
    table->setObjectName("shortcutList");
    table->setRows(rows);
    table->setFocusPolicy(Qt::NoFocus); // The arrow keys then scroll the list.
    auto* area = new QScrollArea;
    area->setWidget(table);
    area->setWidgetResizable(true);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(area);
    layout->addWidget(buttonsFor(dialog, QDialogButtonBox::Close));
    dialog->resize(500, 600);
    dialog->show();
}

void nameApplication() {
    QApplication::setOrganizationName("carom");
    QApplication::setApplicationName("carom");
    QApplication::setApplicationDisplayName("Carom");
    QApplication::setApplicationVersion(CAROM_VERSION);
    QApplication::setDesktopFileName("carom");
}

void showAbout(MainWindow& window) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, Commands::tr("About Carom"),
        Commands::tr("Carom %1\n\nExact collisions of balls in a box.\n\nBuilt with Qt, and "
                     "with QCustomPlot and libimagequant, which are under the GPL, version 3.")
            .arg(CAROM_VERSION),
        QMessageBox::Ok, &window);
    box->setIconPixmap(window.windowIcon().pixmap(64));
    openModal(box);
}

} // namespace carom
