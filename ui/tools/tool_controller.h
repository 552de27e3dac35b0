#pragma once

#include "ui/tools/instruments.h"
#include "ui/tools/tool.h"

class QContextMenuEvent;
class QKeyEvent;
class QMouseEvent;

namespace carom {

/// Hands the canvas's mouse and key events to the tool in use and to its gesture, and draws their feedback.
class ToolController : public QObject {
    Q_OBJECT

public:
    ToolController(Workspace& workspace, CanvasView& canvas);

    /// Select, one for each kind of object, and Pan.
    const std::vector<std::unique_ptr<Tool>>& all() const { return tools_; }
    const Tool& tool() const { return *tool_; }

    /// By the name in its caption.
    void setTool(const QString& name);
    void setSnapping(bool on) { snapping_ = on; }

    /// Before an audience no stray click adds a ball: Select is in use, and it ignores double clicks.
    void setPresenting(bool on);

    Instruments& instruments() { return instruments_; }

    /// For the status bar: what the mouse would do now.
    QString hint() const;

signals:
    void toolChanged();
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
    void openContextMenu(const QContextMenuEvent& event);
    Hit hitAt(QPointF pixel);
    Tool& selectTool() const { return *tools_.front(); }
    Tool& ballTool() const { return *tools_[1]; }
    void use(Tool& tool);
    void useToolForNewScene();
    bool interrupt();
    void cancel();
    void dropGesture();
    void show(Feedback feedback);

    Workspace& workspace_;
    CanvasView& canvas_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
    Instruments instruments_;
    bool isPresenting_ = false;
    bool snapping_ = true;
    QString hoverHint_;
    /// Shared, so that it outlives a call in which the workspace ends its drag.
    std::shared_ptr<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton;
    bool dragging_ = false;
    QPointF pointer_;
    Feedback feedback_;
};

} // namespace carom
