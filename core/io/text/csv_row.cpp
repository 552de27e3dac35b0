#include "core/io/text/csv_row.h"

#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/io/file_limits.h"
#include "core/io/text/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

/// Reads like a TextInput, from text that is already decoded.
class Cursor {
public:
    explicit Cursor(std::string_view text) : text_(text) {}
    int peek() const {
        return next_ < text_.size() ? static_cast<unsigned char>(text_[next_]) : TextInput::end;
    }
    int get() {
        const int byte = peek();
        ++next_;
        return byte;
    }

private:
    std::string_view text_;
    std::size_t next_ = 0;
};

bool endsLine(int byte) {
    return byte == '\n' || byte == '\r' || byte == TextInput::end;
}

template <typename Source>
class RowSplitter {
public:
    RowSplitter(Source& source, char separator) : source_(source), separator_(separator) {}

    /// Gives what is wrong with the row, or null.
    const char* split(CsvRow& row) {
        row.cells.clear();
        skipPadding();
        while (true) {
            if (row.cells.size() == limits::maxColumns) {
                return translatable("Core", "the row has more cells than the limit of 16,384");
            }
            if (!readCell(row.cells.emplace_back())) {
                return translatable("Core", "a quote is never closed; the file may be cut short");
            }
            if (endsLine(source_.peek())) {
                break;
            }
            source_.get();
            skipPadding();
        }
        const int lineEnd = source_.get();
        if (lineEnd == '\r' && source_.peek() == '\n') {
            source_.get();
        }
        row.hasLineEnd = lineEnd != TextInput::end;
        return nullptr;
    }

private:
    bool endsCell(int byte) const {
        return byte == separator_ || endsLine(byte) || (separator_ == ' ' && byte == '\t');
    }

    void skipPadding() {
        while (source_.peek() == ' ' || (source_.peek() == '\t' && separator_ != '\t')) {
            source_.get();
        }
    }

    bool readCell(std::string& cell) {
        const bool isQuoted = source_.peek() == '"';
        if (isQuoted && !readQuoted(cell)) {
            return false;
        }
        rest_.clear();
        while (!endsCell(source_.peek())) {
            rest_ += static_cast<char>(source_.get());
        }
        if (!isQuoted) {
            cell = trimmed(rest_);
        } else if (!trimmed(rest_).empty()) { // The quotes were part of the text, as in: "Big" Ben
            cell = '"' + cell + '"' + rest_;
        }
        return true;
    }

    bool readQuoted(std::string& cell) {
        source_.get();
        for (int byte = source_.get(); byte != TextInput::end; byte = source_.get()) {
            if (byte == '"') {
                if (source_.peek() != '"') {
                    return true;
                }
                source_.get();
            }
            cell += static_cast<char>(byte);
        }
        return false;
    }

    Source& source_;
    char separator_;
    std::string rest_;
};

/// Takes a whole line of visible ASCII with no quotes, as programs write it, at several times the speed of
/// a RowSplitter. Any other is left unread.
bool readBareRow(TextInput& input, char separator, CsvRow& row) {
    const std::string_view ahead = input.lookAhead().substr(0, limits::maxColumns);
    const std::size_t end = ahead.find('\n');
    std::string_view line = ahead.substr(0, end);
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    const auto isBare = [separator](char byte) { return (byte > '"' && byte <= '~') || byte == separator; };
    if (end == std::string_view::npos || separator == ' ' || !std::ranges::all_of(line, isBare)) {
        return false;
    }
    row.cells.resize(1 + static_cast<std::size_t>(std::ranges::count(line, separator)));
    for (std::string& cell : row.cells) {
        cell = line.substr(0, line.find(separator));
        line.remove_prefix(std::min(cell.size() + 1, line.size()));
    }
    row.hasLineEnd = true;
    input.skip(end + 1);
    return true;
}

} // namespace

bool CsvRow::isBlank() const {
    return std::ranges::all_of(cells, [](const std::string& cell) { return trimmed(cell).empty(); });
}

bool readCsvRow(TextInput& input, char separator, CsvRow& row) {
    input.startValue();
    if (input.peek() == TextInput::end) {
        return false;
    }
    row.line = input.line();
    if (readBareRow(input, separator, row)) {
        return true;
    }
    if (const char* fault = RowSplitter(input, separator).split(row)) {
        input.fail(row.line, phrase("Core", fault));
    }
    return true;
}

CsvRow firstCsvRow(std::string_view text, char separator) {
    Cursor cursor(text);
    CsvRow row;
    return RowSplitter(cursor, separator).split(row) == nullptr ? row : CsvRow{};
}

} // namespace carom
