#include "ui/canvas/ball_labels.h"

#include "core/physics/links.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/collision_overlay.h"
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

/// The balls whose masses and speeds are written out: all if they are very few, and else a small selection.
std::span<const BallIndex> annotatedBalls(const Picture& picture) {
    constexpr std::size_t most = 6;
    const std::span<const BallIndex> balls =
        picture.detailed().size() <= most ? picture.detailed() : picture.handled();
    return balls.size() <= most && picture.scene.view.labels && !picture.scene.view.values
               ? balls
               : std::span<const BallIndex>();
}

bool isAnnotated(const Picture& picture, BallIndex ball) {
    return std::ranges::binary_search(annotatedBalls(picture), ball);
}

QFont boldened(QFont font) {
    font.setBold(true);
    return font;
}

QString massTextOf(const Picture& picture, BallIndex ball) {
    return picture.isRecorded || picture.scene.balls[ball].pinned || !isAnnotated(picture, ball)
               ? QString()
               : QCoreApplication::translate("Overlays", "%1 kg")
                     .arg(shownNumber(massOf(picture.scene.balls[ball], picture.scene.massLaw),
                                      shownDigits()));
}

/// A velocity as it is drawn.
struct DrawnArrow {
    BallIndex ball = 0;
    Vec2 velocity;
    QLineF line;
    bool isBefore = false; ///< It leads up to a collision.
};

std::vector<DrawnArrow> drawnArrowsOf(const Picture& picture) {
    const bool isLone = picture.event.size() == 1;
    const Vec2 frameVelocity = eventFrameVelocity(picture);
    std::vector<BallIndex> balls = picture.arrowed();
    std::vector<DrawnArrow> arrows;
    if (isLone) {
        const Collision& collision = picture.event.front();
        for (const CollisionSide& side :
             collision.isPair() ? std::vector{collision.a, collision.b} : std::vector{collision.a}) {
            const QPointF centre = picture.centreOf(side.ball);
            const Vec2 before = side.before - frameVelocity;
            arrows.push_back({side.ball, before, {centre - picture.arrowOf(before), centre}, true});
            balls.push_back(side.ball);
        }
        sortUnique(balls);
    }
    for (const BallIndex ball : balls) {
        const Vec2 velocity = picture.frame.balls[ball].velocity -
                              (isLone && picture.event.front().involves(ball) ? frameVelocity : Vec2{});
        const QPointF centre = picture.centreOf(ball);
        arrows.push_back({ball, velocity, {centre, centre + picture.arrowOf(velocity)}});
    }
    return arrows;
}

