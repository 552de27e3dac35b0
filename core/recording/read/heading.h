#pragma once

#include "core/io/text/units.h"

#include <array>
#include <cstdint>
#include <string>

namespace carom {

enum class Recorded : std::uint8_t { X, Y, Vx, Vy, Radius, Mass, Id, Name, Time, Frame, Nothing };

/// In the same order. Those of a ball are its keys in a ball table.
inline constexpr auto recordedNames =
    std::to_array<std::string_view>({"x", "y", "vx", "vy", "radius", "mass", "id", "name", "time", "frame"});

struct RecordedHeading {
    Recorded what = Recorded::Nothing;
    std::optional<Unit> unit = Unit{}; ///< Empty if it is not known.
    int rank = 0;                      ///< Of two headings for one thing, the higher has it.
    std::string track;                 ///< The rest of the name, as the "2" of "x2" or the "A" of "A_x".
};

/// Knows the spellings of a ball table, and those of time and of numbered balls. Pixels are no unit.
RecordedHeading parseRecordedHeading(std::string_view cell);

std::optional<Unit> parseRecordedUnit(std::string_view text, Recorded what);

/// A unit of `quantity` anywhere in a heading of any wording: in brackets, after a slash, or as its last
/// word.
std::optional<Unit> unitInHeading(std::string_view cell, Quantity quantity);

/// Whether one of the heading's words, in any letter case, is in a list such as " time zeit ".
bool headingHasWord(std::string_view cell, std::string_view spacedList);

} // namespace carom
