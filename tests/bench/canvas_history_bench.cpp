#include "core/simulation/rules.h"
#include "tests/bench/bench.h"
#include "tests/bench/canvas_rig.h"

#include <QScrollBar>

#include <random>

namespace carom::bench {
namespace {

const Group historyGroup("history", [](const Bench& bench) {
    startApplication();
    forgetPeakMemory();
    EditorRig rig(standardGas(1000));
    const auto finish = [&rig] { rig.playback.finishWork(); };
    rig.playback.seekCollision(bench.pick<std::uint64_t>(10'000'000, 20'000));
    finish();
    const double end = rig.workspace.frame().time;

    std::mt19937_64 random(1);
    const auto share = [&random] { return static_cast<double>(1 + random() % 1000) / 1000; };
    auto* scrollBar = rig.window.findChild<QScrollBar*>("collisionScrollBar");
    millisecondsUntilShown([] {});
    std::vector<double> scrolls(bench.pick(41, 2));
    std::vector<double> seeks(scrolls.size());
    for (double& scroll : scrolls) {
        scroll = millisecondsUntilShown([&] {
            scrollBar->setValue(static_cast<int>(share() * scrollBar->maximum()));
            millisecondsUntilShown([] {});
            finish();
        });
    }
    for (double& seek : seeks) {
        seek = 1000 * cpuSeconds([&] {
                   rig.playback.seek(share() * end);
                   finish();
               });
    }
    // A random time lies half-way on average.
    const double replay =
        1000 * cpuSeconds([&] {
            makeSimulator(rig.workspace.scene())->advance({.time = end / 2}, unlimited, nullptr);
        });
    Bench::report({"10 million collisions, seek to a random time", "ms", percentile(seeks, 0.5),
                   "Replay from the start", replay});
    Bench::report(
        {"10 million collisions, jump in the table", "ms", percentile(scrolls, 0.5), "Budget", 100});
    Bench::report({"10 million collisions, the editor's peak memory", "MB", peakMegabytes(), "Budget", 300});
});

} // namespace
} // namespace carom::bench
