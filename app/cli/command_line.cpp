#include "app/cli/command_line.h"

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/simulation/rules.h"

#include <CLI/CLI.hpp>

namespace carom::cli {
namespace {

/// Adds an option whose text `read` turns into `target`.
template <typename Target, typename Value>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       Target& target, Value (*read)(std::string_view, const std::string&),
                       const std::string& help) {
    const auto store = [&target, read, name](const std::string& text) { target = read(name, text); };
    return command.add_option_function<std::string>(name, store, help)->type_name(valueName);
}

/// Makes a command that owns its options. The reference lasts as long as `parent`.
template <typename Options, typename Action>
std::pair<CLI::App&, Options&> addCommand(CLI::App& parent, const std::string& name, const std::string& help,
                                          const std::string& footer, Action action) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = parent.add_subcommand(name, help)->footer(footer)->group("Commands");
    command->final_callback([options, action] { action(*options); });
    return {*command, *options};
}

void addSource(CLI::App& command, const std::string& name, SceneSource& source) {
    command
        .add_option(name, source.path, "A .carom scene, a ball table or a particle file; - is standard input")
        ->type_name("")
        ->required();
    addOption(command, "--box", "WxH", source.box, boxArgument, "The box's size in metres");
    addOption(command, "--encoding", "NAME", source.encoding, encodingArgument,
              "The file's encoding, such as GBK, if it is not Unicode");
}

void addSceneChanges(CLI::App& command, SceneSource& source) {
    addOption(command, "--frame-step", "DT", source.frameStep, positiveArgument,
              "Seconds per frame, and per tick of a classic rule");
    command.add_flag("--separate", source.separate, "First move balls into the box and apart");
}

bool columnsArgument(std::string_view option, const std::string& text) {
    if (text != "all") {
        throw UsageError(std::string(option) + " must be all, not " + inQuotes(text));
    }
    return true;
}

std::string rulesHelp() {
    TextRows rows;
    for (const Rule& rule : allRules()) {
        rows.push_back({"", std::string(rule.name), std::string(rule.title)});
    }
    return "Rules:\n" + tableText(rows, 3) + '\n';
}

/// An option that may be given several times.
CLI::Option* addList(CLI::App& command, const std::string& name, const std::string& valueName,
                     std::vector<std::string>& texts, const std::string& help) {
    return command.add_option(name, texts, help)->type_name(valueName)->allow_extra_args(false);
}

void addSet(CLI::App& command, std::vector<std::string>& settings) {
    addList(command, "--set", "INPUT=VALUE", settings,
            "Replace a number of the scene, such as Cue.mass=500g");
}

void addRun(CLI::App& app) {
    auto [command, options] =
        addCommand<RunOptions>(app, "run", "Run a scene and print where it ends",
                               rulesHelp() + R"(An output file may be - for standard output.

Examples:
  carom-cli run scene.carom --until 5 --json
  carom-cli run scene.carom --collisions 100 --events hits.csv
  carom-cli run balls.csv --box 10x5 --separate --save end.carom)",
                               runCommand);
    RunRequest& request = options.request;
    addOption(command, "--until", "T", request.until, nonNegativeArgument,
              "Stop at T seconds (10, unless --collisions is given)");
    addOption(command, "--collisions", "N", request.collisions, countArgument,
              "Stop just after pair collision N");
    addSet(command, options.settings);
    addList(command, "--measure", "OUTPUT", options.measures,
            "Also print this, such as Cue.speed or max(Cue.y)");
    addOption(command, "--rule", "NAME", options.rule, ruleArgument, "Use this rule instead of the scene's");
    addSource(command, "SCENE", options.source);
    addSceneChanges(command, options.source);
    addOption(command, "--events", "F.csv", request.eventsPath, pathArgument, "Write a row per impulse");
    addOption(command, "--totals", "F.csv", request.totalsPath, pathArgument,
              "Write a row of totals per frame");
    addOption(command, "--states", "F.csv", request.statesPath, pathArgument,
              "Write a row per ball and frame");
    addOption(command, "--columns", "all", request.allColumns, columnsArgument,
              "Add names, masses, radii, spins and potential energy to those rows");
    addOption(command, "--save", "F.carom", options.savePath, pathArgument,
              "Write the final state as a new scene");
    command.add_flag("--json", options.json, "Print the result as JSON, in full precision");
    command.add_flag("--no-balls", options.noBalls, "Leave the balls out of the result");
}

