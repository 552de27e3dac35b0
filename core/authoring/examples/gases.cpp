#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/base/translatable.h"

namespace carom::examples {
namespace {

/// Equal balls of one colour, all at one speed in random directions.
std::vector<Ball> gasAtOneSpeed(const Scene& scene, std::size_t count, double radius, double speed,
                                Color color, std::uint64_t seed) {
    std::vector<Ball> balls = randomBalls(scene, {count, radius, radius, speed, speed, false, seed});
    for (Ball& ball : balls) {
        ball.color = color;
    }
    return balls;
}

} // namespace

Scene maxwellBoltzmann(std::uint64_t seed) {
    Scene scene = vessel(
        {24, 15},
        {translatable(
             "Catalog",
             "All 1,000 balls start at 2 m/s. Do they keep that speed? Does their mean speed stay the same?"),
         translatable(
             "Catalog",
             "Within a few seconds their collisions spread the speeds into the Maxwell-Boltzmann "
             "distribution. The mean speed falls to 1.77 m/s, while the energy stays the same.\n\nTry: the "
             "colours show speed; step from the start and watch one become many. On the Gas page, PA / NkT "
             "settles near 1.38, not at an ideal gas's 1: the balls take up room.")});
    scene.view.colorBySpeed = true;
    scene.balls = gasAtOneSpeed(scene, 1000, 0.13, 2, paletteColor(1), seed);
    return scene;
}

Scene twoGases(std::uint64_t seed) {
    Scene scene = vessel(
        {8, 10},
        {translatable("Catalog", "Blue balls of 1 kg start on the left and orange balls of 4 kg on the "
                                 "right, all at 3 m/s. Which are faster once they have mixed?"),
         translatable("Catalog",
                      "The blue ones, by a factor of two. Within about a minute the two kinds have mixed, "
                      "and share the energy evenly.\n\nTry: on the Gas page, watch the two temperatures, 4.5 "
                      "J and 18 J, meet at 11.25 J. Then go back in time and watch the gases unmix.")});
    scene.balls = gasAtOneSpeed(scene, 200, 0.1, 3, paletteColor(1), seed);
    for (Ball ball : gasAtOneSpeed(vessel(scene.box, {}), 200, 0.1, 3, paletteColor(2), ~seed)) {
        ball.id = scene.balls.size() + 1;
        ball.position.x += scene.box.width;
        ball.mass = 4;
        scene.balls.push_back(ball);
    }
    scene.box.width *= 2;
    return scene;
}

Scene brownianMotion(std::uint64_t seed) {
    Scene scene = vessel(
        {16, 10},
        {translatable("Catalog", "A 25 kg grain starts at rest among 500 molecules of 1 kg. Does it stay "
                                 "where it is? How fast does it move?"),
         translatable(
             "Catalog",
             "Their uneven blows send it on a random walk. On average it has the same kinetic energy as one "
             "molecule, so it moves at a fifth of their speed.\n\nTry: on the Gas page, choose the last 100 "
             "s and compare the two temperatures and speeds. Make the grain heavier, and it slows down.")});
    scene.view.trails = true;
    add(scene, translatable("Names", "Grain"), {8, 5}, {}, 0.7, 25).color = paletteColor(6);
    addAll(scene, gasAtOneSpeed(scene, 500, 0.07, 5, paletteColor(5), seed));
    return scene;
}

Scene inelasticClustering(std::uint64_t seed) {
    Scene scene = vessel(
        {48, 30},
        {translatable("Catalog", "At restitution 0.7 every collision in this gas loses energy. Does the gas "
                                 "stay evenly spread as it cools?"),
         translatable("Catalog",
                      "No. It cools fastest where it is densest, and the rest presses in on those places. "
                      "Within 30 s it has lost over 99% of its energy and drawn together into clusters, with "
                      "no attraction at all.\n\nTry: on the Gas page, choose the last 1 s and watch the "
                      "temperature and the pressure fall. At restitution 1 the gas stays even.")});
    scene.restitution.balls = 0.7;
    scene.balls = gasAtOneSpeed(scene, 3000, 0.17, 20, paletteColor(1), seed);
    return scene;
}

Scene leakingGas(std::uint64_t seed) {
    Scene scene = vessel(
        {6, 8},
        {translatable("Catalog", "200 balls start on the left of a wall with a hole. How many are still "
                                 "there after half a minute, and in the end?"),
         translatable("Catalog",
                      "The excess over 100 falls as exp(−t/τ), with τ = π A / (2 w v) = 26 s: each side has "
                      "the area A = 48 m², a centre has w = 0.54 m to pass through, and the mean speed is v "
                      "= 5.3 m/s. So about 137 are left after 26 s.\n\nTry: narrow the hole. The Gas page "
                      "has v, and PA / NkT is near 1: so thin a gas is nearly ideal.")});
    scene.balls = gasAtOneSpeed(scene, 200, 0.03, 6, paletteColor(1), seed);
    scene.box.width *= 2;
    addBarrier(scene, {6, 0}, {6, 3.7});
    addBarrier(scene, {6, 4.3}, {6, 8});
    return scene;
}

Scene atmosphere(std::uint64_t seed) {
    constexpr double radius = 0.05;
    Scene scene = vessel(
        {18, 12},
        {translatable("Catalog", "300 balls start as an even layer, with an energy of m g × 4 m each on "
                                 "average. How do they settle, and are the high ones slower?"),
         translatable(
             "Catalog",
             "In two dimensions half of the energy is kinetic, so the density falls as exp(−y/H) with H = kT "
             "/ (m g) = 2 m: 63% are below 2 m, and 86% below 4 m. The high balls are as fast as the low "
             "ones.\n\nTry: the colours show speed. The Gas page's kT settles near 19 J, which gives H.")});
    scene.gravity = onEarth;
    scene.view.colorBySpeed = true;
    Random random(seed);
    const double speed = std::sqrt(2 * length(onEarth) * 2); // Enough to climb 2 m, the layer's mean height.
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 30; ++column) {
            add(scene, {}, {0.6 * (column + 0.5), radius + 0.4 * (row + 0.5)}, speed * random.unitVector(),
                radius)
                .color = paletteColor(1);
        }
    }
    return scene;
}

} // namespace carom::examples
