#pragma once

#include "core/io/output_file.h"
#include "core/scene/scene.h"

namespace carom {

/// Throws FileError, naming `file`, if a reader would refuse this scene.
void requireReadable(const Scene& scene, std::string_view file);

/// Writes what `appendBall` makes of each ball, with progress, within the limit on a file's size.
void writeBalls(const Scene& scene, OutputFile& file, const Progress& progress,
                const std::function<void(std::string& text, std::size_t ball)>& appendBall);

} // namespace carom
