#include "ui/widgets/fold.h"

#include <QScrollArea>

namespace carom {

Fold::Fold(const QString& title, QWidget* content) : FlatButton(title, Look::Bare), content_(content) {
    setCheckable(true);
    setArrowType(Qt::RightArrow);
    content->hide();
    scroll_.setSingleShot(true);
    scroll_.setInterval(30); // The room for the fields comes over several turns of the event loop.
    connect(&scroll_, &QTimer::timeout, this, &Fold::scrollIntoSight);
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
    scroll_.start();
}

void Fold::scrollIntoSight() {
    for (QWidget* above = parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(content_, 0, 4);
        }
    }
}

} // namespace carom
