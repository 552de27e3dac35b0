#include "ui/canvas/view_mapping.h"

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
    for (const Barrier& barrier : scene.barriers) {
        for (const Vec2 end : {barrier.from, barrier.to}) {
            bounds.include({std::clamp(end.x, -most, most), std::clamp(end.y, -most, most)}, 0);
        }
    }
    return bounds;
}

} // namespace carom
