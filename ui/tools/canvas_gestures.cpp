#include "ui/tools/canvas_gestures.h"

#include "ui/text/number_format.h"

#include <QKeyEvent>

namespace carom {

BandGesture::BandGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press)
    : Gesture(workspace, canvas, press), before_(workspace.selectedObjects()) {}

Feedback BandGesture::drag(const Pointer& pointer) {
    const QRectF band = QRectF(press_.pixel, pointer.pixel).normalized();
    const Bounds area{canvas_.mapping().toWorld(band.bottomLeft()),
                      canvas_.mapping().toWorld(band.topRight())};
    const Scene& scene = workspace_.scene();
    const std::vector<BallState>& balls = workspace_.frame().balls;
    Selection chosen;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const auto isInside = [&](ObjectIndex i) {
            if constexpr (std::is_same_v<Object, Ball>) {
                return area.contains(balls[i].position);
            } else {
                bool holdsAll = table.ballIds.empty();
                table.forEachPoint((scene.*table.list)[i],
                                   [&](Vec2 point) { holdsAll = holdsAll && area.contains(point); });
                return holdsAll;
            }
        };
        Selection::Indices indices = indexRange(0, (scene.*table.list).size());
        std::erase_if(indices, [&, keepsOthers = press_.addsToSelection()](ObjectIndex i) {
            return !isInside(i) && !(keepsOthers && before_.contains({kindOf<Object>, i}));
        });
        chosen.set(kindOf<Object>, std::move(indices));
    });
    Selection all = withDependants(chosen, scene);
    for (ObjectIndex i = 0; i < scene.links.size(); ++i) { // A fixed point outside of the band stays.
        if (const Link& link = scene.links[i]; link.other == 0 && !area.contains(link.anchor)) {
            all.setContains({kindOf<Link>, i}, chosen.contains({kindOf<Link>, i}));
        }
    }
    workspace_.document().selectObjects(std::move(all));
    return {.readout = Gesture::tr("%L1 selected").arg(workspace_.selectedObjects().size()), .band = band};
}

void BandGesture::click() {
    if (!press_.addsToSelection()) {
        workspace_.document().select({});
    }
}

void BandGesture::cancel() {
    workspace_.document().selectObjects(before_);
}

Feedback PanGesture::drag(const Pointer& pointer) {
    canvas_.pan(pointer.pixel - std::exchange(last_, pointer.pixel));
    return {};
}

BorderGesture::BorderGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, Qt::Edges edges)
    : Gesture(workspace, canvas, press), edges_(edges), view_(canvas.mapping()) {}

void BorderGesture::begin() {
    workspace_.beginDrag(Gesture::tr("Resize Box"), EditOf::Start);
    const Scene& scene = workspace_.scene();
    settings_ = scene.settings();
    states_ = startFrame(scene).balls;
    others_.places = Selection::allOf(scene);
    others_.places.set(kindOf<Ball>, {});
    others_.objects = objectsAt(others_.places, scene);
    if (scene.box.walls && !scene.balls.empty()) {
        occupied_ = boundsOf(scene.balls);
    }
}

Feedback BorderGesture::drag(const Pointer& pointer) {
    const Vec2 point = view_.toWorld(pointer.pixel);
    const double perPixel = 1 / view_.scale;
    const Vec2 oldSize{settings_.box.width, settings_.box.height};
    Vec2 size = oldSize;
    Vec2 shift; // The origin is the lower left corner, so moving that moves all coordinates.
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
    SceneEdit steps;
    steps.reserve(3); // Without it, g++ 12 sees an overflow where there is none.
    steps.emplace_back(SwapSettings{settings});
    if (shift != Vec2{}) {
        SwapStates shifted{states_};
        for (BallState& state : shifted.states) {
            state.position += shift;
        }
        steps.emplace_back(std::move(shifted));
        if (!others_.places.empty()) {
            carom::shift(std::get<Replace>(steps.emplace_back(others_)).objects, shift);
        }
    }
    workspace_.previewDrag(std::move(steps));
    if (workspace_.scene().box == settings.box) {
        canvas_.lookAt(view_.centre + shift, view_.scale);
    }
    const Box& box = workspace_.scene().box;
    return {.readout = Gesture::tr("%1 × %2 m").arg(shownNumber(box.width, 4), shownNumber(box.height, 4))};
}

void BorderGesture::cancel() {
    canvas_.lookAt(view_.centre, view_.scale);
}

void nudge(Workspace& workspace, CanvasView& canvas, Vec2 way, const QKeyEvent& key) {
    if (workspace.selectedObjects().empty()) {
        canvas.pan(QPointF(-way.x, way.y) * 40);
        return;
    }
    const double step = canvas.mapping().gridStep() / (key.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10);
    const Box box = workspace.scene().box;
    workspace.editSelection(
        Gesture::tr("Nudge"),
        [&](SceneObjects& objects) {
            shift(objects, shiftWithinWalls(way * step, boundsIn(box, objects), box));
        },
        key.isAutoRepeat());
}

} // namespace carom
