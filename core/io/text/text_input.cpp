#include "core/io/text/text_input.h"

#include "core/base/phrase.h"
#include "core/io/text/decoder.h"
#include "core/io/text/plain_text.h"
#include "core/io/utf8_path.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr std::size_t pieceBytes = 1 << 16;

std::string tooLarge(std::uint64_t mostBytes) {
    return phrase("Core", "the file is larger than the limit of %1").with(limits::sizeText(mostBytes));
}

std::string readFailure() {
    return phrase("Core", "cannot read it: %1").with(systemCause(errno));
}

} // namespace

bool isEncoding(const std::string& name) {
    return Decoder(name).isValid();
}

TextInput::TextInput(const std::string& path, Progress progress, const std::string& encoding,
                     std::uint64_t mostBytes)
    : name_(path == "-" ? "standard input" : path), progress_(std::move(progress)), mostBytes_(mostBytes),
      encoding_(encoding.empty() ? "UTF-8" : encoding) {
    if (!isEncoding(encoding_)) {
        throw FileError(name_, phrase("Core", "there is no encoding %1").with(inQuotes(encoding)));
    }
    if (path == "-") {
        file_ = {stdin, [](std::FILE*) { return 0; }};
        return;
    }
    file_ = {std::fopen(path.c_str(), "rb"), [](std::FILE* file) { return std::fclose(file); }};
    if (!file_) {
        throw FileError(name_, readFailure());
    }
    std::error_code notAPlainFile;
    const std::uintmax_t size = std::filesystem::file_size(pathOf(path), notAPlainFile);
    size_ = notAPlainFile ? 0 : size;
    if (size_ > mostBytes_) {
        throw FileError(name_, tooLarge(mostBytes_));
    }
}

TextInput::TextInput(std::string_view bytes, std::string name) : name_(std::move(name)), unread_(bytes) {}

TextInput::~TextInput() = default;

std::string_view TextInput::readBytes() {
    if (!file_) {
        const std::string_view piece = unread_.substr(0, pieceBytes);
        unread_.remove_prefix(piece.size());
        return piece;
    }
    bytes_.resize(pieceBytes);
    const std::size_t count = std::fread(bytes_.data(), 1, pieceBytes, file_.get());
    if (std::ferror(file_.get()) != 0) {
        throw FileError(name_, readFailure());
    }
    return {bytes_.data(), count};
}

void TextInput::decode(std::string_view bytes) {
    if (!decoder_) {
        const auto marked = QStringDecoder::encodingForData(bytes);
        encoding_ = marked ? QStringDecoder::nameForEncoding(*marked) : encoding_;
        decoder_ = std::make_unique<Decoder>(encoding_);
        toUtf8_ = std::make_unique<QStringEncoder>(QStringEncoder::Utf8);
    }
    QString text = decoder_->decode(bytes, finished_);
    if (decoder_->hasError() && undecodedLine_ == 0) {
        const auto bad = std::ranges::find_if(text, [](QChar c) { return c == u'\ufffd' || c == u'\x1a'; });
        const QString before =
            QString::fromUtf8(text_.data(), std::ssize(text_)) + text.first(bad - text.begin());
        undecodedLine_ = line_ + before.count('\n') + before.count('\r') - before.count("\r\n");
    }
    const QByteArray utf8 = toUtf8_->encode(text);
    text_.append(utf8.constData(), utf8.size());
}

std::string TextInput::undecodedNote() const {
    return phrase("Core", "the text is not %1; name its encoding (--encoding), or save it as UTF-8")
        .with(encoding_);
}

bool TextInput::refill() {
    text_.erase(0, next_);
    dropped_ += std::exchange(next_, 0);
    if (dropped_ - valueStart_ > limits::maxValueBytes) {
        fail(line_, phrase("Core",
                           "a row or value is longer than the limit of 16 MiB; is a closing quote missing?"));
    }
    const std::size_t held = text_.size();
    while (!finished_ && text_.size() == held) {
        report(progress_,
               size_ > bytesRead_ ? static_cast<double>(bytesRead_) / static_cast<double>(size_) : 0);
        const std::string_view bytes = readBytes();
        if (bytesRead_ == 0 && (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11"))) {
            throw FileError(name_, phrase("Core", "this is a workbook or an archive; save the table as CSV"));
        }
        finished_ = bytes.size() < pieceBytes;
        bytesRead_ += bytes.size();
        if (bytesRead_ > mostBytes_) {
            throw FileError(name_, tooLarge(mostBytes_));
        }
        decode(bytes);
    }
    return text_.size() > held;
}

std::string_view TextInput::lookAhead() {
    while (text_.size() - next_ < pieceBytes && refill()) {
    }
    return std::string_view(text_).substr(next_);
}

void TextInput::skip(std::size_t bytes) {
    if (const std::string_view held = std::string_view(text_).substr(next_, bytes);
        held.find('\r') == std::string_view::npos) {
        for (std::size_t at = held.find('\n'); at != std::string_view::npos; at = held.find('\n', at + 1)) {
            ++line_;
        }
        next_ += held.size();
        bytes -= held.size();
    }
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
    if (hasUndecodedBytes() && undecodedLine_ <= line) {
        throw EncodingError(
            name_, linePlace(line),
            phrase("Core", "%1 (in line %2, %3)").with(cause, undecodedLine_, undecodedNote()));
    }
    throw FileError(name_, linePlace(line), cause);
}

void TextInput::refuseUndecodedUpTo(std::size_t line) const {
    if (hasUndecodedBytes() && undecodedLine_ <= line) {
        throw EncodingError(name_, linePlace(undecodedLine_), undecodedNote());
    }
}

void TextInput::warn(std::size_t line, std::string_view text) {
    constexpr std::size_t most = 20;
    if (warnings_.size() < most) {
        warnings_.push_back(placed(name_, placed(linePlace(line), text)));
    } else if (warnings_.size() == most) {
        warnings_.push_back(placed(name_, phrase("Core", "further warnings are left out")));
    }
}

std::vector<std::string> TextInput::warnings() const {
    std::vector<std::string> all = warnings_;
    if (hasUndecodedBytes()) {
        all.push_back(placed(name_, placed(linePlace(undecodedLine_), undecodedNote())));
    }
    return all;
}

void refuseUnlessText(TextInput& input) {
    const std::string_view start = input.lookAhead();
    if (start.substr(0, start.find_first_of("\r\n")).find('\0') != std::string_view::npos) {
        throw FileError(
            input.name(),
            phrase("Core",
                   "this is not a text file, or it is UTF-16 with no byte-order mark and needs --encoding"));
    }
    if (trimmed(start).empty() && start.size() < 1024) {
        throw FileError(input.name(), phrase("Core", "the file is empty"));
    }
}

double TextInput::shareRead() const {
    return size_ > 0 ? static_cast<double>(dropped_ + next_) / static_cast<double>(dropped_ + text_.size()) *
                           static_cast<double>(bytesRead_) / static_cast<double>(size_)
                     : 0;
}

} // namespace carom
