#include "ui/widgets/fold.h"

#include <QScrollArea>
#include <QTimer>

namespace carom {

Fold::Fold(const QString& title, QWidget* content) : content_(content) {
    setText(title);
    setCheckable(true);
    setAutoRaise(true);
    setArrowType(Qt::RightArrow);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    content->hide();
    connect(this, &QToolButton::toggled, this, [this](bool isOpen) {
        setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        content_->setVisible(isOpen);
    });
    connect(this, &QToolButton::clicked, this, [this](bool isOpen) {
        userOpened_ = false;
        if (isOpen) {
            open();
        }
    });
}

void Fold::setInUse(bool inUse) {
    const bool isAtHand = content_->underMouse() || content_->isAncestorOf(window()->focusWidget());
    if (std::exchange(isInUse_, inUse) != inUse && (inUse || !(userOpened_ || isAtHand))) {
        setChecked(inUse);
    }
}

void Fold::open() {
    userOpened_ = true;
    setChecked(true);
    for (QWidget* above = parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            constexpr int layoutMs =
                30; // The room for the fields comes over several turns of the event loop.
            QTimer::singleShot(layoutMs, this, [this, area] { area->ensureWidgetVisible(content_, 0, 4); });
        }
    }
}

} // namespace carom
