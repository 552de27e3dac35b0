#include "ui/panels/properties/properties_panel.h"

#include <QEvent>
#include <QVBoxLayout>

namespace carom {

PropertiesPanel::PropertiesPanel(Workspace& workspace)
    : Panel(workspace), scene_(new SceneForm(workspace)), balls_(new BallForm(workspace)),
      barriers_(new BarrierForm(workspace)), scenePart_(addPart({scene_})),
      selectionPart_(addPart({balls_, barriers_})), divider_(new QFrame(this)) {
    divider_->setFrameStyle(static_cast<int>(QFrame::HLine) | QFrame::Sunken);
    // One that came and went would shift the fields sideways.
    scenePart_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

QScrollArea* PropertiesPanel::addPart(std::initializer_list<QWidget*> forms) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 3, 6, 1);
    for (QWidget* form : forms) {
        column->addWidget(form);
    }
    column->addStretch();
    content->installEventFilter(this);
    QScrollArea* area = scrolling(content);
    area->setParent(this);
    return area;
}

QSize PropertiesPanel::sizeHint() const {
    return scenePart_->sizeHint();
}

QSize PropertiesPanel::minimumSizeHint() const {
    return scenePart_->minimumSizeHint();
}

void PropertiesPanel::refresh() {
    balls_->refresh();
    barriers_->refresh();
    scene_->refresh();
    balls_->setEnabled(!workspace_.isRecording());
    scene_->setVisible(!workspace_.isRecording());
    const bool hasSelection = workspace_.document().selectedObjects().size() > 0;
    selectionPart_->setVisible(hasSelection);
    divider_->setVisible(hasSelection);
    shareHeight();
}

void PropertiesPanel::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

bool PropertiesPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        shareHeight();
    }
    return Panel::eventFilter(watched, event);
}

void PropertiesPanel::shareHeight() {
    int split = height();
    if (!selectionPart_->isHidden()) {
        const auto needed = [](const QScrollArea* part) {
            return std::max(part->widget()->sizeHint().height(),
                            part->widget()->heightForWidth(part->viewport()->width()));
        };
        const int left = height() - divider_->sizeHint().height() - needed(selectionPart_);
        // Between two rows, so that no field is cut in half. The first row always shows.
        split = needed(scenePart_);
        if (split > left && !scene_->isHidden()) {
            split = 0;
            for (const QLineEdit* field : scene_->findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly)) {
                const int below = scene_->y() + field->geometry().bottom() + 3;
                split = below <= left || split == 0 ? std::max(split, below) : split;
            }
        }
    }
    scenePart_->setGeometry(0, 0, width(), split);
    divider_->setGeometry(0, split, width(), divider_->sizeHint().height());
    split += divider_->height();
    selectionPart_->setGeometry(0, split, width(), std::max(0, height() - split));
}

} // namespace carom
