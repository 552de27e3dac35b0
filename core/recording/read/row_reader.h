#pragma once

#include "core/recording/read/layout.h"

namespace carom {

/// Reads the rows below the header, up to `mostRows` of a ball each. The times are still the file's own.
LoadedRecording readRecordedRows(TextInput& input, const RecordedTable& table, const RecordingLayout& layout,
                                 const RecordingOptions& options, std::size_t mostRows);

/// Adds what the file does not say, and turns what it says into metres, seconds from 0, and y up.
void applyRecordingOptions(const RecordingOptions& options, const RecordingLayout& layout,
                           const std::string& fileName, LoadedRecording& loaded);

} // namespace carom