bool isMarkedAtFault(const Picture& picture, BallIndex ball) {
    return std::ranges::binary_search(picture.atFault.balls(), ball);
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
    TagPlacer(const Picture& picture, std::vector<QRectF> taken, std::span<const DrawnArrow> arrows)
        : picture_(picture), taken_(std::move(taken)) {
        std::ranges::transform(arrows, std::back_inserter(arrows_), &DrawnArrow::line);
        if (!picture.scene.links.empty()) { // They are kept clear like arrows.
            const BallsById balls(picture.scene);
            for (const Link& link : picture.scene.links) {
                if (const auto ends = endsOf(link, picture.frame, balls)) {
                    arrows_.emplace_back(picture.view.toView(ends->ball), picture.view.toView(ends->other));
                }
            }
        }
    }

    /// At the arrow's free end, or where that is inside the ball, at the rim. Straight on comes first.
    std::optional<QRectF> placeBy(const DrawnArrow& arrow, QSizeF size) {
        const Vec2 way = direction({arrow.velocity.x, -arrow.velocity.y}) * (arrow.isBefore ? -1 : 1);
        const double reach = std::max(arrow.line.length(), picture_.radiusOf(arrow.ball));
        const QPointF end = picture_.centreOf(arrow.ball) + QPointF(way.x, way.y) * reach;
        for (const double gap : {11.0, 30.0, 55.0}) {
            for (const double turn : {0, -90, 90, -135, 135}) {
                if (turn == 0 && picture_.scene.view.oneDimensional) {
                    continue; // The line would pass for a minus sign.
                }
                const double degrees = way.x < 0 ? -turn : turn; // Above comes before below.
                const Vec2 out = unitAtDegrees(degreesOf(way) + degrees);
                const double clear =
                    std::min(size.width() / 2 / std::abs(out.x), size.height() / 2 / std::abs(out.y));
                QRectF area(QPointF(), size);
                area.moveCenter(end + QPointF(out.x, out.y) * (clear + gap));
                if (isFree(area) && !crossesArrow(area)) {
                    return taken_.emplace_back(area);
                }
            }
        }
        return std::nullopt;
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

bool writesEverySpeed(const Picture& picture) {
    return picture.few && std::ranges::equal(annotatedBalls(picture), *picture.few);
}

std::optional<QRectF> nameOnBall(const Picture& picture, const QFontMetricsF& metrics, BallIndex ball) {
    const double radius = picture.radiusOf(ball);
    if (!(picture.scene.view.labels || isMarkedAtFault(picture, ball)) ||
        radius < (picture.isPinned(ball) ? 20 : 8)) {
        return std::nullopt;
    }
    if (isAnnotated(picture, ball) && !picture.scene.balls[ball].name.empty()) {
        return std::nullopt; // It stands with the mass.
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

namespace {

std::vector<BallTag> speedTagsOf(const QPainter& painter, const Picture& picture,
                                 const std::vector<DrawnArrow>& arrows, TagPlacer& placer) {
    std::vector<BallTag> tags;
    for (const DrawnArrow& arrow : arrows) {
        const double speed = length(arrow.velocity);
        if (isAnnotated(picture, arrow.ball) && speed > 1e-6 * picture.scales.topSpeed) {
            const QString text = QCoreApplication::translate("Overlays", "%1 m/s")
                                     .arg(picture.scene.view.oneDimensional ? signedFigure(arrow.velocity.x)
                                                                            : figureText(speed));
            if (const std::optional<QRectF> place = placer.placeBy(arrow, tagSize(painter, text))) {
                tags.push_back({arrow.ball, text, *place, false,
                                arrow.isBefore ? BallTag::Of::SpeedBefore : BallTag::Of::Speed});
            }
        }
    }
    return tags;
}

} // namespace

std::vector<BallTag> ballTagsOf(const QPainter& painter, const Picture& picture, std::vector<QRectF> taken) {
    const QFontMetricsF metrics(painter.font());
    const QFontMetricsF bold(boldened(painter.font()));
    const bool roomy = hasRoomForAllLabels(picture);
    const std::vector<DrawnArrow> arrows = drawnArrowsOf(picture);
    TagPlacer placer(picture, std::move(taken), arrows);
    std::vector<BallTag> tags = speedTagsOf(painter, picture, arrows, placer);
    const auto add = [&](BallIndex ball, const QString& text, BallTag::Of of) {
        const QSizeF size =
            tagSize(painter, text) +
            QSizeF(of == BallTag::Of::Ball ? bold.horizontalAdvance(text) - metrics.horizontalAdvance(text)
                                           : 0,
                   0);
        if (std::optional<BallTag> tag = placer.place(ball, text, size, of == BallTag::Of::Ball)) {
            tags.emplace_back(*std::move(tag)).of = of;
        }
    };
    for (const BallIndex ball : picture.detailed()) {
        const bool wantsName = isMarkedAtFault(picture, ball) || (picture.scene.view.labels && roomy) ||
                               isAnnotated(picture, ball);
        const QString name = wantsName && !nameOnBall(picture, metrics, ball)
                                 ? shortNameOf(picture, metrics, ball)
                                 : QString();
        const QString mass = massTextOf(picture, ball);
        // A bare id would run into the mass.
        const QString between = picture.scene.balls[ball].name.empty() ? ": " : "  ";
        if (!name.isEmpty() || !mass.isEmpty()) {
            add(ball, name + (name.isEmpty() || mass.isEmpty() ? QString() : between) + mass,
                BallTag::Of::Ball);
        }
    }
    for (const BallIndex ball : picture.detailed()) {
        if (picture.scene.view.values && (roomy || picture.radiusOf(ball) >= 20)) {
            add(ball, valuesTextOf(picture, ball), BallTag::Of::Values);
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
    const QFont usual = painter.font();
    for (const BallTag& tag : tags) {
        QColor ink = tag.of == BallTag::Of::SpeedBefore ? theme.faintInk : theme.ink;
        if (tag.of == BallTag::Of::Ball) {
            ink = isMarkedAtFault(picture, tag.ball)
                      ? theme.fault
                      : theme.inkFrom(toQColor(picture.scene.balls[tag.ball].color));
        }
        painter.setFont(tag.of == BallTag::Of::Ball ? boldened(usual) : usual);
        drawTag(painter, tag.place.center(), tag.text, ink, theme.plate());
    }
    painter.setFont(usual);
}

} // namespace carom
