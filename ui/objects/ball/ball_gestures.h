#pragma once

#include "ui/tools/gesture.h"
#include "ui/workspace/link_fitting.h"

namespace carom {

struct Placement {
    Ball ball;
    std::vector<Guide> guides;
};

/// The ball that a click at `pointer` would add: as large as the last one, snapped, and inside the walls.
Placement placementAt(const Picture& picture, const Pointer& pointer);

/// A click adds a ball; a drag also sizes it.
class PlaceGesture : public Gesture {
public:
    PlaceGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press);
    Feedback drag(const Pointer& pointer) override;

private:
    Ball ball_;
    BallIndex index_;
};

class BallGesture : public PickGesture {
public:
    BallGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, BallIndex ball)
        : PickGesture(workspace, canvas, press, {kindOf<Ball>, ball}) {}

protected:
    void beginEditing(const QString& name, EditOf kind);

    Ball ball_; ///< As it was on screen when the drag began.
};

/// Moves the selection, which stops at the walls.
class MoveGesture : public BallGesture {
public:
    using BallGesture::BallGesture;
    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    std::optional<Tether> tether_; ///< It swings on this.
};

class VelocityGesture : public BallGesture {
public:
    using BallGesture::BallGesture;
    void begin() override;
    Feedback drag(const Pointer& pointer) override;
};

/// Drags the way in which the struck ball is to leave, and turns the striking ball to suit.
class AimGesture : public BallGesture {
public:
    AimGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, const Strike& strike)
        : BallGesture(workspace, canvas, press, strike.cue), struck_(strike.struck) {}
    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    CollisionSide struck_;
};

class ResizeGesture : public BallGesture {
public:
    using BallGesture::BallGesture;
    void begin() override;
    Feedback drag(const Pointer& pointer) override;
};

} // namespace carom
