#include "ui/canvas/fixture_painter.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

/// Qt draws a hairline many times faster than any wider one.
QPen barrierPen(const QColor& color, std::size_t count, double width) {
    return {color, count <= fewBarriers ? width : 0, Qt::SolidLine, Qt::RoundCap};
}

void strokeBarrier(QPainter& painter, const ViewMapping& view, const Barrier& barrier) {
    drawClippedLine(painter, view.toView(barrier.from), view.toView(barrier.to));
}

void drawBarrierName(QPainter& painter, const Picture& picture, const Barrier& barrier) {
    const QString name = painter.fontMetrics().elidedText(printable(qt(barrier.name)), Qt::ElideRight, 160);
    const Vec2 across = perpendicular(direction(barrier.to - barrier.from));
    const QPointF below = QPointF(across.x, -across.y) * (across.y > 0 ? -1 : 1); // Balls roll on top.
    const QSizeF size = tagSize(painter, name);
    const double clear = 4 + (size.width() * std::abs(below.x()) + size.height() * std::abs(below.y())) / 2;
    drawTag(painter, picture.view.toView((barrier.from + barrier.to) / 2) + below * clear, name,
            picture.theme.faintInk, picture.theme.plate());
}

} // namespace

void drawBarriers(QPainter& painter, const Picture& picture) {
    const ViewMapping& view = picture.view;
    std::vector<const Barrier*> inView;
    for (const Barrier& barrier : picture.scene.barriers) {
        const QRectF around = QRectF(view.toView(barrier.from), view.toView(barrier.to)).normalized();
        if (around.adjusted(-2, -2, 2, 2).intersects(view.rect())) {
            inView.push_back(&barrier);
        }
    }
    painter.setPen(barrierPen(picture.theme.wall, inView.size(), 3));
    for (const Barrier* barrier : inView) {
        strokeBarrier(painter, view, *barrier);
    }
}

void drawBarrierMarks(QPainter& painter, const Picture& picture) {
    const std::vector<Barrier>& barriers = picture.scene.barriers;
    const Theme& theme = picture.theme;
    const auto stroke = [&](std::span<const ObjectIndex> indices, const QColor& color, double width) {
        painter.setPen(barrierPen(color, indices.size(), width));
        for (const ObjectIndex index : indices) {
            strokeBarrier(painter, picture.view, barriers[index]);
        }
    };
    stroke(picture.selectedBarriers, theme.accent, 4);
    stroke(picture.barriersAtFault, theme.fault, 3);
    if (picture.scene.view.labels && barriers.size() <= fewBarriers) {
        for (const Barrier& barrier : barriers) {
            if (!barrier.name.empty()) {
                drawBarrierName(painter, picture, barrier);
            }
        }
    }
    for (const ObjectIndex index : picture.handledBarriers()) {
        for (const Vec2 end : {barriers[index].from, barriers[index].to}) {
            drawCircle(painter, picture.view.toView(end), 4.5, QPen(theme.accent, 2), theme.floor);
        }
    }
}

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
