#pragma once

#include "core/io/file_error.h"
#include "core/io/file_limits.h"

#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

namespace carom {

class TextDecoder;

/// A file could not be read, and naming its encoding may help.
class EncodingError : public FileError {
public:
    using FileError::FileError;
};

/// A file or a string as a stream of UTF-8 bytes, whatever its encoding. It counts lines, holds the limits
/// on size, and collects the reader's warnings. Anything that reads may throw FileError or Cancelled.
class TextInput {
public:
    static constexpr int end = -1;

    /// "-" is standard input. Without an `encoding`, the text tells which it is.
    explicit TextInput(const std::string& path, Progress progress, const std::string& encoding = {},
                       std::uint64_t mostBytes = limits::maxFileBytes);
    /// `bytes` must outlive this.
    TextInput(std::string_view bytes, std::string name);
    ~TextInput();

    int peek() { return next_ < text_.size() || refill() ? static_cast<unsigned char>(text_[next_]) : end; }

    int get() {
        const int byte = peek();
        if (byte != end) {
            ++next_;
            line_ += byte == '\n' || (byte == '\r' && peek() != '\n') ? 1 : 0;
        }
        return byte;
    }

    /// The text that comes next: 64 KiB or more, unless it ends sooner. Lasts until the next read.
    std::string_view lookAhead();
    void skip(std::size_t bytes);

    /// Without its line end. False at the end of the text.
    bool readLine(std::string& line);

    /// Readers call this at each row or value, so that an endless one is refused.
    void startValue() { valueStart_ = dropped_ + next_; }

    /// Of the next byte, from 1.
    std::size_t line() const { return line_; }
    const std::string& name() const { return name_; }
    /// How much of the file lies before the next byte, once some is read; 0 if its size is unknown.
    double shareRead() const;

    [[noreturn]] void fail(std::size_t line, std::string_view cause) const;
    /// Keeps the first few only.
    void warn(std::size_t line, std::string_view text);
    std::vector<std::string> warnings() const;

    /// Empty if the text so far is Unicode, or its encoding was named.
    std::string guessedEncoding() const;

private:
    bool refill();
    std::string_view readBytes();

    std::string name_;
    Progress progress_;
    std::uint64_t mostBytes_ = limits::maxFileBytes;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    std::string_view unread_; ///< When there is no file.
    std::string bytes_;
    std::uint64_t size_ = 0; ///< 0 when unknown.
    std::uint64_t bytesRead_ = 0;
    bool finished_ = false;
    std::unique_ptr<TextDecoder> decoder_;

    std::string text_;
    std::size_t next_ = 0;
    std::uint64_t dropped_ = 0; ///< Bytes of text before `text_`.
    std::uint64_t valueStart_ = 0;
    std::size_t line_ = 1;
    std::vector<std::string> warnings_;
};

/// Throws FileError for an empty or a binary file.
void refuseUnlessText(TextInput& input);

} // namespace carom
