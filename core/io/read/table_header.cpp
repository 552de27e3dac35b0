#include "core/io/read/table_header.h"

#include "core/base/phrase.h"
#include "core/io/read/table_motion.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr std::array<Field, 3> requiredFields{Field::X, Field::Y, Field::Radius};

/// How well a heading names a field. Where two name the same one, the better has it.
enum class Match { None, UnknownUnit, Diameter, Alias, Name };

struct Heading {
    Column column;
    Match match = Match::None;
};

bool isWordByte(char byte) {
    return isDigit(byte) || (byte >= 'a' && byte <= 'z');
}

Heading headingOf(Field field, bool isAlias, std::string_view rest) {
    const auto quantity = quantityOf(field);
    const auto unit = quantity ? parseUnit(rest, *quantity) : Unit{};
    const bool hasRemark = (!quantity || !unit) && !trimmed(rest).empty();
    if (hasRemark && propertyOf(field).isExtra() && rest.find_first_of("([") == std::string_view::npos) {
        return {}; // Such as "angle of attack".
    }
    if (!unit) {
        return {{field}, Match::UnknownUnit};
    }
    return {{field, *unit}, isAlias || hasRemark ? Match::Alias : Match::Name};
}

/// Takes the longest run of words that names a field; what follows is its unit.
Heading parseHeading(std::string_view text) {
    Heading heading;
    for (const auto& [letters, rest] : splitsOfHeading(text)) {
        for (std::size_t field = 0; field < ballProperties().size(); ++field) {
            const BallProperty& property = ballProperties()[field];
            const bool isAlias = isListed(letters, property.aliases);
            if (isAlias || letters == property.key) {
                heading = headingOf(static_cast<Field>(field), isAlias, rest);
            }
        }
        if (letters == "diameter" || letters == "diam" || letters == "dia") {
            heading = headingOf(Field::Radius, true, rest);
            heading.column.holds = Column::Holds::Diameter;
            heading.match = std::min(heading.match, Match::Diameter);
        }
    }
    return heading;
}

std::vector<Heading> parseHeadings(const CsvRow& row) {
    std::vector<Heading> headings(row.cells.size());
    std::ranges::transform(row.cells, headings.begin(), parseHeading);
    for (std::size_t i = 0; i + 2 < row.cells.size(); ++i) {
        if (lowerCase(row.cells[i] + row.cells[i + 1] + row.cells[i + 2]) == "rgb") {
            headings[i] = {}; // This r is red.
        }
    }
    return headings;
}

Match bestMatch(const std::vector<Heading>& headings, Field field) {
    Match best = Match::None;
    for (const Heading& heading : headings) {
        best = heading.column.field == field ? std::max(best, heading.match) : best;
    }
    return best;
}

/// 0 for a row that is no header. Otherwise more for each required field, and then for each known one.
int scoreAsHeader(CsvRow row, char separator) {
    const bool isComment = dropCommentMark(row, separator);
    const std::vector<Heading> headings = parseHeadings(row);
    const auto required = std::ranges::count_if(
        requiredFields, [&](Field field) { return bestMatch(headings, field) != Match::None; });
    const auto known =
        std::ranges::count_if(headings, [](const Heading& h) { return h.match > Match::UnknownUnit; });
    // Between spaces, a sentence could pass for a header, and a unit for a column.
    const auto isStranger = [](const std::string& cell) {
        return !cell.empty() && parseHeading(cell).match <= Match::UnknownUnit && !namesMotion(cell);
    };
    if (required < 2 || (separator == ' ' && std::ranges::any_of(row.cells, isStranger))) {
        return 0;
    }
    return static_cast<int>(200 * required + (isComment ? 0 : 100) + std::min<std::ptrdiff_t>(known, 99));
}

constexpr std::array<char, 5> separators{',', ';', '\t', '|', ' '};

/// The one that splits the first row of `text` into numbers; `usual` if that will do.
char separatorOfNumbers(std::string_view text, char usual) {
    const auto splits = [text](char separator) {
        return std::ranges::count_if(firstCsvRow(text, separator).cells, isNumber) >= 3;
    };
    const auto* found = std::ranges::find_if(separators, splits);
    return splits(usual) || found == separators.end() ? usual : *found;
}

} // namespace

std::string_view Column::name() const {
    constexpr std::array<std::string_view, 4> names{"", "diameter", "speed", "direction"};
    return holds == Holds::Value ? fieldName(field) : names.at(static_cast<std::size_t>(holds));
}

std::vector<HeadingSplit> splitsOfHeading(std::string_view heading) {
    constexpr std::size_t longestName = 16;
    const std::string cell = narrowed(heading);
    const std::string lower = lowerCase(cell);
    // A sign or a letter such as the delta of "Δx" makes it another quantity.
    const std::string_view bare = trimmed(std::string_view(lower).substr(lower.starts_with('#') ? 1 : 0));
    if (bare.empty() || !(isWordByte(bare.front()) || bare.front() == '\'')) {
        return {};
    }
    std::vector<HeadingSplit> splits;
    std::string letters;
    for (std::size_t i = 0; i < lower.size() && letters.size() < longestName; ++i) {
        if (isWordByte(lower[i])) {
            letters += lower[i];
            if (i + 1 == lower.size() || !isWordByte(lower[i + 1])) {
                splits.push_back({letters, cell.substr(i + 1)});
            }
        }
    }
    return splits;
}

