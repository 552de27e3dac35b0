#pragma once

#include "core/physics/frame.h"
#include "ui/workspace/arrange.h"

#include <QRectF>

namespace carom {

/// The one place where metres become pixels and y flips.
struct ViewMapping {
    Vec2 centre;       ///< The world point in the middle of the view.
    double scale = 50; ///< Pixels per metre.
    QSizeF size;

    QPointF toView(Vec2 point) const {
        return {size.width() / 2 + (point.x - centre.x) * scale,
                size.height() / 2 - (point.y - centre.y) * scale};
    }

    Vec2 toWorld(QPointF point) const {
        return {centre.x + (point.x() - size.width() / 2) / scale,
                centre.y - (point.y() - size.height() / 2) / scale};
    }

    QPointF toViewVector(Vec2 vector) const { return {vector.x * scale, -vector.y * scale}; }
    QRectF rectOf(const Box& box) const { return {toView({0, box.height}), toView({box.width, 0})}; }
    QRectF rect() const { return {QPointF(), size}; }

    /// The distance between grid lines, m.
    double gridStep() const;

    /// Shows all of `bounds`, with room for the rulers.
    static ViewMapping fitting(const Bounds& bounds, QSizeF size);

    friend bool operator==(const ViewMapping&, const ViewMapping&) = default;
};

/// The box and the objects, but the balls only if its walls are off.
Bounds extentOf(const Scene& scene, const Frame& frame);

} // namespace carom
