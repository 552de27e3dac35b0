#include "core/physics/arc.h"

#include "core/base/portable_math.h"

namespace carom {

// With c the chord and b the bend:  radius = c / (2 sin(b / 2)),  sagitta = c tan(b / 4) / 2
std::optional<Arc> arcOf(const Barrier& barrier) {
    if (std::abs(barrier.bend) < leastBend) {
        return std::nullopt;
    }
    const Vec2 from = barrier.bend > 0 ? barrier.from : barrier.to;
    const Vec2 to = barrier.bend > 0 ? barrier.to : barrier.from;
    const auto [cosine, sine] = unitAt(std::abs(barrier.bend) / 4);
    const Vec2 inwards = perpendicular(to - from) / 2;
    const Vec2 halfway = (from + to) / 2;
    return Arc{halfway + inwards * ((cosine - sine) * (cosine + sine) / (2 * sine * cosine)),
               length(inwards) / (2 * sine * cosine), from, halfway - inwards * (sine / cosine), to};
}

} // namespace carom
