#include "ui/window/commands/exports.h"

#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
#include "core/io/write/run_recorder.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/window/commands/export_steps.h"
#include "ui/window/main_window.h"

namespace carom {
namespace {

ExportWriter runWriter(const Workspace& workspace, RunTable table, const RunRequest& asked) {
    const Run& run = workspace.playback().run();
    if (run.audit) {
        return [=, audit = run.audit, scene = workspace.document().snapshot()](const QString& path,
                                                                               const Progress& progress) {
            OutputFile file(path.toStdString());
            if (table == RunTable::Totals) {
                writeRecordedTotals(audit->replay, *scene, file, progress, asked.allColumns);
            } else if (table == RunTable::Collisions) {
                writeMeasuredCollisions(*audit->replay, file, progress, asked.allColumns);
            } else {
                writeRecordedStates(audit->replay->recording, file, progress, asked.allColumns);
            }
            file.commit();
        };
    }
    return [=, start = run.factory(), scene = workspace.document().snapshot()](const QString& path,
                                                                               const Progress& progress) {
        RunRequest request = asked;
        request.progress = progress;
        *std::array{&request.eventsPath, &request.totalsPath,
                    &request.statesPath}[static_cast<std::size_t>(table)] = path.toStdString();
        recordRun(*scene, *start(*scene), request);
    };
}

} // namespace

void exportRun(MainWindow& window, RunTable table) {
    struct Choices {
        double until = 0;
        bool allColumns = false;
    };
    holdStill(window);
    const Playback& playback = window.workspace().playback();
    const auto choices = std::make_shared<Choices>();
    auto* dialog = new ExportDialog(Exports::tr("Export as CSV"), &window);
    if (playback.run().audit) {
        choices->until = playback.run().abilities().endTime;
    } else {
        choices->until = playback.frame().time > 0 ? playback.frame().time : playback.readings().horizon();
        dialog->addNumber("until", Exports::tr("From the start &up to (s):"), choices->until, Quantity::Time);
    }
    dialog->addSwitch("allColumns",
                      table == RunTable::Totals
                          ? Exports::tr("&All columns: potential energy and angular momentum too")
                          : Exports::tr("&All columns: names, masses and radii too"),
                      choices->allColumns);
    dialog->ask({}, [=, &window](ExportDialog::Answer) {
        exportFile(window, std::array{"-collisions", "-totals", "-states"}[static_cast<std::size_t>(table)],
                   {"csv", "txt"},
                   runWriter(window.workspace(), table,
                             {.until = choices->until, .allColumns = choices->allColumns}));
    });
}

void exportBallTable(MainWindow& window) {
    holdStill(window);
    exportFile(window, "-balls", {"csv", "txt"},
               [scene = window.workspace().document().snapshot(), frame = window.workspace().frame(),
                absent = window.workspace().playback().run().absentBalls()](const QString& path,
                                                                            const Progress& progress) {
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
