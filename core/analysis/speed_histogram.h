#pragma once

#include <array>
#include <cstddef>

namespace carom {

/// Counts per bin of speed, from 0. Widths differ by powers of two, so any two histograms add up exactly.
struct SpeedHistogram {
    static constexpr std::size_t bins = 48;

    double binWidth = 0; ///< m/s; 0 while it is empty.
    std::array<double, bins> counts{};

    /// Empty, with the narrowest bins that hold this speed.
    static SpeedHistogram reaching(double speed);

    void count(double speed);
    void add(SpeedHistogram other);

    friend bool operator==(const SpeedHistogram&, const SpeedHistogram&) = default;
};

} // namespace carom
