#include "ui/window/commands/export_steps.h"

#include "core/io/output_file.h"
#include "ui/platform/host.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace carom {

void holdStill(MainWindow& window) {
    window.commitTyping();
    window.workspace().playback().comeToRest();
}

bool isSourceOf(MainWindow& window, const QString& path) {
    const QString& source = window.files().source();
    const bool isSource = !source.isEmpty() && isSameFile(path.toStdString(), source.toStdString());
    if (isSource) {
        showProblem(&window, Exports::tr("%1 is the file that this scene came from.").arg(path),
                    Exports::tr("Choose another name for the export."));
    }
    return isSource;
}

void exportFile(MainWindow& window, const QString& ending, const QStringList& suffixes,
                const ExportWriter& write) {
    const auto writeTo = [&window, write](const QString& path) {
        if (isSourceOf(window, path)) {
            return;
        }
        const QString name = QFileInfo(path).fileName();
        runTask(&window, Exports::tr("Writing %1").arg(name),
                Exports::tr("%1 could not be written.").arg(name), std::bind_front(write, path),
                [&window, path] {
                    host::deliver(path);
                    emit window.workspace().message(Exports::tr("Wrote %1").arg(path));
                });
    };
    const QString& suffix = suffixes.front();
    host::askSavePath(&window, Exports::tr("Export"), window.files().suggestedPath(ending + '.' + suffix),
                      Exports::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix), suffixes, writeTo);
}

} // namespace carom
