#include "core/experiment/output.h"

#include "core/base/phrase.h"
#include "core/io/file_error.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <numbers>

#include <muParser.h>

namespace carom {
namespace {

constexpr std::size_t longestOutput = 1000;

bool isNamePart(char character) {
    const char lower = static_cast<char>(character | 0x20);
    return (lower >= 'a' && lower <= 'z') || isDigit(character) || character == '_' || character == '.' ||
           static_cast<unsigned char>(character) >= 0x80;
}

std::size_t endOfWord(std::string_view text, std::size_t from) {
    while (from < text.size() && isNamePart(text[from])) {
        ++from;
    }
    return from;
}

/// The place of the bracket that closes the one that `text` starts with, unless they hold a list.
std::optional<std::size_t> endOfLoneArgument(const Scene& scene, std::string_view text) {
    int depth = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        place += place > 0 ? leadingObjectName(scene, text.substr(place)) : 0;
        depth += text[place] == '(' ? 1 : text[place] == ')' ? -1 : 0;
        if (depth == 0) {
            return place;
        }
        if (depth == 1 && text[place] == ',') {
            break;
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuseArithmetic(std::string_view text) {
    throw BadQuestion(phrase("Core", "%1 is not an output, or arithmetic on outputs such as %2.")
                          .with(inQuotes(text), "ball1.vx-ball2.vx"));
}

} // namespace

struct Output::Calculator::State {
    mu::Parser parser;
    std::vector<double> terms;
};

Output::Calculator& Output::Calculator::operator=(const Calculator& other) noexcept {
    if (this != &other) {
        state.reset();
    }
    return *this;
}

Output::Output(const Scene& scene, std::string_view text) : name_(text) {
    if (text.size() > longestOutput) {
        throw BadQuestion(phrase("Core", "An output may have at most %1 characters.").with(longestOutput));
    }
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::size_t objectName = leadingObjectName(scene, rest);
        std::size_t size = endOfWord(rest, objectName);
        if (objectName > 0 || (size > 0 && !isDigit(rest.front()) && rest.front() != '.')) {
            size = takeName(scene, rest, size);
        } else if (size > 0 || std::string_view("+-*/^(), ").find(rest.front()) != std::string_view::npos) {
            size = std::max<std::size_t>(size, 1);
            formula_ += rest.substr(0, size);
        } else {
            refuseArithmetic(text);
        }
        rest.remove_prefix(size);
    }
    try {
        if (!isLoneTerm()) {
            calculate(std::vector<Measured>(readouts_.size() + extremes_.size(), {1, 1}));
            if (calculator_.state->parser.GetNumResults() != 1) {
                refuseArithmetic(text);
            }
        }
    } catch (const mu::ParserError&) {
        refuseArithmetic(text);
    }
}

/// Adds the word of this size that `rest` starts with, and gives the length of all that it took.
std::size_t Output::takeName(const Scene& scene, std::string_view rest, std::size_t size) {
    const std::string_view word = rest.substr(0, size);
    const std::size_t next = std::min(rest.find_first_not_of(' ', size), rest.size());
    if (!rest.substr(next).starts_with('(')) {
        if (word == "pi") {
            formula_ += word;
        } else {
            formula_ += 'r' + std::to_string(readouts_.size());
            readouts_.push_back(readoutNamed(scene, word));
        }
        return size;
    }
    const auto end =
        word == "max" || word == "min" ? endOfLoneArgument(scene, rest.substr(next)) : std::nullopt;
    if (!end) {
        formula_ += word;
        return next;
    }
    Output inner(scene, rest.substr(next + 1, *end - 1));
    if (!inner.extremes_.empty()) {
        throw BadQuestion(phrase("Core", "%1 has an extreme inside another.").with(inQuotes(name_)));
    }
    formula_ += 'e' + std::to_string(extremes_.size());
    extremes_.push_back({{std::move(inner)}, word == "max" ? 1.0 : -1.0});
    return next + *end + 1;
}

std::optional<Quantity> Output::quantity() const {
    if (formula_ == "r0") {
        return readouts_.front().quantity;
    }
    return formula_ == "e0" ? extremes_.front().of.front().quantity() : std::optional<Quantity>();
}

Readout::Needs Output::needs() const {
    Readout::Needs most = Readout::Needs::Frame;
    for (const Readout& readout : readouts_) {
        most = std::max(most, readout.needs);
    }
    for (const Extreme& extreme : extremes_) {
        most = std::max(most, extreme.of.front().needs());
    }
    return most;
}

Measured Output::read(const TrialMoment& moment, std::span<const Measured> extremeValues) const {
    Measured result;
    if (isLoneTerm()) {
        result = readouts_.empty() ? extremeValues.front() : readouts_.front().read(moment);
    } else {
        std::vector<Measured> terms;
        terms.reserve(readouts_.size() + extremeValues.size());
        for (const Readout& readout : readouts_) {
            terms.push_back(readout.read(moment));
        }
        terms.insert(terms.end(), extremeValues.begin(), extremeValues.end());
        result = calculate(terms);
    }
    return std::isfinite(result.value) ? result : Measured{};
}

Measured Output::calculate(std::span<const Measured> terms) const {
    if (!calculator_.state) {
        calculator_.state = std::make_shared<Calculator::State>();
        auto& [parser, values] = *calculator_.state;
        values.resize(terms.size());
        for (std::size_t k = 0; k < terms.size(); ++k) {
            const std::size_t count = readouts_.size();
            parser.DefineVar(k < count ? 'r' + std::to_string(k) : 'e' + std::to_string(k - count),
                             &values[k]);
        }
        parser.DefineConst("pi", std::numbers::pi);
        parser.SetExpr(formula_);
    }
    auto& [parser, values] = *calculator_.state;
    std::ranges::transform(terms, values.begin(), &Measured::value);
    const double value = parser.Eval();
    // The size is how far the result moves with each term, as in the propagation of errors.
    constexpr double nudge = 1e-7;
    double size = 0;
    for (std::size_t k = 0; k < terms.size(); ++k) {
        values[k] += nudge * terms[k].size;
        const double moved = std::abs(parser.Eval() - value) / nudge;
        size += std::isfinite(moved) ? moved : 0;
        values[k] = terms[k].value;
    }
    return {value + 0.0, std::max(size, std::abs(value))};
}

} // namespace carom
