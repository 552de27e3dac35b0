#include "core/io/text/plain_text.h"

#include <dragonbox/dragonbox.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace carom {
namespace {

constexpr auto digitPairs = [] {
    std::array<char, 200> pairs{};
    for (std::size_t i = 0; i < 100; ++i) {
        pairs[2 * i] = static_cast<char>('0' + i / 10);
        pairs[2 * i + 1] = static_cast<char>('0' + i % 10);
    }
    return pairs;
}();

void writeFourDigits(char* place, std::uint64_t value) {
    std::memcpy(place, &digitPairs[2 * (value / 100)], 2);
    std::memcpy(place + 2, &digitPairs[2 * (value % 100)], 2);
}

/// What `std::to_chars` writes for a size from 0.001 up to 100,000, which has no exponent, in half its time.
/// Needs 32 bytes, and returns the end.
char* writeWithoutExponent(char* next, double value) {
    constexpr int mostDecimals = 20;
    *next = '-';
    next += value < 0 ? 1 : 0;
    next = std::to_chars(next, next + 5, static_cast<std::uint32_t>(std::abs(value))).ptr;
    const auto decimal = jkj::dragonbox::to_decimal(value);
    if (decimal.exponent >= 0) {
        return next;
    }
    std::array<char, 2 * std::size_t{mostDecimals}> digits{}; // Twice as long, so that the copy has one size.
    const std::uint64_t high = decimal.significand / 100'000'000;
    const std::uint64_t low = decimal.significand % 100'000'000;
    writeFourDigits(digits.data(), high / 100'000'000);
    writeFourDigits(&digits[4], high / 10'000 % 10'000);
    writeFourDigits(&digits[8], high % 10'000);
    writeFourDigits(&digits[12], low / 10'000);
    writeFourDigits(&digits[16], low % 10'000);
    *next++ = '.';
    std::memcpy(next, &digits[mostDecimals + decimal.exponent], mostDecimals);
    return next - decimal.exponent;
}

} // namespace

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

void appendNumber(std::string& text, double value) {
    if (value == 0 && std::signbit(value)) {
        text += "-0.0"; // Most JSON readers take "-0" for an integer, and drop its sign.
        return;
    }
    std::array<char, 32> digits{};
    const char* end = std::abs(value) >= 1e-3 && std::abs(value) < 1e5
                          ? writeWithoutExponent(digits.data(), value)
                          : std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

} // namespace carom
