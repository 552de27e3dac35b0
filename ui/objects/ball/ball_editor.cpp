#include "ui/objects/ball/ball_form.h"
#include "ui/objects/ball/ball_gestures.h"
#include "ui/objects/ball/ball_tool.h"
#include "ui/objects/object_editor.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

void drawAimHandle(QPainter& painter, const Picture& picture) {
    const std::optional<Strike> strike = picture.strike();
    if (!strike) {
        return;
    }
    const QPointF centre = picture.view.toView(strike->struck.position);
    const QPointF handle = picture.aimHandleOf(*strike);
    const double radius = picture.radiusOf(strike->struck.ball);
    const QPen dashed(picture.theme.accent, 1.5, Qt::DashLine);
    if (pixelsBetween(centre, picture.centreOf(strike->struck.ball)) > 1) {
        drawCircle(painter, centre, radius, dashed);
    }
    painter.setPen(dashed);
    drawClippedLine(painter, centre + (handle - centre) * (radius / pixelsBetween(centre, handle)), handle);
    drawDiamond(painter, handle, QPen(picture.theme.accent, 2), picture.theme.floor);
}

void drawVelocityHandles(QPainter& painter, const Picture& picture) {
    for (const BallIndex ball : picture.handled()) {
        if (picture.isPinned(ball)) {
            continue;
        }
        const QPointF handle = picture.velocityHandleOf(ball);
        if (handle != picture.centreOf(ball) + picture.arrowOf(picture.frame.balls[ball].velocity)) {
            painter.setPen(QPen(picture.theme.accent, 1.5, Qt::DotLine));
            drawClippedLine(painter, handle - QPointF(14, 0), handle);
        }
        drawCircle(painter, handle, 5.5, QPen(picture.theme.accent, 2), withAlpha(picture.theme.floor, 150));
    }
}

Hit velocityHandleHit(BallIndex ball, Hit::Rank rank) {
    return {rank,
            Hit::Part::Handle,
            {},
            Qt::PointingHandCursor,
            Gesture::tr("Drag to set the velocity. Drop it on the centre to stop the ball."),
            grabbing<VelocityGesture>(ball)};
}

Hit hitBallHandle(const Picture& picture, QPointF pointer) {
    for (const BallIndex ball : picture.arrowed()) {
        const bool shown = std::ranges::binary_search(picture.handled(), ball) ||
                           pixelsBetween(picture.arrowOf(picture.frame.balls[ball].velocity), {}) >= 10;
        if (shown && !picture.isPinned(ball) && !picture.isRecorded &&
            pixelsBetween(picture.velocityHandleOf(ball), pointer) <= hitTolerance + 2) {
            return velocityHandleHit(ball, Hit::Rank::Handle);
        }
    }
    if (const std::optional<Strike> strike = picture.strike();
        strike && pixelsBetween(picture.aimHandleOf(*strike), pointer) <= hitTolerance + 4) {
        return {Hit::Rank::Handle,
                Hit::Part::Handle,
                {},
                Qt::PointingHandCursor,
                Gesture::tr("Drag the way in which the struck ball is to leave. The aim follows."),
                grabbing<AimGesture>(*strike)};
    }
    return {};
}

Hit hitContactAhead(const Picture& picture, QPointF pointer) {
    for (const BallPath& ahead : picture.pathsAhead) {
        for (const Collision& contact : ahead.path.contacts) {
            if (pixelsBetween(picture.view.toView(contact.point), pointer) <= hitTolerance) {
                return {.rank = Hit::Rank::Mark,
                        .cursor = Qt::PointingHandCursor,
                        .hint = Gesture::tr("Click to go to this collision."),
                        .grab = [index = contact.index](Workspace& workspace, CanvasView&, const Pointer&) {
                            workspace.playback().seekCollision(index);
                            return nullptr;
                        }};
            }
        }
    }
    return {};
}

Hit hitBall(const Picture& picture, QPointF pointer) {
    const std::optional<BallIndex> under = ballUnder(picture, pointer);
    if (!under) {
        return {};
    }
    const BallIndex best = *under;
    const double bestOutside = pixelsBetween(pointer, picture.centreOf(best)) - picture.radiusOf(best);
    // Beside a barrier only the ball itself counts, or a row of small ones would bury it.
    const Hit::Rank rank = bestOutside <= 0 ? Hit::Rank::Body : Hit::Rank::NearBody;
    const ObjectRef ball{kindOf<Ball>, best};
    const double radius = picture.radiusOf(best);
    if (!picture.isRecorded && radius >= 9 && bestOutside > -std::min(hitTolerance, radius / 4)) {
        return {rank,
                Hit::Part::Edge,
                ball,
                resizeCursor(pointer - picture.centreOf(best)),
                Gesture::tr("Drag the rim to resize the ball."),
                grabbing<ResizeGesture>(best)};
    }
    return {rank, Hit::Part::Body, ball, Qt::SizeAllCursor, PickGesture::hint(), grabbing<MoveGesture>(best)};
}

/// A near miss, on the stem or the arrowhead, should not place a new ball.
Hit hitNearHandle(const Picture& picture, QPointF pointer) {
    for (const BallIndex ball : picture.handled()) {
        if (!picture.isPinned(ball) &&
            pixelsBetween(picture.velocityHandleOf(ball), pointer) <= 2 * hitTolerance + 2) {
            return velocityHandleHit(ball, Hit::Rank::NearHandle);
        }
    }
    return {};
}

/// The canvas paints the balls themselves, as there may be millions.
class BallEditor : public ObjectEditor {
public:
    void paintHandles(QPainter& painter, const Picture& picture) const override {
        drawAimHandle(painter, picture);
        drawVelocityHandles(painter, picture);
    }

    Hit hitTest(const Picture& picture, QPointF pointer) const override {
        for (const auto test : {hitBallHandle, hitContactAhead, hitBall, hitNearHandle}) {
            if (Hit hit = test(picture, pointer)) {
                return hit;
            }
        }
        return {};
    }

    std::unique_ptr<Tool> makeTool(Workspace& workspace, CanvasView& canvas) const override {
        return std::make_unique<BallTool>(workspace, canvas);
    }

    std::unique_ptr<Form> makeForm(Workspace& workspace) const override {
        return std::make_unique<BallForm>(workspace);
    }
};

} // namespace

const ObjectEditor& editorFor(KindTable<Ball> /*table*/) {
    static const BallEditor editor;
    return editor;
}

} // namespace carom
