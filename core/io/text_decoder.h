#pragma once

#include <QStringConverter>

#include <optional>
#include <string>
#include <string_view>

namespace carom {

bool isUtf8(std::string_view text);

/// Turns a file's bytes into UTF-8, piece by piece. A byte-order mark or the pattern of zero bytes tells
/// UTF-16 and UTF-32; otherwise the first character beyond ASCII decides between UTF-8 and Windows-1252.
class TextDecoder {
public:
    /// Appends to `text`. False when bytes break the encoding; `text` then ends where they start.
    [[nodiscard]] bool decode(std::string_view bytes, bool isLast, std::string& text);

    bool guessedWindows1252() const { return narrow_ == Narrow::Windows1252; }

private:
    enum class Narrow { Undecided, Utf8, Windows1252 };

    void detect(std::string_view& bytes);
    bool decodeNarrow(std::string_view bytes, std::string& text);

    bool started_ = false;
    Narrow narrow_ = Narrow::Undecided;
    std::string heldBack_; ///< The start of a character that the next piece may finish.
    std::optional<QStringDecoder> wide_;
    QStringEncoder toUtf8_{QStringConverter::Utf8};
};

} // namespace carom
