#include "core/base/phrase.h"

#include <atomic>

namespace carom {
namespace {

std::atomic<Translator> installedTranslator = nullptr;

} // namespace

void setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string filled(std::string_view text, const std::vector<std::string>& parts) {
    std::string whole;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isMark = text[i] == '%' && i + 1 < text.size();
        const std::size_t place = isMark ? static_cast<std::size_t>(text[i + 1] - '1') : parts.size();
        if (place < parts.size()) {
            whole += parts[place];
            ++i;
        } else {
            whole += text[i];
        }
    }
    return whole;
}

Phrase phrase(const char* context, std::string_view english) {
    std::string text(english);
    const Translator translator = installedTranslator;
    return Phrase(translator != nullptr ? translator(context, text.c_str()) : std::move(text));
}

} // namespace carom
