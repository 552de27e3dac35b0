#include "ui/tools/tool_controller.h"

#include "core/scene/limits.h"
#include "ui/theme/shapes.h"
#include "ui/tools/ball_gestures.h"
#include "ui/tools/barrier_gestures.h"
#include "ui/tools/canvas_gestures.h"
#include "ui/tools/feedback_painter.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace carom {
namespace {

constexpr double dragThreshold = 4; ///< px

Qt::CursorShape resizeCursor(QPointF outward) {
    const double x = std::abs(outward.x());
    const double y = std::abs(outward.y());
    if (x > 2.4 * y || y > 2.4 * x) {
        return x > y ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return outward.x() * outward.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

Qt::CursorShape cursorFor(const Hit& hit, const Picture& picture, QPointF pointer) {
    const auto along = [&hit](Qt::Edge high, Qt::Edge low) {
        return hit.edges.testFlag(high) ? 1.0 : (hit.edges.testFlag(low) ? -1.0 : 0.0);
    };
    switch (hit.part) {
    case Hit::Part::Body:
    case Hit::Part::Barrier:
        return Qt::SizeAllCursor;
    case Hit::Part::Rim:
        return resizeCursor(pointer - picture.centreOf(hit.ball));
    case Hit::Part::Border:
        return resizeCursor({along(Qt::RightEdge, Qt::LeftEdge), along(Qt::BottomEdge, Qt::TopEdge)});
    case Hit::Part::Nothing:
        return Qt::ArrowCursor;
    default:
        return Qt::PointingHandCursor;
    }
}

bool canPlaceAt(const Picture& picture, QPointF pointer) {
    const Box& box = picture.scene.box;
    return !picture.isRecorded && (!box.walls || picture.view.rectOf(box).contains(pointer));
}

/// Whether a ball placed here would overlap no other.
bool hasRoomAt(const Picture& picture, const Pointer& pointer) {
    const Ball ghost = *placementAt(picture, pointer).ghost;
    for (BallIndex i = 0; i < picture.scene.balls.size(); ++i) {
        const double reach = ghost.radius + picture.scene.balls[i].radius;
        if (length(picture.frame.balls[i].position - ghost.position) < reach * (1 - limits::touching)) {
            return false;
        }
    }
    return true;
}

} // namespace

ToolController::ToolController(Workspace& workspace, CanvasView& canvas)
    : QObject(&canvas), workspace_(workspace), canvas_(canvas) {
    canvas.viewport()->setMouseTracking(true);
    canvas.viewport()->installEventFilter(this);
    canvas.installEventFilter(this);
    canvas.addLayer([this](QPainter& painter, const Picture& picture) {
        drawFeedback(painter, picture, feedback_, pointer_);
    });
    connect(&canvas, &CanvasView::pinched, this, [this] {
        if (gesture_) {
            cancel(); // The first finger came as a press of the mouse.
        }
    });
    connect(&workspace, &Workspace::dragEnded, this, &ToolController::dropGesture);
    connect(&workspace.playback(), &Playback::playingChanged, this, &ToolController::endChain);
    connect(&workspace.document().undoStack(), &QUndoStack::indexChanged, this, &ToolController::endChain);
    connect(&workspace.playback(), &Playback::recordingChanged, this, &ToolController::endChain);
    connect(&workspace.document(), &Document::wasReset, this, &ToolController::endChain);
    connect(&workspace.document(), &Document::changed, this, [this](const SceneChange& change) {
        if (change.objectCount && !workspace_.isDragging()) {
            dropGesture(); // It may hold the index of a thing that has gone.
        }
    });
}

void ToolController::setTool(Tool tool) {
    tool_ = tool;
    canvas_.viewport()->setCursor(tool == Tool::Pan ? Qt::OpenHandCursor : Qt::ArrowCursor);
    endChain();
}

QString ToolController::hint() const {
    if (dragging_ && workspace_.isDragging()) {
        return tr("Hold Ctrl or Alt to stop snapping. Esc cancels.");
    }
    if (workspace_.isRecording()) {
        return tr("Space plays the recording, and C runs the exact rule from this frame. To edit, choose "
                  "Scene > Use This Moment as Start.");
    }
    if (tool_ == Tool::Place && workspace_.playback().isPlaying()) {
        return tr("Click or press Space to pause.");
    }
    switch (hovered_) {
    case Hit::Part::BarrierEnd:
        return tr("Drag to move this end. Ends that are joined follow, unless you hold Shift.");
    case Hit::Part::Barrier:
    case Hit::Part::Body:
        return tr("Drag to move. Click to select, with Shift to select several. Delete removes.");
    case Hit::Part::Rim:
        return tr("Drag the rim to resize the ball.");
    case Hit::Part::VelocityHandle:
        return tr("Drag to set the velocity. Drop it on the centre to stop the ball.");
    case Hit::Part::AimHandle:
        return tr("Drag the way in which the struck ball is to leave. The aim follows.");
    case Hit::Part::ContactAhead:
        return tr("Click to go to this collision.");
    case Hit::Part::Border:
        return tr("Drag the border to resize the box.");
    case Hit::Part::Nothing:
        break;
    }
    if (tool_ == Tool::Pan) {
        return tr("Drag to pan. The wheel zooms.");
    }
    if (tool_ == Tool::Barrier) {
        return chainEnd_ ? tr("Click to draw on from the last point, or drag for a separate barrier. Esc "
                              "ends the chain.")
                         : tr("Drag to draw a barrier, or click from point to point.");
    }
    return tool_ == Tool::Place ? tr("Click to place a ball, or drag to size it; then drag its round handle "
                                     "for a velocity. Space plays.")
                                : tr("Click a ball or drag around several to select. Double-click places a "
                                     "ball. Space plays.");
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
        hovered_ = Hit::Part::Nothing;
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
    clickPassesHandle_ = false;
    if (event.button() == Qt::MiddleButton || tool_ == Tool::Pan) {
        gesture_ = std::make_unique<PanGesture>(workspace_, canvas_, pointer);
    } else {
        gesture_ = gestureFor(pointer, event.type() == QEvent::MouseButtonDblClick);
    }
    button_ = event.button();
}

std::unique_ptr<Gesture> ToolController::gestureFor(const Pointer& pointer, bool doubleClick) {
    const bool mayPlace = tool_ == Tool::Place || (doubleClick && tool_ == Tool::Select);
    if (mayPlace && workspace_.playback().isPlaying()) {
        workspace_.playback().pause();
        return nullptr;
    }
    const Picture picture = canvas_.picture();
    const Hit hit = hitTest(picture, pointer.pixel);
    if (drawsBarrierAt(hit, pointer)) {
        return std::make_unique<DrawBarrierGesture>(
            workspace_, canvas_, pointer, chainEnd_,
            hit.part == Hit::Part::Barrier ? std::optional(hit.barrier) : std::nullopt);
    }
    const bool places =
        mayPlace && !pointer.modifiers.testFlag(Qt::ShiftModifier) && canPlaceAt(picture, pointer.pixel);
    switch (hit.part) {
    case Hit::Part::Body:
        return std::make_unique<MoveGesture>(workspace_, canvas_, pointer, hit.ball);
    case Hit::Part::Rim:
        return std::make_unique<ResizeGesture>(workspace_, canvas_, pointer, hit.ball);
    case Hit::Part::VelocityHandle:
        clickPassesHandle_ = places && hasRoomAt(picture, pointer);
        return std::make_unique<VelocityGesture>(workspace_, canvas_, pointer, hit.ball);
    case Hit::Part::AimHandle:
        clickPassesHandle_ = places && hasRoomAt(picture, pointer);
        return std::make_unique<AimGesture>(workspace_, canvas_, pointer, *picture.strike());
    case Hit::Part::Border:
        return std::make_unique<BorderGesture>(workspace_, canvas_, pointer, hit.edges);
    case Hit::Part::Barrier:
        return std::make_unique<MoveBarrierGesture>(workspace_, canvas_, pointer, hit.barrier);
    case Hit::Part::BarrierEnd:
        clickPassesHandle_ = tool_ == Tool::Barrier && !pointer.addsToSelection();
        return std::make_unique<BarrierEndGesture>(workspace_, canvas_, pointer, hit.barrier, hit.end);
    case Hit::Part::ContactAhead:
        workspace_.playback().seekCollision(hit.collision);
        return nullptr;
    case Hit::Part::Nothing:
        break;
    }
    if (places) {
        return std::make_unique<PlaceGesture>(workspace_, canvas_, pointer);
    }
    return std::make_unique<BandGesture>(workspace_, canvas_, pointer);
}

bool ToolController::drawsBarrierAt(const Hit& hit, const Pointer& pointer) const {
    if (tool_ != Tool::Barrier || workspace_.isRecording() || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        return false;
    }
    return hit.isOnBarrier()
               ? !std::ranges::binary_search(workspace_.selectedObjects().of(kindOf<Barrier>), hit.barrier)
               : hit.part != Hit::Part::Body && hit.part != Hit::Part::VelocityHandle;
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
    if (!dragging_ && clickPassesHandle_ && tool_ == Tool::Barrier) {
        gesture_ = std::make_shared<DrawBarrierGesture>(workspace_, canvas_, gesture_->press(), chainEnd_,
                                                        std::nullopt);
    } else if (!dragging_ && clickPassesHandle_) {
        gesture_ = std::make_shared<PlaceGesture>(workspace_, canvas_, gesture_->press());
    }
    const std::shared_ptr<Gesture> gesture = gesture_;
    if (!dragging_) {
        gesture->click();
    }
    workspace_.commitDrag();
    if (button_ == Qt::LeftButton) {
        chainEnd_ = gesture->chainEnd();
    }
    dropGesture();
    hover(pointerOf(event));
}

void ToolController::hover(const Pointer& pointer) {
    if (tool_ == Tool::Pan) {
        return;
    }
    const Picture picture = canvas_.picture();
    Hit hit = hitTest(picture, pointer.pixel);
    if (drawsBarrierAt(hit, pointer)) {
        hit = {};
        canvas_.viewport()->setCursor(Qt::CrossCursor);
        show(barrierAt(picture, pointer, chainEnd_));
    } else {
        canvas_.viewport()->setCursor(cursorFor(hit, picture, pointer.pixel));
        const bool previews = tool_ == Tool::Place && hit.part == Hit::Part::Nothing && picture.few &&
                              !workspace_.playback().isPlaying() && canPlaceAt(picture, pointer.pixel);
        show(previews ? placementAt(picture, pointer) : Feedback());
    }
    if (std::exchange(hovered_, hit.part) != hit.part) {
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
        nudge({event.key() == Qt::Key_Left ? -1.0 : 1.0, 0}, event);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudge({0, event.key() == Qt::Key_Down ? -1.0 : 1.0}, event);
        return true;
    default:
        return false;
    }
}

void ToolController::nudge(Vec2 way, const QKeyEvent& event) {
    if (workspace_.selectedObjects().empty()) {
        canvas_.pan(QPointF(-way.x, way.y) * 40);
        return;
    }
    const double step =
        canvas_.mapping().gridStep() / (event.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10);
    const Box box = workspace_.scene().box;
    workspace_.editSelection(
        tr("Nudge"),
        [&](SceneObjects& objects) {
            shift(objects, shiftWithinWalls(way * step, boundsIn(box, objects), box));
        },
        event.isAutoRepeat());
}

void ToolController::openContextMenu(const QContextMenuEvent& event) {
    if (gesture_) {
        return;
    }
    if (chainEnd_) {
        endChain();
        return;
    }
    const Hit hit = event.reason() == QContextMenuEvent::Mouse
                        ? hitTest(canvas_.picture(), canvas_.pixelAt(event.pos()))
                        : Hit();
    if ((hit.part == Hit::Part::Body || hit.part == Hit::Part::Rim) &&
        !workspace_.document().isSelected(hit.ball)) {
        workspace_.document().select({hit.ball});
    } else if (hit.isOnBarrier() &&
               !std::ranges::binary_search(workspace_.selectedObjects().of(kindOf<Barrier>), hit.barrier)) {
        workspace_.document().selectObjects({kindOf<Barrier>, {hit.barrier}});
    }
    show({});
    emit contextMenuWanted(event.globalPos());
}

void ToolController::cancel() {
    if (gesture_) {
        gesture_->cancel();
        workspace_.cancelDrag();
        dropGesture();
    } else if (chainEnd_) {
        endChain();
    } else if (workspace_.playback().isSeeking()) {
        workspace_.playback().cancelSeek();
    } else {
        workspace_.document().select({});
    }
}

void ToolController::endChain() {
    chainEnd_.reset();
    show({});
    emit hintChanged();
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
