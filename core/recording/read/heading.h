#pragma once

#include "core/recording/read/layout.h"

namespace carom {

struct RecordedHeading {
    Recorded what = Recorded::Nothing;
    std::optional<Unit> unit = Unit{}; ///< Empty if it is not known.
    int rank = 0;                      ///< Of two headings for one thing, the higher has it.
    std::string track;                 ///< The rest of the name, as the "2" of "x2" or the "A" of "A_x".
};

/// Knows the spellings of a ball table, and those of time and of numbered balls. Pixels are no unit.
RecordedHeading parseRecordedHeading(std::string_view cell);

/// The unit that a cell below the heading gives.
std::optional<Unit> parseRecordedUnit(std::string_view text, Recorded what);

} // namespace carom
