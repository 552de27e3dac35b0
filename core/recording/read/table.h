#pragma once

#include "core/io/text/csv_row.h"
#include "core/recording/read/heading.h"

namespace carom {

/// The start of a recording's file: all that is needed to tell which column is which.
struct RecordedTable {
    char separator = ',';
    bool isSingleSpaced = false; ///< Between spaces: two in a row then stand for an empty cell.
    std::size_t width = 0;       ///< Cells in a row.
    std::size_t line = 1;        ///< Of the header, or else of the first row.

    std::vector<std::string> header;       ///< As it is written; empty if the file has none.
    std::vector<std::string> titles;       ///< Of each column, with a unit from the row below the header.
    std::vector<RecordedHeading> headings; ///< What they say.
    std::vector<std::string> names;        ///< The row above the header, in which Tracker names its tracks.
    bool isFromTracker = false;
    bool hasPreamble =
        false; ///< Cells above the numbers that are no header, as an instrument's settings are.
    bool startsWithCount = false; ///< As a particle file does.
    std::vector<CsvRow> rows;     ///< The first few hundred.

    /// Of the first rows; NaN where a cell holds none.
    std::vector<double> numbersIn(std::size_t column) const;
};

/// Reads up to the first row of numbers.
RecordedTable readRecordedTable(TextInput& input);

/// False at the end of the text.
bool readRecordedRow(TextInput& input, const RecordedTable& table, CsvRow& row);

} // namespace carom
