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

} // namespace carom
