#include "core/io/text_input.h"

#include "core/io/file_limits.h"
#include "core/io/text_decoder.h"

#include <algorithm>
#include <filesystem>

namespace carom {
namespace {

constexpr std::size_t pieceBytes = 1 << 16;
constexpr std::string_view tooLarge = "the file is larger than the limit of 1 GiB";

std::string readFailure() {
    return "cannot read it: " + std::generic_category().message(errno);
}

} // namespace

TextInput::TextInput(const std::string& path, Progress progress)
    : m_name(path == "-" ? "standard input" : path), m_progress(std::move(progress)),
      m_decoder(std::make_unique<TextDecoder>()) {
    if (path == "-") {
        m_file = {stdin, [](std::FILE*) { return 0; }};
        return;
    }
    m_file = {std::fopen(path.c_str(), "rb"), [](std::FILE* file) { return std::fclose(file); }};
    if (!m_file) {
        throw FileError(m_name, readFailure());
    }
    std::error_code notAPlainFile;
    const std::uintmax_t size = std::filesystem::file_size(path, notAPlainFile);
    m_size = notAPlainFile ? 0 : size;
    if (m_size > limits::maxFileBytes) {
        throw FileError(m_name, tooLarge);
    }
}

TextInput::TextInput(std::string_view bytes, std::string name)
    : m_name(std::move(name)), m_unread(bytes), m_decoder(std::make_unique<TextDecoder>()) {}

TextInput::~TextInput() = default;

std::string_view TextInput::readBytes() {
    if (!m_file) {
        const std::string_view piece = m_unread.substr(0, pieceBytes);
        m_unread.remove_prefix(piece.size());
        return piece;
    }
    m_bytes.resize(pieceBytes);
    const std::size_t count = std::fread(m_bytes.data(), 1, pieceBytes, m_file.get());
    if (std::ferror(m_file.get()) != 0) {
        throw FileError(m_name, readFailure());
    }
    return {m_bytes.data(), count};
}

bool TextInput::refill() {
    m_text.erase(0, m_next);
    m_dropped += std::exchange(m_next, 0);
    if (m_dropped - m_valueStart > limits::maxValueBytes) {
        fail(m_line, "a row or value is longer than the limit of 16 MiB; is a closing quote missing?");
    }
    const std::size_t held = m_text.size();
    while (!m_finished && m_text.size() == held) {
        report(m_progress,
               m_size > m_bytesRead ? static_cast<double>(m_bytesRead) / static_cast<double>(m_size) : 0);
        const std::string_view bytes = readBytes();
        m_finished = bytes.size() < pieceBytes;
        m_bytesRead += bytes.size();
        if (m_bytesRead > limits::maxFileBytes) {
            throw FileError(m_name, tooLarge);
        }
        if (!m_decoder->decode(bytes, m_finished, m_text)) {
            fail(m_line + static_cast<std::size_t>(std::ranges::count(m_text, '\n')),
                 "the text is damaged or mixes encodings; save it as UTF-8");
        }
    }
    return m_text.size() > held;
}

std::string_view TextInput::lookAhead() {
    while (m_text.size() - m_next < pieceBytes && refill()) {
    }
    return std::string_view(m_text).substr(m_next);
}

void TextInput::skip(std::size_t bytes) {
    for (; bytes > 0; --bytes) {
        get();
    }
}

bool TextInput::readLine(std::string& line) {
    startValue();
    line.clear();
    int byte = get();
    if (byte == end) {
        return false;
    }
    for (; byte != end && byte != '\n' && byte != '\r'; byte = get()) {
        line += static_cast<char>(byte);
    }
    if (byte == '\r' && peek() == '\n') {
        get();
    }
    return true;
}

void TextInput::fail(std::size_t line, std::string_view cause) const {
    throw FileError(m_name, linePlace(line), cause);
}

void TextInput::warn(std::size_t line, std::string_view text) {
    constexpr std::size_t most = 20;
    if (m_warnings.size() < most) {
        m_warnings.push_back(m_name + ": " + linePlace(line) + ": " + std::string(text));
    } else if (m_warnings.size() == most) {
        m_warnings.push_back(m_name + ": further warnings are left out");
    }
}

std::vector<std::string> TextInput::warnings() const {
    std::vector<std::string> all = m_warnings;
    if (m_decoder->guessedWindows1252()) {
        all.push_back(m_name + ": not UTF-8, so it was read as Windows-1252; check accented names");
    }
    return all;
}

} // namespace carom
