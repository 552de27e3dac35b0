#pragma once

#include "app/cli/scene_io.h"
#include "core/authoring/generators.h"
#include "core/io/recording_file.h"
#include "core/io/write/run_recorder.h"

// Each command returns on success, and otherwise throws something whose text is for the user.

namespace carom::cli {

/// The arguments make no sense, whatever the files hold.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct RunOptions {
    SceneSource source;
    RunRequest request;
    std::vector<std::string> settings;
    std::vector<std::string> measures;
    std::string rule;
    std::string savePath;
    bool json = false;
    bool noBalls = false;
};

struct TrialOptions {
    SceneSource source;
    std::vector<std::string> settings;
    std::vector<std::string> measures;
    std::optional<double> until;
    std::optional<std::uint64_t> collisions;
};

struct SweepOptions : TrialOptions {
    std::vector<std::string> varied;
    std::string outputPath = "-";
    std::uint64_t threads = 0; ///< 0: one per core.
};

struct SolveOptions : TrialOptions {
    std::vector<std::string> unknowns;
    std::vector<std::string> conditions;
    std::string savePath;
    bool json = false;
};

struct CompareOptions {
    SceneSource source;
    double until = 0;
    std::vector<std::string> rules; ///< Empty: all of them.
    bool json = false;
};

struct AuditCommandOptions {
    std::string path;
    RecordingOptions reading;
    std::string eventsPath;
    bool allColumns = false;
    bool json = false;
};

struct ExampleOptions {
    std::string name; ///< Empty: list them.
    std::optional<std::uint64_t> seed;
    std::string outputPath = "-";
};

void runCommand(const RunOptions& options);
void sweepCommand(const SweepOptions& options);
void checkCommand(const SceneSource& source);
void convertCommand(const SceneSource& source, const std::string& outputPath);
void generateGasCommand(const GasRecipe& recipe, const std::string& outputPath);
void examplesCommand(const ExampleOptions& options);
void compareCommand(const CompareOptions& options);

/// Whether there is a solution.
bool solveCommand(const SolveOptions& options);

/// Whether there are findings.
bool auditCommand(const AuditCommandOptions& options);

} // namespace carom::cli
