#pragma once

#include <string>
#include <string_view>

namespace carom {

bool isUtf8(std::string_view text);

/// Without the spaces around it, the no-break and zero-width kinds included.
std::string_view trimmed(std::string_view text);

/// Changes A to Z only, in every locale.
std::string lowerCase(std::string_view text);

/// Turns the full-width digits, letters and signs that East Asian keyboards type into their ASCII forms.
std::string narrowed(std::string_view text);

/// Whether a list such as " yes y ", with each word between spaces, has this one.
bool isListed(std::string_view word, std::string_view list);

void replaceAll(std::string& text, std::string_view from, std::string_view to);

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// The shortest text that reads back as the same bits, with a decimal point in every locale.
void appendNumber(std::string& text, double value);

/// The same at `place`, where it may use all of `numberRoom` bytes. Returns the number's end.
char* writeNumber(char* place, double value);
inline constexpr std::size_t numberRoom = 32;

} // namespace carom
