#include "ui/window/commands/exports.h"

#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
#include "core/io/write/run_recorder.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/window/commands/export_steps.h"
#include "ui/window/main_window.h"

namespace carom {
namespace {

/// Nothing if the user cancelled.
std::optional<RunRequest> askRunRequest(MainWindow& window, RunTable table) {
    const Playback& playback = window.workspace().playback();
    double until = playback.frame().time > 0 ? playback.frame().time : playback.readings().horizon();
    bool allColumns = false;
    ExportDialog dialog(Exports::tr("Export as CSV"), &window);
    if (playback.run().audit) {
        until = playback.run().abilities().endTime;
    } else {
        dialog.addNumber("until", Exports::tr("From the start &up to (s):"), until, Quantity::Time);
    }
    dialog.addSwitch("allColumns",
                     table == RunTable::Totals
                         ? Exports::tr("&All columns: potential energy and angular momentum too")
                         : Exports::tr("&All columns: names, masses and radii too"),
                     allColumns);
    if (dialog.ask() == ExportDialog::Answer::Cancel) {
        return std::nullopt;
    }
    return RunRequest{.until = until, .allColumns = allColumns};
}

} // namespace

void exportRun(MainWindow& window, RunTable table) {
    holdStill(window);
    const std::shared_ptr<const Audit> audit = window.workspace().playback().run().audit;
    std::optional<RunRequest> request = askRunRequest(window, table);
    const auto choice = static_cast<std::size_t>(table);
    const QString path =
        request
            ? askExportPath(window, std::array{"-collisions", "-totals", "-states"}[choice], {"csv", "txt"})
            : QString();
    if (path.isEmpty()) {
        return;
    }
    if (audit && table != RunTable::Totals) {
        writeExport(window, path, [&](const Progress& progress) {
            OutputFile file(path.toStdString());
            table == RunTable::Collisions
                ? writeMeasuredCollisions(*audit->replay, file, progress, request->allColumns)
                : writeRecordedStates(audit->replay->recording, file, progress, request->allColumns);
            file.commit();
        });
        return;
    }
    const SimulatorFactory start = window.workspace().playback().run().factory();
    writeExport(window, path,
                [&, scene = window.workspace().document().snapshot()](const Progress& progress) {
                    request->progress = progress;
                    *std::array{&request->eventsPath, &request->totalsPath, &request->statesPath}[choice] =
                        path.toStdString();
                    recordRun(*scene, *start(*scene), *request);
                });
}

void exportBallTable(MainWindow& window) {
    holdStill(window);
    const QString path = askExportPath(window, "-balls", {"csv", "txt"});
    writeExport(window, path,
                [&path, scene = window.workspace().document().snapshot(), frame = window.workspace().frame(),
                 absent = window.workspace().playback().run().absentBalls()](const Progress& progress) {
                    OutputFile file(path.toStdString());
                    Scene shown = startingFrom(*scene, frame);
                    std::erase_if(shown.balls, [&, first = shown.balls.data()](const Ball& ball) {
                        return std::ranges::binary_search(absent, static_cast<BallIndex>(&ball - first));
                    });
                    writeBallTable(shown, file, progress);
                    file.commit();
                });
}

} // namespace carom
