#include "ui/widgets/page_tabs.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace carom {

QSize PageTabs::tabSizeHint(int index) const {
    return minimumTabSizeHint(index) + QSize(fontMetrics().height(), 0);
}

QSize PageTabs::minimumTabSizeHint(int index) const {
    QFont bold = font();
    bold.setBold(true);
    return {QFontMetrics(bold).horizontalAdvance(tabText(index)) + 6, fontMetrics().height() + 13};
}

void PageTabs::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        if (!isTabVisible(index)) {
            continue;
        }
        const QRect tab = tabRect(index);
        const bool isCurrent = index == currentIndex();
        QFont type = font();
        type.setBold(isCurrent);
        type.setUnderline(isCurrent && hasFocus());
        painter.setFont(type);
        painter.setPen(isCurrent ? theme.accent : theme.faintInk);
        painter.drawText(tab, Qt::AlignCenter, tabText(index));
        if (isCurrent) {
            painter.fillRect(tab.adjusted(3, tab.height() - 3, -3, 0), theme.accent);
        }
    }
}

} // namespace carom
