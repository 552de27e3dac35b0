#pragma once

#include <cstdint>
#include <string_view>

namespace carom {

/// What a number measures. Each is in SI, but an Angle is in degrees, and a Rotation in radians.
enum class Quantity : std::uint8_t {
    Length,
    Speed,
    Mass,
    Time,
    Angle,
    Rotation,
    Spin,
    Acceleration,
    Plain,
    Count, ///< A whole number of 0 or more.
    Energy,
    MomentumX,
    MomentumY,
    Impulse,
    Force,
    Stiffness
};

/// Such as "m/s"; empty where there is none.
std::string_view unitSymbol(Quantity quantity);

} // namespace carom
