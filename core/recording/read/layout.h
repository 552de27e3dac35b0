#pragma once

#include "core/io/text/csv_row.h"
#include "core/io/text/units.h"

#include <array>

namespace carom {

enum class Recorded : std::uint8_t { X, Y, Vx, Vy, Radius, Mass, Id, Name, Time, Frame, Nothing };

/// In the same order. Those of a ball are its keys in a ball table.
inline constexpr auto recordedNames =
    std::to_array<std::string_view>({"x", "y", "vx", "vy", "radius", "mass", "id", "name", "time", "frame"});

struct RecordedColumn {
    static constexpr std::size_t none = ~std::size_t{0};

    std::size_t index = none;
    Unit unit; ///< For a diameter, it also halves.
};

class RecordedColumns {
public:
    RecordedColumn& operator[](Recorded what) { return columns_[static_cast<std::size_t>(what)]; }
    const RecordedColumn& operator[](Recorded what) const { return columns_[static_cast<std::size_t>(what)]; }
    bool has(Recorded what) const { return (*this)[what].index != RecordedColumn::none; }

private:
    std::array<RecordedColumn, static_cast<std::size_t>(Recorded::Nothing)> columns_;
};

/// The columns of one ball in a row per frame, or of whichever ball a row is about.
struct TrackColumns : RecordedColumns {
    std::string id; ///< What the headings call it, as in "x2".
    std::string name;
};

struct RecordingLayout {
    char separator = ',';
    std::vector<std::string> header; ///< Empty if the file has none.
    std::size_t width = 0;           ///< Cells in a row.
    RecordedColumns shared;          ///< The time and the frame.
    std::vector<TrackColumns> tracks;

    bool has(Recorded what) const { return shared.has(what) || tracks.front().has(what); }
};

/// Where the comma is the decimal mark, Tracker may write "1,5E0,2,5E-1" for two numbers. This makes two
/// cells of those four, and leaves any other row as it is.
void joinSplitDecimals(std::vector<std::string>& cells);

/// Reads up to the first row of numbers.
RecordingLayout readRecordingLayout(TextInput& input);

} // namespace carom
