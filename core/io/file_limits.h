#pragma once

#include "core/scene/limits.h"

#include <cstddef>
#include <cstdint>
#include <string>

namespace carom::limits {

inline constexpr std::uint64_t maxFileBytes = std::uint64_t{1} << (isMemorySmall ? 27 : 30);
inline constexpr std::uint64_t maxRecordingBytes = (isMemorySmall ? 1 : 8) * maxFileBytes;
/// Of one table row or one JSON value. Readers stream, so this bounds what they hold besides the balls.
inline constexpr std::uint64_t maxValueBytes = std::uint64_t{1} << 24;
inline constexpr std::size_t maxJsonDepth = 32;
inline constexpr std::size_t maxColumns = 16'384; ///< As many as a spreadsheet has.

/// "128 MiB", "1 GiB"
inline std::string sizeText(std::uint64_t bytes) {
    return bytes >> 30 > 0 ? std::to_string(bytes >> 30) + " GiB" : std::to_string(bytes >> 20) + " MiB";
}

} // namespace carom::limits
