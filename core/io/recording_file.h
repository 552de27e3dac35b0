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

    // For a file in none of the documented layouts. A column goes by its heading, or its number from 1.
    std::vector<std::string> times;  ///< One column for all tracks, or one for each.
    std::vector<std::string> tracks; ///< "X,Y" for each ball, or "X" if they move on a line.

    std::vector<std::size_t>
        reversed;               ///< Tracks, from 1, whose x points the other way from a zero of its own.
    std::optional<double> from; ///< Seconds on the file's clock.
    std::optional<double> to;
};

/// What one column was taken as.
struct ColumnUse {
    std::string heading;
    std::string_view
        role; ///< "time", "frame", "id", "name", "x", "y", "vx", "vy", "radius" or "mass"; empty if left out.
    std::size_t track = 0; ///< From 1; 0 if it is about no single ball.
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
    std::vector<ColumnUse> columns;
    std::vector<std::string> warnings; ///< Each names the file, like a FileError.
    bool hasUndecodedBytes = false;    ///< Names may be garbled until `encoding` is right.
};

/// Whether the file has a time and some ball twice, or may be meant so and is no ball table. Never throws
/// FileError.
bool isRecording(const std::string& path, const std::string& encoding = {});

/// Reads a row per ball and frame, a row per frame, Tracker's export, or the columns that the options choose.
/// The result is fit for `auditRecording`. "-" is standard input.
LoadedRecording loadRecording(const std::string& path, const RecordingOptions& options = {});

/// The same for bytes in memory. `sourceName` takes the place of the path.
LoadedRecording parseRecording(std::string_view text, const std::string& sourceName,
                               const RecordingOptions& options = {});

/// The start of a file, for choosing its columns.
struct ColumnPreview {
    std::vector<ColumnUse> columns;
    bool isDocumented = false;                  ///< Otherwise the roles are only suggestions.
    std::vector<std::vector<std::string>> rows; ///< The first few.
    bool hasUndecodedBytes = false;
};

ColumnPreview previewColumns(const std::string& path, const std::string& encoding = {});

/// Reads the first 40,000 rows at most, to show what the options do. There may be a single frame.
LoadedRecording previewRecording(const std::string& path, const RecordingOptions& options = {});

/// The columns of a run's events file, and then the frame, the restitution, the uncertainties, and the
/// contact's duration and mean force. Ids and times are those of the recording's file. `allColumns` adds
/// names, masses and radii. The caller commits the file.
void writeMeasuredCollisions(const Replay& replay, OutputFile& file, const Progress& progress = {},
                             bool allColumns = false);

/// A run's totals file, with a row per frame. Where a ball is absent, it has only the time. `scene` is that
/// of the replay.
void writeRecordedTotals(const std::shared_ptr<const Replay>& replay, const Scene& scene, OutputFile& file,
                         const Progress& progress = {}, bool allColumns = false);

/// A row per ball and frame, in metres with y up, with the velocities and masses that the audit found.
/// `allColumns` adds the names.
void writeRecordedStates(const Recording& recording, OutputFile& file, const Progress& progress = {},
                         bool allColumns = false);

} // namespace carom
