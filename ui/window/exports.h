#pragma once

#include <QString>

namespace carom {

class MainWindow;

enum class RunTable : std::uint8_t { Collisions, Totals, States };

// Each asks where to write, then writes with progress and cancel.

/// `suffix` is "png" or "svg".
void exportPicture(MainWindow& window, const QString& suffix);

/// Asks how far to run, then writes what `carom-cli run` writes.
void exportRun(MainWindow& window, RunTable table);
void exportBallTable(MainWindow& window);

} // namespace carom
