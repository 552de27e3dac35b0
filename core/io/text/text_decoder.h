#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace carom {

bool isUtf8(std::string_view text);

/// Whether text can be read in the encoding of this name, such as "GBK" or "windows-1251".
bool isEncoding(const std::string& name);

/// Turns a file's bytes into UTF-8, piece by piece, through ICU.
class TextDecoder {
public:
    /// A byte-order mark overrules `encoding`. With neither, text that is not UTF-8 gets a guess.
    explicit TextDecoder(std::string encoding = {}) : encoding_(std::move(encoding)) {}

    /// Appends to `text`. False when bytes break the encoding; `text` then ends where they start.
    [[nodiscard]] bool decode(std::string_view bytes, bool isLast, std::string& text);

    /// The encoding that was guessed; empty for Unicode and for one that was named.
    std::string guess() const { return isGuess_ ? encoding_ : std::string(); }

private:
    void open();
    bool convert(std::string_view bytes, bool isLast, std::string& text);

    std::string encoding_;
    bool isGuess_ = false;
    bool isAtStart_ = true;
    std::string sample_; ///< Bytes that wait for the choice of an encoding.
    std::u16string units_;
    std::unique_ptr<UConverter, void (*)(UConverter*)> converter_{nullptr, nullptr};
};

} // namespace carom
