#include "core/io/text/number_reader.h"

#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/io/text/from_chars.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr std::size_t npos = std::string_view::npos;

struct Spelling {
    char decimalMark = 0;    ///< 0 when the number does not show it.
    bool isDoubtful = false; ///< The mark could also be a thousands separator.
    std::int64_t exponent = 0;
};

bool allDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit);
}

bool canLeadGroups(std::string_view text) {
    return !text.empty() && text.size() <= 3 && text.front() != '0' && allDigits(text);
}

/// Appends the digits of "1234" or "1,234". False for anything else.
bool appendWholePart(std::string_view text, char decimalMark, std::string& digits) {
    const auto firstGroup = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    digits += text.substr(0, firstGroup);
    if (firstGroup == text.size()) {
        return true;
    }
    if (!canLeadGroups(text.substr(0, firstGroup))) {
        return false;
    }
    text.remove_prefix(firstGroup);
    for (const std::string_view separator : {",", ".", " ", "'", "’", "\u00a0", "\u202f"}) {
        if (!text.starts_with(separator) || separator.front() == decimalMark) {
            continue;
        }
        while (text.starts_with(separator) && text.size() >= separator.size() + 3 &&
               allDigits(text.substr(separator.size(), 3))) {
            digits += text.substr(separator.size(), 3);
            text.remove_prefix(separator.size() + 3);
        }
        break;
    }
    return text.empty();
}

/// Removes a leading sign, and tells whether it was a minus.
bool takeSign(std::string_view& text) {
    for (const std::string_view sign : {"-", "+", "−", "–"}) {
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return sign != "+";
        }
    }
    return false;
}

std::optional<std::int64_t> parseExponent(std::string_view text) {
    const bool isNegative = takeSign(text);
    if (text.empty() || !allDigits(text)) {
        return std::nullopt;
    }
    int size = std::numeric_limits<int>::max(); // Stays so if the text is larger still.
    fromChars(text.data(), text.data() + text.size(), size);
    return isNegative ? -std::int64_t{size} : std::int64_t{size};
}

/// Sets `digits` to the sign and digits with a decimal point, without the exponent.
std::optional<Spelling> spellNarrow(std::string_view text, std::string& digits) {
    Spelling spelling;
    text = trimmed(text);
    digits.assign(takeSign(text) ? 1 : 0, '-');
    const auto e = std::ranges::find_if(text, [](char letter) { return letter == 'e' || letter == 'E'; });
    const bool hasExponent = e != text.end();
    if (hasExponent) {
        const auto exponent = parseExponent({e + 1, text.end()});
        if (!exponent) {
            return std::nullopt;
        }
        spelling.exponent = *exponent;
        text = {text.begin(), e};
    }

    std::string_view whole = text;
    std::string_view fraction;
    if (const std::size_t last = text.find_last_of(".,"); last != npos) {
        if (text.find(text[last]) != last) { // A mark that repeats separates thousands.
            spelling.decimalMark = text[last] == '.' ? ',' : '.';
        } else {
            whole = text.substr(0, last);
            fraction = text.substr(last + 1);
            spelling.decimalMark = text[last];
            spelling.isDoubtful = !hasExponent && fraction.size() == 3 && canLeadGroups(whole);
        }
    }
    if ((whole.empty() && fraction.empty()) || !allDigits(fraction) ||
        !appendWholePart(whole, spelling.decimalMark, digits)) {
        return std::nullopt;
    }
    digits.append(1, '.').append(fraction);
    return spelling;
}

std::optional<Spelling> spell(std::string_view text, std::string& digits) {
    const auto spelling = spellNarrow(text, digits);
    return spelling ? spelling : spellNarrow(narrowed(text), digits);
}

