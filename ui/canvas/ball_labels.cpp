#include "ui/canvas/ball_labels.h"

#include "ui/canvas/ball_painter.h"
#include "ui/canvas/material_marks.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

#include <QCoreApplication>

namespace carom {
namespace {

bool hasRoomForAllLabels(const Picture& picture) {
    return picture.detailed().size() <= 12;
}

bool isMarkedAtFault(const Picture& picture, BallIndex ball) {
    return std::ranges::binary_search(picture.atFault, ball);
}

QString shortNameOf(const Picture& picture, const QFontMetricsF& metrics, BallIndex ball) {
    return metrics.elidedText(printable(Wording::ball(picture.scene, ball)), Qt::ElideRight, 160);
}

QString valuesTextOf(const Picture& picture, BallIndex ball) {
    const double mass = massOf(picture.scene.balls[ball], picture.scene.massLaw);
    const double speed = length(picture.frame.balls[ball].velocity);
    return QCoreApplication::translate("Overlays", "%1 kg, %2 m/s\n%3 kg·m/s")
        .arg(shownNumber(mass, 4), shownNumber(speed, 4, picture.scales.topSpeed),
             shownNumber(mass * speed, 4, mass * picture.scales.topSpeed));
}

QPointF nearestPointIn(const QRectF& area, QPointF point) {
    return {std::clamp(point.x(), area.left(), area.right()),
            std::clamp(point.y(), area.top(), area.bottom())};
}

/// Finds room for one tag after another.
class TagPlacer {
public:
    TagPlacer(const Picture& picture, std::vector<QRectF> taken)
        : picture_(picture), taken_(std::move(taken)) {
        for (const BallIndex ball : picture.arrowed()) {
            const QPointF centre = picture.centreOf(ball);
            arrows_.emplace_back(centre, centre + picture.arrowOf(picture.frame.balls[ball].velocity));
        }
        for (const Collision& collision :
             picture.event.size() == 1 ? picture.event : std::vector<Collision>()) {
            for (const CollisionSide* side :
                 {&collision.a, collision.isPair() ? &collision.b : &collision.a}) {
                const QPointF centre = picture.centreOf(side->ball);
                arrows_.emplace_back(centre - picture.arrowOf(side->before), centre);
            }
        }
    }

    /// Next to the ball if it can be, and off the arrows if it can be. Straight `up` or down comes first.
    std::optional<BallTag> place(BallIndex ball, const QString& text, QSizeF size, bool up) {
        constexpr double near = 5;
        constexpr double arrowCost = 40; // Going this much farther is better than covering an arrow.
        std::optional<BallTag> best;
        double leastCost = never;
        for (const double gap : {near, 30.0, 60.0, 100.0, 150.0}) {
            for (const double degrees : {0, 180, 45, -45, 135, -135, 90, -90}) {
                const QRectF area = beside(ball, size, unitAtDegrees(degrees + (up ? -90 : 90)), gap);
                const double cost =
                    gap < leastCost && isFree(area) ? gap + (crossesArrow(area) ? arrowCost : 0) : never;
                if (cost < leastCost) {
                    leastCost = cost;
                    best = BallTag{ball, text, area, gap > near};
                }
            }
        }
        if (best) {
            taken_.push_back(best->place);
        }
        return best;
    }

private:
    /// `way` is in pixels' axes.
    QRectF beside(BallIndex ball, QSizeF size, Vec2 way, double gap) const {
        const auto half = [](double along, double side) {
            return along == 0 ? 0 : std::copysign(side / 2, along);
        };
        QRectF area(QPointF(), size);
        area.moveCenter(picture_.centreOf(ball) + QPointF(way.x, way.y) * (picture_.radiusOf(ball) + gap) +
                        QPointF(half(way.x, size.width()), half(way.y, size.height())));
        return area;
    }

    bool isFree(const QRectF& area) const {
        const auto isUnder = [&](BallIndex ball) {
            const QPointF centre = picture_.centreOf(ball);
            const QPointF apart = nearestPointIn(area, centre) - centre;
            return QPointF::dotProduct(apart, apart) < picture_.radiusOf(ball) * picture_.radiusOf(ball);
        };
        return picture_.view.rect().adjusted(2, 2 + picture_.coveredTop, -2, -2).contains(area) &&
               std::ranges::none_of(taken_,
                                    [&area](const QRectF& other) { return other.intersects(area); }) &&
               std::ranges::none_of(picture_.detailed(), isUnder);
    }

