#include "ui/canvas/canvas_view.h"

#include "ui/canvas/backdrop.h"
#include "ui/canvas/overlays.h"
#include "ui/text/number_format.h"

#include <QGestureEvent>
#include <QGraphicsItem>
#include <QWheelEvent>

namespace carom {
namespace {

/// X11 does not always say so, but no wheel turns sideways or by such odd amounts.
bool comesFromTouchpad(const QWheelEvent& event) {
    return event.deviceType() == QInputDevice::DeviceType::TouchPad || event.phase() != Qt::NoScrollPhase ||
           event.angleDelta().x() != 0 || event.angleDelta().y() % 15 != 0;
}

} // namespace

class CanvasView::Layer : public QGraphicsItem {
public:
    Layer(const CanvasView& view, Painting painting) : view_(view), painting_(std::move(painting)) {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    QRectF boundingRect() const override { return {0, 0, 32'000, 32'000}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        if (view_.painting_ != nullptr) {
            painter->scale(view_.magnification_, view_.magnification_);
            painting_(*painter, *view_.painting_);
        }
    }

private:
    const CanvasView& view_;
    Painting painting_;
};

CanvasView::CanvasView(const Workspace& workspace) : workspace_(workspace) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setAcceptDrops(false);
    setMinimumSize(200, 150);
    setAccessibleName(tr("Canvas"));
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->grabGesture(Qt::PinchGesture);

    addLayer([this](QPainter& painter, const Picture& picture) { drawBalls(painter, picture); });
    addLayer(drawOverlays);

    const Document& document = workspace.document();
    connect(&document, &Document::changed, this, &CanvasView::followEdit);
    connect(&document, &Document::selectionChanged, this, &CanvasView::redraw);
    connect(&document, &Document::wasReset, this, [this] {
        fitToWindow();
        fitArrows();
    });
    connect(&workspace, &Workspace::referenceFrameChanged, this, &CanvasView::redraw);
    connect(&workspace, &Workspace::dragEnded, this, [this] { reviewScales(true); });
    connect(&workspace.playback(), &Playback::frameChanged, this, &CanvasView::followFrame);
    connect(&workspace.playback(), &Playback::playingChanged, this, &CanvasView::redraw);
    scales_ = Scales::of(workspace.scene());
}

void CanvasView::setRole(CanvasRole role) {
    role_ = role;
    redraw();
}

void CanvasView::setCoveredTop(int pixels) {
    coveredTop_ = pixels;
    redraw();
}

void CanvasView::setMagnification(double factor) {
    const double scale = mapping_.scale * std::exchange(magnification_, factor) / factor;
    fitting_ ? fitToWindow() : setMapping({mapping_.centre, scale, viewSize()});
}

void CanvasView::addLayer(Painting painting) {
    scene()->addItem(new Layer(*this, std::move(painting)));
}

Picture CanvasView::picture() const {
    return pictureOf(workspace_, mapping_, Theme::of(palette()), scales_, role_);
}

void CanvasView::redraw() {
    workspace_.playback().isPlaying() ? viewport()->update() : pacer_.request(); // Playing has its own pace.
}

void CanvasView::setScales(const Scales& scales) {
    scales_ = scales;
    redraw();
}

void CanvasView::lookAt(Vec2 centre, double scale) {
    fitting_ = false;
    setMapping({centre, scale, mapping_.size});
}

void CanvasView::zoom(double factor, QPointF about) {
    const carom::Box& box = workspace_.scene().box;
    const double side = std::max(box.width, box.height);
    const double least = std::min(mapping_.scale, (box.walls ? 24 : 1e-6) / side);
    const double scale = std::clamp(mapping_.scale * factor, least, 1e9 / side);
    const Vec2 anchor = mapping_.toWorld(about);
    lookAt(anchor + (mapping_.centre - anchor) * (mapping_.scale / scale), scale);
}

void CanvasView::pan(QPointF pixels) {
    lookAt(mapping_.centre - Vec2{pixels.x(), -pixels.y()} / mapping_.scale, mapping_.scale);
}

void CanvasView::fitToWindow() {
    fitting_ = true;
    fittedBox_ = workspace_.scene().box;
    const ViewMapping whole = ViewMapping::fitting(extentOf(workspace_), viewSize());
    wholeSceneScale_ = workspace_.isRecording()
                           ? whole.scale
                           : ViewMapping::fitting(extentOf(workspace_.scene(), {}), whole.size).scale;
    setMapping(whole);
}

bool CanvasView::bringIntoView(Vec2 centre, double radius) {
    const auto isSeen = [&] {
        // From deep inside a ball, all is one colour.
        return mapping_.rect().contains(mapping_.toView(centre)) &&
               radius * mapping_.scale < mapping_.size.width();
    };
    if (isSeen()) {
        return false;
    }
    if (fitting_) {
        fitToWindow(); // With no walls, that takes in the balls that have left the box.
        if (isSeen() && radius * mapping_.scale >= 4) {
            return true;
        }
    }
    const double largest = std::max(8.0, std::min(mapping_.size.width(), mapping_.size.height()) / 3);
    lookAt(centre, std::clamp(mapping_.scale, 8 / radius, largest / radius));
    return true;
}

void CanvasView::revealBall(Vec2 centre, double radius) {
    if (radius * mapping_.scale < 5) {
        lookAt(centre, 20 / radius);
    } else {
        bringIntoView(centre, radius);
    }
}

void CanvasView::paintEvent(QPaintEvent* event) {
    Picture now = picture();
    now.coveredTop = coveredTop_ / magnification_; // Not in `picture`, which exports use too.
    painting_ = &now;
    QGraphicsView::paintEvent(event);
    painting_ = nullptr;
    pacer_.restFromNow();
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    fitting_ ? fitToWindow() : setMapping({mapping_.centre, mapping_.scale, viewSize()});
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    if (comesFromTouchpad(*event) || !touchpadScroll_.hasExpired()) {
        touchpadScroll_.setRemainingTime(250);
    }
    if (touchpadScroll_.hasExpired() || event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(std::exp2(event->angleDelta().y() / 480.0), pixelAt(event->position()));
    } else {
        // Only where scrolling has phases are its pixels to be trusted.
        pan(pixelAt(event->phase() != Qt::NoScrollPhase ? QPointF(event->pixelDelta())
                                                        : QPointF(event->angleDelta()) / 2));
    }
    event->accept();
    emit steered();
}

bool CanvasView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) { // A touchpad.
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoom(std::max(0.1, 1 + gesture->value()), pixelAt(gesture->position()));
        } else if (gesture->gestureType() == Qt::PanNativeGesture) {
            pan(pixelAt(gesture->delta()));
        }
    } else if (event->type() == QEvent::Gesture) { // A touch screen.
        const auto* pinch =
            static_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture));
        emit pinched();
        if (pinch != nullptr && pinch->state() == Qt::GestureUpdated) {
            pan(pixelAt(pinch->centerPoint() - pinch->lastCenterPoint()));
            zoom(pinch->scaleFactor(), pixelAt(viewport()->mapFromGlobal(pinch->centerPoint())));
        }
    } else {
        return QGraphicsView::viewportEvent(event);
    }
    event->accept();
    emit steered();
    return true;
}

