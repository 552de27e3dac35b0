#include "core/analysis/audit.h"
#include "core/io/recording_file.h"
#include "core/io/scene_file.h"
#include "core/io/write/run_recorder.h"
#include "tests/bench/timed_run.h"

#include <QTemporaryDir>

namespace carom::bench {
namespace {

void auditLogs(const Bench& bench) {
    const QTemporaryDir folder;
    const auto balls = bench.pick<std::size_t>(1000, 10);
    const auto frames = bench.pick<std::size_t>(1000, 50);
    // Reads and audits the states of a gas, as `carom-cli audit` does.
    const auto trialOf = [&](std::size_t count, std::size_t length) {
        const std::string path = folder.filePath(QString("%1-%2.csv").arg(count).arg(length)).toStdString();
        const Scene gas = standardGas(count);
        recordRun(gas, *makeExactSimulator(gas),
                  {.until = static_cast<double>(length - 1) * gas.frameStep, .statesPath = path});
        return [path, options = RecordingOptions{.box = gas.box, .radii = {0.5}}] {
            return cpuSeconds(
                [&] { auditRecording(loadRecording(path, options).recording, {.mostCollisions = 0}); });
        };
    };
    const auto longLog = trialOf(balls, 10 * frames);
    const auto plainLog = trialOf(balls, frames);
    const auto narrowLog = trialOf(balls / 10, frames);
    const std::size_t rows = balls * frames;
    const std::string table = folder.filePath("table.csv").toStdString();
    saveStandardGas(rows, table);
    const std::vector<double> seconds =
        bench.medians({plainLog, narrowLog, [&] { return cpuSeconds([&] { loadScene(table); }); }}, 3);
    forgetPeakMemory();
    const double longSeconds = longLog();
    const std::string measure = "Auditing " + countText(10 * rows) + " rows";
    const double perRow = 1e9 / static_cast<double>(rows);
    Bench::report(
        {measure, "ns / row", longSeconds * perRow / 10, "Loading a ball table", seconds[2] * perRow});
    Bench::report({measure, "peak MB", peakMegabytes(), "Budget", 500});
    Bench::report({measure, "s", longSeconds, "A tenth of the frames", seconds[0]});
    Bench::report({"Auditing " + countText(frames) + " frames of " + countText(balls) + " balls", "s",
                   seconds[0], "A tenth of the balls", seconds[1]});
}

const Group recordingsGroup("recordings", auditLogs);

} // namespace
} // namespace carom::bench
