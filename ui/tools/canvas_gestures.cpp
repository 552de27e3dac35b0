#include "ui/tools/canvas_gestures.h"

#include "ui/style/number_format.h"

namespace carom {

BandGesture::BandGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press)
    : Gesture(workspace, canvas, press), before_(workspace.selection()) {
    if (press.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        kept_ = before_;
    }
}

Feedback BandGesture::drag(const Pointer& pointer) {
    const QRectF band = QRectF(press_.pixel, pointer.pixel).normalized();
    const Vec2 low = canvas_.mapping().toWorld(band.bottomLeft());
    const Vec2 high = canvas_.mapping().toWorld(band.topRight());
    const std::vector<BallState>& balls = workspace_.frame().balls;
    std::vector<BallIndex> inside;
    for (BallIndex i = 0; i < balls.size(); ++i) {
        const Vec2 centre = balls[i].position;
        if (centre.x >= low.x && centre.x <= high.x && centre.y >= low.y && centre.y <= high.y) {
            inside.push_back(i);
        }
    }
    std::vector<BallIndex> selection;
    std::ranges::set_union(kept_, inside, std::back_inserter(selection));
    workspace_.document().select(std::move(selection));
    return {.readout = Gesture::tr("%L1 selected").arg(workspace_.selection().size()), .band = band};
}

void BandGesture::click() {
    workspace_.document().select(kept_);
}

void BandGesture::cancel() {
    workspace_.document().select(before_);
}

Feedback PanGesture::drag(const Pointer& pointer) {
    canvas_.pan(pointer.pixel - std::exchange(last_, pointer.pixel));
    return {};
}

BorderGesture::BorderGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, Qt::Edges edges)
    : Gesture(workspace, canvas, press), edges_(edges), view_(canvas.mapping()) {}

void BorderGesture::begin() {
    workspace_.beginDrag(Gesture::tr("Resize Box"), EditOf::Nature);
    const Scene& scene = workspace_.scene();
    settings_ = scene.settings();
    states_ = startFrame(scene).balls;
    if (scene.box.walls && !scene.balls.empty()) {
        occupied_ = boundsOf(scene.balls);
    }
}

Feedback BorderGesture::drag(const Pointer& pointer) {
    const Vec2 point = view_.toWorld(pointer.pixel);
    const double perPixel = 1 / view_.scale;
    const Vec2 oldSize{settings_.box.width, settings_.box.height};
    Vec2 size = oldSize;
    Vec2 shift; // The origin is the lower left corner, so moving that moves every ball's coordinates.
    const auto resize = [&](Axis axis, Qt::Edge lowEdge, Qt::Edge highEdge) {
        if (edges_.testFlag(highEdge)) {
            size.*axis = std::max({rounded(point.*axis, perPixel, pointer), 20 * perPixel,
                                   occupied_ ? occupied_->high.*axis : 0});
        } else if (edges_.testFlag(lowEdge)) {
            size.*axis = std::max({rounded(oldSize.*axis - point.*axis, perPixel, pointer), 20 * perPixel,
                                   occupied_ ? oldSize.*axis - occupied_->low.*axis : 0});
            shift.*axis = size.*axis - oldSize.*axis;
        }
    };
    resize(&Vec2::x, Qt::LeftEdge, Qt::RightEdge);
    resize(&Vec2::y, Qt::BottomEdge, Qt::TopEdge);

    SceneSettings settings = settings_;
    settings.box.width = size.x;
    settings.box.height = size.y;
    SceneEdit steps{SwapSettings{settings}};
    if (shift != Vec2{}) {
        SwapStates shifted{states_};
        for (BallState& state : shifted.states) {
            state.position += shift;
        }
        steps.emplace_back(std::move(shifted));
    }
    workspace_.previewDrag(std::move(steps));
    if (workspace_.scene().box == settings.box) {
        canvas_.lookAt(view_.centre + shift, view_.scale);
    }
    const Box& box = workspace_.scene().box;
    return {.readout = Gesture::tr("%1 × %2 m").arg(numberText(box.width, 4), numberText(box.height, 4))};
}

void BorderGesture::cancel() {
    canvas_.lookAt(view_.centre, view_.scale);
}

} // namespace carom
