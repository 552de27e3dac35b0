#include "ui/window/menus.h"

#include "ui/style/icons.h"

namespace carom {
namespace {

QAction* addDescribed(QMenu* menu, const ActionSpec& spec) {
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    action->setStatusTip(spec.help);
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
    }
    const QString keys = spec.keys.isEmpty()
                             ? QString()
                             : "  ( " + spec.keys.front().toString(QKeySequence::NativeText) + " )";
    action->setToolTip((spec.help.isEmpty() ? action->iconText() : spec.help) + keys);
    return action;
}

} // namespace

QAction* addCommand(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = addDescribed(menu, spec);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QAction* addSwitch(QMenu* menu, const ActionSpec& spec, const std::function<void(bool)>& set) {
    QAction* action = addDescribed(menu, spec);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, action, set);
    return action;
}

QMenu* named(QMenu* menu, const QString& name, const QString& iconName) {
    menu->menuAction()->setObjectName(name);
    menu->menuAction()->setIcon(icon(iconName));
    return menu;
}

QAction* actionNamed(const QWidget& window, const QString& name) {
    return window.findChild<QAction*>(name);
}

} // namespace carom
