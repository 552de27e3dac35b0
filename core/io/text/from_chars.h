#pragma once

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <concepts>

namespace carom {

/// std::from_chars, which libc++ lacks for doubles. Infinity and NaN are out of range.
inline std::from_chars_result fromChars(const char* first, const char* last, double& value) {
    const auto [end, error] = fast_float::from_chars(first, last, value);
    if (error == std::errc{} && !std::isnormal(value)) {
        const char* exponent = std::find_if(first, end, [](char sign) { return sign == 'e' || sign == 'E'; });
        const auto isSignificant = [](char digit) { return digit >= '1' && digit <= '9'; };
        if (!std::isfinite(value) || (value == 0 && std::any_of(first, exponent, isSignificant))) {
            return {end, std::errc::result_out_of_range};
        }
    }
    return {end, error};
}

std::from_chars_result fromChars(const char* first, const char* last, std::integral auto& value) {
    return std::from_chars(first, last, value);
}

} // namespace carom
