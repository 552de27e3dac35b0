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

const Group barrierGroup("barriers", barriers);
const Group settlingGroup("settling", settling);

} // namespace
} // namespace carom::bench
