#pragma once

#include "core/physics/flight.h"

#include <array>

namespace carom::piecewise {

/// Of a velocity's Taylor series. Order 12 takes three times as many pieces.
inline constexpr int order = 16;

/// Coefficients by the power of time. A position has one more than a velocity.
template <typename Value>
using SeriesOf = std::array<Value, order + 2>;
using Series = SeriesOf<double>;
using Path = SeriesOf<Vec2>;

/// Horner's rule.
template <typename Coefficients>
auto valueAt(const Coefficients& series, int degree, double time) {
    auto sum = series[degree];
    while (degree-- > 0) {
        sum = sum * time + series[degree];
    }
    return sum;
}

template <typename Value>
Value slopeAt(const SeriesOf<Value>& series, int degree, double time) {
    Value sum{};
    for (; degree > 0; --degree) {
        sum = sum * time + series[degree] * degree;
    }
    return sum;
}

/// From 0 to `time`.
template <typename Value>
Value integralTo(const SeriesOf<Value>& series, int degree, double time) {
    Value sum{};
    for (; degree >= 0; --degree) {
        sum = (sum + series[degree] / (degree + 1)) * time;
    }
    return sum;
}

/// The coefficient of one power in a product.
inline double productAt(const Series& a, const Series& b, int power) {
    double sum = 0;
    for (int j = 0; j <= power; ++j) {
        sum += a[j] * b[power - j];
    }
    return sum;
}

/// The same path, with its time counted from `time`.
Path shifted(Path path, int degree, double time);

/// The length and direction of a vector, power by power. From length^2 = v . v and length direction = v.
struct Polar {
    Path vector{};
    Series length{};
    Path direction{};

    /// The lower powers must have been given.
    void extend(int power, Vec2 coefficient);
};

/// A quantity whose zero is an event. It has room for the square of a path.
struct Polynomial {
    std::array<double, 2 * order + 3> coefficients{};
    int degree = 0;

    double& operator[](int power) { return coefficients[power]; }
    double at(double time) const { return valueAt(coefficients, degree, time); }
};

Polynomial squaredLengthOf(const Path& path, int degree);

/// The first time up to `span` at which it is 0 or less, or `never`. By Bernstein subdivision, then
/// bisection.
double firstRoot(const Polynomial& polynomial, double span);

/// The first time at which it has passed 0, or its start if that is lower, by `hair`.
double firstPassing(Polynomial polynomial, double span, double hair);

/// The same, but backed up to the zero. Without that, each grazing bounce would sink by a hair.
double firstCrossing(const Polynomial& polynomial, double span, double hair);

/// A time on a run's clock, in two doubles, so that a short piece still counts late in a long run.
struct Instant {
    double high = 0;
    double low = 0;

    Instant after(double wait) const;
    double since(Instant earlier) const { return (high - earlier.high) + (low - earlier.low); }

    friend auto operator<=>(const Instant&, const Instant&) = default;
};

} // namespace carom::piecewise
