#include "core/physics/boundaries.h"
#include "ui/objects/barrier/barrier_form.h"
#include "ui/objects/barrier/barrier_gestures.h"
#include "ui/objects/barrier/barrier_tool.h"
#include "ui/objects/barrier/bending.h"
#include "ui/objects/object_editor.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

/// Qt draws a hairline many times faster than any wider one.
QPen barrierPen(const QColor& color, std::size_t count, double width) {
    return {color, count <= fewObjects ? width : 0, Qt::SolidLine, Qt::RoundCap};
}

void strokeBarrier(QPainter& painter, const ViewMapping& view, const Barrier& barrier) {
    drawClippedPolyline(painter, outlineOf(barrier, view));
}

/// The barrier that has a handle for bending.
std::optional<ObjectIndex> bendable(const Picture& picture) {
    const std::span<const ObjectIndex> handled = picture.handled(kindOf<Barrier>);
    return handled.size() == 1 && !picture.scene.view.oneDimensional ? std::optional(handled.front())
                                                                     : std::nullopt;
}

void drawBarrierName(QPainter& painter, const Picture& picture, const Barrier& barrier) {
    const QString name = painter.fontMetrics().elidedText(printable(qt(barrier.name)), Qt::ElideRight, 160);
    const Vec2 across = perpendicular(direction(barrier.to - barrier.from));
    const QPointF below = QPointF(across.x, -across.y) * (across.y > 0 ? -1 : 1); // Balls roll on top.
    const QSizeF size = tagSize(painter, name);
    const double clear = 4 + (size.width() * std::abs(below.x()) + size.height() * std::abs(below.y())) / 2;
    drawTag(painter, picture.view.toView(middleOf(barrier)) + below * clear, name, picture.theme.faintInk,
            picture.theme.plate());
}

/// The nearest of these barriers, if any is near enough.
Hit hitBarrier(const Picture& picture, QPointF pointer, std::span<const ObjectIndex> among) {
    const Vec2 point = picture.view.toWorld(pointer);
    std::optional<ObjectIndex> nearest;
    double bestMiss = hitTolerance / picture.view.scale;
    for (const ObjectIndex i : among) {
        if (const double miss = length(nearestPointOn(picture.scene.barriers[i], point) - point);
            miss <= bestMiss) {
            bestMiss = miss;
            nearest = i;
        }
    }
    if (!nearest) {
        return {};
    }
    const Barrier& barrier = picture.scene.barriers[*nearest];
    const ObjectRef object{kindOf<Barrier>, *nearest};
    const auto end =
        length(barrier.from - point) < length(barrier.to - point) ? &Barrier::from : &Barrier::to;
    // A short barrier keeps a middle to be moved by.
    const double endReach =
        std::min((hitTolerance + 2) / picture.view.scale, length(barrier.to - barrier.from) / 4);
    if (length(barrier.*end - point) <= endReach) {
        return {Hit::Rank::Line,
                Hit::Part::Edge,
                object,
                Qt::PointingHandCursor,
                Gesture::tr("Drag to move this end. Ends that are joined follow, unless you hold Shift."),
                grabbing<BarrierEndGesture>(*nearest, end)};
    }
    return {Hit::Rank::Line,   Hit::Part::Body,     object,
            Qt::SizeAllCursor, PickGesture::hint(), grabbing<MoveBarrierGesture>(*nearest)};
}

class BarrierEditor : public ObjectEditor {
public:
    void paintFixed(QPainter& painter, const Picture& picture) const override {
        const ViewMapping& view = picture.view;
        std::vector<const Barrier*> inView;
        for (const Barrier& barrier : picture.scene.barriers) {
            const QRectF around = QRectF(view.toView(barrier.from), view.toView(barrier.to)).normalized();
            if (barrier.bend != 0 || around.adjusted(-2, -2, 2, 2).intersects(view.rect())) {
                inView.push_back(&barrier);
            }
        }
        painter.setPen(barrierPen(picture.theme.wall, inView.size(), 3));
        for (const Barrier* barrier : inView) {
            strokeBarrier(painter, view, *barrier);
        }
    }

    void paint(QPainter& painter, const Picture& picture) const override {
        const std::vector<Barrier>& barriers = picture.scene.barriers;
        const auto stroke = [&](std::span<const ObjectIndex> indices, const QColor& color, double width) {
            painter.setPen(barrierPen(color, indices.size(), width));
            for (const ObjectIndex index : indices) {
                strokeBarrier(painter, picture.view, barriers[index]);
            }
        };
        stroke(picture.selected(kindOf<Barrier>), picture.theme.accent, 4);
        stroke(picture.atFault.of(kindOf<Barrier>), picture.theme.fault, 3);
        if (picture.scene.view.labels && barriers.size() <= fewObjects) {
            for (const Barrier& barrier : barriers) {
                if (!barrier.name.empty()) {
                    drawBarrierName(painter, picture, barrier);
                }
            }
        }
    }

    void paintHandles(QPainter& painter, const Picture& picture) const override {
        for (const ObjectIndex index : picture.handled(kindOf<Barrier>)) {
            KindTable<Barrier>::forEachPoint(picture.scene.barriers[index], [&](Vec2 end) {
                drawCircle(painter, picture.view.toView(end), 4.5, QPen(picture.theme.accent, 2),
                           picture.theme.floor);
            });
        }
        if (const auto index = bendable(picture)) {
            const Barrier& barrier = picture.scene.barriers[*index];
            const QPointF handle = bendHandleOf(barrier, picture.view);
            painter.setPen(QPen(picture.theme.accent, 1.5, Qt::DotLine));
            drawClippedLine(painter, picture.view.toView(middleOf(barrier)), handle);
            drawDiamond(painter, handle, QPen(picture.theme.accent, 2), picture.theme.floor);
        }
    }

    Hit hitTest(const Picture& picture, QPointF pointer) const override {
        if (const auto index = bendable(picture);
            index && pixelsBetween(bendHandleOf(picture.scene.barriers[*index], picture.view), pointer) <=
                         hitTolerance + 2) {
            return {Hit::Rank::Handle,
                    Hit::Part::Handle,
                    {},
                    Qt::PointingHandCursor,
                    Gesture::tr(
                        "Drag to bend it into an arc. It snaps to a smooth join with what its ends lie on."),
                    grabbing<BendGesture>(*index)};
        }
        if (Hit end = hitBarrier(picture, pointer, picture.handled(kindOf<Barrier>));
            end.part == Hit::Part::Edge) {
            end.rank = Hit::Rank::Handle;
            return end;
        }
        return hitBarrier(picture, pointer, indexRange(0, picture.scene.barriers.size()));
    }

    std::unique_ptr<Tool> makeTool(Workspace& workspace, CanvasView& canvas) const override {
        return std::make_unique<BarrierTool>(workspace, canvas);
    }

    std::unique_ptr<Form> makeForm(Workspace& workspace) const override {
        return std::make_unique<BarrierForm>(workspace);
    }
};

} // namespace

const ObjectEditor& editorFor(KindTable<Barrier> /*table*/) {
    static const BarrierEditor editor;
    return editor;
}

} // namespace carom
