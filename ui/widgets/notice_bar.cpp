#include "ui/widgets/notice_bar.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_button.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace carom {

NoticeBar::NoticeBar(const QString& name, Tone tone, QWidget* parent)
    : QFrame(parent), tone_(tone), layout_(new QHBoxLayout(this)), label_(wrappingLabel()),
      scroller_(scrolling(label_)) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->viewport()->setAutoFillBackground(false);
    label_->setAutoFillBackground(false);
    layout_->setContentsMargins(12, 3, 3, 3);
    layout_->addWidget(scroller_, 1);
    hide();
}

void NoticeBar::setText(const QString& text) {
    label_->setText(text);
    fitText();
}

QString NoticeBar::text() const {
    return label_->text();
}

void NoticeBar::setMostLines(int lines) {
    mostLines_ = lines;
    fitText();
}

void NoticeBar::addWidget(QWidget* widget) {
    layout_->addWidget(widget);
}

void NoticeBar::addButton(QAction* action) {
    auto* button = new FlatButton(action);
    addWidget(button);
    button->setVisible(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
}

void NoticeBar::addCloseButton(const std::function<void()>& close) {
    auto* button = new QToolButton;
    button->setIcon(icon("close"));
    button->setAutoRaise(true);
    button->setToolTip(tr("Close"));
    button->setAccessibleName(tr("Close"));
    connect(button, &QToolButton::clicked, this, close);
    addWidget(button);
}

void NoticeBar::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.floor);
    painter.fillRect(rect(), withAlpha(tone_ == Tone::Problem ? theme.fault : theme.accent, 28));
    painter.fillRect(0, height() - 1, width(), 1, theme.grid);
}

void NoticeBar::resizeEvent(QResizeEvent*) {
    fitText();
}

void NoticeBar::fitText() {
    const int line = fontMetrics().lineSpacing();
    layout_->activate();
    scroller_->setFixedHeight(
        std::clamp(label_->heightForWidth(scroller_->width()), line + 2, mostLines_ * line + 2));
}

} // namespace carom
