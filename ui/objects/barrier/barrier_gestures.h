#pragma once

#include "ui/tools/gesture.h"

namespace carom {

/// What a click with the Barrier tool would do: add a link from `chainEnd`, or else begin at a point.
Feedback barrierAt(const Picture& picture, const Pointer& pointer, std::optional<Vec2> chainEnd);

/// A drag draws a barrier. A click carries on a chain; with none it selects the barrier `under` it, or begins
/// one.
class DrawBarrierGesture : public Gesture {
public:
    DrawBarrierGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press,
                       std::optional<Vec2> chainEnd, std::optional<ObjectIndex> under)
        : Gesture(workspace, canvas, press), chainEnd_(chainEnd), under_(under) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;
    void click() override;

    /// Once it is over: where a click would carry on the chain.
    std::optional<Vec2> chainEnd() const;

private:
    std::optional<Vec2> chainEnd_;
    std::optional<ObjectIndex> under_;
    InsertOrRemove addition_;
    bool begins_ = false; ///< It only set the first point of a chain.
};

/// Moves the selection by one of its barriers, either end of which snaps.
class MoveBarrierGesture : public PickGesture {
public:
    MoveBarrierGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectIndex barrier)
        : PickGesture(workspace, canvas, press, {kindOf<Barrier>, barrier}) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    Barrier held_;
};

/// Moves one end, and unless Shift is held, the ends that are joined to it.
class BarrierEndGesture : public PickGesture {
public:
    BarrierEndGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectIndex barrier,
                      Vec2 Barrier::*end)
        : PickGesture(workspace, canvas, press, {kindOf<Barrier>, barrier}), end_(end) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    Vec2 Barrier::*end_;
    Barrier held_;
    Replace joined_;
};

} // namespace carom
