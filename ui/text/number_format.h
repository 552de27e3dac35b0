#pragma once

#include "core/base/angles.h"
#include "core/base/round_numbers.h"

#include <QString>

namespace carom {

inline bool isRoundingError(double value, double scale) {
    return std::abs(value) <= 1e-11 * scale;
}

/// The locale's: a comma, or else a point.
char decimalMark();

/// With at most `digits` significant digits, or as a whole number under a billion, in the user's locale.
/// Anything within rounding of zero, judged against `scale`, shows as 0.
QString shownNumber(double value, int digits = 6, double scale = 0);

/// The significant figures of results: three, or six once the user has asked for more.
int shownDigits();
void setMoreDigits(bool more);

/// A result as a textbook prints it: "3.00", "−0.750", "6.63×10⁻²⁶". Zero is "0".
QString figureText(double value, double scale = 0, int digits = shownDigits());

/// The same with "+" too, for motion on a line.
QString signedFigure(double value, double scale = 0, int digits = shownDigits());

/// Of a vector that is not zero, such as "−30°".
QString directionText(Vec2 vector, int digits = shownDigits());

/// The fewest digits that read back as the same bits: 20000, not 2e4.
QString fullNumberText(double value);

/// "(x, y)", or "(x; y)" where the comma is the decimal mark.
QString vectorText(Vec2 value, int digits = 6, double scale = 0);

/// The multiple of a step from `roundUpNicely` that is nearest to `value`, as a user would type it: 0.3, not
/// 0.30000000000000004.
double nearestMultiple(double value, double step);

} // namespace carom
