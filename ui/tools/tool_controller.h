#pragma once

#include "ui/tools/gesture.h"
#include "ui/tools/hit_test.h"

class QContextMenuEvent;
class QKeyEvent;
class QMouseEvent;

namespace carom {

/// What a press on empty space does. What is there can be dragged with any tool but Pan.
enum class Tool : std::uint8_t { Place, Barrier, Select, Pan };

/// Turns the canvas's mouse and key events into gestures, and draws their feedback.
class ToolController : public QObject {
    Q_OBJECT

public:
    ToolController(Workspace& workspace, CanvasView& canvas);

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    void setSnapping(bool on) { snapping_ = on; }

    /// For the status bar: what the mouse would do now.
    QString hint() const;

signals:
    void hintChanged();
    void contextMenuWanted(QPoint globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void hover(const Pointer& pointer);
    bool pressKey(const QKeyEvent& event);
    void nudge(Vec2 way, const QKeyEvent& event);
    void openContextMenu(const QContextMenuEvent& event);
    std::unique_ptr<Gesture> gestureFor(const Pointer& pointer, bool doubleClick);
    bool drawsBarrierAt(const Hit& hit, const Pointer& pointer) const;
    void endChain();
    void cancel();
    void dropGesture();
    void show(Feedback feedback);

    Workspace& workspace_;
    CanvasView& canvas_;
    Tool tool_ = Tool::Place;
    bool snapping_ = true;
    Hit::Part hovered_ = Hit::Part::Nothing;
    /// Shared, so that it outlives a call in which the workspace ends its drag.
    std::shared_ptr<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton;
    bool dragging_ = false;
    bool clickPassesHandle_ = false; ///< A handle lies about where the next ball or barrier goes.
    std::optional<Vec2> chainEnd_;   ///< A click with the Barrier tool draws on from here.
    QPointF pointer_;
    Feedback feedback_;
};

} // namespace carom
