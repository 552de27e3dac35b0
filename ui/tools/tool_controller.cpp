#include "ui/tools/tool_controller.h"

#include "ui/objects/object_editor.h"
#include "ui/theme/shapes.h"
#include "ui/tools/canvas_gestures.h"
#include "ui/tools/feedback_painter.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace carom {
namespace {

constexpr double dragThreshold = 4; ///< px

} // namespace

ToolController::ToolController(Workspace& workspace, CanvasView& canvas)
    : QObject(&canvas), workspace_(workspace), canvas_(canvas), instruments_(canvas) {
    tools_.push_back(std::make_unique<SelectTool>(workspace, canvas));
    forEachEditor([&](const ObjectEditor& editor) { tools_.push_back(editor.makeTool(workspace, canvas)); });
    tools_.push_back(std::make_unique<PanTool>(workspace, canvas));
    tool_ = &selectTool();
    setPresenting(false);
    useToolForNewScene();

    canvas.viewport()->setMouseTracking(true);
    canvas.viewport()->installEventFilter(this);
    canvas.installEventFilter(this);
    canvas.addLayer([this](QPainter& painter, const Picture& picture) {
        instruments_.draw(painter, picture);
        drawFeedback(painter, picture, feedback_, pointer_);
    });
    connect(&canvas, &CanvasView::pinched, this, [this] {
        if (gesture_) {
            cancel(); // The first finger came as a press of the mouse.
        }
    });
    connect(&workspace, &Workspace::dragEnded, this, &ToolController::dropGesture);
    connect(&workspace.playback(), &Playback::playingChanged, this, &ToolController::interrupt);
    connect(&workspace.document().undoStack(), &QUndoStack::indexChanged, this, &ToolController::interrupt);
    connect(&workspace.playback(), &Playback::recordingChanged, this, &ToolController::interrupt);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        instruments_.forgetPlaces();
        useToolForNewScene();
    });
    connect(&workspace.document(), &Document::changed, this, [this](const SceneChange& change) {
        if (change.objectCount && !workspace_.isDragging()) {
            dropGesture(); // It may hold the index of an object that has gone.
        }
    });
}

void ToolController::setTool(const QString& name) {
    for (const std::unique_ptr<Tool>& tool : tools_) {
        if (tool->caption().name == name) {
            use(*tool);
        }
    }
}

void ToolController::setPresenting(bool on) {
    isPresenting_ = on;
    static_cast<SelectTool&>(selectTool()).handDoubleClicksTo(on ? nullptr : &ballTool());
    if (on) {
        use(selectTool());
    }
    emit hintChanged();
}

void ToolController::use(Tool& tool) {
    std::exchange(tool_, &tool)->interrupt();
    canvas_.viewport()->setCursor(Qt::ArrowCursor);
    hoverHint_.clear();
    interrupt();
    emit toolChanged();
}

/// An empty box is there to be filled, and any other scene to be looked at.
void ToolController::useToolForNewScene() {
    use(countOf(workspace_.scene()) == 0 && !isPresenting_ ? ballTool() : selectTool());
}

QString ToolController::hint() const {
    if (dragging_ && workspace_.isDragging()) {
        return tr("Hold Ctrl or Alt to stop snapping. Esc cancels.");
    }
    if (workspace_.isRecording()) {
        return tr("Space plays the recording, and C runs the exact rule from this frame. To edit, choose "
                  "Scene > Use This Moment as Start.");
    }
    return hoverHint_.isEmpty() || workspace_.playback().isPlaying() ? tool_->hint() : hoverHint_;
}

bool ToolController::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        openContextMenu(*static_cast<QContextMenuEvent*>(event));
        return true;
    }
    if (watched == &canvas_) {
        return event->type() == QEvent::KeyPress && pressKey(*static_cast<QKeyEvent*>(event));
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Leave:
        hoverHint_.clear();
        show({});
        emit hintChanged();
        return false;
    default:
        return false;
    }
}

Pointer ToolController::pointerOf(const QMouseEvent& event) const {
    return {canvas_.pixelAt(event.position()), event.modifiers(),
            snapping_ && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)};
}

