#include "core/authoring/random.h"

#include <array>
#include <numbers>

namespace carom {
namespace {

/// The natural logarithm from the series of atanh, as the last bit of std::log differs between C libraries.
double portableLog(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent) * std::numbers::sqrt2; // 0.71 to 1.41
    const double z = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int odd = 21; odd > 0; odd -= 2) {
        sum = sum * (z * z) + 1.0 / odd;
    }
    return 2 * z * sum + (exponent - 0.5) * std::numbers::ln2;
}

} // namespace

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
    std::swap(channels[2], channels[below(3)]);
    std::swap(channels[1], channels[below(2)]);
    return {channels[0], channels[1], channels[2]};
}

} // namespace carom
