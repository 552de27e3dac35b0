#pragma once

#include "core/scene/vec2.h"

#include <algorithm>
#include <vector>

namespace carom::audit {

/// How many standard deviations make a difference certain, also among millions of rows.
inline constexpr double certain = 6;

/// The median length of a vector whose two parts are standard normal.
inline constexpr double medianOfUnitNoise = 1.177;

/// The standard deviation of rounding to whole units.
inline constexpr double roundingNoise = 0.29;

/// The size of a figure, for where single precision will do.
inline float asFloat(double value) {
    return static_cast<float>(std::min(std::abs(value), 1e30));
}

constexpr double squared(double value) {
    return value * value;
}

/// 0 if there are none.
inline double median(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

template <typename Items, typename Measure>
double medianOf(const Items& items, Measure measure) {
    std::vector<double> values;
    values.reserve(items.size());
    for (const auto& item : items) {
        values.push_back(measure(item));
    }
    return median(std::move(values));
}

/// The median distance from the median.
inline double spreadOf(const std::vector<double>& values) {
    return medianOf(values, [middle = median(values)](double value) { return std::abs(value - middle); });
}

/// How far along the way from `from` to `to`, 0 to 1, the origin is nearest.
inline double nearestShare(Vec2 from, Vec2 to) {
    const double share = dot(from, from - to) / squaredLength(to - from);
    return share > 0 ? std::min(share, 1.0) : 0;
}

inline double nearestDistance(Vec2 from, Vec2 to) {
    return length(from + nearestShare(from, to) * (to - from));
}

} // namespace carom::audit
