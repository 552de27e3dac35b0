#pragma once

#include "core/scene/quantity.h"

#include <optional>
#include <string>

namespace carom {

struct TypedValue {
    std::optional<double> value; ///< Finite and in SI, but a Quantity::Angle is in degrees.
    std::string problem;         ///< Why there is no value, as a sentence.
};

/// Reads a number or arithmetic, and then a unit if there is one: "1,5", "150 g", "60/3.6", "1.5×10⁵ cm", "3
/// cos 30°". In "1,234" and "1.234" only `usualMark` counts as a decimal mark; the other is refused as
/// ambiguous.
TypedValue readArithmetic(std::string_view text, Quantity quantity, char usualMark = '.');

/// Also takes the kinetic energy of this mass, such as "5 MeV".
TypedValue readSpeedOrEnergy(std::string_view text, double mass, char usualMark = '.');

} // namespace carom
