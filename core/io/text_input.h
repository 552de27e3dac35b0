#pragma once

#include "core/io/file_error.h"

#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

namespace carom {

class TextDecoder;

/// A file or a string as a stream of UTF-8 bytes, whatever its encoding. It counts lines, holds the limits
/// on size, and collects the reader's warnings. Anything that reads may throw FileError or Cancelled.
class TextInput {
public:
    static constexpr int end = -1;

    /// "-" is standard input.
    explicit TextInput(const std::string& path, Progress progress);
    /// `bytes` must outlive this.
    TextInput(std::string_view bytes, std::string name);
    ~TextInput();

    int peek() {
        return m_next < m_text.size() || refill() ? static_cast<unsigned char>(m_text[m_next]) : end;
    }

    int get() {
        const int byte = peek();
        if (byte != end) {
            ++m_next;
            m_line += byte == '\n' || (byte == '\r' && peek() != '\n') ? 1 : 0;
        }
        return byte;
    }

    /// The text that comes next: 64 KiB or more, unless it ends sooner. Lasts until the next read.
    std::string_view lookAhead();
    void skip(std::size_t bytes);

    /// Without its line end. False at the end of the text.
    bool readLine(std::string& line);

    /// Readers call this at each row or value, so that an endless one is refused.
    void startValue() { m_valueStart = m_dropped + m_next; }

    /// Of the next byte, from 1.
    std::size_t line() const { return m_line; }
    const std::string& name() const { return m_name; }

    [[noreturn]] void fail(std::size_t line, std::string_view cause) const;
    /// Keeps the first few only.
    void warn(std::size_t line, std::string_view text);
    std::vector<std::string> warnings() const;

private:
    bool refill();
    std::string_view readBytes();

    std::string m_name;
    Progress m_progress;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, nullptr};
    std::string_view m_unread; ///< When there is no file.
    std::string m_bytes;
    std::uint64_t m_size = 0; ///< 0 when unknown.
    std::uint64_t m_bytesRead = 0;
    bool m_finished = false;
    std::unique_ptr<TextDecoder> m_decoder;

    std::string m_text;
    std::size_t m_next = 0;
    std::uint64_t m_dropped = 0; ///< Bytes of text before `m_text`.
    std::uint64_t m_valueStart = 0;
    std::size_t m_line = 1;
    std::vector<std::string> m_warnings;
};

} // namespace carom
