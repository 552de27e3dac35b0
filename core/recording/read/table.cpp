#include "core/recording/read/table.h"

#include "core/base/phrase.h"
#include "core/io/read/table_header.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

using Cells = std::vector<std::string>;

std::string_view firstLineOf(std::string_view text) {
    const auto end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    return {text.begin(), end};
}

/// Views of the first lines of `text`, less one that its end may have cut short.
std::vector<std::string_view> linesOf(std::string_view text, std::size_t most) {
    const bool isWhole = text.size() < 60'000;
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < most) {
        const std::string_view line = firstLineOf(text);
        text.remove_prefix(line.size());
        if (isWhole || !text.empty() || lines.empty()) {
            lines.push_back(line);
        }
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::size_t widthOf(const Cells& cells) {
    return static_cast<std::size_t>(
        cells.rend() - std::find_if_not(cells.rbegin(), cells.rend(), std::mem_fn(&std::string::empty)));
}

std::ptrdiff_t filledIn(const Cells& cells) {
    return std::ssize(cells) - std::ranges::count(cells, "");
}

Cells cutAtEachSpace(std::string_view line) {
    Cells cells(1);
    for (const char byte : line) {
        byte == ' ' || byte == '\t' ? void(cells.emplace_back()) : cells.back().push_back(byte);
    }
    return cells;
}

/// Where the comma is the decimal mark, Tracker may write "1,5E0,2,5E-1" for two numbers. This makes two
/// cells of those four, and leaves any other row as it is.
void joinSplitDecimals(Cells& cells) {
    const auto isFraction = [](const std::string& cell) {
        const std::size_t end = cell.find_first_not_of("0123456789");
        return end >= 2 && end != std::string::npos && cell[end] == 'E';
    };
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    if (cells.end() - first < 2 || !isFraction(first[1])) {
        return;
    }
    Cells joined;
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        joined.push_back(*cell);
        if (!cell->empty()) {
            ++cell;
            if (cell == cells.end() || !isFraction(*cell)) {
                return;
            }
            joined.back() += '.' + *cell;
        }
    }
    cells = std::move(joined);
}

Cells cellsOf(std::string_view line, char separator) {
    Cells cells = firstCsvRow(line, separator).cells;
    joinSplitDecimals(cells);
    return cells;
}

/// Between spaces, a unit in brackets is a cell of its own.
Cells titlesOf(CsvRow row, char separator) {
    dropCommentMark(row, separator);
    Cells cells;
    for (std::string& cell : row.cells) {
        if (separator == ' ' && !cells.empty() && (cell.starts_with('(') || cell.starts_with('['))) {
            cells.back() += ' ' + cell;
        } else {
            cells.push_back(std::move(cell));
        }
    }
    return cells;
}

int scoreAsRecordingHeader(CsvRow row, char separator) {
    const bool isComment = !row.cells.empty() && row.cells.front().starts_with('#');
    std::vector<Recorded> said;
    for (const std::string& title : titlesOf(std::move(row), separator)) {
        said.push_back(parseRecordedHeading(title).what);
    }
    const auto has = [&said](Recorded what) { return std::ranges::count(said, what) > 0 ? 1 : 0; };
    const auto unknown = std::ranges::count(said, Recorded::Nothing);
    const auto known = std::ssize(said) - unknown;
    const int needed =
        std::max(has(Recorded::Time), has(Recorded::Frame)) + has(Recorded::X) + has(Recorded::Y);
    if (needed < 2 || (separator == ' ' && unknown > known)) {
        return 0;
    }
    return 200 * needed + (isComment ? 0 : 100) + static_cast<int>(std::min<std::ptrdiff_t>(known, 99));
}

bool isRowOfUnits(const Cells& cells) {
    const auto isUnit = [](const std::string& cell) {
        const bool isKnown = parseRecordedUnit(cell, Recorded::X) || parseRecordedUnit(cell, Recorded::Time);
        return isKnown && std::ranges::any_of(cell, [](char byte) { return byte >= 'A'; });
    };
    return std::ranges::none_of(cells, isNumber) &&
           std::ranges::count_if(cells, isUnit) >= std::min<std::ptrdiff_t>(2, std::ssize(cells));
}

