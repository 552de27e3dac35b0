#pragma once

#include <cmath>
#include <initializer_list>

namespace carom {

/// The least of 1, 2 or 5 times a power of ten that is at least `value`.
inline double roundUpNicely(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= value * (1 - 1e-12)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

/// To this many significant digits. Beyond the powers of ten that a double holds exactly, it stays as it is.
inline double roundedToDigits(double value, int digits) {
    const double places = digits - 1 - std::floor(std::log10(std::abs(value)));
    if (!(std::abs(places) <= 22)) {
        return value;
    }
    const double power = std::pow(10.0, std::abs(places));
    return places >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

} // namespace carom
