#pragma once

#include "ui/canvas/ball_painter.h"
#include "ui/playback/pacer.h"

#include <QGraphicsView>

namespace carom {

/// Shows the workspace. The graphics scene is in viewport pixels and holds one item per layer; zoom and pan
/// live in a ViewMapping, so that no scale of scene can overflow Qt's own transforms.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    using Painting = std::function<void(QPainter&, const Picture&)>;

    explicit CanvasView(const Workspace& workspace);

    void setRole(CanvasRole role);

    /// The height of whatever lies over the top edge, in pixels.
    void setCoveredTop(int pixels);

    /// Draws type and strokes this much larger. The mapping's pixels, and the tools', grow with them.
    void setMagnification(double factor);
    QPointF pixelAt(QPointF inViewport) const { return inViewport / magnification_; }

    /// On top of the layers so far.
    void addLayer(Painting painting);

    Picture picture() const;

    /// Soon, but no more often than a screen can show.
    void redraw();

    const ViewMapping& mapping() const { return mapping_; }
    void lookAt(Vec2 centre, double scale);
    void zoom(double factor, QPointF about);
    void pan(QPointF pixels);

    /// Keeps fitting as the view is resized, until the user zooms or pans.
    void fitToWindow();
    bool isFitting() const { return fitting_; }

    /// Moves the view, if it must, so that this ball is seen in it. Tells whether it did.
    bool bringIntoView(Vec2 centre, double radius);

    /// Also zooms in, if a ball of this radius is too small to make out.
    void revealBall(Vec2 centre, double radius);

    const Scales& scales() const { return scales_; }
    void setScales(const Scales& scales);

signals:
    void mappingChanged();
    void scalesChanged();
    /// By the wheel or by fingers.
    void steered();
    void pinched();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Layer;

    void drawBalls(QPainter& painter, const Picture& picture);
    void followEdit(const SceneChange& change);
    void followFrame();
    void reviewScales(bool afterDrag);
    void fitArrows();
    double arrowSecondsForZoom() const;
    QSizeF viewSize() const { return QSizeF(viewport()->size()) / magnification_; }
    void setMapping(const ViewMapping& mapping);

    const Workspace& workspace_;
    CanvasRole role_ = CanvasRole::WithOutlines;
    ViewMapping mapping_;
    int coveredTop_ = 0;
    double magnification_ = 1;
    bool fitting_ = true;
    carom::Box fittedBox_;
    Scales scales_;
    double fittedSeconds_ =
        0; ///< `arrowSecondsForZoom` when the arrows were last looked at; 0 if set by hand.
    double wholeSceneScale_ = mapping_.scale; ///< Of the view when it last fitted the scene.
    QDeadlineTimer touchpadScroll_{0};        ///< Runs while wheel events are taken to come from fingers.
    Pacer pacer_{this, 10, [this] { viewport()->update(); }};
    CrowdPainter crowd_;
    const Picture* painting_ = nullptr; ///< Only during paintEvent.
};

} // namespace carom
