#include "ui/text/number_format.h"

#include <QLocale>

namespace carom {
namespace {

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
    const QString text = QString::number(value, 'g', digits);
    // 12000 reads better than 1.2e4.
    return localised(text.contains("e+") && std::abs(value) < 1e9 ? QString::number(value, 'f', 0) : text);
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

double roundUpNicely(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= value * (1 - 1e-12)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

double nearestMultiple(double value, double step) {
    const double steps = std::round(value / step) + 0.0; // Adding 0 turns -0 into 0.
    return step < 1 ? steps / std::round(1 / step) : steps * step;
}

} // namespace carom