constexpr const char* namesHelp = R"(Names:
  An object goes by its name, or by its kind and id: Cue, ball2, barrier1.
  Inputs   any number in the file, such as Cue.mass or restitution.balls,
           and Cue.speed, Cue.direction and Cue.offset
  Outputs  Cue. + x, y, vx, vy, speed, direction, deflection, spin, px, py or kinetic_energy;
           time, px, py, kinetic_energy, energy_lost; impulse, contact_time, mean_force;
           max(...) and min(...) over the trial; and arithmetic on these
A value may have a unit, such as 500g or 25deg. Results are in SI units and radians.

)";

void addTrialOptions(CLI::App& command, TrialOptions& options) {
    addSet(command, options.settings);
    addOption(command, "--until", "T", options.until, nonNegativeArgument, "Stop each trial at T seconds");
    addOption(command, "--collisions", "N", options.collisions, countArgument,
              "Stop just after pair collision N (1, unless --until is given)");
    addSource(command, "SCENE", options.source);
    addSceneChanges(command, options.source);
}

void addSweep(CLI::App& app) {
    auto [command, options] = addCommand<SweepOptions>(
        app, "sweep", "Vary inputs, and write a row of outputs per trial", namesHelp + std::string(R"(Example:
  carom-cli sweep scene.carom --vary ball2.mass=1:5:9 --measure ball2.speed)"),
        sweepCommand);
    addList(command, "--vary", "INPUT=FROM:TO:COUNT", options.varied,
            "In equal steps; add :log for equal ratios")
        ->required();
    addList(command, "--measure", "OUTPUT", options.measures, "A column of the result")->required();
    addTrialOptions(command, options);
    addOption(command, "--threads", "N", options.threads, countArgument,
              "How many trials at once (one per core)");
    addOption(command, "-o,--output", "F.csv", options.outputPath, pathArgument,
              "The file to write (standard output)");
}

void addSolve(CLI::App& app, int& status) {
    auto [command, options] = addCommand<SolveOptions>(
        app, "solve", "Find the inputs that give an outcome; exit 3 if none does",
        namesHelp + std::string(R"(Examples:
  carom-cli solve scene.carom --for restitution.balls --so-that ball2.vx=1.6
  carom-cli solve scene.carom --for ball1.offset --so-that ball1.deflection=25deg --measure ball2.speed)"),
        [&status](const SolveOptions& given) { status = solveCommand(given) ? 0 : 3; });
    addList(command, "--for", "INPUT[=FROM:TO]", options.unknowns, "An unknown, of up to three")->required();
    addList(command, "--so-that", "OUTPUT=VALUE", options.conditions, "A condition; one per unknown")
        ->required();
    addList(command, "--measure", "OUTPUT", options.measures, "Also print this for each solution");
    addTrialOptions(command, options);
    addOption(command, "--save", "F.carom", options.savePath, pathArgument,
              "Write the scene with the first solution");
    command.add_flag("--json", options.json, "Print the solutions as JSON, in full precision");
}

void addCheck(CLI::App& app) {
    auto [command, source] =
        addCommand<SceneSource>(app, "check", "List a scene's problems and warnings; exit 1 on a problem",
                                "Example:\n  carom-cli check scene.carom", checkCommand);
    addSource(command, "SCENE", source);
}

