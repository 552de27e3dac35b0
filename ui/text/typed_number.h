#pragma once

#include "core/io/text/arithmetic_text.h"
#include "ui/text/number_format.h"

#include <QString>

#include <optional>

namespace carom {

struct TypedNumber {
    std::optional<double> value; ///< Finite and in SI, but an angle is in degrees.
    QString problem;             ///< Why there is no value, as a sentence.
};

/// `readArithmetic`, with the user's decimal mark.
inline TypedNumber readTyped(const QString& text, Quantity quantity, char usualMark = decimalMark()) {
    const TypedValue read = readArithmetic(text.toStdString(), quantity, usualMark);
    return {read.value, QString::fromStdString(read.problem)};
}

inline TypedNumber readTypedSpeed(const QString& text, double mass) {
    const TypedValue read = readSpeedOrEnergy(text.toStdString(), mass, decimalMark());
    return {read.value, QString::fromStdString(read.problem)};
}

} // namespace carom
