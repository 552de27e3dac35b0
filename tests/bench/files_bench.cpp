#include "core/io/scene_file.h"
#include "tests/bench/timed_run.h"

#include <QTemporaryDir>

namespace carom::bench {
namespace {

void load(const Bench& bench, const QString& extension) {
    const QTemporaryDir folder;
    const auto few = bench.pick<std::size_t>(100'000, 100);
    const auto trialOf = [&](std::size_t balls) {
        const std::string path = folder.filePath(QString::number(balls) + extension).toStdString();
        saveScene(standardGas(balls), path);
        return [path] { return cpuSeconds([&path] { loadScene(path); }); };
    };
    const auto large = trialOf(10 * few);
    const auto small = trialOf(few);
    forgetPeakMemory();
    const std::vector<double> seconds = bench.medians({large, small}, 3);
    const std::string measure = "Loading " + countText(10 * few) + " balls from " + extension.toStdString();
    Bench::report({measure, "s", seconds[0], countText(few) + " balls", seconds[1]});
    Bench::report({measure, "peak MB", peakMegabytes(), "Budget", 400});
}

const Group group("files", [](const Bench& bench) {
    load(bench, ".carom");
    load(bench, ".csv");
});

} // namespace
} // namespace carom::bench
