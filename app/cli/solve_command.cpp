#include "app/cli/progress_bar.h"
#include "app/cli/questions.h"
#include "app/cli/terminal.h"
#include "core/experiment/solver.h"
#include "core/io/text/json_text.h"

#include <algorithm>
#include <cstdio>

namespace carom::cli {
namespace {

void addUnknown(InverseProblem& question, const std::string& text) {
    const Scene scene = question.experiment.sceneWith({});
    const std::size_t equals = findInput(scene, text) ? std::string::npos : text.rfind('=');
    const Input& input = question.experiment.inputs.emplace_back(inputNamed(scene, text.substr(0, equals)));
    std::optional<Interval>& range = question.ranges.emplace_back();
    if (equals != std::string::npos) {
        const std::vector<std::string> ends = splitAtColons(text.substr(equals + 1));
        if (ends.size() != 2) {
            throw UsageError("--for needs INPUT or INPUT=FROM:TO, such as ball1.mass=1:5, not " +
                             inQuotes(text));
        }
        range = {input.read(ends[0], scene), input.read(ends[1], scene)};
    }
}

InverseProblem questionOf(const SolveOptions& options) {
    InverseProblem question{openExperiment(options.source, options.settings)};
    question.experiment.stop = {options.until, options.collisions};
    for (const std::string& text : options.unknowns) {
        addUnknown(question, text);
    }
    for (const std::string& text : options.conditions) {
        const auto [output, value] = splitAtEquals("--so-that", text, "OUTPUT=VALUE, such as ball1.vx=0");
        question.addCondition(output, value);
    }
    for (const std::string& name : options.measures) {
        if (std::ranges::count(question.experiment.outputs, name, &Output::name) == 0) {
            addOutputs(question.experiment, {name});
        }
    }
    return question;
}

std::string jsonSolution(const Experiment& experiment, const Solution& solution) {
    std::string inputs;
    JsonLine inputLine(inputs);
    for (std::size_t k = 0; k < solution.inputs.size(); ++k) {
        inputLine.namedNumber(experiment.inputs[k].name, solution.inputs[k]);
    }
    inputLine.close();
    std::string outputs;
    JsonLine outputLine(outputs);
    for (std::size_t k = 0; k < solution.outputs.size(); ++k) {
        outputLine.namedNumber(experiment.outputs[k].name(), solution.outputs[k]);
    }
    outputLine.close();
    std::string text;
    JsonLine(text).raw("inputs", inputs).raw("outputs", outputs).close();
    return text;
}

std::string jsonAnswer(const Experiment& experiment, const SolverAnswer& answer) {
    const auto listOf = [&](const std::vector<Solution>& solutions) {
        std::string list;
        for (const Solution& solution : solutions) {
            list += (list.empty() ? "\n  " : ",\n  ") + jsonSolution(experiment, solution);
        }
        return '[' + list + ']';
    };
    std::string text;
    JsonLine line(text);
    line.raw("solutions", listOf(answer.solutions));
    if (!answer.unfixed.empty()) {
        line.raw("unfixed", listOf(answer.unfixed));
    }
    if (answer.nearest) {
        line.raw("nearest", jsonSolution(experiment, *answer.nearest));
    }
    line.close();
    return text + '\n';
}

std::string inputsText(const Experiment& experiment, const Solution& solution) {
    std::string text;
    for (std::size_t k = 0; k < solution.inputs.size(); ++k) {
        const Input& input = experiment.inputs[k];
        text += (k > 0 ? ", " : "") + input.name + " = " + valueText(solution.inputs[k], input.quantity);
    }
    return printable(text);
}

std::string outputsText(const Experiment& experiment, const Solution& solution) {
    std::string text;
    for (std::size_t k = 0; k < solution.outputs.size(); ++k) {
        const Output& output = experiment.outputs[k];
        text +=
            (k > 0 ? ", " : "") + output.name() + " = " + valueText(solution.outputs[k], output.quantity());
    }
    return printable(text);
}

std::string readableAnswer(const Experiment& experiment, const SolverAnswer& answer) {
    std::string text;
    for (const Solution& solution : answer.solutions) {
        text += inputsText(experiment, solution) + "\n  gives " + outputsText(experiment, solution) +
                (solution.bounces > 0 && !experiment.stop.until
                     ? ", after " + counted(solution.bounces, "wall hit")
                     : "") +
                '\n';
    }
    return text;
}

void explain(const Experiment& experiment, const SolverAnswer& answer) {
    if (!answer.unfixed.empty()) {
        say(std::string(answer.solutions.empty() ? "the conditions do not fix the unknowns: they hold"
                                                 : "the conditions also hold") +
            " for a whole range, which takes in " + inputsText(experiment, answer.unfixed[0]) + " and " +
            inputsText(experiment, answer.unfixed[1]));
    } else if (answer.nearest) {
        say("there is no solution. The nearest outcome is " + outputsText(experiment, *answer.nearest) +
            ", at " + inputsText(experiment, *answer.nearest));
        if (answer.someMissed) {
            say("in part of the range the balls miss; balls that start in touch meet at any speed");
        }
    } else if (answer.solutions.empty()) {
        say("there is no solution, as " +
            (answer.someMissed         ? "no trial has the pair collision to stop at; --until stops at a time"
             : !answer.refusal.empty() ? "no trial gives the outputs. " + answer.refusal
                                       : "no trial gives the outputs"));
    }
    if (answer.mayBeMore) {
        say("there may be more solutions than were followed; narrow the range, as in --for INPUT=FROM:TO");
    }
    if (answer.someTooLong) {
        say("trials with far more collisions than the scene's own were left out");
    }
}

} // namespace

bool solveCommand(const SolveOptions& options) {
    if (options.json && options.savePath == "-") {
        throw UsageError("--json and a file cannot both go to standard output");
    }
    const InverseProblem question = questionOf(options);
    const Experiment& experiment = question.experiment;
    std::optional<OutputFile> saved;
    if (!options.savePath.empty()) {
        saved.emplace(options.savePath);
    }
    const SolverAnswer answer = solve(question, ProgressBar("Solving").progress());
    if (saved && !answer.solutions.empty()) {
        saveByExtension(experiment.sceneWith(answer.solutions.front().inputs), *saved);
        if (answer.solutions.size() > 1) {
            say("saved the first of " + counted(answer.solutions.size(), "solution"));
        }
    }
    if (options.savePath == "-") {
        std::fputs(readableAnswer(experiment, answer).c_str(), stderr);
    } else {
        print((options.json ? jsonAnswer : readableAnswer)(experiment, answer));
    }
    explain(experiment, answer);
    return !answer.solutions.empty();
}

} // namespace carom::cli
