#include "ui/tools/hit_test.h"

#include "ui/style/shapes.h"

namespace carom {
namespace {

Hit hitBall(const Picture& picture, QPointF pointer) {
    const Vec2 point = picture.view.toWorld(pointer);
    const double tolerance = hitTolerance / picture.view.scale;
    Hit best;
    double bestRank = never;
    for (BallIndex i = 0; i < picture.frame.balls.size(); ++i) {
        const double reach = picture.scene.balls[i].radius + tolerance;
        const double squared = squaredLength(picture.frame.balls[i].position - point);
        if (squared > reach * reach) {
            continue;
        }
        const double radius = picture.radiusOf(i);
        const double outside = std::sqrt(squared) * picture.view.scale - radius;
        const bool onRim = radius >= 9 && outside > -std::min(hitTolerance, radius / 4);
        // The ball on top wins, which is the last; one that is only near loses to any under the pointer.
        const double rank = std::max(0.0, outside);
        if (rank <= bestRank) {
            bestRank = rank;
            best = {onRim ? Hit::Part::Rim : Hit::Part::Body, i};
        }
    }
    return best;
}

Qt::Edges edgesAt(const Picture& picture, QPointF pointer) {
    const QRectF box = picture.view.rectOf(picture.scene.box);
    Qt::Edges edges;
    if (box.adjusted(-hitTolerance, -hitTolerance, hitTolerance, hitTolerance).contains(pointer)) {
        constexpr double inside = 3; // Less than outside, to leave room for placing a ball at the wall.
        edges.setFlag(Qt::RightEdge, pointer.x() > box.right() - inside);
        edges.setFlag(Qt::TopEdge, pointer.y() < box.top() + inside);
        edges.setFlag(Qt::LeftEdge, pointer.x() < box.left() + inside && !edges.testFlag(Qt::RightEdge));
        edges.setFlag(Qt::BottomEdge, pointer.y() > box.bottom() - inside && !edges.testFlag(Qt::TopEdge));
    }
    return picture.scene.view.oneDimensional ? edges & (Qt::LeftEdge | Qt::RightEdge) : edges;
}

} // namespace

Hit hitTest(const Picture& picture, QPointF pointer) {
    for (const BallIndex ball : picture.arrowed()) {
        const bool shown = std::ranges::binary_search(picture.handled(), ball) ||
                           pixelsBetween(picture.arrowOf(picture.frame.balls[ball].velocity), {}) >= 10;
        if (shown && !picture.isPinned(ball) &&
            pixelsBetween(picture.velocityHandleOf(ball), pointer) <= hitTolerance + 2) {
            return {Hit::Part::VelocityHandle, ball};
        }
    }
    for (const BallPath& ahead : picture.pathsAhead) {
        for (const Collision& contact : ahead.path.contacts) {
            if (pixelsBetween(picture.view.toView(contact.point), pointer) <= hitTolerance) {
                return {.part = Hit::Part::ContactAhead, .collision = contact.index};
            }
        }
    }
    if (const Hit ball = hitBall(picture, pointer); ball.part != Hit::Part::Nothing) {
        return ball;
    }
    // A near miss, on the stem or the arrowhead, should not place a new ball.
    for (const BallIndex ball : picture.handled()) {
        if (!picture.isPinned(ball) &&
            pixelsBetween(picture.velocityHandleOf(ball), pointer) <= 2 * hitTolerance + 2) {
            return {Hit::Part::VelocityHandle, ball};
        }
    }
    const Qt::Edges edges = edgesAt(picture, pointer);
    return {.part = edges ? Hit::Part::Border : Hit::Part::Nothing, .edges = edges};
}

} // namespace carom
