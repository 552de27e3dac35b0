#include "ui/text/number_format.h"

#include <QLocale>

#include <atomic>

namespace carom {
namespace {

std::atomic<int> digitsOfResults = 3; ///< Exports read it on other threads.

/// So that 3.375 gives 3.38, on whichever side of it the last bit falls.
double nudged(double value, int digits) {
    return digits <= 10 && std::abs(value) < 1e300 ? value * (1 + 1e-13) : value;
}

QString localised(QString text) {
    text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e");
    return text.replace('.', decimalMark());
}

} // namespace

char decimalMark() {
    return QLocale().decimalPoint() == "," ? ',' : '.';
}

QString shownNumber(double value, int digits, double scale) {
    if (isRoundingError(value, scale)) {
        return QStringLiteral("0");
    }
    const QString text = QString::number(nudged(value, digits), 'g', digits);
    // 12000 reads better than 1.2e4.
    return localised(text.contains("e+") && std::abs(value) < 1e9 ? QString::number(value, 'f', 0) : text);
}

int shownDigits() {
    return digitsOfResults;
}

void setMoreDigits(bool more) {
    digitsOfResults = more ? 6 : 3;
}

QString figureText(double value, double scale, int digits) {
    if (isRoundingError(value, scale) || !std::isfinite(value)) {
        return shownNumber(value, digits, scale);
    }
    const QString rounded = QString::number(nudged(value, digits), 'e', digits - 1);
    const int exponent = rounded.section('e', 1).toInt();
    QString text = QString::number(rounded.toDouble(), 'f', std::clamp(digits - 1 - exponent, 0, 20));
    if (exponent < -3 || exponent > 5) {
        text = rounded.section('e', 0, 0) + QStringLiteral("×10");
        for (const QChar digit : QString::number(exponent)) {
            text += digit == '-' ? QChar(u'⁻') : QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
        }
    }
    return text.replace('-', u'−').replace('.', decimalMark());
}

QString signedFigure(double value, double scale, int digits) {
    return (value > 0 && !isRoundingError(value, scale) ? "+" : "") + figureText(value, scale, digits);
}

QString directionText(Vec2 vector, int digits) {
    const auto cleaned = [size = length(vector)](double part) {
        return isRoundingError(part, size) ? 0 : part;
    };
    return shownNumber(degreesOf({cleaned(vector.x), cleaned(vector.y)}), digits).replace('-', u'−') + u'°';
}

QString fullNumberText(double value) {
    const bool plain = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    return localised(QString::number(value, plain ? 'f' : 'g', QLocale::FloatingPointShortest));
}

QString vectorText(Vec2 value, int digits, double scale) {
    scale = std::max(scale, length(value));
    return QStringLiteral("(%1%2 %3)")
        .arg(shownNumber(value.x, digits, scale), decimalMark() == ',' ? ";" : ",",
             shownNumber(value.y, digits, scale));
}

double nearestMultiple(double value, double step) {
    const double steps = std::round(value / step) + 0.0; // Adding 0 turns -0 into 0.
    return step < 1 ? steps / std::round(1 / step) : steps * step;
}

} // namespace carom
