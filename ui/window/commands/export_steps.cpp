#include "ui/window/commands/export_steps.h"

#include "core/io/output_file.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace carom {

void holdStill(MainWindow& window) {
    window.commitTyping();
    Playback& playback = window.workspace().playback();
    playback.pause();
    playback.cancelSeek();
    while (playback.isSeeking() || playback.run().isSeeking() || playback.compared().isSeeking()) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
}

QString askExportPath(MainWindow& window, const QString& ending, const QStringList& suffixes) {
    const QString& suffix = suffixes.front();
    const QString path =
        askSavePath(&window, Exports::tr("Export"), window.files().suggestedPath(ending + '.' + suffix),
                    Exports::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix), suffixes);
    const QString& source = window.files().source();
    if (!path.isEmpty() && !source.isEmpty() && isSameFile(path.toStdString(), source.toStdString())) {
        showProblem(&window, Exports::tr("%1 is the file that this scene came from.").arg(path),
                    Exports::tr("Choose another name for the export."));
        return {};
    }
    return path;
}

void writeExport(MainWindow& window, const QString& path, const std::function<void(const Progress&)>& write) {
    const QString name = QFileInfo(path).fileName();
    if (!path.isEmpty() && runTask(&window, Exports::tr("Writing %1").arg(name),
                                   Exports::tr("%1 could not be written.").arg(name), write)) {
        emit window.workspace().message(Exports::tr("Wrote %1").arg(path));
    }
}

} // namespace carom