void addConvert(CLI::App& app) {
    using Options = std::pair<SceneSource, std::string>;
    auto [command, options] =
        addCommand<Options>(app, "convert", "Write any readable file as a scene or a ball table",
                            "Examples:\n  carom-cli convert balls.csv scene.carom --box 10x5\n  carom-cli "
                            "convert scene.carom balls.csv",
                            [](const Options& given) { convertCommand(given.first, given.second); });
    addSource(command, "IN", options.first);
    addOption(command, "OUT", "", options.second, pathArgument,
              "A name that ends in .carom, .csv or .tsv; - prints a scene")
        ->required();
    addSceneChanges(command, options.first);
}

void addGenerate(CLI::App& app) {
    struct Options {
        GasRecipe recipe;
        std::pair<double, double> radii{recipe.minRadius, recipe.maxRadius};
        std::string outputPath;
    };
    const std::string example =
        "Example:\n  carom-cli generate gas --balls 1000 --area-fraction 0.3 -o gas.carom";
    CLI::App* generate = app.add_subcommand("generate", "Make a scene from a recipe");
    generate->footer(example)->group("Commands")->require_subcommand(1);
    auto [command, options] = addCommand<Options>(
        *generate, "gas", "A square box of balls with Gaussian velocities and no total momentum", example,
        [](Options& given) {
            std::tie(given.recipe.minRadius, given.recipe.maxRadius) = given.radii;
            generateGasCommand(given.recipe, given.outputPath);
        });
    GasRecipe& recipe = options.recipe;
    addOption(command, "--balls", "N", recipe.balls, countArgument, "How many")->required();
    addOption(command, "--area-fraction", "A", recipe.areaFraction, positiveArgument,
              "The share of the box that they cover, up to 0.85")
        ->required();
    addOption(command, "--radius", "R|MIN:MAX", options.radii, rangeArgument, "In metres (0.5)");
    addOption(command, "--speed", "S", recipe.speed, nonNegativeArgument,
              "The deviation of each velocity component in m/s (1)");
    addOption(command, "--seed", "K", recipe.seed, countArgument, "One seed gives one scene (1)");
    addOption(command, "-o,--output", "F", options.outputPath, pathArgument, "The file to write")->required();
}

void addExamples(CLI::App& app) {
    auto [command, options] = addCommand<ExampleOptions>(
        app, "examples", "List the built-in scenes, or write one",
        "Examples:\n  carom-cli examples\n  carom-cli examples glancing-blow -o scene.carom",
        examplesCommand);
    CLI::Option* name = command.add_option("NAME", options.name, "The scene to write")->type_name("");
    addOption(command, "--seed", "K", options.seed, countArgument, "Draw another random start")->needs(name);
    addOption(command, "-o,--output", "F", options.outputPath, pathArgument,
              "The file to write (standard output)")
        ->needs(name);
}

void addCompare(CLI::App& app) {
    auto [command, options] = addCommand<CompareOptions>(
        app, "compare", "Run a scene under several rules and measure their faults",
        rulesHelp() + "Example:\n  carom-cli compare scene.carom --until 10 --rules exact,per-axis",
        compareCommand);
    addOption(command, "--until", "T", options.until, nonNegativeArgument, "Run for T seconds")->required();
    const auto readRules = +[](std::string_view option, const std::string& text) {
        std::vector<std::string> names;
        std::istringstream list(text + ',');
        for (std::string name; std::getline(list >> std::ws, name, ',');) {
            names.push_back(ruleArgument(option, name));
        }
        return names;
    };
    addOption(command, "--rules", "A,B,...", options.rules, readRules, "The rules to run (all)");
    addSource(command, "SCENE", options.source);
    addSceneChanges(command, options.source);
    command.add_flag("--json", options.json, "Print the measures as JSON");
}

