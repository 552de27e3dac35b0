#include "core/io/text/arithmetic_text.h"

#include "core/base/angles.h"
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
        throw Refusal{
            tr("“%1” is not a number, or arithmetic such as 1.5×10^5, 60/3.6 or 3*cos(30 deg).").arg(text_)};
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

    /// "1.5 × 10⁵" becomes "1.5e5", and "cos 30°" becomes "cos(30°)".
    QString plainSpelling() const {
        static const QRegularExpression raised(R"((?<=[0-9)])[⁺⁻]?[⁰¹²³⁴-⁹]+)");
        static const QRegularExpression power(
            R"((?<![0-9.,^e])([0-9][0-9.,]*)\s*[x×·⋅]\s*10\s*\^\s*(?|([-+]?[0-9]++)|\(([-+]?[0-9]+)\))(?![.,^]))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression divisor(R"(/\s*[0-9.,]+\s*[xX×·⋅]\s*10\s*\^)");
        static const QRegularExpression bareAngle(R"((sin|cos|tan)\s*([0-9.,]+\s*(?:°|deg\b|rad\b)?))");
        static const QRegularExpression bareRoot(R"(√\s*([0-9.,]+))");
        static const QRegularExpression times(R"(×|(?<=[0-9)])\s*[x·⋅]\s*(?=[0-9(]))");
        QString text = QString::fromStdString(narrowed(text_.toStdString()));
        for (auto match = raised.match(text); match.hasMatch(); match = raised.match(text)) {
            text.replace(match.capturedStart(), match.capturedLength(),
                         "^(" + match.captured().normalized(QString::NormalizationForm_KC) + ')');
        }
        text.replace(u'−', '-').replace(u'–', '-').replace(u'÷', '/').replace(u'π', "pi");
        if (text.contains(divisor) && text.count(power) < 2) {
            throw Refusal{tr("“%1” is ambiguous: put what it is divided by in brackets.").arg(text_)};
        }
        text.replace(power, "\\1e\\2").replace(times, "*").replace(bareAngle, "\\1(\\2)");
        return text.replace(bareRoot, "sqrt(\\1)").replace(u'√', "sqrt");
    }

    /// Ends the innermost bracket. The formula's angles are in degrees.
    void closeBracket(const std::string& word) {
        if (open_.empty() || (!open_.back().holdsAngle && word != ")")) {
            refuseAsNoNumber();
        }
        if (open_.back().holdsAngle) {
            if (word == ")" && formula_.find("pi", open_.back().place) == std::string::npos) {
                throw Refusal{tr("“%1” is ambiguous: add rad or deg.").arg(text_)};
            }
            formula_ += word == ")" || word.starts_with("rad") ? ")/pi*180" : ")";
        }
        formula_ += ')';
        open_.pop_back();
    }

    /// Spells the arithmetic as muParser wants it. What follows it is the unit.
    void split() {
        static const QRegularExpression token(
            R"(\s*(?:([0-9.,][0-9.,'’\s]*(?:e[-+]?[0-9]+)?)|(sin|cos|tan|sqrt)\s*\(|(?:°|deg|rad)\s*\)|pi(?!\pL)|[-+*/^()]))",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
        QString rest = plainSpelling();
        for (bool followsValue = false;;) {
            const auto match = token.match(rest, 0, QRegularExpression::NormalMatch,
                                           QRegularExpression::AnchorAtOffsetMatchOption);
            if (!match.hasMatch()) {
                break;
            }
            const std::string word = match.captured().trimmed().toLower().toStdString();
            const std::string function = match.captured(2).toLower().toStdString();
            const bool isDigits = match.capturedLength(1) > 0;
            if (isDigits) {
                appendNumber(formula_.append(1, ' '), number(word, usualMark_));
            } else if (word.ends_with('(')) {
                const bool holdsAngle = !function.empty() && function != "sqrt";
                formula_ +=
                    (followsValue && !function.empty() ? '*' : ' ') + function + (holdsAngle ? "((" : "(");
                open_.push_back({formula_.size(), holdsAngle});
            } else if (word.ends_with(')')) {
                closeBracket(word);
            } else {
                usesPi_ = usesPi_ || (word == "pi" && std::ranges::none_of(open_, &Bracket::holdsAngle));
                formula_ += word == "pi" ? " pi" : word;
            }
            isSum_ = isSum_ || (open_.empty() && followsValue && (word == "+" || word == "-"));
            followsValue = isDigits || word == "pi" || word.ends_with(')');
            rest.remove(0, match.capturedLength());
        }
        unit_ = rest.trimmed();
        if (!unit_.isEmpty() && !unit_.front().isLetter() && unit_ != u'°' && unit_ != u'%') {
            refuseAsNoNumber();
        }
    }

    double evaluate() const {
        double result = 0;
        try {
            mu::Parser parser;
            parser.DefineConst("pi", std::numbers::pi);
            parser.DefineFun(
                "sin", +[](double degrees) { return unitAtDegrees(degrees).y; });
            parser.DefineFun(
                "cos", +[](double degrees) { return unitAtDegrees(degrees).x; });
            parser.DefineFun(
                "tan", +[](double degrees) { return unitAtDegrees(degrees).y / unitAtDegrees(degrees).x; });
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
            if (unit_.isEmpty() && usesPi_) {
                throw Refusal{tr("“%1” is ambiguous: add rad or deg.").arg(text_)};
            }
            return unitOr(tr("“%1” is not a unit of angle, such as %2."));
        case Quantity::Rotation:
        case Quantity::Spin:
        case Quantity::Acceleration:
        case Quantity::Energy:
        case Quantity::MomentumX:
        case Quantity::MomentumY:
        case Quantity::Impulse:
        case Quantity::Force:
        case Quantity::Stiffness:
            return unitOr(tr("“%1” is not a unit such as %2."));
        default:
            if (unit_ == u'%' && quantity_ == Quantity::Plain) {
                return {-2};
            }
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

    struct Bracket {
        std::size_t place = 0; ///< In the formula.
        bool holdsAngle = false;
    };

    QString text_;
    Quantity quantity_;
    char usualMark_;
    std::string formula_;
    std::vector<Bracket> open_;
    QString unit_;
    bool usesPi_ = false; ///< Outside any angle.
    bool isSum_ = false;  ///< Outside any brackets.
};

} // namespace

TypedValue readArithmetic(std::string_view text, Quantity quantity, char usualMark) {
    try {
        return {Typing(QString::fromStdString(std::string(text)), quantity, usualMark).value(), {}};
    } catch (const Refusal& refusal) {
        return {std::nullopt, refusal.reason.toStdString()};
    }
}

TypedValue readSpeedOrEnergy(std::string_view text, double mass, char usualMark) {
    const TypedValue speed = readArithmetic(text, Quantity::Speed, usualMark);
    const TypedValue energy = readArithmetic(text, Quantity::Energy, usualMark);
    return !speed.value && energy.value >= 0.0 ? TypedValue{std::sqrt(2 * *energy.value / mass)} : speed;
}

} // namespace carom
