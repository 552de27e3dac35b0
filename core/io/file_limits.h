#pragma once

#include <cstddef>
#include <cstdint>

namespace carom::limits {

inline constexpr std::uint64_t maxFileBytes = std::uint64_t{1} << 30;
inline constexpr std::uint64_t maxRecordingBytes = 8 * maxFileBytes;
/// Of one table row or one JSON value. Readers stream, so this bounds what they hold besides the balls.
inline constexpr std::uint64_t maxValueBytes = std::uint64_t{1} << 24;
inline constexpr std::size_t maxJsonDepth = 32;
inline constexpr std::size_t maxColumns = 16'384; ///< As many as a spreadsheet has.

} // namespace carom::limits
