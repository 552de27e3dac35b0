#include "core/authoring/random.h"

#include "core/base/portable_math.h"

#include <array>

namespace carom {

Vec2 Random::inDisk() {
    while (true) {
        const Vec2 point{uniform(-1, 1), uniform(-1, 1)};
        if (const double squared = squaredLength(point); squared > 0 && squared < 1) {
            return point;
        }
    }
}

Vec2 Random::gaussianPair() {
    // Marsaglia's polar method.
    const Vec2 point = inDisk();
    const double squared = squaredLength(point);
    return point * std::sqrt(2 * std::abs(portableLog(squared)) / squared);
}

Color Random::color() {
    const auto between = [this](std::uint64_t low, std::uint64_t high) {
        return static_cast<std::uint8_t>(low + below(high - low + 1));
    };
    std::array<std::uint8_t, 3> channels{between(20, 90), between(40, 220), between(180, 245)};
    std::swap(channels[2], channels[indexBelow(3)]);
    std::swap(channels[1], channels[indexBelow(2)]);
    return {channels[0], channels[1], channels[2]};
}

} // namespace carom
