#pragma once

#include "core/io/output_file.h"
#include "core/scene/scene.h"

#include <span>

namespace carom {

/// A header and a row for each of `balls`: id, name, x, y, vx, vy, radius, mass, color, and each further
/// property that one of them uses. A table has no mass law, so the mass is left empty only for a ball that
/// follows the default one.
std::string ballTableText(const Scene& scene, std::span<const BallIndex> balls, char separator);

/// Writes all balls so, into a file that the caller commits: with tabs if its name ends in .tsv, else with
/// commas. Throws FileError or Cancelled.
void writeBallTable(const Scene& scene, OutputFile& file, const Progress& progress = {});

/// The box that a table of these balls gets: the smallest from the origin that holds them, rounded up to
/// whole metres, or to one digit below a metre.
Box boxAround(const std::vector<Ball>& balls);

/// Tells the user that the table in the file `name` got this box.
std::string inventedBoxNote(const std::string& name, const Box& box);

/// Moves balls that lie around the origin to the middle of the box, all by the vector that it returns. An
/// axis on which every centre is above 0 stays as it is. If `mayResize`, the box is first made to hold them.
Vec2 shiftIntoBox(std::vector<Ball>& balls, Box& box, bool mayResize);

/// Reads rows from the clipboard. Without a header, their cells are `columnsIfNoHeader` ("x", "radius", ...;
/// other names are skipped), and may stop after the last of x, y and radius. A missing id is 0 and a missing
/// colour comes from the palette. The limits depend on the scene that the balls join, so the caller checks
/// them. Throws FileError.
std::vector<Ball> parsePastedBalls(std::string_view text, const std::vector<std::string>& columnsIfNoHeader,
                                   const std::string& sourceName);

} // namespace carom