void addAudit(CLI::App& app, int& status) {
    auto [command, options] = addCommand<AuditCommandOptions>(
        app, "audit", "Measure the collisions in a lab's tracks, or name a log's faults; exit 3 on one",
        R"(Lengths are in the unit of the file's positions.

Examples:
  carom-cli audit log.csv --box 800x600 --y-down
  carom-cli audit carts.csv --time 1 --track 2 --track 5 --reverse 2 --mass 0.25,0.4
  carom-cli audit pucks.txt --mass 0.05,0.08 --events hits.csv)",
        [&status](const AuditCommandOptions& given) { status = auditCommand(given) ? 3 : 0; });
    RecordingOptions& reading = options.reading;
    command.add_option("FILE", options.path, "A table of times and positions; - is standard input")
        ->type_name("")
        ->required();
    const auto addList = [&command = command](const char* name, const char* valueName, auto& list, auto read,
                                              const char* help) {
        command
            .add_option_function<std::string>(
                name, [&list, read, name](const std::string& text) { list.push_back(read(name, text)); },
                help)
            ->type_name(valueName)
            ->trigger_on_parse();
    };
    const auto asTyped = [](std::string_view, const std::string& text) { return text; };
    addList("--time", "COLUMN", reading.times, asTyped,
            "The time's column, by its heading or its number from 1");
    addList("--track", "X[,Y]", reading.tracks, asTyped, "One ball's columns; give it once for each ball");
    addList("--reverse", "N", reading.reversed, countArgument, "Track N's axis points the other way");
    addOption(command, "--from", "T", reading.from, numberArgument, "Leave out what comes before T seconds");
    addOption(command, "--to", "T", reading.to, numberArgument, "Leave out what comes after T seconds");
    addOption(command, "--box", "WxH", reading.box, boxArgument,
              "The box's size; without it, walls are not judged");
    addOption(command, "--radius", "R[,R...]", reading.radii, positiveListArgument,
              "For all balls, or for each in the order of their ids");
    addOption(command, "--mass", "M[,M...]", reading.masses, positiveListArgument,
              "Likewise; without any, the audit says which fit");
    addOption(command, "--frame-step", "DT", reading.frameStep, positiveArgument, "Seconds per frame");
    addOption(command, "--scale", "M", reading.scale, positiveArgument, "Metres per unit of length (1)");
    command.add_flag("--y-down", reading.isYDown, "y grows downwards, as on a screen");
    addOption(command, "--encoding", "NAME", reading.encoding, encodingArgument,
              "The file's encoding, if it is not Unicode");
    addOption(command, "--events", "F.csv", options.eventsPath, pathArgument,
              "Write a row per collision, with its uncertainties");
    addOption(command, "--columns", "all", options.allColumns, columnsArgument,
              "Add names, masses and radii to those rows");
    command.add_flag("--json", options.json, "Print the result as JSON");
}

} // namespace

int runCommandLine(int argc, char** argv) {
    CLI::App app("Exact collisions of balls in a box.", "carom-cli");
    app.allow_windows_style_options(false); // "/data/a.csv" is a path on every platform.
    app.set_version_flag("--version", "carom-cli " CAROM_VERSION, "Print the version and exit");
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->label("Positionals", "Arguments");
    app.require_subcommand(0, 1);
    int status = 0;
    addRun(app);
    addSweep(app);
    addSolve(app, status);
    for (const auto add : {addCheck, addConvert, addGenerate, addExamples, addCompare}) {
        add(app);
    }
    addAudit(app, status);
    app.footer(R"(Examples:
  carom-cli examples glancing-blow -o scene.carom
  carom-cli run scene.carom --until 5 --events hits.csv
  carom-cli run --help

Exit status: 0 done, 1 bad input or a failed write, 2 wrong usage, 3 an audit has findings or there is no solution.)");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        std::ostringstream text;
        app.exit(helpOrVersion, text);
        print(text.str());
        return 0;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (app.get_subcommands().empty()) {
        throw UsageError(
            "give a command: run, sweep, solve, check, convert, generate, examples, compare or audit");
    }
    return status;
}

} // namespace carom::cli
