#pragma once

#include "core/scene/vec2.h"

// The last bit of std::sin and the like differs between C libraries. These have the same bits everywhere.
namespace carom {

/// The cosine and sine of an angle of up to pi / 2 in size.
Vec2 unitAt(double angle);

/// The natural logarithm.
double portableLog(double value);

/// For a base above 0. Good to a few units in the last place.
double portablePower(double base, double exponent);

} // namespace carom
