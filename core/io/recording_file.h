#pragma once

#include "core/io/output_file.h"
#include "core/recording/recording_player.h"

// Paths and text are UTF-8. All of these may run on any thread, and throw FileError or Cancelled.

namespace carom {

/// What a file may not say. Lengths are in the file's unit, like its positions.
struct RecordingOptions {
    std::optional<Box> box;
    std::vector<double> radii;       ///< One for all balls, or one for each in the order of their ids.
    std::vector<double> masses;      ///< Likewise. Both replace the file's.
    std::optional<double> frameStep; ///< Seconds.
    double scale = 1;                ///< Metres per unit of length.
    bool isYDown = false;
    std::string encoding;
    Progress progress;
};

/// Which of the quantities that a recording may lack are in its file.
struct RecordedQuantities {
    bool time = false; ///< Otherwise it only counts frames.
    bool velocity = false;
    bool radius = false;
    bool mass = false;
};

struct LoadedRecording {
    Recording recording;
    RecordedQuantities has;
    double lengthUnit = 1; ///< What the heading of x says its unit is, in metres.
    bool isWhole = true;
    std::vector<std::string> warnings; ///< Each names the file, like a FileError.
    bool hasUndecodedBytes = false;    ///< Names may be garbled until `encoding` is right.
};

/// Whether the file has a time and some ball twice, or is a faulty attempt at that. Never throws FileError.
bool isRecording(const std::string& path, const std::string& encoding = {});

/// Reads a row per ball and frame, a row per frame, or Tracker's export. The result is fit for
/// `auditRecording`. "-" is standard input.
LoadedRecording loadRecording(const std::string& path, const RecordingOptions& options = {});

/// The same for bytes in memory. `sourceName` takes the place of the path.
LoadedRecording parseRecording(std::string_view text, const std::string& sourceName,
                               const RecordingOptions& options = {});

/// Reads the first 20,000 rows at most, to show what the options do. A radius that is not known is 0, and
/// there may be a single frame.
LoadedRecording previewRecording(const std::string& path, const RecordingOptions& options = {});

/// The columns of a run's events file, and then the frame, the restitution and the uncertainties. Ids and
/// times are those of the recording's file. `allColumns` adds names, masses and radii. The caller commits the
/// file.
void writeMeasuredCollisions(const Replay& replay, OutputFile& file, const Progress& progress = {},
                             bool allColumns = false);

/// A row per ball and frame, in metres with y up, with the velocities and masses that the audit found.
/// `allColumns` adds the names.
void writeRecordedStates(const Recording& recording, OutputFile& file, const Progress& progress = {},
                         bool allColumns = false);

} // namespace carom
