#pragma once

#include "core/io/file_error.h"
#include "core/io/file_limits.h"

#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

class QStringEncoder;

namespace carom {

class Decoder;

/// Whether text can be read in the encoding of this name, such as "GBK" or "windows-1251".
bool isEncoding(const std::string& name);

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

    /// "-" is standard input. The encoding is that of the byte-order mark, else `encoding`, else UTF-8.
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

    /// Bytes that do not decode become U+FFFD, with a warning.
    bool hasUndecodedBytes() const { return undecodedLine_ != 0; }
    /// Throws EncodingError if there are any up to this line: for text in which every letter matters.
    void refuseUndecodedUpTo(std::size_t line) const;

private:
    bool refill();
    std::string_view readBytes();
    void decode(std::string_view bytes);
    std::string undecodedNote() const;

    std::string name_;
    Progress progress_;
    std::uint64_t mostBytes_ = limits::maxFileBytes;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    std::string_view unread_; ///< When there is no file.
    std::string bytes_;
    std::uint64_t size_ = 0; ///< 0 when unknown.
    std::uint64_t bytesRead_ = 0;
    bool finished_ = false;
    std::string encoding_ = "UTF-8";
    std::unique_ptr<Decoder> decoder_;
    std::unique_ptr<QStringEncoder> toUtf8_; ///< Both keep a character that straddles two pieces.
    std::size_t undecodedLine_ = 0;          ///< The first; 0 for none.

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