/// Nothing if no double holds it. Adds the exponent to `digits`.
std::optional<double> valueOf(std::string& digits, const Spelling& spelling, Unit unit) {
    if (const std::int64_t exponent = spelling.exponent + unit.exponent; exponent != 0) {
        digits.append(1, 'e').append(std::to_string(exponent));
    }
    double value = 0;
    if (fromChars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{} ||
        !std::isfinite(value * unit.factor)) {
        return std::nullopt;
    }
    return value * unit.factor;
}

/// For a cell such as "2.5 cm".
std::string_view unitAdvice(std::string_view text) {
    const std::size_t rest = text.find_first_not_of("0123456789.,+- ");
    const auto isUnit = [&](Quantity quantity) { return parseUnit(text.substr(rest), quantity).has_value(); };
    const bool hasUnit =
        rest != 0 && rest != npos &&
        std::ranges::any_of(std::array{Quantity::Length, Quantity::Speed, Quantity::Mass}, isUnit);
    return hasUnit ? translatable("Core", "; a unit belongs in a table's header, as in \"x (cm)\"") : "";
}

} // namespace

bool isNumber(std::string_view text) {
    std::string digits;
    return spell(text, digits).has_value();
}

LoneNumber readLoneNumber(std::string_view text, char usualMark, Unit unit) {
    std::string digits;
    const auto spelling = spell(text, digits);
    if (!spelling) {
        return {0, LoneNumber::Fault::NotANumber};
    }
    if (spelling->isDoubtful && spelling->decimalMark != usualMark) {
        return {0, LoneNumber::Fault::Ambiguous};
    }
    const std::optional<double> value = valueOf(digits, *spelling, unit);
    return {value.value_or(0), value ? LoneNumber::Fault::None : LoneNumber::Fault::OutOfRange};
}

double NumberReader::read(std::string_view text, std::size_t line, std::string_view what, Unit unit) {
    // What programs write needs no spelling out, unless three places could make its point a separator.
    if (const std::size_t point = text.find('.');
        point != npos && point + 4 != text.size() && unit.exponent == 0) {
        double value = 0;
        const auto [end, fault] = fromChars(text.data(), text.data() + text.size(), value);
        if (fault == std::errc{} && end == text.data() + text.size() && std::isfinite(value * unit.factor)) {
            uses_[0].isSurelyDecimal = true;
            return value * unit.factor;
        }
    }
    const auto spelling = spell(text, digits_);
    if (!spelling) {
        input_.fail(line, phrase("Core", "%1 must be a number, not %2").with(what, inQuotes(text)) +
                              phrase("Core", unitAdvice(text)));
    }
    const std::optional<double> value = valueOf(digits_, *spelling, unit);
    if (!value) {
        input_.fail(
            line, phrase("Core", "%1 is too large or too small for a number: %2").with(what, inQuotes(text)));
    }
    if (spelling->decimalMark != 0) {
        MarkUse& use = uses_[spelling->decimalMark == ',' ? 1 : 0];
        if (!spelling->isDoubtful) {
            use.isSurelyDecimal = true;
        } else if (use.firstDoubt.empty()) {
            use.firstDoubt = trimmed(text);
            use.lineOfDoubt = line;
        }
    }
    return *value;
}

void NumberReader::finish() const {
    for (const char mark : {',', '.'}) {
        const MarkUse& use = uses_[mark == ',' ? 1 : 0];
        const MarkUse& other = uses_[mark == ',' ? 0 : 1];
        const bool isBorneOut = !other.isSurelyDecimal && (use.isSurelyDecimal || mark == usualMark_);
        if (!use.firstDoubt.empty() && !isBorneOut) {
            input_.fail(use.lineOfDoubt,
                        phrase("Core",
                               "%1 is ambiguous: its %2 could be a decimal mark or a thousands separator. "
                               "Leave out thousands separators; if it is a decimal, add a 0 at its end")
                            .with(inQuotes(use.firstDoubt),
                                  mark == ',' ? phrase("Core", "comma") : phrase("Core", "point")));
        }
    }
}

} // namespace carom
