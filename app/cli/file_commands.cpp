#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/authoring/examples.h"
#include "core/base/number_text.h"
#include "core/io/scene_file.h"
#include "core/physics/link_problems.h"
#include "core/physics/problems.h"
#include "core/simulation/rules.h"

namespace carom::cli {
namespace {

/// "2 balls, 1 barrier and 3 links"
std::string contentsOf(const Scene& scene) {
    std::vector<std::string> parts;
    forEachKind([&](auto table) {
        if (const std::size_t count = (scene.*table.list).size(); count > 0 || parts.empty()) {
            parts.push_back(std::to_string(count) + ' ' +
                            std::string(count == 1 ? table.names.noun : table.names.nouns));
        }
    });
    std::string text = parts.front();
    for (std::size_t k = 1; k < parts.size(); ++k) {
        text += (k + 1 < parts.size() ? ", " : " and ") + parts[k];
    }
    return text;
}

} // namespace

void checkCommand(const SceneSource& source) {
    const Scene scene = openScene(source);
    const std::vector<Problem> problems = findProblems(scene);
    std::string text;
    for (const Problem& problem : problems) {
        text += "problem: " + printable(describe(problem, scene)) + '\n';
    }
    const std::vector<LinkProblem> linkProblems = findLinkProblems(scene);
    for (const LinkProblem& problem : linkProblems) {
        text += "problem: " + printable(describe(problem, scene)) + '\n';
    }
    for (const std::string& warning : findWarnings(scene)) {
        text += "warning: " + printable(warning) + '\n';
    }
    if (const auto refusal = featureRefusal(scene, scene.rule)) {
        print(text);
        throw FileError(source.name(), *refusal);
    }
    if (!linkProblems.empty()) {
        print(text);
        throw FileError(source.name(), counted(problems.size() + linkProblems.size(), "problem") +
                                           "; correct the file, or let the editor mend it");
    }
    if (problems.empty()) {
        text += contentsOf(scene) + " in a box of " + numberText(scene.box.width) + " x " +
                numberText(scene.box.height) + " m: no problems\n";
    }
    print(text);
    if (!problems.empty()) {
        throw FileError(source.name(), (problems.size() == maxProblems ? "at least " : "") +
                                           counted(problems.size(), "problem") +
                                           "; the exact rule needs --separate to start");
    }
}

void convertCommand(const SceneSource& source, const std::string& outputPath) {
    protectSource(source, outputPath);
    if (outputPath != "-" && !outputPath.starts_with("/dev/") && !kindByExtension(outputPath)) {
        throw UsageError(outputPath + ": the output's name must end in .carom, .csv or .tsv");
    }
    const Scene scene = openScene(source);
    OutputFile file(outputPath);
    saveByExtension(scene, file);
}

void generateGasCommand(const GasRecipe& recipe, const std::string& outputPath) {
    const Scene scene = generateGas(recipe);
    OutputFile file(outputPath);
    saveByExtension(scene, file);
}

void examplesCommand(const ExampleOptions& options) {
    if (options.name.empty()) {
        TextRows rows;
        for (const Example& example : allExamples()) {
            rows.push_back({std::string(example.name), std::string(example.title)});
        }
        print(tableText(rows, 2));
        return;
    }
    const Example* example = findExample(options.name);
    if (example == nullptr) {
        throw std::runtime_error("there is no example " + inQuotes(options.name) +
                                 "; \"carom-cli examples\" lists them");
    }
    OutputFile file(options.outputPath);
    saveByExtension(example->make(options.seed.value_or(example->defaultSeed)), file);
}

} // namespace carom::cli
