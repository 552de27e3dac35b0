#pragma once

#include "ui/canvas/picture.h"

#include <QPainter>

namespace carom {

/// Each ball as a QPainter shape: for a few balls, and for export.
void drawBallShapes(QPainter& painter, const Picture& picture, std::span<const BallIndex> balls);

/// The balls of the compared rule.
void drawOutlines(QPainter& painter, const Picture& picture);

/// Draws the backdrop and any number of balls straight into pixels.
class CrowdPainter {
public:
    /// Call on every change to the scene.
    void follow(const SceneChange& change, const Scene& scene);

    void draw(QPainter& painter, const Picture& picture, qreal pixelRatio);

    /// From the image that is kept until the view or the settings change.
    void drawBackdropOnly(QPainter& painter, const Picture& picture, qreal pixelRatio);

private:
    /// What a ball looks like, packed tightly: reading the scene's own records would be the largest cost.
    struct Look {
        float radius = 0;
        QRgb color = 0;
    };

    struct BackdropKey {
        ViewMapping view;
        Theme theme;
        qreal pixelRatio = 0;

        friend bool operator==(const BackdropKey&, const BackdropKey&) = default;
    };

    static Look lookOf(const Ball& ball);
    void wipe();
    void show(QPainter& painter, const QImage& image) const;
    void refreshBackdrop(const Picture& picture, qreal pixelRatio, const QFont& font);

    /// `lookAt(k)` gives the k-th ball's index and look; `extra` pixels widen each.
    template <typename LookAt>
    void rasterise(const ViewMapping& view, const Frame& frame, std::size_t count, float extra,
                   LookAt lookAt);

    std::vector<Look> looks_;           ///< Empty until a crowd is drawn.
    std::span<const BallIndex> absent_; ///< From the frame that is being drawn.
    std::vector<BallIndex> pinned_;     ///< Sorted, and filled with `looks_`.
    BackdropKey backdropKey_;
    QImage backdrop_;
    std::vector<const uchar*> backdropRows_; ///< Equal rows share one, which then stays in the cache.
    QImage image_;
    QRect drawnOn_; ///< Elsewhere `image_` still equals the backdrop.
};

QColor fillOf(const Picture& picture, BallIndex ball);

/// For text and marks on the ball.
QColor inkOn(const Picture& picture, BallIndex ball);

} // namespace carom
