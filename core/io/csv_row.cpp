#include "core/io/csv_row.h"

#include "core/io/file_limits.h"
#include "core/io/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

/// Reads like a TextInput, from text that is already decoded.
class Cursor {
public:
    explicit Cursor(std::string_view text) : m_text(text) {}
    int peek() const {
        return m_next < m_text.size() ? static_cast<unsigned char>(m_text[m_next]) : TextInput::end;
    }
    int get() {
        const int byte = peek();
        ++m_next;
        return byte;
    }

private:
    std::string_view m_text;
    std::size_t m_next = 0;
};

bool endsLine(int byte) {
    return byte == '\n' || byte == '\r' || byte == TextInput::end;
}

template <typename Source>
class RowSplitter {
public:
    RowSplitter(Source& source, char separator) : m_source(source), m_separator(separator) {}

    /// Gives what is wrong with the row, or null.
    const char* split(CsvRow& row) {
        row.cells.clear();
        skipPadding();
        while (true) {
            if (row.cells.size() == limits::maxColumns) {
                return "the row has more cells than the limit of 16,384";
            }
            if (!readCell(row.cells.emplace_back())) {
                return "a quote is never closed; the file may be cut short";
            }
            if (endsLine(m_source.peek())) {
                break;
            }
            m_source.get();
            skipPadding();
        }
        const int lineEnd = m_source.get();
        if (lineEnd == '\r' && m_source.peek() == '\n') {
            m_source.get();
        }
        row.hasLineEnd = lineEnd != TextInput::end;
        return nullptr;
    }

private:
    bool endsCell(int byte) const {
        return byte == m_separator || endsLine(byte) || (m_separator == ' ' && byte == '\t');
    }

    void skipPadding() {
        while (m_source.peek() == ' ' || (m_source.peek() == '\t' && m_separator != '\t')) {
            m_source.get();
        }
    }

    bool readCell(std::string& cell) {
        const bool isQuoted = m_source.peek() == '"';
        if (isQuoted && !readQuoted(cell)) {
            return false;
        }
        m_rest.clear();
        while (!endsCell(m_source.peek())) {
            m_rest += static_cast<char>(m_source.get());
        }
        if (!isQuoted) {
            cell = trimmed(m_rest);
        } else if (!trimmed(m_rest).empty()) { // The quotes were part of the text, as in: "Big" Ben
            cell = '"' + cell + '"' + m_rest;
        }
        return true;
    }

    bool readQuoted(std::string& cell) {
        m_source.get();
        for (int byte = m_source.get(); byte != TextInput::end; byte = m_source.get()) {
            if (byte == '"') {
                if (m_source.peek() != '"') {
                    return true;
                }
                m_source.get();
            }
            cell += static_cast<char>(byte);
        }
        return false;
    }

    Source& m_source;
    char m_separator;
    std::string m_rest;
};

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
    if (const char* fault = RowSplitter(input, separator).split(row)) {
        input.fail(row.line, fault);
    }
    return true;
}

CsvRow firstCsvRow(std::string_view text, char separator) {
    Cursor cursor(text);
    CsvRow row;
    return RowSplitter(cursor, separator).split(row) == nullptr ? row : CsvRow{};
}

} // namespace carom
