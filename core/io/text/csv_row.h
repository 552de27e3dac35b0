#pragma once

#include "core/io/text/text_input.h"

namespace carom {

struct CsvRow {
    std::vector<std::string> cells; ///< Without their quotes; trimmed unless they had some.
    std::size_t line = 0;           ///< Where the row starts.
    bool hasLineEnd = false;

    bool isBlank() const;
};

/// Reads the next row, whose quoted cells may span lines. False at the end of the text. With ' ' as the
/// separator, any run of spaces and tabs is one.
bool readCsvRow(TextInput& input, char separator, CsvRow& row);

/// The first row of `text`; no cells if it is malformed.
CsvRow firstCsvRow(std::string_view text, char separator);

} // namespace carom
