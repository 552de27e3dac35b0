#include "ui/canvas/material_marks.h"

#include "ui/canvas/ball_painter.h"
#include "ui/style/shapes.h"

namespace carom {
namespace {

void drawTurningMark(QPainter& painter, const Picture& picture, BallIndex ball) {
    const BallDetail detail = detailOf(picture.scene, picture.frame, ball);
    const double radius = picture.radiusOf(ball);
    const bool turns = detail.spin != 0 || detail.angle != 0 || picture.scene.friction != Friction{};
    if (!turns || detail.pinned || radius < 4) {
        return;
    }
    const QColor fill = fillOf(picture, ball);
    const QColor ink =
        fill.alpha() < 150 ? picture.theme.ink : (qGray(fill.rgb()) > 135 ? Qt::black : Qt::white);
    const QPointF spoke = QPointF(std::cos(detail.angle), -std::sin(detail.angle)) * radius;
    // The middle is left to the label and the arrow.
    painter.setPen(QPen(ink, std::clamp(radius / 6, 1.5, 5.0), Qt::SolidLine, Qt::RoundCap));
    drawClippedLine(painter, picture.centreOf(ball) + spoke * 0.5, picture.centreOf(ball) + spoke * 0.85);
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
        const Vec2 velocity = frame.balls[a].velocity;
        return ((one.stuck && other.stuck) || caught) &&
               length(frame.balls[b].velocity - velocity) <= 1e-9 * length(velocity) &&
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

void drawMaterialMarks(QPainter& painter, const Picture& picture) {
    if (!picture.few) {
        return;
    }
    for (const BallIndex ball : *picture.few) {
        drawTurningMark(painter, picture, ball);
    }
    for (const auto& [a, b] : bondsAmong(*picture.few, picture.scene, picture.frame)) {
        drawBond(painter, picture, a, b);
    }
}

} // namespace carom
