#include "core/base/angles.h"

#include "core/base/portable_math.h"

#include <numbers>

namespace carom {

double degreesOf(Vec2 vector) {
    return std::atan2(vector.y + 0.0, vector.x + 0.0) * 180 / std::numbers::pi;
}

Vec2 unitAtDegrees(double degrees) {
    int quarters = 0;
    const double rest = std::remquo(degrees, 90.0, &quarters);
    Vec2 unit = unitAt(rest * std::numbers::pi / 180);
    if (std::abs(rest) == 45) {
        unit.y = std::copysign(unit.x, rest);
    }
    for (int turn = 0; turn < (quarters & 3); ++turn) {
        unit = perpendicular(unit);
    }
    return unit + Vec2{};
}

} // namespace carom