void refuseUnit(const TextInput& input, std::size_t line, std::string_view cell, const Column& column) {
    const std::string examples(unitExamples(column.quantity().value_or(Quantity::Plain)));
    input.fail(line, examples.empty()
                         ? phrase("Core", "the unit in %1 is not known for %2, which is a plain ratio")
                               .with(inQuotes(cell), column.name())
                         : phrase("Core", "the unit in %1 is not known for %2; use one such as %3")
                               .with(inQuotes(cell), column.name(), phrase("Core", examples)));
}

std::string_view fieldName(Field field) {
    return propertyOf(field).key;
}

std::optional<Quantity> quantityOf(Field field) {
    return field != Field::Ignored && propertyOf(field).isNumber() ? std::optional(propertyOf(field).quantity)
                                                                   : std::nullopt;
}

SpelledColumn spelledColumn(std::string_view heading) {
    auto [column, match] = parseHeading(heading);
    if (match == Match::None) {
        return {};
    }
    column.unit.factor /= column.holds == Column::Holds::Diameter ? 2 : 1;
    return {fieldName(column.field), match == Match::UnknownUnit ? std::nullopt : std::optional(column.unit),
            static_cast<int>(match)};
}

std::optional<HeaderPlace> findHeader(std::string_view text) {
    return findHeader(text, scoreAsHeader);
}

std::optional<HeaderPlace> findHeader(std::string_view text, int (*scoreOf)(CsvRow row, char separator)) {
    constexpr int mostLines = 100;
    std::optional<HeaderPlace> best;
    int bestScore = 0;
    std::size_t offset = 0;
    for (int line = 0; line < mostLines && offset < text.size(); ++line) {
        bool hasNumbers = false;
        for (const char separator : separators) {
            const CsvRow row = firstCsvRow(text.substr(offset), separator);
            hasNumbers = hasNumbers || std::ranges::count_if(row.cells, isNumber) >= 2;
            if (const int score = scoreOf(row, separator); score > bestScore) {
                bestScore = score;
                best = {offset, separator, separator};
            }
        }
        if (best && hasNumbers) {
            if (text[best->offset] == '#' && text[offset] != '#') {
                best->rowSeparator = separatorOfNumbers(text.substr(offset), best->separator);
            }
            break;
        }
        offset = std::min(text.find_first_of("\r\n", offset), text.size());
        offset += text.substr(offset).starts_with("\r\n") ? 2 : 1;
    }
    return best;
}

bool dropCommentMark(CsvRow& header, char separator) {
    const bool hasMark = separator == ' ' && !header.cells.empty() && header.cells.front() == "#";
    if (hasMark) {
        header.cells.erase(header.cells.begin());
    }
    return hasMark;
}

bool labelsASummary(std::string_view cell) {
    constexpr auto labels = std::to_array<std::string_view>(
        {"total", "totals", "subtotal", "grand total", "sum",   "sums", "mean",   "average",
         "avg",   "median", "summe",    "gesamt",      "somme", "suma", "totale", "totaal",
         "Σ",     "∑",      "Итого",    "合计",        "总计",  "合計"});
    constexpr std::size_t mostBytes = 15;
    cell = trimmed(cell);
    cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
    return !cell.empty() && cell.size() <= mostBytes && !isDigit(cell.front()) &&
           std::ranges::count(labels, std::string_view(lowerCase(cell))) > 0;
}

std::vector<Column> readHeader(const CsvRow& header, const TextInput& input) {
    const std::vector<Heading> headings = parseHeadings(header);
    std::vector<Column> columns(headings.size());
    for (std::size_t index = 0; index < ballProperties().size(); ++index) {
        const auto field = static_cast<Field>(index);
        const Match best = bestMatch(headings, field);
        const std::string name(fieldName(field));
        if (best == Match::None && std::ranges::count(requiredFields, field) > 0) {
            input.fail(header.line,
                       phrase("Core", "the header has no %1 column; it needs x, y and radius or diameter")
                           .with(name));
        }
        bool isTaken = false;
        for (std::size_t i = 0; i < headings.size(); ++i) {
            if (headings[i].column.field != field || headings[i].match != best) {
                continue;
            }
            if (best == Match::UnknownUnit) {
                refuseUnit(input, header.line, header.cells[i], headings[i].column);
            }
            if (std::exchange(isTaken, true)) {
                input.fail(header.line, phrase("Core", "the header has two columns for %1").with(name));
            }
            columns[i] = headings[i].column;
        }
    }
    return columns;
}

bool readUnitRow(const CsvRow& row, std::vector<Column>& columns, const TextInput& input) {
    const std::size_t count = std::min(row.cells.size(), columns.size());
    bool hasUnit = false;
    for (std::size_t i = 0; i < count; ++i) {
        if (const auto quantity = columns[i].quantity()) {
            if (isNumber(row.cells[i])) {
                return false;
            }
            hasUnit = hasUnit || (!row.cells[i].empty() && parseUnit(row.cells[i], *quantity));
        }
    }
    for (std::size_t i = 0; hasUnit && i < count; ++i) {
        const auto quantity = columns[i].quantity();
        if (!quantity || row.cells[i].empty()) {
            continue;
        }
        const auto unit = parseUnit(row.cells[i], *quantity);
        if (!unit) {
            refuseUnit(input, row.line, row.cells[i], columns[i]);
        }
        if ((columns[i].unit != Unit{} || columns[i].statesUnit) && columns[i].unit != *unit) {
            input.fail(row.line, phrase("Core", "the unit %1 differs from the one in the header")
                                     .with(inQuotes(row.cells[i])));
        }
        columns[i].unit = *unit;
        columns[i].statesUnit = true;
    }
    return hasUnit;
}

} // namespace carom
