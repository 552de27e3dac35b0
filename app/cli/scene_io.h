#pragma once

#include "core/io/output_file.h"
#include "core/scene/scene.h"

namespace carom::cli {

/// A file to read, and what the command line changes about its scene.
struct SceneSource {
    std::string path;
    std::optional<Box> box;
    std::optional<double> frameStep;
    bool separate = false;
    std::string encoding;

    /// For messages.
    std::string name() const { return path == "-" ? "standard input" : path; }
};

/// Says any warnings, and how many balls it had to move.
Scene openScene(const SceneSource& source);

/// Writes and commits a ball table if the file's name ends in .csv or .tsv, else a scene.
void saveByExtension(const Scene& scene, OutputFile& file);

/// Throws FileError if writing to `outputPath` would replace the source.
void protectSource(const SceneSource& source, const std::string& outputPath);

/// Throws FileError if going to time `until` one frame step at a time could never finish.
void requireFewSteps(const Scene& scene, double until, const SceneSource& source);

} // namespace carom::cli
