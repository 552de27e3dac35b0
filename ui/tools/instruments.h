#pragma once

#include "ui/tools/hit_test.h"

namespace carom {

/// A ruler and a protractor that lie on the canvas. They are no part of the scene.
class Instruments {
    Q_DECLARE_TR_FUNCTIONS(Instruments)

public:
    enum Which : std::uint8_t { Ruler, Protractor };

    /// In metres. The ruler's two ends; the protractor's vertex, and then the tips of its two arms.
    using Points = std::vector<Vec2>;

    explicit Instruments(CanvasView& canvas) : canvas_(canvas) {}

    /// It comes up in the upper part of the view, where it seldom hides a ball.
    void setShown(Which which, bool shown);
    bool isShown(Which which) const { return isShown_[which]; }

    /// For a new scene, in which they might lie out of sight.
    void forgetPlaces() { points_ = {}; }

    /// Only while it is shown.
    Points& pointsOf(Which which);

    /// The length, or the angle between the arms.
    QString readingOf(Which which);

    Hit hitTest(const Picture& picture, QPointF pointer);
    void draw(QPainter& painter, const Picture& picture);

private:
    void drawRuler(QPainter& painter, const Picture& picture);
    void drawProtractor(QPainter& painter, const Picture& picture);

    CanvasView& canvas_;
    std::array<bool, 2> isShown_{};
    std::array<Points, 2> points_; ///< Empty until they are first needed.
};

} // namespace carom