/// Where the rows of numbers start.
struct NumbersPlace {
    std::size_t index = 0; ///< Of their first line.
    char separator = ',';
    std::size_t width = 0;
    std::ptrdiff_t words = 0; ///< Cells of the first rows that are no numbers.
};

/// The first few lines in a row that are mostly numbers.
std::optional<NumbersPlace> findNumbers(const std::vector<std::string_view>& lines, char separator) {
    constexpr std::size_t enough = 4;
    NumbersPlace place{.separator = separator};
    std::size_t run = 0;
    for (std::size_t k = 0; k < lines.size() && run < enough; ++k) {
        const Cells cells = cellsOf(lines[k], separator);
        const auto numbers = std::ranges::count_if(cells, isNumber);
        const auto words = filledIn(cells) - numbers;
        // pandas heads columns that have no names with their numbers, and its row index with nothing.
        const bool isNumbering =
            run == 0 && cells.size() > 2 && cells[0].empty() && cells[1] == "0" && cells[2] == "1";
        if (numbers >= 1 && cells.size() >= 2 && numbers >= words && (words == 0 || numbers >= 2) &&
            !lines[k].starts_with('#') && !isNumbering) {
            place.index = run++ == 0 ? k : place.index;
            place.width = std::max(place.width, widthOf(cells));
            place.words += words;
        } else if (numbers + words > 0 && !lines[k].starts_with('#')) {
            place = {.separator = separator};
            run = 0;
        }
    }
    return run > 0 ? std::optional(place) : std::nullopt;
}

void noteTitleLines(std::span<const std::string_view> lines, RecordedTable& table) {
    for (const std::string_view line : lines) {
        const Cells cells = table.separator == ' ' ? cutAtEachSpace(line) : cellsOf(line, table.separator);
        table.isFromTracker = table.isFromTracker || line.find("#multi") != std::string_view::npos;
        if (filledIn(cells) > 0 && !line.starts_with('#')) {
            table.startsWithCount = table.startsWithCount || (table.names.empty() && isNumber(trimmed(line)));
            table.hasPreamble =
                table.hasPreamble || isNumber(trimmed(line)) ||
                (filledIn(cells) > 1 && (table.separator != ' ' || std::ranges::any_of(cells, isNumber)));
            table.names = cells;
        }
    }
}

/// Reads the header, and a row such as "s, cm, cm" below it.
void readHeader(TextInput& input, char separator, RecordedTable& table) {
    CsvRow header;
    readCsvRow(input, separator, header);
    table.line = header.line;
    table.header = header.cells;
    table.titles = titlesOf(header, separator);
    table.titles.resize(widthOf(table.titles));
    if (CsvRow units = firstCsvRow(input.lookAhead(), table.separator); isRowOfUnits(units.cells)) {
        readCsvRow(input, table.separator, units);
        for (std::size_t k = 0; k < std::min(units.cells.size(), table.titles.size()); ++k) {
            const RecordedHeading own = parseRecordedHeading(table.titles[k]);
            const std::string& unit = units.cells[k];
            if (!unit.empty() && table.titles[k].find_first_of("([") == std::string::npos &&
                own.unit.value_or(Unit{}).exponent == 0) {
                table.titles[k] +=
                    unit.starts_with('(') || unit.starts_with('[') ? ' ' + unit : " (" + unit + ')';
            }
        }
    }
    table.width = table.titles.size();
}

void startAtKnownHeader(TextInput& input, const HeaderPlace& place, RecordedTable& table) {
    table.separator = place.rowSeparator;
    const std::vector<std::string_view> title = linesOf(input.lookAhead().substr(0, place.offset), 200);
    noteTitleLines(title, table);
    for (std::size_t k = 0; k < title.size() && !table.isFromTracker; ++k) {
        const Cells cells = cellsOf(title[k], place.separator);
        if (std::ranges::count_if(cells, isNumber) >= 3 && isNumber(cells.front())) {
            input.fail(
                k + 1,
                phrase("Core", "this row of numbers comes before the header; move the header above it"));
        }
    }
    input.skip(place.offset);
    readHeader(input, place.separator, table);
}

