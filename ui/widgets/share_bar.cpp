#include "ui/widgets/share_bar.h"

#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace carom {

ShareBar::ShareBar(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ShareBar::setShares(std::vector<Share> shares) {
    shares_ = std::move(shares);
    QStringList lines;
    for (const Share& share : shares_) {
        lines << share.text;
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainToolTip(accessibleName() + '\n' + accessibleDescription()));
    update();
}

void ShareBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::of(palette()).grid);
    double sum = 0;
    for (const Share& share : shares_) {
        sum += std::max(0.0, share.value);
    }
    double left = 0;
    for (const Share& share : shares_) {
        if (share.value > 0 && std::isfinite(sum)) {
            painter.fillRect(QRectF(left, 0, width() * share.value / sum, height()), share.color);
            left += width() * share.value / sum;
        }
    }
}

} // namespace carom
