#include "ui/solution/formula.h"

#include <QRegularExpression>

#include <optional>
#include <span>

namespace carom {
namespace {

class Typesetter {
public:
    explicit Typesetter(QPainter& painter) : painter_(painter), upright_(painter.font()) {
        upright_.setFamilies({"DejaVu Serif", "Cambria", "serif"});
        upright_.setBold(false);
        italic_ = upright_;
        italic_.setItalic(true);
    }

    double lineHeight() const { return QFontMetricsF(upright_).height(); }

    double widthOf(const Term& term) const {
        const double bar = term.denominator.isEmpty() ? 0 : lineHeight() / 2;
        return std::max(set(term.text), set(term.denominator)) + bar +
               QFontMetricsF(upright_).horizontalAdvance(unitOf(term));
    }

    /// `place` is at its left end, at the height of a fraction's bar.
    void draw(const Term& term, QPointF place) const {
        const double toBaseline = QFontMetricsF(upright_).xHeight() * 0.6;
        const double width = widthOf({term.text, term.denominator});
        if (term.denominator.isEmpty()) {
            set(term.text, place + QPointF(0, toBaseline));
        } else {
            const double rise = 0.6 * lineHeight();
            set(term.text, place + QPointF((width - set(term.text)) / 2, toBaseline - rise));
            set(term.denominator, place + QPointF((width - set(term.denominator)) / 2, toBaseline + rise));
            painter_.drawLine(place, place + QPointF(width, 0));
        }
        painter_.setFont(upright_);
        painter_.drawText(place + QPointF(width, toBaseline), unitOf(term));
    }

private:
    static QString unitOf(const Term& term) { return term.unit.isEmpty() ? QString() : ' ' + term.unit; }

    /// Returns the width, and draws the text if there is a baseline.
    double set(const QString& text, std::optional<QPointF> baseline = {}) const {
        static const QRegularExpression run(R"((\p{L}(?!\p{L}))|\p{L}+|\P{L}+)");
        double width = 0;
        for (const QRegularExpressionMatch& match : run.globalMatch(text)) {
            const QFont& font = match.capturedLength(1) > 0 ? italic_ : upright_;
            if (baseline) {
                painter_.setFont(font);
                painter_.drawText(*baseline + QPointF(width, 0), match.captured());
            }
            width += QFontMetricsF(font).horizontalAdvance(match.captured());
        }
        return width;
    }

    QPainter& painter_;
    QFont upright_;
    QFont italic_;
};

} // namespace

QString plainText(const Formula& formula) {
    QStringList terms;
    for (const Term& term : formula) {
        const QString value = term.denominator.isEmpty()
                                  ? term.text
                                  : QStringLiteral("(%1) / (%2)").arg(term.text, term.denominator);
        terms << (term.unit.isEmpty() ? value : value + ' ' + term.unit);
    }
    return terms.join(" = ");
}

double drawFormula(QPainter& painter, const Formula& formula, QPointF topLeft, double width) {
    painter.save();
    const Typesetter type(painter);
    const Term equals{" = "};
    const double indent = type.widthOf(formula.front());
    std::vector<std::vector<Term>> lines{{formula.front()}};
    double used = indent;
    for (const Term& term : std::span(formula).subspan(1)) {
        const double needed = type.widthOf(equals) + type.widthOf(term);
        if (used + needed > width && used > indent) {
            lines.emplace_back();
            used = indent;
        }
        lines.back().insert(lines.back().end(), {equals, term});
        used += needed;
    }
    double height = 0;
    for (const std::vector<Term>& line : lines) {
        const bool hasFraction =
            std::ranges::any_of(line, [](const Term& term) { return !term.denominator.isEmpty(); });
        const double room = type.lineHeight() * (hasFraction ? 2.5 : 1.35);
        QPointF place = topLeft + QPointF(height > 0 ? indent : 0, std::round(height + room / 2) + 0.5);
        for (const Term& term : line) {
            type.draw(term, place);
            place.rx() += type.widthOf(term);
        }
        height += room;
    }
    painter.restore();
    return height;
}

} // namespace carom
