#include "core/base/number_text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace carom {

std::string numberText(double value, int digits) {
    std::array<char, 32> text{};
    const auto result = std::to_chars(text.data(), text.data() + text.size(), value == 0 ? 0.0 : value,
                                      std::chars_format::general, std::clamp(digits, 1, 17));
    return {text.data(), result.ptr};
}

std::string exactNumberText(double value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::string countText(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t digits = text.size(); digits > 3; digits -= 3) {
        text.insert(digits - 3, ",");
    }
    return text;
}

} // namespace carom
