#include "ui/canvas/view_mapping.h"

#include "core/scene/kinds.h"
#include "ui/text/number_format.h"

namespace carom {

double ViewMapping::gridStep() const {
    return roundUpNicely(38 / scale);
}

ViewMapping ViewMapping::fitting(const Bounds& bounds, QSizeF size) {
    const QSizeF room = (size - QSizeF(84, 52)).expandedTo({16, 16});
    const Vec2 extent = bounds.high - bounds.low;
    const double scale = std::min(room.width() / extent.x, room.height() / extent.y);
    return {bounds.centre() - Vec2{8, 5} / scale, scale, size};
}

Bounds extentOf(const Scene& scene, const Frame& frame) {
    Bounds bounds{{}, {scene.box.width, scene.box.height}};
    for (std::size_t i = 0; i < frame.balls.size() && !scene.box.walls; ++i) {
        bounds.include(frame.balls[i].position, scene.balls[i].radius);
    }
    // A floor that stands for an endless one must not shrink all else to a dot.
    const double most = 10 * std::max(scene.box.width, scene.box.height);
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        if constexpr (!std::is_same_v<Object, Ball>) {
            for (const Object& object : scene.*table.list) {
                table.forEachPoint(object, [&](Vec2 point) {
                    bounds.include({std::clamp(point.x, -most, most), std::clamp(point.y, -most, most)}, 0);
                });
            }
        }
    });
    return bounds;
}

} // namespace carom
