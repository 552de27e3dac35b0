#include "ui/panels/panel.h"

#include <QEvent>

namespace carom {

Panel::Panel(Workspace& workspace) : workspace_(workspace), pacer_(this, 50, [this] { refresh(); }) {
    connect(&workspace.playback(), &Playback::refreshed, this, &Panel::refreshSoon);
    connect(&workspace.document(), &Document::selectionChanged, this, &Panel::refreshSoon);
}

void Panel::setInSight(bool inSight) {
    inSight_ = inSight;
    refreshSoon();
}

void Panel::refreshSoon() {
    if (inSight_) {
        const bool takesTurns =
            workspace_.playback().isPlaying() || workspace_.scene().balls.size() > 200'000;
        pacer_.requestAfter(takesTurns ? turnDelayMs_ : 0);
    }
}

void Panel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refreshSoon();
    }
    QWidget::changeEvent(event);
}

} // namespace carom
