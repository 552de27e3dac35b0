#include "ui/window/exports.h"

#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
#include "core/io/write/run_recorder.h"
#include "core/simulation/rules.h"
#include "ui/canvas/picture_export.h"
#include "ui/style/number_format.h"
#include "ui/style/typed_number.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/stage.h"

#include <QInputDialog>
#include <QTextDocument>

namespace carom {
namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

QString askExportPath(MainWindow& window, const QString& ending, const QString& suffix) {
    window.commitTyping();
    window.workspace().playback().pause();
    // A picture is written in the format that its name asks for.
    const QStringList suffixes =
        suffix == "csv" ? QStringList{suffix, "txt"} : QStringList{suffix, "png", "svg"};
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
    if (runTask(&window, Exports::tr("Writing %1").arg(name),
                Exports::tr("%1 could not be written.").arg(name), write)) {
        emit window.workspace().message(Exports::tr("Wrote %1").arg(path));
    }
}

std::optional<double> askEndTime(MainWindow& window) {
    const Playback& playback = window.workspace().playback();
    QString text =
        fullNumberText(playback.frame().time > 0 ? playback.frame().time : playback.readings().horizon());
    const QString question = Exports::tr("From the start up to this time (s):");
    for (QString label = question;;) {
        bool accepted = false;
        text =
            QInputDialog::getText(&window, Exports::tr("Export"), label, QLineEdit::Normal, text, &accepted);
        const TypedNumber time = readTyped(text, Measure::Time);
        if (!accepted || time.value >= 0.0) {
            return accepted ? time.value : std::nullopt;
        }
        // The label guesses at rich text, so it is given some, with the typed text escaped.
        label = Qt::convertFromPlainText((time.value ? Exports::tr("Time starts at 0.") : time.problem) +
                                             '\n' + question,
                                         Qt::WhiteSpaceNormal);
    }
}

} // namespace

void exportPicture(MainWindow& window, const QString& suffix) {
    const QString path = askExportPath(window, {}, suffix);
    if (path.isEmpty()) {
        return;
    }
    // The playhead must keep still while another thread draws its frame.
    window.workspace().playback().cancelSeek();
    while (window.workspace().playback().isSeeking()) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
    Picture picture = window.stage().canvas().picture();
    picture.selection = {};
    const QFont font = window.font();
    const PictureFormat format = pictureFormatOf(path).value_or(PictureFormat::Png);
    writeExport(window, path,
                [&](const Progress& progress) { savePicture(picture, font, path, format, progress); });
}

void exportRun(MainWindow& window, RunTable table) {
    window.workspace().playback().pause();
    const std::shared_ptr<const Audit> audit = window.workspace().playback().run().audit;
    const std::optional<double> until = audit ? audit->replay->recording.times.back() : askEndTime(window);
    const auto choice = static_cast<std::size_t>(table);
    const QString path =
        until ? askExportPath(window, std::array{"-collisions", "-totals", "-states"}[choice], "csv")
              : QString();
    if (path.isEmpty()) {
        return;
    }
    if (audit && table != RunTable::Totals) {
        writeExport(window, path, [&](const Progress& progress) {
            OutputFile file(path.toStdString());
            table == RunTable::Collisions ? writeMeasuredCollisions(*audit->replay, file, progress)
                                          : writeRecordedStates(audit->replay->recording, file, progress);
            file.commit();
        });
        return;
    }
    const SimulatorFactory start = window.workspace().playback().run().factory();
    writeExport(window, path,
                [&, scene = window.workspace().document().snapshot()](const Progress& progress) {
                    RunRequest request{.until = until, .progress = progress};
                    *std::array{&request.eventsPath, &request.totalsPath, &request.statesPath}[choice] =
                        path.toStdString();
                    recordRun(*scene, *start(*scene), request);
                });
}

void exportBallTable(MainWindow& window) {
    const QString path = askExportPath(window, "-balls", "csv");
    if (!path.isEmpty()) {
        writeExport(window, path,
                    [&path, scene = window.workspace().document().snapshot(),
                     frame = window.workspace().frame(),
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
}

} // namespace carom
