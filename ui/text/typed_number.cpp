#include "ui/text/typed_number.h"

#include "core/base/phrase.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <numbers>

#include <muParser.h>

namespace carom {
namespace {

struct Refusal {
    QString reason;
};

/// One typed text. Its steps throw Refusal.
class Typing {
    Q_DECLARE_TR_FUNCTIONS(Typing)

public:
    Typing(const QString& text, Quantity quantity, char usualMark)
        : text_(text.trimmed()), quantity_(quantity),
          usualMark_(quantity == Quantity::Count ? '\0' : usualMark) {}

    double value() {
        split();
        const double bare = evaluate();
        const Unit unit = readUnit();
        if (isSum_ && unit != Unit{}) {
            throw Refusal{
                tr("“%1” is ambiguous: the unit could belong to the last term or to all. Put the sum "
                   "in brackets.")
                    .arg(text_)};
        }
        // As text, so that the unit gives the very bits that it gives in a table.
        std::string digits;
        appendNumber(digits, bare);
        const double result = number(digits, '.', unit);
        if (quantity_ == Quantity::Count && (result < 0 || result >= 1e15 || result != std::floor(result))) {
            throw Refusal{tr("“%1” is not a whole number of 0 or more, with at most 15 digits.").arg(text_)};
        }
        return result;
    }

private:
    [[noreturn]] void refuseAsNoNumber() const {
        throw Refusal{tr("“%1” is not a number, or arithmetic such as 60/3.6, 2*pi or sqrt(2).").arg(text_)};
    }

    double number(const std::string& digits, char usualMark, Unit unit = {}) const {
        const LoneNumber read = readLoneNumber(digits, usualMark, unit);
        const QString shown = QString::fromStdString(digits).trimmed();
        switch (read.fault) {
        case LoneNumber::Fault::None:
            return read.value;
        case LoneNumber::Fault::OutOfRange:
            throw Refusal{tr("“%1” is too large or too small for a number.").arg(text_)};
        case LoneNumber::Fault::Ambiguous:
            throw Refusal{tr("“%1” is ambiguous: type %2 for thousands, or %3 for a decimal.")
                              .arg(shown, QString(shown).remove(',').remove('.'), shown + '0')};
        default:
            refuseAsNoNumber();
        }
    }

    /// Spells the arithmetic as muParser wants it. What follows it is the unit.
    void split() {
        static const QRegularExpression token(
            R"(\s*(?:([0-9.,][0-9.,'’\s]*(?:e[-+]?[0-9]+)?)|(?:pi|sqrt)(?!\pL)|[-+*/^()]))",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
        QString rest = QString::fromStdString(narrowed(text_.toStdString()));
        rest.replace(u'−', '-').replace(u'–', '-').replace(u'×', '*').replace(u'÷', '/').replace(u'π', "pi");
        int depth = 0;
        for (bool followsValue = false;;) {
            const auto match = token.match(rest, 0, QRegularExpression::NormalMatch,
                                           QRegularExpression::AnchorAtOffsetMatchOption);
            if (!match.hasMatch()) {
                break;
            }
            const std::string word = match.captured().trimmed().toLower().toStdString();
            const bool isDigits = match.capturedLength(1) > 0;
            if (isDigits) {
                appendNumber(formula_.append(1, ' '), number(word, usualMark_));
            } else {
                formula_ += word == "pi" || word == "sqrt" ? ' ' + word : word;
            }
            depth += static_cast<int>(word == "(") - static_cast<int>(word == ")");
            isSum_ = isSum_ || (depth == 0 && followsValue && (word == "+" || word == "-"));
            followsValue = isDigits || word == "pi" || word == ")";
            rest.remove(0, match.capturedLength());
        }
        unit_ = rest.trimmed();
        if (!unit_.isEmpty() && !unit_.front().isLetter() && unit_ != u'°') {
            refuseAsNoNumber();
        }
    }

    double evaluate() const {
        double result = 0;
        try {
            mu::Parser parser;
            parser.DefineConst("pi", std::numbers::pi);
            parser.SetExpr(formula_);
            result = parser.Eval();
        } catch (const mu::ParserError&) {
            refuseAsNoNumber();
        }
        if (!std::isfinite(result)) {
            throw Refusal{tr("“%1” has no finite value.").arg(text_)};
        }
        return result;
    }

    Unit readUnit() const {
        switch (quantity_) {
        case Quantity::Length:
            return unitOr(tr("“%1” is not a unit of length, such as %2."));
        case Quantity::Speed:
            return unitOr(tr("“%1” is not a unit of speed, such as %2."));
        case Quantity::Mass:
            return unitOr(tr("“%1” is not a unit of mass, such as %2."));
        case Quantity::Time:
            return unitOr(tr("“%1” is not a unit of time, such as %2."));
        case Quantity::Angle:
            if (unit_.isEmpty() && formula_.find("pi") != std::string::npos) {
                throw Refusal{tr("“%1” is ambiguous: add rad or deg.").arg(text_)};
            }
            return unitOr(tr("“%1” is not a unit of angle, such as %2."));
        case Quantity::Rotation:
        case Quantity::Spin:
        case Quantity::Acceleration:
        case Quantity::Energy:
            return unitOr(tr("“%1” is not a unit such as %2."));
        default:
            if (!unit_.isEmpty()) {
                throw Refusal{tr("This number has no unit, so “%1” cannot follow it.").arg(unit_)};
            }
            return {};
        }
    }

    Unit unitOr(const QString& complaint) const {
        if (const std::optional<Unit> unit = parseUnit(unit_.toStdString(), quantity_)) {
            return *unit;
        }
        throw Refusal{complaint.arg(unit_, QString::fromStdString(phrase("Core", unitExamples(quantity_))))};
    }

    QString text_;
    Quantity quantity_;
    char usualMark_;
    std::string formula_;
    QString unit_;
    bool isSum_ = false; ///< Outside any brackets.
};

} // namespace

TypedNumber readTyped(const QString& text, Quantity quantity, char usualMark) {
    try {
        return {Typing(text, quantity, usualMark).value(), {}};
    } catch (const Refusal& refusal) {
        return {std::nullopt, refusal.reason};
    }
}

} // namespace carom
