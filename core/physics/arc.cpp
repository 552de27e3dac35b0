#include "core/physics/arc.h"

namespace carom {

Vec2 unitAt(double angle) {
    // Taylor's series, by Horner's rule.
    Vec2 sum{1, 1};
    for (int power = 26; power > 0; power -= 2) {
        sum = {1 - sum.x * angle * angle / (power * (power - 1)),
               1 - sum.y * angle * angle / (power * (power + 1))};
    }
    return {sum.x, sum.y * angle};
}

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