void ToolController::press(const QMouseEvent& event) {
    if (gesture_ || (event.button() != Qt::LeftButton && event.button() != Qt::MiddleButton)) {
        return;
    }
    canvas_.setFocus(Qt::MouseFocusReason);
    const Pointer pointer = pointerOf(event);
    show({});
    if (event.button() == Qt::MiddleButton) {
        gesture_ = std::make_unique<PanGesture>(workspace_, canvas_, pointer);
    } else if (event.type() == QEvent::MouseButtonDblClick) {
        gesture_ = tool_->doubleClick(pointer, hitAt(pointer.pixel));
    } else {
        gesture_ = tool_->press(pointer, hitAt(pointer.pixel));
    }
    button_ = event.button();
}

Hit ToolController::hitAt(QPointF pixel) {
    const Picture picture = canvas_.picture();
    Hit instrument = instruments_.hitTest(picture, pixel);
    Hit object = hitTest(picture, pixel);
    return instrument.rank >= object.rank ? instrument : object;
}

void ToolController::move(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    pointer_ = pointer.pixel;
    const std::shared_ptr<Gesture> gesture = gesture_;
    if (!gesture) {
        hover(pointer);
        return;
    }
    if (!dragging_ && pixelsBetween(pointer.pixel, gesture->press().pixel) >= dragThreshold) {
        dragging_ = true;
        gesture->begin();
        emit hintChanged();
    }
    if (dragging_) {
        show(gesture->drag(pointer));
    }
}

void ToolController::release(const QMouseEvent& event) {
    if (!gesture_ || event.button() != button_) {
        return;
    }
    if (const auto replacement = gesture_->ifOnlyClicked; replacement && !dragging_) {
        gesture_ = replacement();
    }
    const std::shared_ptr<Gesture> gesture = gesture_;
    dragging_ ? gesture->finish() : gesture->click();
    workspace_.commitDrag();
    if (button_ == Qt::LeftButton) {
        tool_->released(*gesture);
    }
    dropGesture();
    hover(pointerOf(event));
}

void ToolController::hover(const Pointer& pointer) {
    Tool::Hover hover = tool_->hover(pointer, hitAt(pointer.pixel));
    canvas_.viewport()->setCursor(hover.cursor);
    show(std::move(hover.feedback));
    if (std::exchange(hoverHint_, hover.hint) != hover.hint) {
        emit hintChanged();
    }
}

bool ToolController::pressKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Escape:
        cancel();
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        nudge(workspace_, canvas_, {event.key() == Qt::Key_Left ? -1.0 : 1.0, 0}, event);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudge(workspace_, canvas_, {0, event.key() == Qt::Key_Down ? -1.0 : 1.0}, event);
        return true;
    default:
        return false;
    }
}

void ToolController::openContextMenu(const QContextMenuEvent& event) {
    if (gesture_ || interrupt()) {
        return;
    }
    const Hit hit = event.reason() == QContextMenuEvent::Mouse ? hitAt(canvas_.pixelAt(event.pos())) : Hit();
    if (hit.object && !workspace_.selectedObjects().contains(*hit.object)) {
        workspace_.document().selectObjects(Selection(*hit.object));
    }
    emit contextMenuWanted(event.globalPos());
}

void ToolController::cancel() {
    if (gesture_ || workspace_.isDragging()) {
        if (gesture_) {
            gesture_->cancel();
        }
        workspace_.cancelDrag();
        dropGesture();
    } else if (!interrupt()) {
        workspace_.playback().isSeeking() ? workspace_.playback().cancelSeek()
                                          : workspace_.document().select({});
    }
}

bool ToolController::interrupt() {
    const bool wasUnderWay = tool_->interrupt();
    show({});
    emit hintChanged();
    return wasUnderWay;
}

void ToolController::dropGesture() {
    gesture_.reset();
    dragging_ = false;
    show({});
    emit hintChanged();
}

void ToolController::show(Feedback feedback) {
    if (!feedback.isEmpty() || !feedback_.isEmpty()) {
        feedback_ = std::move(feedback);
        canvas_.redraw();
    }
}

} // namespace carom
