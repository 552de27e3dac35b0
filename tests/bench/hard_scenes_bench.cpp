#include "core/authoring/generators.h"
#include "tests/bench/timed_run.h"
#include "tests/support/random_scenes.h"

namespace carom::bench {
namespace {

/// Scenes that defeat a single grid of fixed cells, against the standard gas of as many balls.
void unevenScenes(const Bench& bench) {
    const auto balls = bench.pick<std::size_t>(10'000, 300);
    const auto collisions = bench.pick<std::uint64_t>(100'000, 1000);
    const Scene gas = standardGas(balls);
    TimedRun standard(gas);
    const auto compare = [&](const std::string& measure, TimedRun& run) {
        const std::vector<double> costs =
            bench.medians({[&] { return run.nanosecondsPerCollision(collisions); },
                           [&] { return standard.nanosecondsPerCollision(collisions); }});
        Bench::report({measure, "ns / collision", costs[0], "Standard gas", costs[1]});
    };
    const auto compareScene = [&](const std::string& measure, const Scene& scene) {
        TimedRun run(scene);
        compare(measure, run);
    };
    compareScene("Radii spread evenly from 1 to 100",
                 generateGas({.balls = balls, .minRadius = 1, .maxRadius = 100}));
    compareScene("Radii from 1 to 100, mostly small", test::gasOfAllSizes(balls, bench.pick(100, 10), 1));
    compareScene("One ball 200 times the size of the rest",
                 test::gasAroundBoulder(balls, bench.pick(200, 20)));
    compareScene("Gas in nanometres", test::rescaled(gas, 1e-9, 400));
    compareScene("Gas in kilometres", test::rescaled(gas, 1e3, 1));
    for (const auto& [restitution, text] : {std::pair{0.9, "0.9"}, std::pair{0.3, "0.3"}}) {
        Scene cooling = gas;
        cooling.restitution.balls = restitution;
        TimedRun run(cooling);
        compare(std::string("Gas cooling at restitution ") + text, run);
        run.nanosecondsPerCollision(20 * collisions);
        compare("The same, long after it has clustered", run);
    }
}

/// In these, most events are balls changing cells, whose number per ball and second does not depend on the
/// size of the scene. So the cost is given per ball and simulated second.
void growSparse(const Bench& bench, const std::string& name, double seconds, Scene (*sceneOf)(std::size_t)) {
    const auto few = bench.pick<std::size_t>(10'000, 100);
    const auto trialOf = [&](std::size_t balls, double& bytes) {
        return [=, &bytes, scene = sceneOf(balls)] {
            TimedRun run(scene, {}, 0);
            const double cost = 1e9 * run.cpuSecondsFor(seconds) / seconds / static_cast<double>(balls);
            bytes = run.bytesPerBall();
            return cost;
        };
    };
    for (const std::size_t balls : {10 * few, 100 * few}) {
        std::array<double, 2> bytes{};
        const std::vector<double> costs =
            bench.medians({trialOf(balls, bytes[0]), trialOf(few, bytes[1])}, 3);
        const std::string measure = countText(balls) + " " + name;
        Bench::report({measure, "ns / ball / s", costs[0], countText(few) + " balls", costs[1]});
        Bench::report({measure, "bytes / ball", bytes[0], countText(few) + " balls", bytes[1]});
    }
}

void sparseScenes(const Bench& bench) {
    growSparse(bench, "at area fraction 0.001", 100,
               [](std::size_t balls) { return standardGas(balls, 0.001); });
    growSparse(bench, "in a corner of a huge box", 2, [](std::size_t balls) {
        Scene scene = standardGas(balls);
        scene.box = {1e6, 1e6};
        return scene;
    });
}

void idleScenes(const Bench& bench) {
    const auto balls = bench.pick<std::size_t>(10'000, 300);
    Scene gas = standardGas(balls);
    const auto millisecondsFor = [](const Scene& scene, double seconds) {
        return [=] { return 1e3 * TimedRun(scene, {}, 0).cpuSecondsFor(seconds); };
    };
    const auto standard = millisecondsFor(gas, 100);
    const auto atRest = millisecondsFor(test::rescaled(gas, 1, 0), 1e15);
    gas.box.walls = false;
    const std::vector<double> costs = bench.medians({atRest, millisecondsFor(gas, 1e15), standard}, 3);
    Bench::report(
        {"1e15 s of " + countText(balls) + " at rest", "ms", costs[0], "100 s of standard gas", costs[2]});
    Bench::report({"1e15 s of " + countText(balls) + " with walls off", "ms", costs[1],
                   "100 s of standard gas", costs[2]});
}

const Group uneven("uneven", unevenScenes);
const Group sparse("sparse", sparseScenes);
const Group idle("idle", idleScenes);

} // namespace
} // namespace carom::bench
