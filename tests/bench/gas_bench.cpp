#include "tests/bench/timed_run.h"
#include "tests/support/plain_search.h"

namespace carom::bench {
namespace {

constexpr const char* perCollision = "ns / collision";

void growGas(const Bench& bench, double areaFraction, const std::string& text) {
    const auto collisions = bench.pick<std::uint64_t>(300'000, 2000);
    const auto usualBalls = bench.pick<std::size_t>(10'000, 300);
    const std::string usualName = countText(usualBalls) + " balls";
    const Scene usualScene = standardGas(usualBalls, areaFraction);
    TimedRun usual(usualScene);
    const auto trialOf = [collisions](TimedRun& run) {
        return [&run, collisions] { return run.nanosecondsPerCollision(collisions); };
    };
    for (const std::size_t balls : {usualBalls / 10, usualBalls * 10, usualBalls * 100}) {
        TimedRun run(standardGas(balls, areaFraction));
        const std::vector<double> costs = bench.medians({trialOf(run), trialOf(usual)});
        const std::string measure = "Gas of " + countText(balls) + " at " + text;
        Bench::report({measure, perCollision, costs[0], usualName, costs[1]});
        if (balls == usualBalls * 100) {
            Bench::report({measure, "bytes / ball", run.bytesPerBall(), usualName, usual.bytesPerBall()});
        }
    }
    TimedRun portable(usualScene, {.vectorInstructions = false});
    const std::vector<double> costs = bench.medians({trialOf(usual), trialOf(portable)});
    Bench::report({"Gas of " + countText(usualBalls) + " at " + text, perCollision, costs[0],
                   "No vector instructions", costs[1]});
}

/// Here wall hits are most of the events, so they count too.
void fiveBalls(const Bench& bench) {
    const auto count = bench.pick<std::uint64_t>(1'000'000, 2000);
    const Scene scene = standardGas(5, 0.1);
    const auto simulator = makeExactSimulator(scene);
    test::PlainSearch plain(scene);
    const auto perEvent = [count](const std::function<void()>& task) {
        return [=] { return 1e9 * cpuSeconds(task) / static_cast<double>(count); };
    };
    const auto runCarom = [&] {
        simulator->advance({.collisions = simulator->ledger().collisions() + count}, unlimited, nullptr);
    };
    const auto runPlain = [&] {
        for (std::uint64_t k = 0; k < count; ++k) {
            plain.step();
        }
    };
    const std::vector<double> costs = bench.medians({perEvent(runCarom), perEvent(runPlain)});
    Bench::report(
        {"Five balls, wall hits included", perCollision, costs[0], "Plain all-pairs search", costs[1]});
}

const Group gas("gas", [](const Bench& bench) {
    growGas(bench, 0.3, "0.3");
    growGas(bench, 0.7, "0.7");
});

const Group five("five-balls", fiveBalls);

} // namespace
} // namespace carom::bench
