#include "ui/canvas/fixture_painter.h"

#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

namespace carom {

void drawPin(QPainter& painter, const Picture& picture, BallIndex ball) {
    const double radius = picture.radiusOf(ball);
    const double rim = std::min(3.0, radius / 4);
    const Theme& theme = picture.theme;
    drawCircle(painter, picture.centreOf(ball), radius - rim / 2, QPen(theme.wall, rim));
    drawCircle(painter, picture.centreOf(ball), std::min(5.0, radius * 0.35),
               radius >= 8 ? QPen(theme.floor, 1) : QPen(Qt::NoPen), theme.wall);
}

QRectF drawGravity(QPainter& painter, const Picture& picture) {
    const Vec2 gravity = picture.scene.gravity;
    if (gravity == Vec2{}) {
        return {};
    }
    const Theme& theme = picture.theme;
    const QString text = QCoreApplication::translate("Picture", "g = %1 m/s²")
                             .arg(shownNumber(std::hypot(gravity.x, gravity.y), 4));
    const QSizeF tag = tagSize(painter, text);
    const double underLegend = picture.scene.view.colorBySpeed ? tag.height() + 28 : 0;
    const QRectF plate(picture.view.size.width() - tag.width() - 8, picture.coveredTop + 6 + underLegend,
                       tag.width(), tag.height() + 46);
    painter.setPen(QPen(theme.grid, 1));
    painter.setBrush(theme.plate());
    painter.drawRoundedRect(plate, 4, 4);
    const QPointF middle(plate.center().x(), plate.top() + 24);
    const Vec2 way = direction(gravity) * 18;
    drawArrow(painter, middle - QPointF(way.x, -way.y), middle + QPointF(way.x, -way.y), theme.wall, 2.5);
    painter.setPen(theme.ink);
    painter.drawText(plate.adjusted(0, 44, 0, 0), Qt::AlignCenter, text);
    return plate;
}

} // namespace carom
