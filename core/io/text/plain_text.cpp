#include "core/io/text/plain_text.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace carom {

bool isUtf8(std::string_view text) {
    return QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).isValidUtf8();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 9> spaces{" ",      "\t",     "\r",     "\n",    "\u00a0",
                                                     "\u202f", "\u200b", "\u3000", "\ufeff"};
    const auto isVisibleAscii = [](char byte) { return byte > ' ' && byte <= '~'; };
    std::size_t before = 0;
    while (!text.empty() && text.size() != before &&
           !(isVisibleAscii(text.front()) && isVisibleAscii(text.back()))) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

bool isListed(std::string_view word, std::string_view list) {
    return word.find(' ') == std::string_view::npos &&
           list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return lower;
}

std::string narrowed(std::string_view text) {
    // U+FF01 to U+FF5E mirror '!' to '~'.
    std::string narrow;
    while (!text.empty()) {
        const std::string_view next = text.substr(0, 3);
        const bool isWide = next.size() == 3 && next >= "\uff01" && next <= "\uff5e";
        narrow += isWide ? static_cast<char>(' ' + (next[1] & 1) * 64 + (next[2] & 63)) : next[0];
        text.remove_prefix(isWide ? 3 : 1);
    }
    return narrow;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    if (done > 0) {
        text = result.append(text, done);
    }
}

char* writeNumber(char* place, double value) {
    if (value == 0) {
        // Most JSON readers take "-0" for an integer, and drop its sign.
        const std::string_view zero = std::signbit(value) ? "-0.0" : "0";
        return std::ranges::copy(zero, place).out;
    }
    return std::to_chars(place, place + numberRoom, value).ptr;
}

void appendNumber(std::string& text, double value) {
    std::array<char, numberRoom> digits{};
    text.append(digits.data(), static_cast<std::size_t>(writeNumber(digits.data(), value) - digits.data()));
}

} // namespace carom
