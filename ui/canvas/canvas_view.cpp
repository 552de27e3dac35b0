#include "ui/canvas/canvas_view.h"

#include "ui/canvas/backdrop.h"
#include "ui/canvas/fixture_painter.h"
#include "ui/canvas/overlays.h"

#include <QGraphicsItem>
#include <QWheelEvent>

namespace carom {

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

CanvasView::CanvasView(const Workspace& workspace, QWidget* parent)
    : QGraphicsView(parent), workspace_(workspace) {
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

    addLayer([this](QPainter& painter, const Picture& picture) { drawBalls(painter, picture); });
    addLayer(drawOverlays);

    const auto redraw = [this] { viewport()->update(); };
    const Document& document = workspace.document();
    connect(&document, &Document::changed, this, &CanvasView::followEdit);
    connect(&document, &Document::selectionChanged, this, redraw);
    connect(&document, &Document::wasReset, this, [this] {
        scales_ = idealScales_;
        fitToWindow();
    });
    connect(&workspace, &Workspace::referenceFrameChanged, this, redraw);
    connect(&workspace, &Workspace::dragEnded, this, &CanvasView::reviewScales);
    connect(&workspace.playback(), &Playback::frameChanged, this, &CanvasView::followFrame);
    connect(&workspace.playback(), &Playback::playingChanged, this, redraw);
    scales_ = idealScales_ = Scales::of(workspace.scene());
}

void CanvasView::setRole(CanvasRole role) {
    role_ = role;
    viewport()->update();
}

void CanvasView::setCoveredTop(int pixels) {
    coveredTop_ = pixels;
    viewport()->update();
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
    setMapping(ViewMapping::fitting(extentOf(workspace_), viewSize()));
}

void CanvasView::reveal(Vec2 point) {
    if (!mapping_.rect().contains(mapping_.toView(point))) {
        lookAt(point, mapping_.scale);
    }
}

void CanvasView::revealBall(Vec2 centre, double radius) {
    radius* mapping_.scale < 5 ? lookAt(centre, 20 / radius) : reveal(centre);
}

void CanvasView::paintEvent(QPaintEvent* event) {
    Picture now = picture();
    now.coveredTop = coveredTop_ / magnification_; // Not in `picture`, which exports use too.
    painting_ = &now;
    QGraphicsView::paintEvent(event);
    painting_ = nullptr;
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    fitting_ ? fitToWindow() : setMapping({mapping_.centre, mapping_.scale, viewSize()});
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    zoom(std::exp2(event->angleDelta().y() / 480.0), pixelAt(event->position()));
    event->accept();
    emit zoomedByWheel();
}

void CanvasView::drawBalls(QPainter& painter, const Picture& picture) {
    const qreal pixelRatio = devicePixelRatioF() * magnification_;
    if (picture.few) {
        picture.scene.barriers.size() <= fewBarriers ? drawBackdrop(painter, picture)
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
        if (change.history) {
            reviewScales();
        }
        if (fitting_ && fittedBox_ != workspace_.scene().box) {
            fitToWindow();
        }
    }
    viewport()->update();
}

void CanvasView::followFrame() {
    const Scene& scene = workspace_.scene();
    if (scene.view.followCentreOfMass && !scene.balls.empty() && !workspace_.isDragging() &&
        role_ != CanvasRole::Second) {
        lookAt(workspace_.readings().totals().centreOfMass, mapping_.scale);
    }
    viewport()->update();
}

/// Arrows keep their scale while they stay readable: a tip that jumps after a drag would puzzle.
void CanvasView::reviewScales() {
    idealScales_ = Scales::of(workspace_.scene());
    const double arrowSeconds = scales_.arrowSeconds;
    scales_ = idealScales_;
    if (std::exchange(scaledGravity_, workspace_.scene().gravity) != workspace_.scene().gravity) {
        return; // All speeds to come are others now.
    }
    if (const double ratio = arrowSeconds / scales_.arrowSeconds; ratio >= 0.04 && ratio <= 10) {
        scales_.arrowSeconds = arrowSeconds;
    }
}

void CanvasView::setMapping(const ViewMapping& mapping) {
    if (mapping != mapping_) {
        mapping_ = mapping;
        viewport()->update();
        emit mappingChanged();
    }
}

} // namespace carom