/// The header is then the last line of text above them, if it has a cell for each column.
void startAtNumbers(TextInput& input, RecordedTable& table) {
    const std::string_view text = input.lookAhead();
    const std::vector<std::string_view> lines = linesOf(text, 200);
    std::optional<NumbersPlace> place;
    for (const char separator :
         {'\t', ';', '|', ',', ' '}) { // A comma may be a decimal mark, so it comes late.
        const auto found = findNumbers(lines, separator);
        place = found && (!place || (found->words < place->words && found->width >= place->width - 1))
                    ? found
                    : place;
    }
    if (!place) {
        input.fail(1,
                   phrase("Core", "found no rows of numbers; a recording is a table of times and positions"));
    }
    table.separator = place->separator;
    table.width = place->width;
    std::optional<std::size_t> header;
    for (std::size_t k = place->index; k-- > 0;) {
        const Cells titles = titlesOf(firstCsvRow(lines[k], table.separator), table.separator);
        const bool fits =
            table.separator == ' ' ? widthOf(titles) == table.width : widthOf(titles) >= table.width;
        if (fits && !titles[0].empty() && 2 * std::ranges::count_if(titles, isNumber) > std::ssize(titles)) {
            continue; // A row of numbers with a fault in it.
        }
        header = fits ? k : header;
        if (filledIn(titles) > 0 && !(fits && isRowOfUnits(titles))) {
            break;
        }
    }
    const std::size_t start = header.value_or(place->index);
    noteTitleLines(std::span(lines).first(start), table);
    input.skip(static_cast<std::size_t>(lines[start].data() - text.data()));
    table.line = input.line();
    if (header) {
        readHeader(input, table.separator, table);
    }
}

void takeFirstRows(TextInput& input, RecordedTable& table) {
    const std::vector<std::string_view> lines = linesOf(input.lookAhead(), 2000);
    const auto isFull = [&](std::string_view line) {
        return filledIn(cellsOf(line, ' ')) >= static_cast<std::ptrdiff_t>(table.width);
    };
    table.isSingleSpaced =
        table.separator == ' ' && std::ranges::none_of(lines, [&](std::string_view line) {
            return !line.starts_with('#') && isFull(line) &&
                   widthOf(cutAtEachSpace(line)) > static_cast<std::size_t>(filledIn(cellsOf(line, ' ')));
        });
    for (const std::string_view line : lines) {
        Cells cells =
            table.isSingleSpaced && !isFull(line) ? cutAtEachSpace(line) : cellsOf(line, table.separator);
        if (!line.starts_with('#') && std::ranges::any_of(cells, isNumber)) {
            table.width = table.header.empty() ? std::max(table.width, widthOf(cells)) : table.width;
            table.rows.push_back({std::move(cells)});
        }
    }
}

} // namespace

std::vector<double> RecordedTable::numbersIn(std::size_t column) const {
    std::vector<double> numbers;
    numbers.reserve(rows.size());
    for (const CsvRow& row : rows) {
        const LoneNumber number =
            readLoneNumber(column < row.cells.size() ? row.cells[column] : "", separator == ',' ? '.' : ',');
        const bool isRead = number.fault == LoneNumber::Fault::None;
        const LoneNumber other =
            isRead || column >= row.cells.size() ? number : readLoneNumber(row.cells[column], '.');
        numbers.push_back(other.fault == LoneNumber::Fault::None ? other.value
                                                                 : std::numeric_limits<double>::quiet_NaN());
    }
    return numbers;
}

RecordedTable readRecordedTable(TextInput& input) {
    refuseUnlessText(input);
    RecordedTable table;
    if (const auto place = findHeader(input.lookAhead(), scoreAsRecordingHeader)) {
        startAtKnownHeader(input, *place, table);
    } else {
        startAtNumbers(input, table);
    }
    takeFirstRows(input, table);
    table.titles.resize(table.width);
    table.headings.resize(table.width);
    std::ranges::transform(table.titles, table.headings.begin(), parseRecordedHeading);
    return table;
}

bool readRecordedRow(TextInput& input, const RecordedTable& table, CsvRow& row) {
    const std::string line(table.isSingleSpaced ? firstLineOf(input.lookAhead()) : "");
    if (!readCsvRow(input, table.separator, row)) {
        return false;
    }
    if (table.isSingleSpaced && widthOf(row.cells) < table.width && !row.isBlank() &&
        !line.starts_with('#')) {
        row.cells = cutAtEachSpace(line);
    }
    joinSplitDecimals(row.cells);
    return true;
}

} // namespace carom
