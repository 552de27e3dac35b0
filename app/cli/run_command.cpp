#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/run_report.h"
#include "app/cli/terminal.h"
#include "core/base/number_text.h"
#include "core/physics/problems.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <cstdio>

namespace carom::cli {
namespace {

bool writesFileToStandardOutput(const RunOptions& options) {
    const RunRequest& request = options.request;
    return std::ranges::any_of(
        std::array{request.eventsPath, request.totalsPath, request.statesPath, options.savePath},
        [](const std::string& path) { return path == "-" || path == "/dev/stdout"; });
}

void checkOutputs(const RunOptions& options) {
    if (options.json && writesFileToStandardOutput(options)) {
        throw UsageError("--json and a file cannot both go to standard output");
    }
    const RunRequest& request = options.request;
    for (const std::string& path : {request.eventsPath, request.totalsPath, request.statesPath}) {
        protectSource(options.source, path);
        if (!path.empty() && !options.savePath.empty() && outputsClash(path, options.savePath)) {
            throw FileError(path, clashCause);
        }
    }
}

std::unique_ptr<Simulator> start(const Scene& scene, const SceneSource& source) try {
    return makeSimulator(scene);
} catch (const CannotStart& error) {
    const bool canBeMended = scene.rule == exactRuleName && !findProblems(scene, 1).empty();
    throw FileError(source.name(),
                    error.what() +
                        std::string(canBeMended ? " Add --separate to move the balls apart." : ""));
}

RunResult simulate(const Scene& scene, const RunOptions& options) try {
    const std::unique_ptr<Simulator> simulator = start(scene, options.source);
    if (simulator->abilities().exact) {
        for (const std::string& warning : findWarnings(scene)) {
            warn(options.source.name() + ": " + warning);
        }
    }
    ProgressBar bar("Running");
    RunRequest request = options.request;
    request.progress = bar.progress();
    RunResult result = recordRun(scene, *simulator, request);
    if (simulator->energyLostToElasticLocks() > 0) {
        warn(options.source.name() + ": " + elasticLockNotice);
    }
    return result;
} catch (const RunFailed& error) {
    throw FileError(options.source.name(), error.what());
}

void explainEarlyEnd(const RunResult& result) {
    const std::string stopped =
        "stopped after " + counted(result.frame.ledger.pairCollisions, "pair collision");
    if (result.end == RunEnd::NoFurtherCollision) {
        say(stopped + ": no further one can come");
    } else if (result.end == RunEnd::OnlyWallHits) {
        say(stopped + ": a million wall hits in a row brought no further one");
    } else if (result.end == RunEnd::NoneForLong) {
        say(stopped + ": no further one had come by " + numberText(result.frame.time) +
            " s, and balls may roll, rest or bounce for ever; --until runs on");
    }
}

} // namespace

void runCommand(const RunOptions& options) {
    checkOutputs(options);
    Scene scene = openScene(options.source);
    if (!options.rule.empty()) {
        scene.rule = options.rule;
    }
    if (findRule(scene.rule)->fixedStep && !options.request.collisions) {
        requireFewSteps(scene, options.request.until.value_or(defaultRunTime), options.source);
    }
    std::optional<OutputFile> saved; // Opened first, so that a bad path does not cost a long run.
    if (!options.savePath.empty()) {
        saved.emplace(options.savePath);
    }

    const RunResult result = simulate(scene, options);
    explainEarlyEnd(result);
    if (saved) {
        saveByExtension(startingFrom(scene, result.frame), *saved);
    }

    if (options.json) {
        OutputFile output("-");
        writeJsonReport(scene, result.frame, !options.noBalls, output);
        output.commit();
    } else if (writesFileToStandardOutput(options)) {
        std::fputs(readableReport(scene, result.frame, false).c_str(), stderr);
    } else {
        print(readableReport(scene, result.frame, !options.noBalls));
    }
}

} // namespace carom::cli
