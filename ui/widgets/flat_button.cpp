#include "ui/widgets/flat_button.h"

#include "ui/theme/theme.h"

#include <QMenu>
#include <QPainter>

namespace carom {

FlatButton::FlatButton(const QString& text, Look look) : look_(look) {
    setText(text);
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    setAttribute(Qt::WA_Hover);
}

FlatButton::FlatButton(QAction* action, Look look) : FlatButton(QString(), look) {
    setDefaultAction(action);
    setObjectName(action->objectName() + "Button");
}

FlatButton::FlatButton(const QString& text, QMenu* menu, Look look) : FlatButton(text, look) {
    hasMenu_ = true;
    connect(this, &QToolButton::clicked, menu,
            [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

QSize FlatButton::sizeHint() const {
    const int line = fontMetrics().height();
    if (showsIcon()) {
        return iconSize() + QSize(8, 8);
    }
    const int mark = hasMenu_ || arrowType() != Qt::NoArrow ? line * 3 / 4 : 0;
    const int text = fontMetrics().size(Qt::TextShowMnemonic, this->text()).width();
    return look_ == Look::Outlined ? QSize(text + mark + line + 6, line + 11)
                                   : QSize(text + mark + 8, line + 6);
}

void FlatButton::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::of(palette());
    const bool isOn = isChecked() && arrowType() == Qt::NoArrow;
    const bool isBare = look_ == Look::Bare;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const QRectF plate = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isBare ? QColor(Qt::transparent) : theme.floor);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(hasFocus() || (isOn && !isBare) ? QPen(theme.accent, hasFocus() ? 2 : 1)
                                                   : QPen(withAlpha(theme.faintInk, isBare ? 0 : 90)));
    painter.setBrush(withAlpha(theme.accent, (isDown() ? 60 : 0) + (isOn ? 35 : 0) +
                                                 (underMouse() && isEnabled() ? 18 : 0)));
    painter.drawRoundedRect(plate, 4, 4);
    if (showsIcon()) {
        icon().paint(&painter, rect().adjusted(4, 4, -4, -4), Qt::AlignCenter,
                     isEnabled() ? QIcon::Normal : QIcon::Disabled);
        return;
    }
    drawWords(painter, isOn ? theme.accent : (isBare ? theme.faintInk : theme.ink));
}

void FlatButton::drawWords(QPainter& painter, const QColor& ink) const {
    const double line = fontMetrics().height();
    QRectF words = rect();
    if (hasMenu_ || arrowType() != Qt::NoArrow) {
        hasMenu_ ? words.setRight(width() - 0.75 * line) : words.setLeft(0.75 * line);
        painter.save();
        painter.translate(hasMenu_ ? width() - (look_ == Look::Bare ? 0.5 : 0.8) * line : 0.5 * line,
                          height() / 2.0);
        painter.rotate(arrowType() == Qt::RightArrow ? -90 : 0);
        painter.scale(line / 9, line / 9);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF{{-2, -1}, {2, -1}, {0, 1.6}});
        painter.restore();
    }
    painter.setPen(ink);
    painter.drawText(words, Qt::AlignCenter | Qt::TextHideMnemonic, text());
}

} // namespace carom
