#pragma once

#include "ui/canvas/canvas_view.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace carom {

struct Pointer {
    QPointF pixel;
    Qt::KeyboardModifiers modifiers;
    bool snaps = true;
};

/// What a gesture shows beside the scene.
struct Feedback {
    std::vector<Guide> guides;
    QString readout;
    std::optional<QRectF> band;
    std::optional<Ball> ghost;

    bool isEmpty() const { return guides.empty() && readout.isEmpty() && !band && !ghost; }
};

/// One press of a mouse button, from down to up. A gesture that edits opens a drag on the workspace; the
/// controller commits or cancels it.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    Gesture(Workspace& workspace, CanvasView& canvas, const Pointer& press)
        : workspace_(workspace), canvas_(canvas), press_(press) {}
    virtual ~Gesture() = default;

    /// The pointer has moved far enough to make this a drag; `drag` follows.
    virtual void begin() {}
    virtual Feedback drag(const Pointer& pointer) = 0;

    /// The button came up with no drag.
    virtual void click() {}
    virtual void cancel() {}

    const Pointer& press() const { return press_; }

protected:
    Vec2 worldAt(const Pointer& pointer) const { return canvas_.mapping().toWorld(pointer.pixel); }

    /// The round value within a few pixels of `value`, if snapping is on. `perPixel` is in the value's unit.
    static double rounded(double value, double perPixel, const Pointer& pointer);

    Workspace& workspace_;
    CanvasView& canvas_;
    Pointer press_;
};

/// `picture` must outlive the result.
SnapContext snapContextOf(const Picture& picture, std::span<const BallIndex> ignored);

/// The radii that the limits allow in this box.
double clampRadius(double radius, const Box& box);

} // namespace carom
