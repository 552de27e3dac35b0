#include "ui/canvas/collision_overlay.h"

#include "core/physics/partner.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

#include <map>
#include <set>

namespace carom {
namespace {

constexpr std::size_t mostContacts = 40;

/// A jerk and a push act through the centres, wherever the partner is.
void drawImpulsesAtCentres(QPainter& painter, const Picture& picture, const Collision& collision, bool named,
                           std::vector<QRectF>& taken) {
    const Theme& theme = picture.theme;
    const auto draw = [&](const CollisionSide& side, double sign) {
        const QPointF centre = picture.view.toView(side.position);
        const QPointF way = QPointF(collision.normal.x, -collision.normal.y) * sign;
        const QPointF tip = centre + way * std::clamp(picture.radiusOf(side.ball) + 24, 30.0, 90.0);
        drawEdgedArrow(painter, centre, tip, theme.fault, theme.floor, named ? 3 : 2);
        if (named) {
            const QPointF place = tip + QPointF(way.y(), -way.x()) * 16;
            taken.push_back(QRectF(place, tip).normalized().adjusted(-12, -9, 12, 9));
            drawTag(painter, place, QStringLiteral("J"), theme.fault, theme.plate());
        }
    };
    draw(collision.a, collision.impulse < 0 ? 1 : -1);
    if (collision.isPair()) {
        draw(collision.b, collision.impulse < 0 ? -1 : 1);
    }
}

void drawContact(QPainter& painter, const Picture& picture, const Collision& collision, bool named,
                 std::vector<QRectF>& taken) {
    if (collision.has(Note::Jerk) || collision.has(Note::Push)) {
        drawImpulsesAtCentres(painter, picture, collision, named, taken);
        return;
    }
    const Theme& theme = picture.theme;
    const QPointF point = picture.view.toView(collision.point);
    const QPointF normal(collision.normal.x, -collision.normal.y);
    const QPointF tangent(-normal.y(), normal.x());
    const double radiusA = picture.radiusOf(collision.a.ball);
    const double radiusB = partnerOf(collision, picture.scene).radius * picture.view.scale;
    const double smaller = radiusB > 0 ? std::min(radiusA, radiusB) : radiusA;
    const double beyond = named ? 40 : 0;

    painter.setPen(QPen(theme.ink, 1, Qt::DashLine));
    drawClippedLine(painter, point - normal * (radiusA * (named ? 2 : 1) + beyond),
                    point + normal * (radiusB * (named ? 2 : 1) + beyond));
    painter.setPen(QPen(theme.ink, 1, Qt::DotLine));
    drawClippedLine(painter, point - tangent * (smaller + beyond), point + tangent * (smaller + beyond));

    // Beside the line of centres, where they would hide the labels and the velocities.
    const double length = std::clamp(0.8 * smaller, named ? 30.0 : 12.0, 60.0);
    const QPointF foot =
        point + tangent * (named ? (tangent.y() > 0 ? -1 : 1) * (std::min(smaller, 60.0) + 22) : 0);
    for (const double side : {-1.0, 1.0}) {
        drawEdgedArrow(painter, foot + normal * side * 1.5, foot + normal * side * length, theme.fault,
                       theme.floor, named ? 3 : 2);
        if (named) {
            taken.push_back(
                QRectF(foot, foot + normal * side * (length + 16)).normalized().adjusted(-12, -9, 12, 9));
            drawTag(painter, foot + normal * side * (length + 16),
                    side < 0 ? QStringLiteral("−J") : QStringLiteral("+J"), theme.fault, theme.plate());
        }
    }
    if (named && std::abs(collision.frictionImpulse) > 1e-9 * collision.impulse) {
        // What the ball on each side gets along the tangent, on the same scale.
        const Vec2 drag = perpendicular(collision.normal) *
                          std::clamp(collision.frictionImpulse / collision.impulse, -2.0, 2.0);
        for (const double side : {-1.0, 1.0}) {
            const QPointF from = point + normal * side * 5;
            drawEdgedArrow(painter, from, from + QPointF(drag.x, -drag.y) * side * length, theme.fault,
                           theme.floor, 2);
        }
    }
    drawCircle(painter, point, 3, QPen(theme.floor, 1), theme.ink);
}

void drawSquares(QPainter& painter, const Picture& picture, const TickReport& tick) {
    painter.setBrush(Qt::NoBrush);
    for (const BallIndex ball : ballsInView(picture.scene, *tick.frame, picture.view, picture.scales, 1000)
                                    .value_or(std::vector<BallIndex>())) {
        const bool hit = std::ranges::any_of(
            tick.handled, [ball](const Collision& c) { return c.isPair() && c.involves(ball); });
        const QPointF centre = picture.view.toView(tick.frame->balls[ball].position);
        const QPointF corner = QPointF(1, 1) * picture.radiusOf(ball);
        painter.setPen(hit ? QPen(picture.theme.fault, 2) : QPen(picture.theme.faintInk, 1));
        painter.drawRect(QRectF(centre - corner, centre + corner));
    }
}

void drawHandledPairs(QPainter& painter, const Picture& picture, const TickReport& tick) {
    const Theme& theme = picture.theme;
    std::map<std::pair<BallIndex, BallIndex>, std::pair<QPointF, QStringList>> tags;
    for (const Collision& collision : tick.handled) {
        const QString tag =
            collision.isPair() && tags.size() < 8 ? Wording::faultTag(collision, picture.scene) : QString();
        if (tag.isEmpty()) {
            continue;
        }
        // From rim to rim: the gap, or the depth of the overlap.
        const QPointF a = picture.view.toView(collision.a.position);
        const QPointF b = picture.view.toView(collision.b.position);
        const QPointF normal(collision.normal.x, -collision.normal.y);
        const double radiusA = picture.radiusOf(collision.a.ball);
        const double radiusB = picture.radiusOf(collision.b.ball);
        drawCircle(painter, a, radiusA, QPen(theme.fault, 1.2));
        drawCircle(painter, b, radiusB, QPen(theme.fault, 1.2));
        painter.setPen(QPen(theme.fault, 4, Qt::SolidLine, Qt::RoundCap));
        drawClippedLine(painter, a + normal * radiusA, b - normal * radiusB);
        auto& [place, lines] = tags[{collision.a.ball, collision.b.ball}];
        place = {(a.x() + b.x()) / 2, std::min(a.y() - radiusA, b.y() - radiusB) - 8};
        lines << tag;
    }
    const double lineHeight = QFontMetricsF(painter.font()).height();
    for (const auto& [pair, tag] : tags) {
        const double half = lineHeight * static_cast<double>(tag.second.size()) / 2;
        QPointF centre = tag.first - QPointF(0, half);
        if (!picture.caption.isEmpty() && centre.y() > -60) {
            centre.setY(
                std::max(centre.y(), picture.coveredTop + lineHeight + 8 + half)); // Clear of the caption.
        }
        drawTag(painter, centre, tag.second.join('\n'), theme.floor, theme.fault);
    }
}

void drawMissed(QPainter& painter, const Picture& picture, const MissedContact& missed) {
    const QPointF a = picture.view.toView(missed.positionA);
    const QPointF b = picture.view.toView(missed.positionB);
    const QPen pen(picture.theme.fault, 2, Qt::DashLine);
    drawCircle(painter, a, picture.radiusOf(missed.a), pen);
    drawCircle(painter, b, picture.radiusOf(missed.b), pen);
    const double bottom = std::max(a.y() + picture.radiusOf(missed.a), b.y() + picture.radiusOf(missed.b));
    drawTag(painter, {(a.x() + b.x()) / 2, bottom + 16},
            QCoreApplication::translate("Faults", "missed between two frames"), picture.theme.floor,
            picture.theme.fault);
}

} // namespace

Vec2 eventFrameVelocity(const Picture& picture) {
    return picture.event.size() == 1
               ? analyse(picture.event.front(), picture.scene, picture.eventFrame).frameVelocity
               : Vec2{};
}

std::vector<QRectF> drawEvent(QPainter& painter, const Picture& picture) {
    std::vector<QRectF> taken;
    std::map<BallIndex, CollisionSide> sides;
    std::set<std::tuple<BallIndex, BallIndex, Boundary>> contacts;
    for (const Collision& collision : picture.event) {
        sides.try_emplace(collision.a.ball, collision.a);
        if (collision.isPair()) {
            sides.try_emplace(collision.b.ball, collision.b);
        }
        if (contacts.size() < mostContacts &&
            contacts.emplace(collision.a.ball, collision.b.ball, collision.boundary()).second) {
            drawContact(painter, picture, collision, picture.event.size() == 1, taken);
        }
    }
    const Vec2 frameVelocity = eventFrameVelocity(picture);
    for (const auto& [ball, side] : sides) {
        const QPointF centre = picture.centreOf(ball);
        drawEdgedArrow(painter, centre - picture.arrowOf(side.before - frameVelocity), centre,
                       withAlpha(picture.theme.ink, 110), picture.theme.floor, 2.5);
        drawEdgedArrow(painter, centre,
                       centre + picture.arrowOf(picture.frame.balls[ball].velocity - frameVelocity),
                       picture.theme.ink, picture.theme.floor, 2.5);
    }
    return taken;
}

void drawTicks(QPainter& painter, const Picture& picture) {
    for (const TickReport& tick : picture.ticks) {
        if (tick.testsSquares) {
            drawSquares(painter, picture, tick);
        }
        drawHandledPairs(painter, picture, tick);
        for (const MissedContact& missed : tick.missed) {
            drawMissed(painter, picture, missed);
        }
    }
}

} // namespace carom
