#include "app/cli/scene_io.h"

#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "core/authoring/separate.h"
#include "core/base/number_text.h"
#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
#include "core/io/scene_file.h"
#include "core/io/utf8_path.h"
#include "core/scene/kinds.h"

namespace carom::cli {
namespace {

LoadedScene load(const SceneSource& source) try {
    ProgressBar bar("Reading");
    return loadScene(source.path, {source.box, bar.progress(), source.encoding, source.separate});
} catch (const FileError&) {
    if (std::error_code unused; std::filesystem::is_regular_file(pathOf(source.path), unused) &&
                                isRecording(source.path, source.encoding)) {
        say(source.name() + " looks like a recording, which carom-cli audit reads");
    }
    throw;
}

std::size_t separateBalls(Scene& scene, const SceneSource& source) try {
    return separate(scene);
} catch (const CannotSeparate& error) {
    throw FileError(source.name(), error.what());
}

void warnOfWhatATableLoses(const Scene& scene, const std::string& name) {
    if (scene.box.width != boxAround(scene.balls).width ||
        scene.box.height != boxAround(scene.balls).height) {
        warn(name + ": a ball table holds no box; read it with --box " + exactNumberText(scene.box.width) +
             "x" + exactNumberText(scene.box.height));
    }
    if (!scene.box.walls || scene.restitution != Restitution{} || scene.rule != exactRuleName ||
        scene.frameStep != SceneSettings{}.frameStep) {
        warn(name + ": a ball table does not keep this scene's walls, restitution, rule and frame step");
    }
    if (usesExtras(scene.settings()) || countOf(scene) > scene.balls.size()) {
        warn(name + ": a ball table does not keep this scene's gravity, friction, sticking and barriers");
    }
    if (usesVersion3Physics(scene)) {
        warn(name + ": a ball table does not keep this scene's links, pushes, table and tumbling");
    }
    if (!scene.unknownKeys.empty() || std::ranges::any_of(scene.balls, [](const Ball& ball) {
            return !ball.unknownKeys.members().empty();
        })) {
        warn(name + ": a ball table does not keep this scene's unknown keys");
    }
}

} // namespace

Scene openScene(const SceneSource& source) {
    LoadedScene loaded = load(source);
    for (const std::string& warning : loaded.warnings) {
        warn(warning);
    }
    if (loaded.kind == FileKind::BallTable && !source.box) {
        warn(inventedBoxNote(source.name(), loaded.scene.box));
    }
    loaded.scene.frameStep = source.frameStep.value_or(loaded.scene.frameStep);
    if (source.separate) {
        say("moved " + counted(separateBalls(loaded.scene, source), "ball") + " to remove overlaps");
    }
    return std::move(loaded.scene);
}

void saveByExtension(const Scene& scene, OutputFile& file) {
    const bool isTable = kindByExtension(file.name()) == FileKind::BallTable;
    {
        ProgressBar bar("Writing");
        (isTable ? writeBallTable : writeScene)(scene, file, bar.progress());
        file.commit();
    }
    if (isTable) {
        warnOfWhatATableLoses(scene, file.name());
    }
}

void protectSource(const SceneSource& source, const std::string& outputPath) {
    const bool bothAreStreams = source.path == "-" && outputPath == "-";
    if (!outputPath.empty() && !bothAreStreams &&
        isSameFile(source.path == "-" ? "/dev/stdin" : source.path, outputPath)) {
        throw FileError(outputPath == "-" ? "standard output" : outputPath,
                        "this is the input file; give the output another name");
    }
}

void requireFewSteps(const Scene& scene, double until, const SceneSource& source) {
    if (until / scene.frameStep > 1e12) {
        throw FileError(source.name(), numberText(until) + " s in frame steps of " +
                                           numberText(scene.frameStep) +
                                           " s is more than the limit of 1e12 steps");
    }
}

} // namespace carom::cli
