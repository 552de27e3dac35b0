#include "tests/bench/timed_run.h"
#include "tests/support/mechanisms.h"

namespace carom::bench {
namespace {

/// The slowest second tells whether it plays at true speed all through.
void mechanisms(const Bench& bench) {
    const auto report = [&bench](const std::string& name, const Scene& scene) {
        TimedRun run(scene, {}, 0);
        const int seconds = bench.pick(10, 1);
        double total = 0;
        double slowest = 0;
        for (int second = 0; second < seconds; ++second) {
            const double cost = run.cpuSecondsFor(1);
            total += cost;
            slowest = std::max(slowest, cost);
        }
        Bench::report({name, "CPU s", total, "Simulated time", 1.0 * seconds});
        Bench::report({name + ", slowest second", "CPU s", slowest, "Simulated time", 1});
    };
    report("A break on cloth", test::breakOnCloth());
    report("200 pucks", test::slidingPucks(bench.pick<std::size_t>(200, 9)));
    report("A wrecking ball into a stack of 45", test::wreckingBall(bench.pick(9, 3)));
    report("A chain of 100 rods", test::chainOfRods(bench.pick(100, 5)));
}

const Group mechanismGroup("mechanisms", mechanisms);

} // namespace
} // namespace carom::bench
