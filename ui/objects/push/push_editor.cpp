#include "core/physics/links.h"
#include "ui/objects/object_editor.h"
#include "ui/objects/push/push_form.h"
#include "ui/objects/push/push_tool.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

/// From the rim. It is as long as the arrow of the velocity that it adds, but never too short to grab.
QLineF pushArrowOf(const Picture& picture, BallIndex ball, Vec2 impulse) {
    const Vec2 way = direction(impulse);
    const double mass = massOf(picture.scene.balls[ball], picture.scene.massLaw);
    const double size = std::max(16.0, pixelsBetween(picture.arrowOf(impulse / mass), {}));
    const QPointF tail = picture.centreOf(ball) + QPointF(way.x, -way.y) * picture.radiusOf(ball);
    return {tail, tail + QPointF(way.x, -way.y) * size};
}

/// Calls `visit(index, ball, impulse)` for each arrow: of the pushes that are selected or not yet over, and
/// of what they are against.
void forEachPushArrow(const Picture& picture, const auto& visit) {
    const std::vector<Push>& pushes = picture.scene.pushes;
    if (pushes.empty()) {
        return;
    }
    const BallsById balls(picture.scene);
    for (ObjectIndex i = 0; i < pushes.size(); ++i) {
        const Push& push = pushes[i];
        if (picture.frame.time <= push.time + push.duration ||
            std::ranges::binary_search(picture.selected(kindOf<Push>), i)) {
            for (const auto& [id, impulse] :
                 {std::pair(push.ball, push.impulse), {push.against, -push.impulse}}) {
                if (const auto ball = balls.find(id)) {
                    visit(i, *ball, impulse);
                }
            }
        }
    }
}

QString pushLabelOf(const Push& push) {
    const double size = length(push.impulse);
    const QString amount = push.duration > 0
                               ? PushTool::tr("%1 N for %2 s")
                                     .arg(shownNumber(size / push.duration, 3), shownNumber(push.duration, 3))
                               : PushTool::tr("%1 N·s").arg(shownNumber(size, 3));
    const QString text =
        push.time > 0 ? PushTool::tr("%1 at %2 s").arg(amount, shownNumber(push.time, 3)) : amount;
    return push.name.empty() ? text : printable(qt(push.name)).left(24) + ' ' + text;
}

class PushEditor : public ObjectEditor {
public:
    void paint(QPainter& painter, const Picture& picture) const override {
        const Scene& scene = picture.scene;
        std::vector<QRectF> labels;
        forEachPushArrow(picture, [&](ObjectIndex index, BallIndex ball, Vec2 impulse) {
            const Push& push = scene.pushes[index];
            const QLineF arrow = pushArrowOf(picture, ball, impulse);
            const QColor ink = picture.inkOf({kindOf<Push>, index}, picture.theme.force());
            const bool acts =
                picture.frame.time >= push.time && picture.frame.time <= push.time + push.duration;
            drawEdgedArrow(painter, arrow.p1(), arrow.p2(), withAlpha(ink, acts ? 255 : 130),
                           picture.theme.floor, 5);
            if (scene.view.labels && scene.pushes.size() <= 30 && scene.balls[ball].id == push.ball) {
                drawTagBeyond(painter, arrow, pushLabelOf(push), ink, picture.theme.plate(), labels);
            }
        });
    }

    void paintHandles(QPainter& painter, const Picture& picture) const override {
        forEachPushArrow(picture, [&](ObjectIndex index, BallIndex ball, Vec2 impulse) {
            if (picture.scene.balls[ball].id == picture.scene.pushes[index].ball &&
                std::ranges::binary_search(picture.handled(kindOf<Push>), index)) {
                drawCircle(painter, pushArrowOf(picture, ball, impulse).p2(), 5.5,
                           QPen(picture.theme.accent, 2), withAlpha(picture.theme.floor, 150));
            }
        });
    }

    Hit hitTest(const Picture& picture, QPointF pointer) const override {
        Hit hit;
        forEachPushArrow(picture, [&](ObjectIndex index, BallIndex ball, Vec2 impulse) {
            const QLineF arrow = pushArrowOf(picture, ball, impulse);
            if (pixelsFrom({arrow.p1(), arrow.p2()}, pointer) <= hitTolerance + 2) {
                hit = {
                    Hit::Rank::Line,
                    Hit::Part::Body,
                    ObjectRef{kindOf<Push>, index},
                    Qt::PointingHandCursor,
                    PushTool::tr(
                        "Drag to set the impulse. Click to select the push, and set its time in Properties."),
                    grabbing<ImpulseGesture>(index, ball)};
            }
        });
        return hit;
    }

    std::unique_ptr<Tool> makeTool(Workspace& workspace, CanvasView& canvas) const override {
        return std::make_unique<PushTool>(workspace, canvas);
    }

    std::unique_ptr<Form> makeForm(Workspace& workspace) const override {
        return std::make_unique<PushForm>(workspace);
    }
};

} // namespace

const ObjectEditor& editorFor(KindTable<Push> /*table*/) {
    static const PushEditor editor;
    return editor;
}

} // namespace carom
