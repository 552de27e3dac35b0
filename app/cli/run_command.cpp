#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/questions.h"
#include "app/cli/run_report.h"
#include "app/cli/terminal.h"
#include "core/base/number_text.h"
#include "core/physics/link_problems.h"
#include "core/physics/problems.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <cstdio>
#include <utility>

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
    const bool canBeMended =
        scene.rule == exactRuleName && findLinkProblems(scene).empty() && !findProblems(scene, 1).empty();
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

/// An output of the collisions or of an extreme takes a second run, to the same end.
std::vector<Measurement> measure(Experiment experiment, const Scene& scene, const Frame& end,
                                 const RunOptions& options) {
    std::vector<Measured> values;
    if (std::ranges::all_of(experiment.outputs, [](const Output& output) {
            return output.needs() == Readout::Needs::Frame && output.extremes().empty();
        })) {
        for (const Output& output : experiment.outputs) {
            values.push_back(output.read({scene, end, std::nullopt}));
        }
    } else {
        experiment.scene = scene;
        experiment.stop = {end.time, options.request.collisions};
        ProgressBar bar("Measuring");
        values = runTrial(experiment, {}, [progress = bar.progress()] { report(progress, 0); }).outputs;
    }
    std::vector<Measurement> measurements;
    for (std::size_t k = 0; k < values.size(); ++k) {
        const Output& output = experiment.outputs[k];
        if (std::ranges::count(measurements, output.name(), &Measurement::name) == 0) {
            measurements.push_back({output.name(), values[k].value, output.quantity()});
        }
    }
    return measurements;
}

} // namespace

void runCommand(const RunOptions& options) {
    checkOutputs(options);
    Experiment experiment = openExperiment(options.source, options.settings);
    addOutputs(experiment, options.measures);
    if (!experiment.outputs.empty()) {
        experiment.check();
    }
    Scene scene = std::move(experiment.scene);
    assign(scene, std::exchange(experiment.settings, {}));
    if (const auto broken = options.settings.empty() ? std::nullopt : brokenLimit(scene)) {
        throw BadQuestion("--set: " + *broken);
    }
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
    const std::vector<Measurement> measured = measure(std::move(experiment), scene, result.frame, options);
    if (saved) {
        saveByExtension(startingFrom(scene, result.frame), *saved);
    }

    if (options.json) {
        OutputFile output("-");
        writeJsonReport(scene, result.frame, measured, !options.noBalls, output);
        output.commit();
    } else if (writesFileToStandardOutput(options)) {
        std::fputs(readableReport(scene, result.frame, measured, false).c_str(), stderr);
    } else {
        print(readableReport(scene, result.frame, measured, !options.noBalls));
    }
}

} // namespace carom::cli
