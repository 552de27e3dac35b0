#include "core/base/portable_math.h"

#include <algorithm>
#include <cstdint>
#include <numbers>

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

double portableLog(double value) {
    // The series of atanh.
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent) * std::numbers::sqrt2; // 0.71 to 1.41
    const double z = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int odd = 21; odd > 0; odd -= 2) {
        sum = sum * (z * z) + 1.0 / odd;
    }
    return 2 * z * sum + (exponent - 0.5) * std::numbers::ln2;
}

double portablePower(double base, double exponent) {
    // Each binary digit of the exponent stands for a repeated square or square root, which IEEE 754 fixes.
    double whole = 0;
    double fraction = std::modf(std::min(0x1p62, std::abs(exponent)), &whole);
    double product = 1;
    double factor = base;
    for (auto digits = static_cast<std::uint64_t>(whole); digits > 0; digits /= 2) {
        product *= digits % 2 == 1 ? factor : 1;
        factor *= factor;
    }
    factor = base;
    while (fraction > 0) {
        factor = std::sqrt(factor);
        fraction = std::modf(2 * fraction, &whole);
        product *= whole == 1 ? factor : 1;
    }
    return exponent < 0 ? 1 / product : product;
}

} // namespace carom
