#include "ui/canvas/arrow_key.h"

#include "ui/canvas/ball_labels.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

#include <QCoreApplication>

namespace carom {

QRectF drawArrowKey(QPainter& painter, const Picture& picture) {
    const auto anyMoves = [&picture](std::span<const BallIndex> balls) {
        return std::ranges::any_of(balls,
                                   [&](BallIndex i) { return picture.frame.balls[i].velocity != Vec2{}; });
    };
    const Theme& theme = picture.theme;
    const double height = tagSize(painter, QStringLiteral("0")).height();
    const double underCaption =
        picture.caption.isEmpty() ? 0 : tagSize(painter, picture.caption).height() + 2;
    QRectF key(40, picture.coveredTop + 2 + underCaption, 0, height);
    const auto addSample = [&](double pixelsPerUnit, const QString& form, const QColor& color, double width) {
        const double value = roundUpNicely(30 / pixelsPerUnit);
        const QString text = form.arg(shownNumber(value));
        const double length = value * pixelsPerUnit;
        const QRectF plate(key.topRight(), QSizeF(6 + length + tagSize(painter, text).width(), height));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.plate());
        painter.drawRoundedRect(plate, 4, 4);
        const QPointF foot(plate.left() + 6, plate.center().y());
        drawArrow(painter, foot, foot + QPointF(length, 0), color, width);
        painter.setPen(theme.ink);
        painter.drawText(plate.adjusted(6 + length, 0, 0, 0), Qt::AlignCenter | Qt::TextDontClip, text);
        key.setRight(plate.right() + 6);
    };
    const double perSpeed = picture.scales.arrowSeconds * picture.view.scale;
    if (!writesEverySpeed(picture) && (!picture.event.empty() || anyMoves(picture.arrowed()))) {
        addSample(perSpeed, QCoreApplication::translate("Overlays", "%1 m/s"), theme.ink, 2);
    }
    if (picture.scene.view.momentumArrows && anyMoves(picture.detailed())) {
        addSample(perSpeed / picture.scales.typicalMass, QCoreApplication::translate("Overlays", "%1 kg·m/s"),
                  withAlpha(theme.guide, 200), 5);
    }
    return key;
}

} // namespace carom