    bool crossesArrow(const QRectF& area) const {
        const QRectF wider = area.adjusted(-4, -4, 4, 4);
        const auto crosses = [](const QLineF& a, const QLineF& b) {
            return a.intersects(b) == QLineF::BoundedIntersection;
        };
        return std::ranges::any_of(arrows_, [&](const QLineF& arrow) {
            return wider.contains(arrow.p1()) || wider.contains(arrow.p2()) ||
                   crosses(arrow, {wider.topLeft(), wider.bottomRight()}) ||
                   crosses(arrow, {wider.topRight(), wider.bottomLeft()});
        });
    }

    const Picture& picture_;
    std::vector<QRectF> taken_;
    std::vector<QLineF> arrows_;
};

} // namespace

std::optional<QRectF> nameOnBall(const Picture& picture, const QFontMetricsF& metrics, BallIndex ball) {
    const double radius = picture.radiusOf(ball);
    if (!(picture.scene.view.labels || isMarkedAtFault(picture, ball)) ||
        radius < (picture.isPinned(ball) ? 20 : 8)) {
        return std::nullopt;
    }
    // The arrow or the pin is at the centre, so a large ball's name steps aside from it.
    const Vec2 velocity = picture.frame.balls[ball].velocity;
    const bool taken = pixelsBetween(picture.arrowOf(velocity), {}) >= 2 || picture.isPinned(ball);
    if (taken && radius < 20 && hasRoomForAllLabels(picture)) {
        return std::nullopt; // On a small one the arrow would strike it through.
    }
    const double step = radius >= 20 ? 0.42 * std::min(radius, 30.0) : 0;
    QRectF place(0, 0, metrics.horizontalAdvance(shortNameOf(picture, metrics, ball)), metrics.capHeight());
    place.moveCenter(picture.centreOf(ball) + QPointF(0, taken ? (velocity.y > 0 ? step : -step) : 0));
    // The mark of a turning ball needs a ring to itself.
    const bool fits = hasTurningMark(picture, ball)
                          ? std::hypot(place.width() / 2, step + place.height() / 2) + 2 < 0.8 * radius
                          : place.width() + 4 < 1.7 * radius;
    return fits ? std::optional(place) : std::nullopt;
}

std::vector<BallTag> ballTagsOf(const QPainter& painter, const Picture& picture, std::vector<QRectF> taken) {
    const QFontMetricsF metrics(painter.font());
    const bool roomy = hasRoomForAllLabels(picture);
    TagPlacer placer(picture, std::move(taken));
    std::vector<BallTag> tags;
    const auto add = [&](BallIndex ball, const QString& text, bool up) {
        if (std::optional<BallTag> tag = placer.place(ball, text, tagSize(painter, text), up)) {
            tags.push_back(*std::move(tag));
        }
    };
    for (const BallIndex ball : picture.detailed()) {
        if ((isMarkedAtFault(picture, ball) || (picture.scene.view.labels && roomy)) &&
            !nameOnBall(picture, metrics, ball)) {
            add(ball, shortNameOf(picture, metrics, ball), true);
        }
    }
    for (const BallIndex ball : picture.detailed()) {
        if (picture.scene.view.values && (roomy || picture.radiusOf(ball) >= 20)) {
            add(ball, valuesTextOf(picture, ball), false);
        }
    }
    return tags;
}

void drawBallLabels(QPainter& painter, const Picture& picture, std::vector<QRectF> taken) {
    const Theme& theme = picture.theme;
    const QFontMetricsF metrics(painter.font());
    for (const BallIndex ball : picture.detailed()) {
        if (const std::optional<QRectF> place = nameOnBall(picture, metrics, ball)) {
            painter.setPen(inkOn(picture, ball));
            painter.drawText(place->bottomLeft(), shortNameOf(picture, metrics, ball));
        }
    }
    const std::vector<BallTag> tags = ballTagsOf(painter, picture, std::move(taken));
    painter.setPen(QPen(theme.faintInk, 1));
    for (const BallTag& tag : tags) {
        if (tag.isRemote) {
            QLineF leader(picture.centreOf(tag.ball), nearestPointIn(tag.place, picture.centreOf(tag.ball)));
            drawClippedLine(painter, leader.pointAt(picture.radiusOf(tag.ball) / leader.length()),
                            leader.p2());
        }
    }
    for (const BallTag& tag : tags) {
        drawTag(painter, tag.place.center(), tag.text,
                isMarkedAtFault(picture, tag.ball) ? theme.fault : theme.ink, theme.plate());
    }
}

} // namespace carom
