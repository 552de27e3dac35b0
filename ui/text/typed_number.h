#pragma once

#include "core/scene/quantity.h"
#include "ui/text/number_format.h"

#include <QString>

#include <optional>

namespace carom {

struct TypedNumber {
    std::optional<double> value; ///< Finite and in SI, but an angle is in degrees.
    QString problem;             ///< Why there is no value, as a sentence.
};

/// Reads a number or arithmetic, and then a unit if there is one: "1,5", "150 g", "60/3.6", "1.5×10⁵ cm", "3
/// cos 30°". In "1,234" and "1.234" only `usualMark` counts as a decimal mark; the other is refused as
/// ambiguous.
TypedNumber readTyped(const QString& text, Quantity quantity, char usualMark = decimalMark());

/// Also takes the kinetic energy of this mass, such as "5 MeV".
TypedNumber readTypedSpeed(const QString& text, double mass);

} // namespace carom
