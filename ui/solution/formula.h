#pragma once

#include <QPainter>

#include <vector>

namespace carom {

/// A part of a formula. Lone letters are variables, and are set in italics.
struct Term {
    QString text;
    QString denominator; ///< Makes it a fraction.
    QString unit;
};

/// Terms with "=" between them.
using Formula = std::vector<Term>;

/// On one line, with fractions as "(a) / (b)".
QString plainText(const Formula& formula);

/// With the painter's pen and the size of its font, breaking before a "=" where it must. Returns its height.
double drawFormula(QPainter& painter, const Formula& formula, QPointF topLeft, double width);

} // namespace carom
