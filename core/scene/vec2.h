#pragma once

#include <cmath>

namespace carom {

/// A point or vector in the plane; y points up.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// An axis, as the member of Vec2 that lies along it.
using Axis = double Vec2::*;

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double k) {
    return {a.x * k, a.y * k};
}
constexpr Vec2 operator*(double k, Vec2 a) {
    return a * k;
}
constexpr Vec2 operator/(Vec2 a, double k) {
    return {a.x / k, a.y / k};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr double squaredLength(Vec2 a) {
    return dot(a, a);
}

/// A quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

/// Not std::hypot, whose last bit differs between C libraries.
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// The unit vector along `a`; along x when `a` is zero.
inline Vec2 direction(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{1, 0};
}

inline bool isFinite(Vec2 a) {
    return std::isfinite(a.x) && std::isfinite(a.y);
}

} // namespace carom
