#include "core/io/text/json_syntax.h"

#include "core/base/translatable.h"

#include <array>

namespace carom {
namespace {

struct Explanation {
    std::string_view symptom; ///< Part of the parser's message.
    std::string_view cause;
};

constexpr std::string_view trailingComma =
    translatable("Core", "a comma stands before the closing bracket; remove that comma");
constexpr std::string_view noValue =
    translatable("Core", "expected a finite number such as 0.5, text in straight double quotes, "
                         "true or false; a scene has no NaN, Infinity or units");

/// The first that fits counts.
constexpr auto explanations = std::to_array<Explanation>({
    {"number overflow", translatable("Core", "the number is too large")},
    {"control character",
     translatable("Core",
                  "a closing quote is missing; inside quotes, write a line break as \\n and a tab as \\t")},
    {"invalid string", translatable("Core", "a backslash in text must be doubled, as in \"a\\\\b\"")},
    {"unexpected end of input", translatable("Core", "the text ends here, or holds a zero byte")},
    {"expected end of input",
     translatable("Core", "there is more after the end of the scene; is a closing bracket too early?")},
    {"object key - unexpected '}'", trailingComma},
    {"object key - unexpected number",
     translatable(
         "Core",
         "a number has a comma in it; write a decimal point and no thousands separator, as in 1250.5")},
    {"object key - unexpected ','", translatable("Core", "there is a comma too many")},
    {"object key", translatable("Core", "expected a key in straight double quotes, such as \"radius\"")},
    {"object separator", translatable("Core", "a colon is missing after the key")},
    {"value - unexpected ']'", trailingComma},
    {"value - unexpected", translatable("Core", "a value is missing, or there is a comma too many")},
    {"invalid literal", noValue},
    {"invalid number", noValue},
    {"unexpected number",
     translatable("Core", "a number has a space in it or a needless 0 before it, or a comma is missing")},
    {"unexpected '}'", translatable("Core", "a list that opens with [ must close with ]")},
    {"unexpected ']'", translatable("Core", "an object that opens with { must close with }")},
});

} // namespace

std::string_view explainSyntax(std::string_view message, std::string_view token) {
    // The rest of the message quotes the file, which may hold any words.
    const std::string_view diagnosis = message.substr(0, message.find("; last read"));
    if (diagnosis.ends_with("invalid literal") && !token.empty()) {
        if (token.back() == '/' || token.back() == '#') {
            return translatable(
                "Core", "a scene cannot hold comments; remove this one, or move its text to \"notes\"");
        }
        if ((token.back() & 0x80) != 0) {
            return translatable(
                "Core", "a special character, such as a curly quote or a no-break space, stands outside the "
                        "quotes");
        }
    }
    for (const auto& [symptom, cause] : explanations) {
        if (diagnosis.find(symptom) != std::string_view::npos) {
            return cause;
        }
    }
    return translatable("Core", "a comma is missing before this");
}

} // namespace carom
