#include "ui/objects/ball/ball_tool.h"

#include "ui/objects/ball/ball_gestures.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

bool canPlaceAt(const Picture& picture, QPointF pointer) {
    const Box& box = picture.scene.box;
    return !picture.isRecorded && (!box.walls || picture.view.rectOf(box).contains(pointer));
}

/// Whether a ball placed here would overlap no other.
bool hasRoomAt(const Picture& picture, const Pointer& pointer) {
    const Ball ghost = placementAt(picture, pointer).ball;
    for (BallIndex i = 0; i < picture.scene.balls.size(); ++i) {
        const double reach = ghost.radius + picture.scene.balls[i].radius;
        if (length(picture.frame.balls[i].position - ghost.position) < reach * (1 - limits::touching)) {
            return false;
        }
    }
    return true;
}

} // namespace

Tool::Caption BallTool::caption() const {
    return {"placeTool", tr("Ba&ll"), Qt::Key_B, "place", tr("Click to place balls; drag one to change it")};
}

QString BallTool::hint() const {
    return workspace_.playback().isPlaying() ? tr("Click or press Space to pause.")
                                             : tr("Click to place a ball, or drag to size it; then drag its "
                                                  "round handle for a velocity. Space "
                                                  "plays.");
}

Tool::Hover BallTool::hover(const Pointer& pointer, const Hit& hit) const {
    if (hit || workspace_.playback().isPlaying()) {
        return Tool::hover(pointer, hit);
    }
    const Picture picture = canvas_.picture();
    if (!picture.few || !canPlaceAt(picture, pointer.pixel)) {
        return {};
    }
    Placement placement = placementAt(picture, pointer);
    const auto ghost = [ball = placement.ball](QPainter& painter, const Picture& shown) {
        drawCircle(painter, shown.view.toView(ball.position), ball.radius * shown.view.scale,
                   QPen(withAlpha(shown.theme.faintInk, 150), 1), withAlpha(toQColor(ball.color), 45));
    };
    return {.feedback = {.guides = std::move(placement.guides), .ghost = ghost}};
}

std::unique_ptr<Gesture> BallTool::press(const Pointer& pointer, const Hit& hit) {
    if (workspace_.playback().isPlaying()) {
        workspace_.playback().pause();
        return nullptr;
    }
    const Picture picture = canvas_.picture();
    const bool places = !pointer.modifiers.testFlag(Qt::ShiftModifier) && canPlaceAt(picture, pointer.pixel);
    const auto place = [this, pointer] {
        return std::make_unique<PlaceGesture>(workspace_, canvas_, pointer);
    };
    if (places && !hit) {
        return place();
    }
    const bool passesHandle = places && hit.part == Hit::Part::Handle && hasRoomAt(picture, pointer);
    std::unique_ptr<Gesture> gesture = Tool::press(pointer, hit);
    if (passesHandle) {
        gesture->ifOnlyClicked = place;
    }
    return gesture;
}

} // namespace carom
