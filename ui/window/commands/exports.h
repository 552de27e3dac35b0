#pragma once

#include <cstdint>

namespace carom {

class MainWindow;

enum class RunTable : std::uint8_t { Collisions, Totals, States };

// Each asks for its settings and where to write, then writes with progress and cancel.

// image_exports.cpp
void exportPicture(MainWindow& window);
void exportStrobe(MainWindow& window);
void exportMovie(MainWindow& window);
void exportPlot(MainWindow& window);
void exportWorksheet(MainWindow& window);

/// Asks nothing: the size and the background are those of the last picture.
void copyPicture(MainWindow& window);

// exports.cpp
/// Asks how far to run, then writes what `carom-cli run` writes.
void exportRun(MainWindow& window, RunTable table);
void exportBallTable(MainWindow& window);

// question_exports.cpp
/// Those of the Experiment page, as `carom-cli sweep` writes them.
void exportTrials(MainWindow& window);
void exportClassSet(MainWindow& window);

} // namespace carom
