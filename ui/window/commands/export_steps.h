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

/// Empty if the user cancelled. It suggests the scene's name with `ending`, and the first of `suffixes`.
QString askExportPath(MainWindow& window, const QString& ending, const QStringList& suffixes);

/// With progress and cancel. Does nothing for an empty path.
void writeExport(MainWindow& window, const QString& path, const std::function<void(const Progress&)>& write);

} // namespace carom
