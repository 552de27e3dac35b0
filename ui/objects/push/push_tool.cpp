#include "ui/objects/push/push_tool.h"

#include "ui/text/number_format.h"

namespace carom {
namespace {

/// The impulse whose arrow, from the ball's rim, ends under the pointer.
Snapped impulseAt(const Picture& picture, const Pointer& pointer, const Ball& ball) {
    Snapped arrow{picture.view.toWorld(pointer.pixel) - ball.position, {}};
    if (picture.scene.view.oneDimensional) {
        arrow.value.y = 0;
    } else if (pointer.snaps) {
        arrow = snapArrow(snapContextOf(picture, {}), ball.position, arrow.value);
    }
    const double perPixel =
        massOf(ball, picture.scene.massLaw) / (picture.scales.arrowSeconds * picture.view.scale);
    const double pixels = std::max(2.0, (length(arrow.value) - ball.radius) * picture.view.scale);
    arrow.value = direction(arrow.value) * Gesture::rounded(pixels * perPixel, perPixel, pointer) + Vec2{};
    return arrow;
}

Feedback impulseFeedback(Snapped impulse) {
    return {std::move(impulse.guides),
            PushTool::tr("%1 N·s at %2°")
                .arg(shownNumber(length(impulse.value), 4), shownNumber(degreesOf(impulse.value), 4, 1))};
}

class DrawPushGesture : public Gesture {
public:
    DrawPushGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, BallIndex ball)
        : Gesture(workspace, canvas, press), index_(ball) {}

    void begin() override {
        workspace_.beginDrag(PushTool::tr("Add Push"), EditOf::Start);
        ball_ = workspace_.ballOnScreen(index_);
        // Without the rounding errors of a sum of frame steps.
        const double time = QString::number(workspace_.frame().time, 'g', 12).toDouble();
        addition_ = workspace_.additionOf({.pushes = {{.ball = ball_.id, .time = time}}});
    }

    Feedback drag(const Pointer& pointer) override {
        if (length(worldAt(pointer) - ball_.position) <= ball_.radius) {
            workspace_.previewDrag({});
            return {};
        }
        Snapped impulse = impulseAt(canvas_.picture(), pointer, ball_);
        addition_.objects.pushes.front().impulse = impulse.value;
        workspace_.previewDrag({addition_});
        return impulseFeedback(std::move(impulse));
    }

    void click() override { workspace_.document().select({index_}); }

private:
    BallIndex index_;
    Ball ball_;
    InsertOrRemove addition_;
};

} // namespace

Tool::Caption PushTool::caption() const {
    return {"pushTool", tr("&Push"), Qt::Key_J, "push",
            tr("Give a ball a blow or a steady force, at a set time")};
}

QString PushTool::hint() const {
    return tr("Drag from a ball the way that it is to be pushed. The push comes at the time on screen.");
}

Tool::Hover PushTool::hover(const Pointer& pointer, const Hit& hit) const {
    return targetOf(pointer) ? Hover{Qt::CrossCursor} : Tool::hover(pointer, hit);
}

std::unique_ptr<Gesture> PushTool::press(const Pointer& pointer, const Hit& hit) {
    if (const auto ball = targetOf(pointer)) {
        return std::make_unique<DrawPushGesture>(workspace_, canvas_, pointer, *ball);
    }
    return Tool::press(pointer, hit);
}

std::optional<BallIndex> PushTool::targetOf(const Pointer& pointer) const {
    return workspace_.isRecording() || pointer.modifiers.testFlag(Qt::ShiftModifier)
               ? std::nullopt
               : ballUnder(canvas_.picture(), pointer.pixel);
}

void ImpulseGesture::begin() {
    workspace_.beginDrag(PushTool::tr("Set Impulse"), EditOf::Start);
    held_ = workspace_.scene().pushes[index_];
}

Feedback ImpulseGesture::drag(const Pointer& pointer) {
    Snapped impulse = impulseAt(canvas_.picture(), pointer, ball_);
    Push push = held_;
    push.impulse = ball_.id == push.ball ? impulse.value : Vec2{} - impulse.value;
    workspace_.previewDrag({replacing(index_, push)});
    return impulseFeedback(std::move(impulse));
}

} // namespace carom
