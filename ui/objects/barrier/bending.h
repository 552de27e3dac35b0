#pragma once

#include "ui/tools/gesture.h"

namespace carom {

/// The point halfway along it.
Vec2 middleOf(const Barrier& barrier);

/// Its shape in pixels: two points if it is straight.
QPolygonF outlineOf(const Barrier& barrier, const ViewMapping& view);

/// Beside the middle, which is left for moving the barrier, and on the outside of a curve.
QPointF bendHandleOf(const Barrier& barrier, const ViewMapping& view);

/// Moves a barrier's middle sideways. It snaps to straight, to a tangent with what an end lies on, and to
/// steps of 15°.
class BendGesture : public Gesture {
public:
    BendGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectIndex barrier)
        : Gesture(workspace, canvas, press), index_(barrier) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    struct Tangent {
        double bend = 0;
        Vec2 end;
        Vec2 along;
    };

    void addTangents(Vec2 end, Vec2 along);

    ObjectIndex index_;
    Barrier held_;
    std::vector<Tangent> tangents_;
};

} // namespace carom
