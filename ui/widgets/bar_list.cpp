#include "ui/widgets/bar_list.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace carom {

BarList::BarList(const QString& name) {
    setAccessibleName(name);
}

void BarList::setBars(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    QStringList lines;
    for (const Bar& bar : bars_) {
        lines << bar.name + ' ' + bar.figure;
    }
    setAccessibleDescription(lines.join('\n'));
    setFixedHeight(static_cast<int>(bars_.size()) * fontMetrics().height() + 4);
    update();
}

void BarList::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.floor);
    double above = 0;
    double below = 0;
    int nameWidth = 0;
    for (const Bar& bar : bars_) {
        (bar.value > 0 ? above : below) += std::abs(bar.value);
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(bar.name));
    }
    const double left = nameWidth + 12;
    const double room = width() - left - fontMetrics().horizontalAdvance("-0.0000e-00 J");
    const double scale = above + below > 0 && std::isfinite(above + below) ? room / (above + below) : 0;
    QRectF line(4, 2, width() - 8, fontMetrics().height());
    painter.setPen(theme.ink);
    for (const Bar& bar : bars_) {
        painter.drawText(line, Qt::AlignLeft, bar.name);
        painter.drawText(line, Qt::AlignRight, bar.figure);
        painter.fillRect(QRectF(left, line.top() + 2, room, line.height() - 4), theme.grid);
        if (scale > 0) {
            painter.fillRect(
                QRectF(left + below * scale, line.top() + 2, bar.value * scale, line.height() - 4)
                    .normalized(),
                bar.color);
        }
        line.translate(0, line.height());
    }
}

} // namespace carom
