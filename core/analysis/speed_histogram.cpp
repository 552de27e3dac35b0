#include "core/analysis/speed_histogram.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace carom {

SpeedHistogram SpeedHistogram::reaching(double speed) {
    // No round speed then lies on an edge, where rounding would split balls that share it.
    constexpr double unit = std::numbers::sqrt2;
    int exponent = 0;
    std::frexp(std::isfinite(speed) ? speed / (unit * bins) : 0, &exponent);
    return {std::ldexp(unit, exponent)};
}

void SpeedHistogram::count(double speed) {
    ++counts[static_cast<std::size_t>(std::min(bins - 1.0, speed / binWidth))];
}

void SpeedHistogram::add(SpeedHistogram other) {
    if (other.binWidth > binWidth) {
        std::swap(*this, other);
    }
    for (std::size_t bin = 0; bin < bins && other.binWidth > 0; ++bin) {
        counts[static_cast<std::size_t>(static_cast<double>(bin) * (other.binWidth / binWidth))] +=
            other.counts[bin];
    }
}

} // namespace carom
