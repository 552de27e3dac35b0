#include "core/io/text/decoder.h"

#include "core/platform/system.h"

#include <algorithm>

namespace carom {

bool Decoder::isValid() const {
    return qt_.isValid() || platform::decode(encoding_, {});
}

QString Decoder::decode(std::string_view bytes, bool isLast) {
    if (qt_.isValid()) {
        QString text = qt_.decode(QByteArrayView(bytes));
        if (isLast && QString(qt_.decode("\n")).startsWith(u'\ufffd')) {
            text += u'\ufffd'; // The decoder was still waiting for the rest of a character.
        }
        return text;
    }
    // In these encodings a byte below '0' is always a character by itself.
    const auto cut =
        std::find_if(bytes.rbegin(), bytes.rend(), [](unsigned char byte) { return byte < '0'; });
    const auto whole = isLast || cut == bytes.rend() ? bytes.end() : cut.base();
    const QString text = QString::fromStdU16String(
        platform::decode(encoding_, unfinished_.append(bytes.begin(), whole)).value_or(u"\ufffd"));
    unfinished_.assign(whole, bytes.end());
    hasSystemError_ = hasSystemError_ || text.contains(u'\ufffd');
    return text;
}

} // namespace carom
