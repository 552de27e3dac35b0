#pragma once

#include "core/scene/quantity.h"

#include <optional>
#include <string_view>

namespace carom {

/// One of it is `factor * 10^exponent` in SI, or for an angle in degrees. The power of ten is kept apart, so
/// that 12.3 cm gives the very bits of 0.123 m.
struct Unit {
    int exponent = 0;
    double factor = 1;

    friend bool operator==(Unit, Unit) = default;
};

/// Reads what follows a column's name: "(cm)", "[m/s]", "in g", "/ m s^-1". No text at all means SI.
std::optional<Unit> parseUnit(std::string_view text, Quantity quantity);

/// A few that `parseUnit` knows, for messages.
std::string_view unitExamples(Quantity quantity);

} // namespace carom
