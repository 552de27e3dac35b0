#pragma once

#include "ui/canvas/canvas_view.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace carom {

struct Pointer {
    QPointF pixel;
    Qt::KeyboardModifiers modifiers;
    bool snaps = true;

    bool addsToSelection() const { return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }
};

/// What a gesture shows beside the scene.
struct Feedback {
    std::vector<Guide> guides;
    QString readout;
    std::optional<QRectF> band;
    CanvasView::Painting ghost; ///< Of what a click would add.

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

    /// The button came up after a drag.
    virtual void finish() {}
    virtual void cancel() {}

    const Pointer& press() const { return press_; }

    /// The round value within a few pixels of `value`, if snapping is on. `perPixel` is in the value's unit.
    static double rounded(double value, double perPixel, const Pointer& pointer);

    /// Takes its place if there is no drag: a handle may lie about where the next object is to go.
    std::function<std::unique_ptr<Gesture>()> ifOnlyClicked;

protected:
    Vec2 worldAt(const Pointer& pointer) const { return canvas_.mapping().toWorld(pointer.pixel); }

    Workspace& workspace_;
    CanvasView& canvas_;
    Pointer press_;
};

/// A press on an object selects it, alone or, with Shift or Ctrl, as well.
class PickGesture : public Gesture {
public:
    PickGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectRef object);
    void click() override;

    static QString hint() {
        return Gesture::tr("Drag to move. Click to select, with Shift to select several. Delete removes.");
    }

protected:
    /// Opens a drag of the whole selection, and keeps that in `original_`.
    void beginMoving();

    /// As much of it as the walls allow.
    Vec2 allowedShift(Vec2 shift) const { return shiftWithinWalls(shift, bounds_, workspace_.scene().box); }

    void previewMoved(SceneObjects moved);

    ObjectIndex index_;
    SceneObjects original_;

private:
    bool isSelected() const;
    void select(bool keepsOthers, bool withThis);

    Kind kind_;
    bool wasSelected_;
    Bounds bounds_;
};

/// `picture` must outlive the result.
SnapContext snapContextOf(const Picture& picture, std::span<const BallIndex> ignored,
                          std::span<const ObjectIndex> ignoredBarriers = {});

} // namespace carom
