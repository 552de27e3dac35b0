#include "core/physics/totals.h"
#include "tests/bench/timed_run.h"
#include "tests/support/random_scenes.h"
#include "tests/support/runs.h"

namespace carom::bench {
namespace {

/// The standard gas with every second ball made into a barrier as long as it was wide.
Scene gasAmongBarriers(std::size_t balls) {
    Scene scene = standardGas(2 * balls);
    std::erase_if(scene.balls, [&](const Ball& ball) {
        const Vec2 half = ball.radius * direction(ball.velocity);
        if (ball.id % 2 == 0) {
            scene.barriers.push_back({ball.id, "", ball.position - half, ball.position + half});
        }
        return ball.id % 2 == 0;
    });
    return scene;
}

void barriers(const Bench& bench) {
    const auto balls = bench.pick<std::size_t>(10'000, 200);
    TimedRun among(gasAmongBarriers(balls));
    TimedRun twice(standardGas(2 * balls));
    const std::vector<double> costs = bench.medians(
        {[&] { return 1e3 * among.cpuSecondsFor(10); }, [&] { return 1e3 * twice.cpuSecondsFor(10); }});
    Bench::report({"10 s of " + countText(balls) + " balls and as many barriers", "ms", costs[0],
                   "Balls in place of the barriers", costs[1]});
}

/// 200 balls, dropped one after another through twelve rows of pins into bins.
Scene binnedDrop(std::size_t balls, double friction) {
    Scene scene;
    scene.box = {40, 40 + 1.5 * static_cast<double>(balls)};
    scene.gravity = {0, -10};
    scene.restitution = {0.3, 0.3};
    scene.friction = {friction, friction};
    for (int row = 0; row < 12; ++row) {
        for (int x = 2 + row % 2; x < 39; x += 2) {
            scene.balls.push_back(makeBall(scene.balls.size() + 1, {1.0 * x, 16 + 1.75 * row}, 0.25));
            scene.balls.back().pinned = true;
        }
    }
    for (std::size_t bin = 1; bin < 20; ++bin) {
        scene.barriers.push_back(
            {bin, "", {2.0 * static_cast<double>(bin), 0}, {2.0 * static_cast<double>(bin), 14}});
    }
    for (std::size_t k = 0; k < balls; ++k) {
        const Vec2 centre{20 + 0.01 * (static_cast<double>(k * 7 % 11) - 5.3),
                          39 + 1.5 * static_cast<double>(k)};
        scene.balls.push_back(makeBall(scene.balls.size() + 1, centre, 0.3));
    }
    return scene;
}

/// The costly rows of the model's checks, with what is left moving and how deep the balls lie in each other.
void settling(const Bench& bench) {
    const auto settle = [&](const std::string& name, const Scene& scene, double seconds) {
        TimedRun run(scene, {}, 0);
        double cost = 0;
        double deepest = 0;
        for (int step = 0; step < 60; ++step) {
            cost += run.cpuSecondsFor(seconds / 60);
            deepest = std::max(deepest, test::deepestOverlap(scene, test::frameOf(run.simulator())));
        }
        Bench::report({name, "CPU s", cost, "Simulated time", seconds});
        Bench::report({name + ", deepest overlap", "radii", deepest, "Budget", 0.01});
        Bench::report({name + ", kinetic energy left", "J",
                       totalsOf(scene, test::frameOf(run.simulator())).kineticEnergy, "Budget", 0.01});
    };
    for (const auto& [friction, text] : {std::pair{0.0, "Smooth"}, std::pair{0.3, "Rough"}}) {
        const auto balls = bench.pick<std::size_t>(500, 20);
        settle(text + (" pile of " + countText(balls)), test::fallingPile(balls, friction, 0.3), 30);
        settle(text + std::string(" Galton board"), binnedDrop(bench.pick(200, 3), friction),
               bench.pick(120, 10));
    }
}

void bowl(const Bench& bench) {
    const auto balls = bench.pick<std::size_t>(200, 20);
    const double seconds = bench.pick(30, 5);
    for (const auto& [friction, text] : {std::pair{0.0, " smooth"}, std::pair{0.3, " rough"}}) {
        const double cost = TimedRun(test::pouredIntoBowl(balls, friction), {}, 0).cpuSecondsFor(seconds);
        Bench::report({countText(balls) + text + " balls poured into a bowl", "CPU s", cost, "Simulated time",
                       seconds});
    }
}

/// A ball a hundredth the size of the others, at rest on a lid above them.
Scene withFarGrain(Scene scene) {
    const double lid = scene.box.height;
    scene.box.height += 1;
    scene.barriers.push_back({1, "", {0, lid}, {scene.box.width, lid}});
    scene.balls.push_back(makeBall(nextBallId(scene), {1, lid + 0.005}, 0.005));
    return scene;
}

/// What other masses, and a ball that has no part in it, add to the cost of a pile.
void unevenPiles(const Bench& bench) {
    for (const auto& [friction, text] : {std::pair{0.0, "Smooth"}, std::pair{0.3, "Rough"}}) {
        for (const std::size_t balls : {bench.pick<std::size_t>(100, 10), bench.pick<std::size_t>(500, 20)}) {
            // The three take turns, and a pile's cost depends so much on its seed that several are summed.
            std::array<double, 3> costs{};
            for (std::uint64_t seed = 1; seed <= bench.pick(3U, 1U); ++seed) {
                const Scene even = test::fallingPile(balls, friction, 0.5, seed);
                const std::array scenes{even, test::withMixedMasses(even), withFarGrain(even)};
                for (std::size_t k = 0; k < scenes.size(); ++k) {
                    costs[k] += TimedRun(scenes[k], {}, 0).cpuSecondsFor(20);
                }
            }
            const std::string name = text + (" piles of " + countText(balls));
            Bench::report({name + ", masses of 1 and 10,000", "CPU s", costs[1], "Equal masses", costs[0]});
            Bench::report({name + ", with a far grain", "CPU s", costs[2], "Without it", costs[0]});
        }
    }
}

/// Building a run, up to its first instant.
void stuckStart(const Bench& bench) {
    const auto costOf = [](std::size_t side) {
        Scene scene;
        scene.box = {static_cast<double>(side + 1), static_cast<double>(side + 1)};
        scene.sticking = true;
        for (std::size_t k = 0; k < side * side; ++k) {
            const std::size_t row = k / side;
            scene.balls.push_back(
                makeBall(k + 1, {1 + static_cast<double>(k % side), 1 + static_cast<double>(row)}, 0.5));
            scene.balls.back().stuck = true;
        }
        return 1e3 * cpuSeconds([&] { makeExactSimulator(scene); });
    };
    const auto side = bench.pick<std::size_t>(140, 20);
    const std::vector<double> costs =
        bench.medians({[&] { return costOf(2 * side); }, [&] { return costOf(side); }});
    Bench::report({"Starting a stuck body of " + countText(4 * side * side), "ms", costs[0],
                   "A quarter of the balls", costs[1]});
}

const Group mixedGroup("mixed-piles", unevenPiles);
const Group stuckGroup("stuck", stuckStart);
const Group barrierGroup("barriers", barriers);
const Group bowlGroup("bowl", bowl);
const Group settlingGroup("settling", settling);

} // namespace
} // namespace carom::bench
