#include "ui/forms/unit_field.h"

#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace carom {

UnitField::UnitField(const QString& name, Quantity quantity)
    : NumberField(name, quantity), unit_(qt(unitSymbol(quantity))) {
    setTextMargins(0, 0, unit_.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit_) + 4, 0);
}

void UnitField::paintEvent(QPaintEvent* event) {
    NumberField::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Theme::of(palette()).faintInk);
    painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

} // namespace carom
