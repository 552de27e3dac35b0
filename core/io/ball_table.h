#pragma once

#include "core/io/file_error.h"
#include "core/scene/scene.h"

#include <span>

namespace carom {

/// A header and a row for each of `balls`: id, name, x, y, vx, vy, radius, mass, color. A table has no mass
/// law, so the mass is left empty only for a ball that follows the default one.
std::string ballTableText(const Scene& scene, std::span<const BallIndex> balls, char separator);

/// Writes all balls so, atomically: with tabs if `path` ends in .tsv, else with commas. Throws FileError or
/// Cancelled.
void saveBallTable(const Scene& scene, const std::string& path, const Progress& progress = {});

/// Reads rows from the clipboard. Without a header, their cells are `columnsIfNoHeader` ("x", "radius", ...;
/// other names are skipped), and may stop after the last of x, y and radius. A missing id is 0 and a missing
/// colour comes from the palette. The limits depend on the scene that the balls join, so the caller checks
/// them. Throws FileError.
std::vector<Ball> parsePastedBalls(std::string_view text, const std::vector<std::string>& columnsIfNoHeader,
                                   const std::string& sourceName);

} // namespace carom
