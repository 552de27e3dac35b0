#pragma once

#include "core/io/text/csv_row.h"
#include "core/io/text/units.h"
#include "core/scene/properties.h"

namespace carom {

/// A place in `ballProperties()`, whose first rows have names here.
enum class Field { Id, Name, X, Y, Vx, Vy, Radius, Mass, Color, Ignored = 255 };

/// Not for Field::Ignored.
inline const BallProperty& propertyOf(Field field) {
    return ballProperties()[static_cast<std::size_t>(field)];
}

std::string_view fieldName(Field field);

/// Empty for a field that is no measured number.
std::optional<Quantity> quantityOf(Field field);

struct Column {
    /// What its cells hold, where that is not the field itself.
    enum class Holds : std::uint8_t {
        Value,
        Diameter,  ///< Its field is the radius.
        Speed,     ///< It waits in vx until all rows are read.
        Direction, ///< It waits in vy, in degrees.
    };

    Field field = Field::Ignored;
    Unit unit;
    Holds holds = Holds::Value;
    bool statesUnit = false; ///< Known only for a direction.

    std::string_view name() const;
    std::optional<Quantity> quantity() const {
        return holds == Holds::Direction ? Quantity::Angle : quantityOf(field);
    }
};

/// One way to read a heading: its first words as lower-case letters and digits, and the rest as its unit.
struct HeadingSplit {
    std::string letters;
    std::string rest;
};

/// From the shortest name to the longest.
std::vector<HeadingSplit> splitsOfHeading(std::string_view heading);

[[noreturn]] void refuseUnit(const TextInput& input, std::size_t line, std::string_view cell,
                             const Column& column);

/// Where a ball table's header is, in the text that was searched.
struct HeaderPlace {
    std::size_t offset = 0;
    char separator = ',';
    char rowSeparator = ','; ///< NumPy writes the header as it was typed, whatever separates the numbers.
};

/// The row among the first hundred lines that names most of x, y and radius, and at least two of them.
std::optional<HeaderPlace> findHeader(std::string_view text);

/// The same for another kind of table: the row with the highest score above 0.
std::optional<HeaderPlace> findHeader(std::string_view text, int (*scoreOf)(CsvRow row, char separator));

/// What one heading names, for tables that borrow these spellings.
struct SpelledColumn {
    std::string_view key;     ///< Such as "vx"; empty if it names nothing.
    std::optional<Unit> unit; ///< Empty if it is not known. That of a diameter gives the radius.
    int rank = 0;             ///< Of two headings for one key, the higher has it.
};

SpelledColumn spelledColumn(std::string_view heading);

/// Removes the "#" that NumPy writes before a header with spaces. False if there is none.
bool dropCommentMark(CsvRow& header, char separator);

/// Whether the cell labels a row that sums up others, as "Total" or "Mean:" does.
bool labelsASummary(std::string_view cell);

/// A column for each cell. Refuses a missing or doubled column and an unknown unit.
std::vector<Column> readHeader(const CsvRow& header, const TextInput& input);

/// Applies a row such as "cm, cm, mm" that follows the header. False, with no change, for any other row.
bool readUnitRow(const CsvRow& row, std::vector<Column>& columns, const TextInput& input);

} // namespace carom
