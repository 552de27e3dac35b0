#include "app/cli/progress_bar.h"
#include "app/gui/options.h"
#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
#include "core/io/scene_file.h"
#include "core/io/write/run_recorder.h"
#include "ui/export/class_sheets.h"
#include "ui/export/movie.h"
#include "ui/export/strobe.h"
#include "ui/export/worksheet.h"
#include "ui/text/wording.h"

#include <QFileInfo>

#include <iostream>

namespace carom::gui {
namespace {

void warnOf(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        std::cerr << "carom: warning: " << warning << '\n';
    }
}

void openForExport(Workspace& workspace, const Options& options) {
    const std::string path = options.scene.toStdString();
    const std::string encoding = options.encoding.toStdString();
    if (QFileInfo(options.scene).isFile() && kindByExtension(path) != FileKind::Scene &&
        isRecording(path, encoding)) {
        LoadedRecording loaded = loadRecording(path, {.encoding = encoding});
        warnOf(loaded.warnings);
        workspace.openRecording(auditRecording(std::move(loaded.recording)),
                                QFileInfo(options.scene).fileName().toStdString());
        return;
    }
    LoadedScene loaded = loadScene(path, {.encoding = encoding});
    if (loaded.kind == FileKind::BallTable) {
        loaded.warnings.push_back(inventedBoxNote(path, loaded.scene.box) + " in carom-cli convert");
    }
    warnOf(loaded.warnings);
    workspace.open(std::move(loaded.scene));
}

/// Throws BadQuestion.
ClassSet classSetOf(const Scene& scene, const Options& options) {
    ClassSet set{.experiment = {scene}, .sheets = *options.sheets, .seed = options.seed};
    if (options.until > 0) {
        set.experiment.stop.until = options.until;
    }
    for (const QString& given : options.givens) {
        const QStringList values = given.section('=', -1).split(':');
        if (!given.contains('=') || values.size() != 3) {
            throw BadQuestion("--given takes INPUT=FROM:TO:STEP, such as ball1.mass=1:5:0.5.");
        }
        const Input& input =
            set.experiment.inputs.emplace_back(inputNamed(scene, given.section('=', 0, -2).toStdString()));
        Input step = input;
        step.range = {};
        step.form = Input::Form::Property; // A step of speed cannot be an energy.
        set.ranges.push_back({input.read(values[0].toStdString(), scene),
                              input.read(values[1].toStdString(), scene),
                              step.read(values[2].toStdString(), scene)});
    }
    for (const QString& name : options.asked) {
        set.experiment.outputs.emplace_back(scene, name.toStdString());
    }
    return set;
}

int writeClassSet(const Workspace& workspace, const Options& options) {
    if (workspace.isRecording()) {
        return stop(BadInput, options.scene + ": a class set needs a scene, not a recording");
    }
    for (const QString& key : ClassSheets::keyPaths(options.output)) {
        if (isSameFile(options.scene.toStdString(), key.toStdString())) {
            return stop(BadInput, key + ": this is the scene itself, which the key would destroy.");
        }
    }
    const ClassSet set = classSetOf(workspace.scene(), options);
    cli::ProgressBar bar("Writing");
    ClassSheets(set, set.draw(bar.progress())).save(options.output, bar.progress());
    return Done;
}

int writeOutput(Workspace& workspace, const Options& options) {
    const TimeSpan span{options.time, options.until};
    const Movie movie{options.format, span, options.framesPerSecond, options.speed};
    const Strobe strobe{span, options.strobe.value_or(0)};
    std::optional<Rerun> rerun;
    if (options.wantsMovie() || options.strobe) {
        rerun.emplace(workspace);
        if (const QString problem = options.strobe ? strobe.problem(*rerun) : movie.problem(*rerun);
            !problem.isEmpty()) {
            return stop(WrongUsage, problem);
        }
    }
    workspace.playback().seek(options.time);
    workspace.playback().finishWork();
    if (const Timeline* timeline = workspace.playback().timeline();
        timeline != nullptr && timeline->arrival() == Arrival::Failed) {
        throw RunFailed(timeline->failure());
    }
    const int sharpness = options.format == ExportFormat::Png ? 2 : 1;
    const Shot shot =
        Shot::fitting(workspace, options.size * sharpness,
                      options.wantsMovie() ? zoomFor(options.size) : sharpness, options.background);
    cli::ProgressBar bar("Writing");
    if (options.wantsMovie()) {
        movie.save(*rerun, shot, options.output, bar.progress());
    } else if (options.format == ExportFormat::Pdf) {
        Worksheet(workspace).save(options.output, bar.progress());
    } else {
        saveDrawing(options.strobe ? strobe.drawing(*rerun, shot) : stillOf(workspace, shot), options.output,
                    bar.progress());
    }
    return Done;
}

} // namespace

int runExport(const Options& options) {
    if (isSameFile(options.scene.toStdString(), options.output.toStdString())) {
        return stop(BadInput, options.output + ": this is the scene itself, which the export would destroy.");
    }
    try {
        Workspace workspace;
        openForExport(workspace, options);
        return options.sheets ? writeClassSet(workspace, options) : writeOutput(workspace, options);
    } catch (const BadQuestion& error) {
        return stop(WrongUsage, qt(error.what()));
    } catch (const RunFailed& error) {
        return stop(BadInput, options.scene + ": " + qt(error.what()));
    } catch (const std::bad_alloc&) {
        return stop(BadInput, options.scene + ": there is not enough memory for this scene");
    } catch (const std::exception& error) {
        cli::exitIfInterrupted([](std::string_view message) { stop(BadInput, qt(message)); });
        return stop(BadInput, qt(error.what()));
    }
}

} // namespace carom::gui
