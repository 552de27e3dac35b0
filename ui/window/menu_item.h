#pragma once

#include "ui/platform/host.h"
#include "ui/text/wording.h"
#include "ui/theme/icons.h"

#include <QMenu>

#include <algorithm>
#include <functional>

namespace carom {

/// An action of a menu, while it is being described.
class MenuItem {
public:
    /// `name` is for tests. `help` is for the tooltip and the status bar.
    MenuItem(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
             const QString& iconName, const QString& help)
        : action_(menu->addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text)) {
        action_->setObjectName(name);
        action_->setIconText(withoutMnemonic(text));
        QList<QKeySequence> usable;
        std::ranges::transform(keys, std::back_inserter(usable), host::usableKeys);
        action_->setShortcuts(usable);
        action_->setStatusTip(help);
        const QString key = usable.value(0).toString(QKeySequence::NativeText);
        action_->setToolTip((help.isEmpty() ? action_->iconText() : help) +
                            (key.isEmpty() ? key : "  ( " + key + " )"));
    }

    /// `call` is a function and its arguments, as for std::invoke.
    QAction* runs(const auto&... call) const {
        QObject::connect(action_, &QAction::triggered, action_, [=] { std::invoke(call...); });
        return action_;
    }

    /// Makes it a switch, whose state is the last argument.
    QAction* sets(const auto&... call) const {
        action_->setCheckable(true);
        action_->setIconVisibleInMenu(false);
        QObject::connect(action_, &QAction::triggered, action_, [=](bool on) { std::invoke(call..., on); });
        return action_;
    }

private:
    QAction* action_;
};

} // namespace carom
