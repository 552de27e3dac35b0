#include "core/io/text/text_decoder.h"

#include <QString>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace carom {
namespace {

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// No zero byte and none past ASCII. With no early exit, the loop is vectorised.
bool isAsciiText(std::string_view bytes) {
    signed char least = 1;
    for (const char byte : bytes) {
        least = std::min(least, static_cast<signed char>(byte));
    }
    return least > 0;
}

/// The first of `candidates` that ICU finds likely, or else `otherwise`.
std::string detect(std::string_view bytes, std::initializer_list<std::string_view> candidates,
                   const char* otherwise) {
    constexpr int leastConfidence = 30; // Of 100. ICU gives 10 to whatever is merely possible.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const char* name = ucsdet_getName(match, &status);
        if (ucsdet_getConfidence(match, &status) >= leastConfidence &&
            std::ranges::count(candidates, std::string_view(name)) > 0) {
            return name;
        }
    }
    return otherwise;
}

/// ICU's detector sees few letters in a table, so it is never asked to overrule UTF-8, nor to tell one-byte
/// code pages apart.
std::string unmarkedEncoding(std::string_view bytes) {
    // In UTF-16, digits and punctuation have a zero byte, all on one side. ICU looks at 15 characters only.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        zeros[bytes[i] == 0 ? 0 : 1] += (bytes[i] == 0) != (bytes[i + 1] == 0) ? 1 : 0;
    }
    if (const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
        4 * more > bytes.size() || more > 2 * fewer + 8) {
        return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
    }
    const auto* first = std::ranges::find_if_not(bytes, isAscii);
    const auto* last = std::find_if(first, bytes.end(), isAscii);
    // A sample that ends within a long run may end inside a character.
    const bool isCut = last == bytes.end() && last - first > 1024;
    return isCut || isUtf8({first, last})
               ? "UTF-8"
               : detect(bytes, {"GB18030", "Big5", "Shift_JIS", "EUC-JP", "EUC-KR"}, "Windows-1252");
}

} // namespace

bool isUtf8(std::string_view text) {
    return QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).isValidUtf8();
}

bool isEncoding(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_countAliases(name.c_str(), &status) > 0 &&
           icu::LocalUConverterPointer(ucnv_open(name.c_str(), &status)).isValid() != 0;
}

bool TextDecoder::decode(std::string_view bytes, bool isLast, std::string& text) {
    if (converter_) {
        return convert(bytes, isLast, text);
    }
    const bool isFirstOfSample = sample_.empty();
    if (isFirstOfSample && encoding_.empty() && isAsciiText(bytes)) {
        text += bytes;
        isAtStart_ = false;
        return true;
    }
    sample_ += bytes;
    if (isFirstOfSample && !isLast) {
        return true; // The first character beyond ASCII may end in the next piece.
    }
    open();
    return convert(std::exchange(sample_, {}), isLast, text);
}

void TextDecoder::open() {
    UErrorCode status = U_ZERO_ERROR;
    const char* marked =
        ucnv_detectUnicodeSignature(sample_.data(), static_cast<int>(sample_.size()), nullptr, &status);
    if (isAtStart_ && marked != nullptr && std::string_view(marked) != "UTF-7") { // Its mark is plain ASCII.
        encoding_ = marked;
    } else if (encoding_.empty()) {
        encoding_ = unmarkedEncoding(sample_);
        isGuess_ = !encoding_.starts_with("UTF-");
    }
    converter_ = {ucnv_open(encoding_.c_str(), &status), ucnv_close};
    ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
}

bool TextDecoder::convert(std::string_view bytes, bool isLast, std::string& text) {
    units_.resize(2 * bytes.size() + 16);
    char16_t* end = units_.data();
    const char* next = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    // A stray last byte of UTF-16, such as a line end that a shell added, is dropped.
    isLast = isLast && ucnv_getMinCharSize(converter_.get()) == 1;
    ucnv_toUnicode(converter_.get(), &end, end + units_.size(), &next, next + bytes.size(), nullptr,
                   static_cast<UBool>(isLast), &status);
    QStringView decoded(units_.data(), end);
    while (isAtStart_ && decoded.startsWith(QChar::ByteOrderMark)) { // Some programs add one on every save.
        decoded = decoded.mid(1);
    }
    isAtStart_ = false;
    text += decoded.toUtf8().toStdString();
    return U_SUCCESS(status) != 0;
}

} // namespace carom
