#pragma once

#include "core/io/file_error.h"

#include <QCoreApplication>

namespace carom {

class MainWindow;

// What all exports have in common.

/// The context for translating.
struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

/// Enters what is being typed, and brings the playhead to rest, so that another thread may read its frame.
void holdStill(MainWindow& window);

/// Whether the scene came from this file. If so, it tells the user to choose another.
bool isSourceOf(MainWindow& window, const QString& path);

using ExportWriter = std::function<void(const QString& path, const Progress&)>;

/// Asks where to write, then calls `write` on another thread, with progress and cancel. It suggests the
/// scene's name with `ending`, and the first of `suffixes`.
void exportFile(MainWindow& window, const QString& ending, const QStringList& suffixes,
                const ExportWriter& write);

} // namespace carom
