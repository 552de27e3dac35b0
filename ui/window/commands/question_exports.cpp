#include "core/io/output_file.h"
#include "ui/dialogs/class_set_dialog.h"
#include "ui/export/class_sheets.h"
#include "ui/panels/experiment/experiment_panel.h"
#include "ui/platform/host.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/commands/export_steps.h"
#include "ui/window/commands/exports.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace carom {
namespace {

/// The file dialog has asked about the sheets' own file, but not about the key's.
void saveClassSet(MainWindow& window, const std::shared_ptr<const ClassSheets>& sheets, const QString& path) {
    const QStringList keys = ClassSheets::keyPaths(path);
    for (const QString& name : QStringList{path} + keys) {
        if (isSourceOf(window, name)) {
            return;
        }
    }
    const auto write = [=, &window] {
        const QString name = QFileInfo(path).fileName();
        runTask(
            &window, Exports::tr("Writing %1").arg(name), Exports::tr("%1 could not be written.").arg(name),
            [=](const Progress& progress) { sheets->save(path, progress); },
            [=, &window] {
                std::ranges::for_each(QStringList{path} + keys, host::deliver);
                emit window.workspace().message(
                    Exports::tr("Wrote %1, and its key as PDF and CSV").arg(path));
            });
    };
    if (!QFileInfo::exists(keys[0]) && !QFileInfo::exists(keys[1])) {
        write();
        return;
    }
    ask(&window,
        {Exports::tr("A key of this name exists. Replace it?"), keys.join('\n'),
         QMessageBox::Yes | QMessageBox::No, QMessageBox::No},
        [write](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Yes) {
                write();
            }
        });
}

} // namespace

void exportTrials(MainWindow& window) {
    if (const auto sweep = window.findChild<ExperimentPanel*>()->sweep()) {
        exportFile(window, "-trials", {"csv", "txt"}, [sweep](const QString& path, const Progress&) {
            OutputFile file(path.toStdString());
            sweep->writeCsv([&file](std::string_view text) { file.write(text); });
            file.commit();
        });
    }
}

void exportClassSet(MainWindow& window) {
    holdStill(window);
    Workspace& workspace = window.workspace();
    if (const std::size_t balls = workspace.scene().balls.size();
        workspace.isRecording() || balls == 0 || balls > mostBallsToAsk) {
        showProblem(&window, Exports::tr("A class set needs a scene of 1 to 2,000 balls."), {});
        return;
    }
    auto* dialog = new ClassSetDialog(workspace, &window);
    openModal(dialog, [dialog, &window] {
        const auto sheets = std::make_shared<const ClassSheets>(dialog->classSet(), dialog->draws());
        host::askSavePath(&window, Exports::tr("Export"), window.files().suggestedPath("-class-set.pdf"),
                          Exports::tr("%1 files (*.%2)").arg("PDF", "pdf"), {"pdf"},
                          [sheets, &window](const QString& path) { saveClassSet(window, sheets, path); });
    });
}

} // namespace carom
