#include "ui/objects/link/link_tool.h"

#include "core/physics/links.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

/// The place for a fixed end under the pointer. It snaps as a barrier's end does, about its `ball`.
Snapped anchorAt(const Picture& picture, const Pointer& pointer, std::optional<Vec2> ball) {
    const Scene& scene = picture.scene;
    const Vec2 wanted = withinWalls(picture.view.toWorld(pointer.pixel), 0, scene.box);
    Snapped place = pointer.snaps ? snapEnd(snapContextOf(picture, {}), wanted,
                                            scene.view.oneDimensional ? std::nullopt : ball)
                                  : Snapped{wanted, {}};
    return scene.view.oneDimensional ? Snapped{{place.value.x, scene.box.height / 2}, {}} : place;
}

QString armReadout(Vec2 arm) {
    return Gesture::tr("%1 m").arg(shownNumber(length(arm), 4));
}

/// It shows only a ghost, and adds the link when the button comes up: a run that was replayed in mid-drag
/// would take the balls from under the pointer.
class DrawLinkGesture : public Gesture {
public:
    DrawLinkGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press)
        : Gesture(workspace, canvas, press), first_(ballUnder(canvas.picture(), press.pixel)) {
        workspace.playback().pause();
    }

    Feedback drag(const Pointer& pointer) override {
        const Picture picture = canvas_.picture();
        const Scene& scene = workspace_.scene();
        const std::optional<BallIndex> second = ballUnder(picture, pointer.pixel);
        link_.reset();
        if (first_ == second) {
            return first_ ? Feedback()
                          : Feedback{.readout = LinkTool::tr("let go on a ball"),
                                     .ghost = ghostOf(worldAt(press_), worldAt(pointer))};
        }
        const BallIndex ball = first_ ? *first_ : *second;
        const Vec2 centre = picture.frame.balls[ball].position;
        const bool joinsTwo = first_ && second;
        Snapped end = joinsTwo ? Snapped{picture.frame.balls[*second].position, {}}
                               : anchorAt(picture, first_ ? pointer : press_, centre);
        const Link last = scene.links.empty() ? Link() : scene.links.back();
        const Vec2 arm = (joinsTwo ? scene.balls[*second].position : end.value) - scene.balls[ball].position;
        link_ = Link{.kind = last.kind,
                     .ball = scene.balls[ball].id,
                     .other = joinsTwo ? scene.balls[*second].id : 0,
                     .anchor = joinsTwo ? Vec2{} : end.value,
                     .length = length(arm),
                     .stiffness = last.stiffness,
                     .restitution = last.restitution};
        return {
            .guides = std::move(end.guides), .readout = armReadout(arm), .ghost = ghostOf(centre, end.value)};
    }

    void click() override {
        workspace_.document().select(first_ ? std::vector{*first_} : std::vector<BallIndex>());
    }

    void finish() override {
        if (link_) {
            workspace_.add(LinkTool::tr("Add Link"), {.links = {*link_}});
        }
    }

private:
    static CanvasView::Painting ghostOf(Vec2 from, Vec2 to) {
        return [=](QPainter& painter, const Picture& shown) {
            painter.setPen(QPen(shown.theme.accent, 2));
            drawClippedLine(painter, shown.view.toView(from), shown.view.toView(to));
            for (const Vec2 end : {from, to}) {
                drawCircle(painter, shown.view.toView(end), 4, QPen(shown.theme.floor, 1),
                           shown.theme.accent);
            }
        };
    }

    std::optional<BallIndex> first_;
    std::optional<Link> link_;
};

} // namespace

Tool::Caption LinkTool::caption() const {
    return {"linkTool", tr("Lin&k"), Qt::Key_L, "link", tr("Join balls with a string, a rod or a spring")};
}

QString LinkTool::hint() const {
    return tr("Drag from a ball to another ball, or to a fixed point. Properties makes it a string, a rod or "
              "a spring.");
}

Tool::Hover LinkTool::hover(const Pointer& pointer, const Hit& hit) const {
    return drawsOver(hit, pointer) ? Hover{Qt::CrossCursor} : Tool::hover(pointer, hit);
}

std::unique_ptr<Gesture> LinkTool::press(const Pointer& pointer, const Hit& hit) {
    return drawsOver(hit, pointer) ? std::make_unique<DrawLinkGesture>(workspace_, canvas_, pointer)
                                   : Tool::press(pointer, hit);
}

bool LinkTool::drawsOver(const Hit& hit, const Pointer& pointer) const {
    const bool isOnLink = hit.object && hit.object->kind == kindOf<Link>;
    return !workspace_.isRecording() && !pointer.modifiers.testFlag(Qt::ShiftModifier) && !isOnLink &&
           (hit.part != Hit::Part::Handle || ballUnder(canvas_.picture(), pointer.pixel));
}

void AnchorGesture::begin() {
    workspace_.beginDrag(Gesture::tr("Move Link's End"), EditOf::Start);
    held_ = workspace_.scene().links[index_];
}

Feedback AnchorGesture::drag(const Pointer& pointer) {
    const auto ends = endsOf(held_, workspace_.scene(), BallsById(workspace_.scene()));
    Snapped end = anchorAt(canvas_.picture(), pointer, ends ? std::optional(ends->ball) : std::nullopt);
    Link link = held_;
    link.anchor = end.value;
    workspace_.previewDrag({replacing(index_, link)});
    return {std::move(end.guides), ends ? armReadout(end.value - ends->ball) : QString()};
}

void MoveLinkGesture::begin() {
    const Scene& scene = workspace_.scene();
    const BallsById balls(scene);
    Selection moving = workspace_.selectedObjects();
    moving.setContains({kindOf<Link>, index_}, true);
    for (const BallId id : {scene.links[index_].other, scene.links[index_].ball}) {
        if (const auto ball = balls.find(id)) {
            moving.setContains({kindOf<Ball>, *ball}, true);
            ball_ = ball;
        }
    }
    workspace_.document().selectObjects(std::move(moving));
    beginMoving();
    from_ = ball_ ? workspace_.ballOnScreen(*ball_).position : Vec2{};
}

Feedback MoveLinkGesture::drag(const Pointer& pointer) {
    Snapped place{from_ + allowedShift(worldAt(pointer) - worldAt(press_)), {}};
    if (pointer.snaps && ball_) {
        place = snapPosition(snapContextOf(canvas_.picture(), workspace_.selection(),
                                           workspace_.selectedObjects().of(kindOf<Barrier>)),
                             place.value, workspace_.scene().balls[*ball_].radius);
    }
    const Vec2 by = allowedShift(place.value - from_);
    SceneObjects moved = original_;
    shift(moved, by);
    previewMoved(std::move(moved));
    return {std::move(place.guides), Gesture::tr("by %1 m").arg(vectorText(by, 4, length(by)))};
}

} // namespace carom
