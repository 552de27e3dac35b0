#pragma once

#include "core/io/output_file.h"
#include "core/scene/scene.h"

// Paths and text are UTF-8. All of these may run on any thread, and throw FileError or Cancelled.

namespace carom {

enum class FileKind { Scene, BallTable, Particles };

struct LoadOptions {
    std::optional<Box> box; ///< Its width and height replace those that the file gives or implies.
    Progress progress;
    std::string encoding;     ///< A name such as "GBK". Empty: UTF-8. A byte-order mark overrules it.
    bool shiftsTable = false; ///< Move a ball table that lies around the origin into its box, whole.
};

struct LoadedScene {
    Scene scene; ///< Within every limit, with unique ids, balls in file order. They may overlap.
    FileKind kind = FileKind::Scene;
    std::vector<std::string> warnings; ///< Each names the file, like a FileError.
    Vec2 shift;                        ///< What `shiftsTable` added to every position.
    bool hasUndecodedBytes = false;    ///< Names may be garbled until `encoding` is right.
};

/// The kind that a name ending in .carom, .json, .csv or .tsv stands for.
std::optional<FileKind> kindByExtension(const std::string& path);

/// Reads a scene, a ball table or a particle file. JSON is a scene under any name; otherwise the
/// extension tells which, and failing that, the content.
/// "-" is standard input.
LoadedScene loadScene(const std::string& path, const LoadOptions& options = {});

/// The same for bytes in memory. `sourceName` takes the place of the path.
LoadedScene parseScene(std::string_view text, const std::string& sourceName);

/// Writes a .carom file atomically. Refuses a scene that `loadScene` would refuse.
void saveScene(const Scene& scene, const std::string& path, const Progress& progress = {});

/// The same into a file that is already open, which the caller commits.
void writeScene(const Scene& scene, OutputFile& file, const Progress& progress = {});

/// The text of the .carom file. It checks nothing, and never throws FileError.
std::string sceneText(const Scene& scene);

} // namespace carom