void CanvasView::drawBalls(QPainter& painter, const Picture& picture) {
    const qreal pixelRatio = devicePixelRatioF() * magnification_;
    if (picture.few) {
        countOf(picture.scene) - picture.scene.balls.size() <= fewObjects
            ? drawBackdrop(painter, picture)
            : crowd_.drawBackdropOnly(painter, picture, pixelRatio);
        drawBallShapes(painter, picture, *picture.few);
        drawOutlines(painter, picture);
    } else {
        crowd_.draw(painter, picture, pixelRatio);
    }
}

void CanvasView::followEdit(const SceneChange& change) {
    crowd_.follow(change, workspace_.scene());
    if (workspace_.isDragging()) {
        scales_.largestRadius = never;
    } else {
        if (fitting_ && fittedBox_ != workspace_.scene().box) {
            fitToWindow();
        }
        if (change.history || change.settings) {
            reviewScales(false);
        }
    }
    redraw();
}

void CanvasView::followFrame() {
    const Scene& scene = workspace_.scene();
    if (scene.view.followCentreOfMass && !scene.balls.empty() && !workspace_.isDragging() &&
        role_ != CanvasRole::Second) {
        lookAt(workspace_.readings().totals().centreOfMass, mapping_.scale);
    }
    redraw();
}

/// Arrows keep their scale through an edit that leaves the speeds as they were. They also keep it after a
/// drag while they stay readable: a tip that jumps from under the pointer would puzzle.
void CanvasView::reviewScales(bool afterDrag) {
    const Scales before = std::exchange(scales_, Scales::of(workspace_.scene()));
    const double ratio = before.arrowSeconds / arrowSecondsForZoom();
    const bool keeps =
        afterDrag ? ratio >= 0.04 && ratio <= 10 : before.fittingSeconds == scales_.fittingSeconds;
    if (role_ == CanvasRole::Second) {
        scales_.arrowSeconds = before.arrowSeconds;
    } else if (keeps && fittedSeconds_ > 0 && !workspace_.scene().view.arrowSeconds) {
        scales_.arrowSeconds = before.arrowSeconds;
        fittedSeconds_ = arrowSecondsForZoom();
    } else {
        fitArrows();
    }
    redraw();
}

double CanvasView::arrowSecondsForZoom() const {
    return roundUpNicely(scales_.fittingSeconds * (wholeSceneScale_ / mapping_.scale));
}

void CanvasView::fitArrows() {
    const Scene& scene = workspace_.scene();
    if (role_ == CanvasRole::Second) {
        return; // It takes the first canvas's.
    }
    fittedSeconds_ = scene.view.arrowSeconds ? 0 : arrowSecondsForZoom();
    scales_.arrowSeconds = scene.view.arrowSeconds.value_or(fittedSeconds_);
    // Among a few balls, arrows get up to two steps shorter if that brings every tip into view.
    constexpr std::size_t fewTips = 12;
    const Frame& frame = workspace_.frame();
    double seconds = fittedSeconds_;
    const auto staysInView = [&](const BallState& ball) {
        return !mapping_.rect().contains(mapping_.toView(ball.position)) ||
               mapping_.rect().contains(mapping_.toView(ball.position + ball.velocity * seconds));
    };
    for (int step = 0; step <= 2 && seconds > 0 && frame.balls.size() <= fewTips; ++step) {
        if (std::ranges::all_of(frame.balls, staysInView)) {
            scales_.arrowSeconds = seconds;
            break;
        }
        seconds = roundUpNicely(0.4 * seconds);
    }
    emit scalesChanged();
}

void CanvasView::setMapping(const ViewMapping& mapping) {
    if (mapping != mapping_) {
        mapping_ = mapping;
        if (!workspace_.isDragging() && arrowSecondsForZoom() != fittedSeconds_) {
            fitArrows();
        }
        redraw();
        emit mappingChanged();
    }
}

} // namespace carom
