#include "ui/window/tool_bar.h"

#include "ui/widgets/flat_button.h"
#include "ui/window/menus.h"

#include <QLayout>
#include <QMenu>
#include <QToolBar>

namespace carom {

void fillToolBar(QToolBar& bar, const Actions& actions) {
    bar.setObjectName("toolBar");
    bar.setMovable(false);
    bar.toggleViewAction()->setVisible(false);
    bar.layout()->setSpacing(4);
    bar.setContentsMargins(6, 0, 6, 3);
    const auto addWords = [&bar](const QList<QAction*>& group) {
        for (QAction* action : group) {
            auto* button = action->menu() != nullptr ? new FlatButton(action->iconText(), action->menu())
                                                     : new FlatButton(action);
            QObject::connect(action, &QAction::enabledChanged, bar.addWidget(button), &QAction::setEnabled);
            button->setEnabled(action->isEnabled());
        }
    };
    const auto addGap = [&bar](QSizePolicy::Policy policy) {
        auto* gap = new QWidget;
        gap->setMinimumWidth(6);
        gap->setSizePolicy(policy, QSizePolicy::Preferred);
        bar.addWidget(gap);
    };
    addWords(actions.tools);
    addGap(QSizePolicy::Fixed);
    addWords({actions.fit, actions.overlays, actions.generate, actions.compare});
    addGap(QSizePolicy::Fixed);
    for (QAction* action : {actions.undo, actions.redo, actions.remove}) {
        auto* button = new FlatButton(action, FlatButton::Look::Bare);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({18, 18});
        bar.addWidget(button);
        button->setEnabled(action->isEnabled());
    }
    addGap(QSizePolicy::Expanding);
    addWords({actions.gallery, actions.exports, actions.present});
}

} // namespace carom
