#include "app/cli/arguments.h"

#include "app/cli/commands.h"
#include "core/io/read/scene_draft.h"
#include "core/io/text/from_chars.h"
#include "core/io/text/plain_text.h"
#include "core/io/text/text_input.h"

namespace carom::cli {
namespace {

template <typename Number>
std::optional<Number> parse(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Number value{};
    const auto [end, error] = fromChars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() ||
        !std::isfinite(static_cast<double>(value))) {
        return std::nullopt;
    }
    return value;
}

/// 0 for anything else.
double positive(std::string_view text) {
    return std::max(0.0, parse<double>(text).value_or(0));
}

[[noreturn]] void refuse(std::string_view option, std::string_view wanted, std::string_view text) {
    throw UsageError(std::string(option) + " needs " + std::string(wanted) + ", not " + inQuotes(text));
}

} // namespace

double numberArgument(std::string_view option, const std::string& text) {
    const auto value = parse<double>(text);
    if (!value) {
        refuse(option, "a finite number, such as 2.5", text);
    }
    return *value;
}

double nonNegativeArgument(std::string_view option, const std::string& text) {
    const auto value = parse<double>(text);
    if (!value || *value < 0) {
        refuse(option, "a finite number from 0, such as 2.5", text);
    }
    return std::abs(*value);
}

double positiveArgument(std::string_view option, const std::string& text) {
    if (positive(text) == 0) {
        refuse(option, "a finite number above 0, such as 0.5", text);
    }
    return positive(text);
}

std::vector<double> positiveListArgument(std::string_view option, const std::string& text) {
    std::vector<double> values;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        if (values.emplace_back(positive(text.substr(start, end - start))) == 0) {
            refuse(option, "numbers above 0 with commas between, such as 0.5 or 0.5,0.25", text);
        }
        start = end + 1;
    }
    return values;
}

std::uint64_t countArgument(std::string_view option, const std::string& text) {
    if (const auto count = parse<std::uint64_t>(text)) {
        return *count;
    }
    const double value = parse<double>(text).value_or(-1);
    if (value < 0 || value > 0x1p53 || value != std::floor(value)) {
        refuse(option, "a whole number from 0", text);
    }
    return static_cast<std::uint64_t>(value);
}

Box boxArgument(std::string_view option, const std::string& text) {
    std::string sides = lowerCase(text);
    replaceAll(sides, "×", "x");
    const std::size_t split = sides.find('x');
    const Box box{positive(sides.substr(0, split)), positive(sides.substr(split + 1))};
    if (split == std::string::npos || box.width == 0 || box.height == 0) {
        refuse(option, "a width and a height in metres, such as 10x5", text);
    }
    return box;
}

std::pair<double, double> rangeArgument(std::string_view option, const std::string& text) {
    const std::size_t split = text.find(':');
    const double least = positive(text.substr(0, split));
    const double most = split == std::string::npos ? least : positive(text.substr(split + 1));
    if (least == 0 || most < least) {
        refuse(option, "a number above 0, or MIN:MAX such as 0.2:0.5", text);
    }
    return {least, most};
}

std::string ruleArgument(std::string_view option, const std::string& text) {
    if (const auto fault = faultOfSettings({.rule = text})) {
        throw UsageError(std::string(option) + ": " + *fault);
    }
    return text;
}

std::string encodingArgument(std::string_view option, const std::string& text) {
    if (!isEncoding(text)) {
        refuse(option, "the name of an encoding, such as GBK, Shift_JIS or windows-1251", text);
    }
    return text;
}

std::string pathArgument(std::string_view option, const std::string& text) {
    // Otherwise a forgotten name would make a file of the next option.
    if (text.empty() || text.starts_with("--")) {
        refuse(option, "a file name, or - for standard output", text);
    }
    return text;
}

} // namespace carom::cli
