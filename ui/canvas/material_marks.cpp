#include "ui/canvas/material_marks.h"

#include "ui/canvas/ball_labels.h"
#include "ui/canvas/ball_painter.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

void drawTurningMark(QPainter& painter, const Picture& picture, BallIndex ball) {
    const double angle = detailOf(picture.scene, picture.frame, ball).angle;
    const double radius = picture.radiusOf(ball);
    const QPointF spoke = QPointF(std::cos(angle), -std::sin(angle)) * radius;
    // The middle is left to the name and the arrow.
    const double inner = nameOnBall(picture, QFontMetricsF(painter.font()), ball) ? 0.8 : 0.45;
    painter.setPen(QPen(inkOn(picture, ball), std::clamp(radius / 5, 1.5, 6.0), Qt::SolidLine, Qt::FlatCap));
    drawClippedLine(painter, picture.centreOf(ball) + spoke * inner, picture.centreOf(ball) + spoke * 0.98);
}

/// Chevrons on top of a sphere point the way that its top goes. While it rolls they pass over it. While it
/// skids they stand still, and are dashed.
void drawRoll(QPainter& painter, const Picture& picture, BallIndex ball) {
    constexpr double spacing = 1; // rad
    const BallState& state = picture.frame.balls[ball];
    const double radius = picture.scene.balls[ball].radius;
    const Vec2 top = -perpendicular(detailOf(picture.scene, picture.frame, ball).roll) * radius;
    const QPointF centre = picture.centreOf(ball);
    const double size = picture.radiusOf(ball);
    if (size < 4 || size > 2000 || !picture.view.rect().adjusted(-size, -size, size, size).contains(centre)) {
        return;
    }
    QRadialGradient gleam(centre - QPointF(0.35, 0.4) * size, 0.7 * size);
    gleam.setStops({{0, QColor(255, 255, 255, 150)}, {1, QColor(255, 255, 255, 0)}});
    drawCircle(painter, centre, size, Qt::NoPen, gleam);
    if (length(top) <= 1e-6 * length(state.velocity)) {
        return;
    }
    const bool rolls = length(top - state.velocity) <= 1e-6 * length(top);
    const Vec2 way = direction(top);
    const double phase = rolls ? std::remainder(dot(state.position, way) / radius, spacing) : 0;
    const QPointF along = QPointF(way.x, -way.y) * size;
    const QPointF across(-along.y(), along.x());
    painter.setPen(QPen(withAlpha(inkOn(picture, ball), 190), std::clamp(size / 9, 1.2, 4.0),
                        rolls ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
    for (const double angle : {phase - spacing, phase, phase + spacing}) {
        const QPointF heel = centre + along * (0.9 * std::sin(angle - 0.15));
        const QPointF half = across * (0.45 * std::cos(angle));
        painter.drawPolyline(
            QPolygonF{heel + half, centre + along * (0.9 * std::sin(angle + 0.15)), heel - half});
    }
}

void drawBond(QPainter& painter, const Picture& picture, BallIndex a, BallIndex b) {
    const QPointF apart = picture.centreOf(b) - picture.centreOf(a);
    const double reach = picture.radiusOf(a) + picture.radiusOf(b);
    const double smaller = std::min(picture.radiusOf(a), picture.radiusOf(b));
    const QPointF point = picture.centreOf(a) + apart * (picture.radiusOf(a) / reach);
    const QPointF half = apart * (0.35 * smaller / reach);
    const double width = std::clamp(0.35 * smaller, 1.5, 12.0);
    for (const auto& [color, extra] : {std::pair(picture.theme.floor, 2), {picture.theme.ink, 0}}) {
        painter.setPen(QPen(color, width + extra, Qt::SolidLine, Qt::RoundCap));
        drawClippedLine(painter, point - half, point + half);
    }
}

} // namespace

std::vector<std::pair<BallIndex, BallIndex>> bondsAmong(std::span<const BallIndex> balls, const Scene& scene,
                                                        const Frame& frame) {
    const auto holdOn = [&](BallIndex a, BallIndex b) {
        const BallDetail one = detailOf(scene, frame, a);
        const BallDetail other = detailOf(scene, frame, b);
        // A ball that sticks to a pinned one becomes pinned.
        const bool caught = one.pinned && other.pinned && !(scene.balls[a].pinned && scene.balls[b].pinned);
        const Vec2 swing = perpendicular(frame.balls[b].position - frame.balls[a].position) *
                           (scene.tumbling ? one.spin : 0);
        const Vec2 velocity = frame.balls[a].velocity;
        return ((one.stuck && other.stuck) || caught) &&
               length(frame.balls[b].velocity - velocity - swing) <=
                   1e-9 * (length(velocity) + length(swing)) &&
               length(frame.balls[b].position - frame.balls[a].position) <=
                   1.001 * (scene.balls[a].radius + scene.balls[b].radius);
    };
    std::vector<std::pair<BallIndex, BallIndex>> bonds;
    for (std::size_t k = 0; scene.sticking && k < balls.size(); ++k) {
        for (const BallIndex other : balls.subspan(k + 1)) {
            if (holdOn(balls[k], other)) {
                bonds.emplace_back(balls[k], other);
            }
        }
    }
    return bonds;
}

bool hasTurningMark(const Picture& picture, BallIndex ball) {
    const BallDetail detail = detailOf(picture.scene, picture.frame, ball);
    const Ball& start = picture.scene.balls[ball];
    const bool turns = start.inertia == blockInertia
                           ? std::abs(detail.angle) > 0.01
                           : detail.spin != 0 || detail.angle != 0 || picture.scene.friction != Friction{};
    return turns && !detail.pinned && picture.radiusOf(ball) >= 4;
}

void drawMaterialMarks(QPainter& painter, const Picture& picture) {
    if (!picture.few) {
        return;
    }
    for (const BallIndex ball : *picture.few) {
        if (hasTurningMark(picture, ball)) {
            drawTurningMark(painter, picture, ball);
        }
        if (picture.scene.table.rolling && !picture.isPinned(ball)) {
            drawRoll(painter, picture, ball);
        }
    }
    for (const auto& [a, b] : bondsAmong(*picture.few, picture.scene, picture.frame)) {
        drawBond(painter, picture, a, b);
    }
}

} // namespace carom
