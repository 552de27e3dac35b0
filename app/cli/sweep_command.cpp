#include "app/cli/arguments.h"
#include "app/cli/progress_bar.h"
#include "app/cli/questions.h"
#include "app/cli/terminal.h"
#include "core/experiment/sweep.h"

namespace carom::cli {
namespace {

SweepRange addVaried(Experiment& experiment, const std::string& text) {
    constexpr std::string_view form = "INPUT=FROM:TO:COUNT, such as ball1.mass=1:5:9";
    const auto [name, values] = splitAtEquals("--vary", text, form);
    const std::vector<std::string> parts = splitAtColons(values);
    const bool isLogarithmic = parts.size() == 4 && parts[3] == "log";
    if (parts.size() != 3 && !isLogarithmic) {
        throw UsageError("--vary needs " + std::string(form) + ", not " + inQuotes(text));
    }
    const Scene scene = experiment.sceneWith({});
    const Input& input = experiment.inputs.emplace_back(inputNamed(scene, name));
    return {input.read(parts[0], scene), input.read(parts[1], scene),
            countArgument("COUNT of --vary", parts[2]), isLogarithmic};
}

void explainEmptyTrials(const Sweep& sweep) {
    std::size_t missed = 0;
    std::size_t refused = 0;
    std::string refusal;
    for (std::size_t trial = 0; trial < sweep.size(); ++trial) {
        missed += sweep.endAt(trial) == TrialEnd::Missed ? 1 : 0;
        if (sweep.endAt(trial) == TrialEnd::CannotStart && refused++ == 0) {
            refusal = runTrial(sweep.experiment(), sweep.inputsAt(trial)).refusal;
        }
    }
    if (missed > 0) {
        say("the pair collision did not come in " + counted(missed, "trial") +
            (missed == sweep.size() ? "; --until stops at a time instead" : ""));
    }
    if (refused > 0) {
        say(counted(refused, "trial") + " could not run. The first: " + refusal);
    }
}

} // namespace

void sweepCommand(const SweepOptions& options) {
    protectSource(options.source, options.outputPath);
    Experiment experiment = openExperiment(options.source, options.settings);
    experiment.stop = {options.until, options.collisions};
    std::vector<SweepRange> ranges;
    ranges.reserve(options.varied.size());
    for (const std::string& text : options.varied) {
        ranges.push_back(addVaried(experiment, text));
    }
    addOutputs(experiment, options.measures);
    Sweep sweep(std::move(experiment), ranges);
    OutputFile file(options.outputPath);
    {
        ProgressBar bar("Sweeping");
        sweep.run(bar.progress(), static_cast<unsigned>(std::min<std::uint64_t>(options.threads, 256)));
        sweep.writeCsv([&file](std::string_view text) { file.write(text); });
        file.commit();
    }
    explainEmptyTrials(sweep);
}

} // namespace carom::cli
