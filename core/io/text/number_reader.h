#pragma once

#include "core/io/text/text_input.h"
#include "core/io/text/units.h"

#include <array>

namespace carom {

/// Whether `text` is a number in a form that NumberReader takes.
bool isNumber(std::string_view text);

struct LoneNumber {
    enum class Fault { None, NotANumber, OutOfRange, Ambiguous };

    double value = 0; ///< Finite, in SI.
    Fault fault = Fault::None;
};

/// Reads one number as NumberReader does. With no others to bear it out, "1,234" is ambiguous unless its mark
/// is `usualMark`.
LoneNumber readLoneNumber(std::string_view text, char usualMark, Unit unit = {});

/// Reads the numbers of one file as people and spreadsheets write them: "1.5", "1,5", ".5", "+1E-4",
/// "1 234,5". The mark in "1,234" may be a decimal mark or a thousands separator. It is read as a decimal
/// mark, and `finish` refuses the file unless the other numbers bear that out.
class NumberReader {
public:
    /// `usualMark` is the decimal mark to assume when no number shows which it is.
    NumberReader(const TextInput& input, char usualMark) : input_(input), usualMark_(usualMark) {}

    /// A finite value in SI. `what` names it in messages.
    double read(std::string_view text, std::size_t line, std::string_view what, Unit unit = {});

    void finish() const;

private:
    struct MarkUse {
        bool isSurelyDecimal = false;
        std::string firstDoubt;
        std::size_t lineOfDoubt = 0;
    };

    const TextInput& input_;
    char usualMark_;
    std::array<MarkUse, 2> uses_; ///< Of the point, and of the comma.
    std::string digits_;          ///< Kept for its memory.
};

} // namespace carom
