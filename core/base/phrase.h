#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// Gives `english` in the reader's language. It is called on any thread.
using Translator = std::string (*)(const char* context, const char* english);

/// For all later messages. With none, as a program starts, they are English.
void setTranslator(Translator translator);

/// `text` with %1 to %9 replaced by the parts, in one pass, so that a part may hold a % itself.
std::string filled(std::string_view text, const std::vector<std::string>& parts);

/// A translated message, which may still hold placeholders.
class Phrase : public std::string {
public:
    explicit Phrase(std::string text) : std::string(std::move(text)) {}

    /// Each part is text or a whole number.
    std::string with(const auto&... parts) const { return filled(*this, {textOf(parts)...}); }

private:
    static std::string textOf(std::string_view part) { return std::string(part); }
    static std::string textOf(std::integral auto part) { return std::to_string(part); }
};

/// Looks a message up, so call it only once the message is needed. lupdate collects `english` where it is a
/// literal; elsewhere mark that with `translatable`.
Phrase phrase(const char* context, std::string_view english);

} // namespace carom
