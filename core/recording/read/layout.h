#pragma once

#include "core/io/recording_file.h"
#include "core/recording/read/table.h"

namespace carom {

struct RecordedColumn {
    static constexpr std::size_t none = ~std::size_t{0};

    std::size_t index = none;
    Unit unit; ///< For a diameter, it also halves.
};

/// The columns of one ball in a row per frame, or of whichever ball a row is about. With neither a time nor
/// a frame, each row is a frame.
class TrackColumns {
public:
    std::string id; ///< What the headings call it, as in "x2".
    std::string name;

    RecordedColumn& operator[](Recorded what) { return columns_[static_cast<std::size_t>(what)]; }
    const RecordedColumn& operator[](Recorded what) const { return columns_[static_cast<std::size_t>(what)]; }
    bool has(Recorded what) const { return (*this)[what].index != RecordedColumn::none; }

    bool isOnLine() const { return has(Recorded::X) != has(Recorded::Y); }
    const RecordedColumn& firstAxis() const { return (*this)[has(Recorded::X) ? Recorded::X : Recorded::Y]; }

private:
    std::array<RecordedColumn, static_cast<std::size_t>(Recorded::Nothing)> columns_;
};

/// All its tracks have the same kind of clock, and the same axes.
using RecordingLayout = std::vector<TrackColumns>;

/// What the headings say.
struct NamedLayout {
    RecordingLayout tracks;
    std::string doubt; ///< Why this is none of the documented layouts; empty if it is one.
};

/// With `hasRadius`, three columns with no header are taken as one ball in a plane, and not as two carts.
NamedLayout layoutFromHeadings(const RecordedTable& table, bool hasRadius);

/// The columns that the options choose, or else a documented layout. Throws FileError.
RecordingLayout layoutOf(const RecordedTable& table, const RecordingOptions& options, const TextInput& input);

/// Columns that are likely the time and the tracks, for a person to confirm. There may be none.
RecordingLayout suggestedLayout(const RecordedTable& table);

std::vector<ColumnUse> usesOf(const RecordedTable& table, const RecordingLayout& layout);

} // namespace carom
