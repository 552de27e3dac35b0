#include "core/io/text_decoder.h"

#include <algorithm>

namespace carom {
namespace {

QByteArrayView viewOf(std::string_view bytes) {
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::string fromWindows1252(std::string_view bytes) {
    // It differs from Latin-1 only in 0x80 to 0x9f.
    constexpr std::u16string_view extras = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    static_assert(extras.size() == 32);
    QString text = QString::fromLatin1(viewOf(bytes));
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0) {
            character = extras[character.unicode() - 0x80U];
        }
    }
    return text.toStdString();
}

/// Numbers and punctuation in UTF-16 have a zero in every second byte.
std::optional<QStringConverter::Encoding> unmarkedUtf16(std::string_view bytes) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i < units; ++i) {
        little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0 ? 1 : 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0 ? 1 : 0;
    }
    if (2 * std::max(little, big) <= units) {
        return std::nullopt;
    }
    return little > big ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Where the last UTF-8 character starts, if it has several bytes; else the end.
std::size_t lastWideCharacter(std::string_view bytes) {
    for (std::size_t back = 1; back <= std::min<std::size_t>(3, bytes.size()); ++back) {
        if (static_cast<unsigned char>(bytes[bytes.size() - back]) >= 0xc0) {
            return bytes.size() - back;
        }
    }
    return bytes.size();
}

} // namespace

bool isUtf8(std::string_view text) {
    return viewOf(text).isValidUtf8();
}

void TextDecoder::detect(std::string_view& bytes) {
    constexpr std::string_view utf8Mark = "\xef\xbb\xbf";
    while (bytes.starts_with(utf8Mark)) { // Some programs add a mark on every save.
        bytes.remove_prefix(utf8Mark.size());
        narrow_ = Narrow::Utf8;
    }
    if (narrow_ == Narrow::Utf8) {
        return;
    }
    const auto marked = QStringConverter::encodingForData(viewOf(bytes));
    if (const auto encoding = marked ? marked : unmarkedUtf16(bytes)) {
        wide_.emplace(*encoding);
    }
}

bool TextDecoder::decode(std::string_view bytes, bool isLast, std::string& text) {
    if (!std::exchange(started_, true)) {
        detect(bytes);
    }
    if (wide_) {
        const QString decoded = wide_->decode(viewOf(bytes));
        const QByteArray encoded = toUtf8_.encode(decoded);
        text.append(encoded.constData(), static_cast<std::size_t>(encoded.size()));
        return !wide_->hasError() && !toUtf8_.hasError();
    }
    heldBack_ += bytes;
    const std::size_t whole = isLast ? heldBack_.size() : lastWideCharacter(heldBack_);
    const bool isValid = decodeNarrow(std::string_view(heldBack_).substr(0, whole), text);
    heldBack_.erase(0, whole);
    return isValid;
}

bool TextDecoder::decodeNarrow(std::string_view bytes, std::string& text) {
    while (!bytes.empty()) {
        const auto first = std::ranges::find_if_not(bytes, isAscii);
        const auto last = std::find_if(first, bytes.end(), isAscii);
        text.append(bytes.begin(), first);
        const std::string_view run(first, last);
        if (run.empty()) {
            break;
        }
        if (narrow_ == Narrow::Undecided) {
            narrow_ = isUtf8(run) ? Narrow::Utf8 : Narrow::Windows1252;
        }
        if (narrow_ == Narrow::Windows1252) {
            text += fromWindows1252(run);
        } else if (isUtf8(run)) {
            text += run;
        } else {
            return false;
        }
        bytes = {last, bytes.end()};
    }
    return true;
}

} // namespace carom
