#include "ui/tools/hit_test.h"

#include "ui/objects/object_editor.h"
#include "ui/tools/canvas_gestures.h"

namespace carom {
namespace {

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

Hit hitBorder(const Picture& picture, QPointF pointer) {
    const Qt::Edges edges = picture.isRecorded ? Qt::Edges() : edgesAt(picture, pointer);
    if (!edges) {
        return {};
    }
    const auto along = [edges](Qt::Edge high, Qt::Edge low) {
        return edges.testFlag(high) ? 1.0 : (edges.testFlag(low) ? -1.0 : 0.0);
    };
    return {.rank = Hit::Rank::Border,
            .cursor = resizeCursor({along(Qt::RightEdge, Qt::LeftEdge), along(Qt::BottomEdge, Qt::TopEdge)}),
            .hint = Gesture::tr("Drag the border to resize the box."),
            .grab = grabbing<BorderGesture>(edges)};
}

} // namespace

Qt::CursorShape resizeCursor(QPointF outward) {
    const double x = std::abs(outward.x());
    const double y = std::abs(outward.y());
    if (x > 2.4 * y || y > 2.4 * x) {
        return x > y ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return outward.x() * outward.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

std::optional<BallIndex> ballUnder(const Picture& picture, QPointF pointer) {
    const Vec2 point = picture.view.toWorld(pointer);
    const double tolerance = hitTolerance / picture.view.scale;
    BallIndex best = 0;
    double bestOutside = never; // px
    for (BallIndex i = 0; i < picture.frame.balls.size(); ++i) {
        const double reach = picture.scene.balls[i].radius + tolerance;
        const double squared = squaredLength(picture.frame.balls[i].position - point);
        if (squared > reach * reach || picture.isAbsent(i)) {
            continue;
        }
        const double outside = std::sqrt(squared) * picture.view.scale - picture.radiusOf(i);
        // The ball on top wins, which is the last; one that is only near loses to any under the pointer.
        if (outside <= std::max(0.0, bestOutside)) {
            bestOutside = outside;
            best = i;
        }
    }
    return bestOutside < never ? std::optional(best) : std::nullopt;
}

Hit hitTest(const Picture& picture, QPointF pointer) {
    Hit best = hitBorder(picture, pointer);
    forEachEditor([&](const ObjectEditor& editor) {
        if (Hit hit = editor.hitTest(picture, pointer); hit.rank > best.rank) {
            best = std::move(hit);
        }
    });
    return best;
}

} // namespace carom
