#include "ui/style/theme.h"
#include "ui/window/dock_set.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/stage.h"

#include <QApplication>
#include <QMenuBar>
#include <QSettings>

namespace carom {
namespace {

void addOverlaySwitches(QMenu* menu, Workspace& workspace) {
    const auto add = [menu, &workspace](bool ViewSettings::*member, const ActionSpec& spec) {
        const QString name = QString(spec.text).remove('&');
        QAction* action = addSwitch(menu, spec, [&workspace, member, name](bool on) {
            workspace.editSettings((on ? Menus::tr("%1 On") : Menus::tr("%1 Off")).arg(name),
                                   [=](SceneSettings& settings) { settings.view.*member = on; });
        });
        const auto follow = [action, &workspace, member] {
            action->setChecked(workspace.scene().view.*member);
        };
        QObject::connect(&workspace.document(), &Document::changed, action, follow);
        follow();
    };
    add(&ViewSettings::velocityArrows, {"velocityArrows", Menus::tr("&Velocity Arrows"), {Qt::Key_1}});
    add(&ViewSettings::momentumArrows, {"momentumArrows", Menus::tr("&Momentum Arrows"), {Qt::Key_2}});
    add(&ViewSettings::values, {"values", Menus::tr("V&alues"), {Qt::Key_3}});
    add(&ViewSettings::centreOfMass, {"centreOfMass", Menus::tr("&Centre of Mass"), {Qt::Key_4}});
    add(&ViewSettings::trails, {"trails", Menus::tr("&Trails"), {Qt::Key_5}});
    add(&ViewSettings::colorBySpeed, {"colorBySpeed", Menus::tr("Colour by &Speed"), {Qt::Key_6}});
    add(&ViewSettings::lookAhead, {"lookAhead", Menus::tr("Look A&head"), {Qt::Key_7}});
    add(&ViewSettings::labels, {"labels", Menus::tr("&Labels"), {Qt::Key_8}});
    add(&ViewSettings::grid, {"grid", Menus::tr("&Grid"), {Qt::Key_9}});
    add(&ViewSettings::dashedBox, {"dashedBox", Menus::tr("&Dashed Box")});
    menu->addSeparator();
    add(&ViewSettings::followCentreOfMass, {"followCentreOfMass", Menus::tr("&Follow the Centre of Mass")});
}

void useDarkColors(bool dark) {
    static const QPalette desktop = QApplication::palette();
    QPalette palette(QColor(0x3d434b), QColor(0x383d45));
    const Theme theme = Theme::dark();
    palette.setColor(QPalette::Base, theme.floor.darker(120));
    palette.setColor(QPalette::AlternateBase, QColor(0x2a2f36));
    palette.setColor(QPalette::Highlight, Theme::light().accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, theme.faintInk);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.faintInk.darker(130));
    }
    QApplication::setPalette(dark ? palette : desktop);
}

void focusDock(QDockWidget* dock) {
    dock->activateWindow();
    for (QWidget* child : dock->widget()->findChildren<QWidget*>()) {
        if (child->isVisibleTo(dock) && child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) != 0) {
            child->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

} // namespace

void addViewMenu(MainWindow& window) {
    CanvasView& canvas = window.stage().canvas();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&View"));
    const auto zoom = [&canvas](double factor) { canvas.zoom(factor, canvas.mapping().rect().center()); };
    addCommand(menu, {"zoomIn", Menus::tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
               [zoom] { zoom(1.25); });
    addCommand(menu, {"zoomOut", Menus::tr("Zoom &Out"), {QKeySequence::ZoomOut}}, [zoom] { zoom(0.8); });
    addCommand(menu,
               {"fit",
                Menus::tr("&Fit to Window"),
                {Qt::Key_F, Qt::CTRL | Qt::Key_0},
                "fit",
                Menus::tr("Fit the box to the window")},
               [&canvas] { canvas.fitToWindow(); })
        ->setIconText(Menus::tr("Fit"));
    menu->addSeparator();
    addOverlaySwitches(named(menu->addMenu(Menus::tr("O&verlays")), "overlaysMenu", "overlays"),
                       window.workspace());
    addCommand(menu, {"showNotes", Menus::tr("Show the Scene's &Notes")},
               [&window] { window.stage().showNotesAgain(); });
    QAction* dark = addSwitch(menu, {"dark", Menus::tr("&Dark Colours")}, [](bool on) {
        useDarkColors(on);
        QSettings().setValue("window/dark", on);
    });
    if (QSettings().value("window/dark").toBool()) {
        dark->trigger();
    }
    menu->addSeparator();
    int number = 0;
    for (QDockWidget* dock : window.docks().all()) {
        const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + number++));
        addCommand(menu, {dock->objectName() + "Action", dock->windowTitle(), {keys}},
                   [&window, dock] { focusDock(window.docks().raise(dock->objectName())); });
    }
    addCommand(menu, {"resetLayout", Menus::tr("&Reset the Layout")},
               [&window] { window.docks().resetLayout(); });
}

} // namespace carom
