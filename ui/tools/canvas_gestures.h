#pragma once

#include "ui/tools/gesture.h"

class QKeyEvent;

namespace carom {

/// A rubber band selects the objects whose points it holds, and what hangs on its balls; a click selects
/// nothing.
class BandGesture : public Gesture {
public:
    BandGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press);
    Feedback drag(const Pointer& pointer) override;
    void click() override;
    void cancel() override;

private:
    Selection before_;
};

class PanGesture : public Gesture {
public:
    using Gesture::Gesture;
    Feedback drag(const Pointer& pointer) override;

private:
    QPointF last_ = press_.pixel;
};

/// Drags one or two sides of the box. A wall stops at the balls.
class BorderGesture : public Gesture {
public:
    BorderGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, Qt::Edges edges);
    void begin() override;
    Feedback drag(const Pointer& pointer) override;
    void cancel() override;

private:
    Qt::Edges edges_;
    ViewMapping view_;
    SceneSettings settings_;
    std::vector<BallState> states_;
    Replace others_; ///< All objects but the balls.
    std::optional<Bounds> occupied_;
};

/// An arrow key moves the selection, or with none the view.
void nudge(Workspace& workspace, CanvasView& canvas, Vec2 way, const QKeyEvent& key);

} // namespace carom
