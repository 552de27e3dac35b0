#include "ui/tools/hit_test.h"

#include "core/physics/boundaries.h"
#include "ui/theme/shapes.h"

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
        if (squared > reach * reach || picture.isAbsent(i)) {
            continue;
        }
        const double radius = picture.radiusOf(i);
        const double outside = std::sqrt(squared) * picture.view.scale - radius;
        const bool onRim =
            !picture.isRecorded && radius >= 9 && outside > -std::min(hitTolerance, radius / 4);
        // The ball on top wins, which is the last; one that is only near loses to any under the pointer.
        const double rank = std::max(0.0, outside);
        if (rank <= bestRank) {
            bestRank = rank;
            best = {onRim ? Hit::Part::Rim : Hit::Part::Body, i};
        }
    }
    return best;
}

/// The nearest of these barriers, if any is near enough.
Hit hitBarrier(const Picture& picture, QPointF pointer, std::span<const ObjectIndex> among) {
    const Vec2 point = picture.view.toWorld(pointer);
    const double endReach = (hitTolerance + 2) / picture.view.scale;
    Hit best;
    double bestMiss = hitTolerance / picture.view.scale;
    for (const ObjectIndex i : among) {
        const Barrier& barrier = picture.scene.barriers[i];
        const double miss = length(nearestPointOn(barrier, point) - point);
        if (miss <= bestMiss) {
            bestMiss = miss;
            const auto end =
                length(barrier.from - point) < length(barrier.to - point) ? &Barrier::from : &Barrier::to;
            // A short barrier keeps a middle to be moved by.
            const bool atEnd =
                length(barrier.*end - point) <= std::min(endReach, length(barrier.to - barrier.from) / 4);
            best = {.part = atEnd ? Hit::Part::BarrierEnd : Hit::Part::Barrier, .barrier = i, .end = end};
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
        if (shown && !picture.isPinned(ball) && !picture.isRecorded &&
            pixelsBetween(picture.velocityHandleOf(ball), pointer) <= hitTolerance + 2) {
            return {Hit::Part::VelocityHandle, ball};
        }
    }
    if (const std::optional<Strike> strike = picture.strike();
        strike && pixelsBetween(picture.aimHandleOf(*strike), pointer) <= hitTolerance + 4) {
        return {Hit::Part::AimHandle, strike->cue};
    }
    if (const Hit handle = hitBarrier(picture, pointer, picture.handledBarriers());
        handle.part == Hit::Part::BarrierEnd) {
        return handle;
    }
    for (const BallPath& ahead : picture.pathsAhead) {
        for (const Collision& contact : ahead.path.contacts) {
            if (pixelsBetween(picture.view.toView(contact.point), pointer) <= hitTolerance) {
                return {.part = Hit::Part::ContactAhead, .collision = contact.index};
            }
        }
    }
    const Hit ball = hitBall(picture, pointer);
    const Hit barrier = hitBarrier(picture, pointer, indexRange(0, picture.scene.barriers.size()));
    // Beside a barrier only the ball itself counts, or a row of small ones would bury it.
    if (ball.part != Hit::Part::Nothing &&
        (!barrier.isOnBarrier() ||
         pixelsBetween(picture.centreOf(ball.ball), pointer) <= picture.radiusOf(ball.ball))) {
        return ball;
    }
    if (barrier.isOnBarrier()) {
        return barrier;
    }
    // A near miss, on the stem or the arrowhead, should not place a new ball.
    for (const BallIndex handled : picture.handled()) {
        if (!picture.isPinned(handled) &&
            pixelsBetween(picture.velocityHandleOf(handled), pointer) <= 2 * hitTolerance + 2) {
            return {Hit::Part::VelocityHandle, handled};
        }
    }
    const Qt::Edges edges = picture.isRecorded ? Qt::Edges() : edgesAt(picture, pointer);
    return {.part = edges ? Hit::Part::Border : Hit::Part::Nothing, .edges = edges};
}

} // namespace carom
