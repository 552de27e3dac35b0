#include "core/authoring/example_scenes.h"
#include "core/authoring/generators.h"
#include "core/scene/translatable.h"

namespace carom::examples {
namespace {

/// An empty box for balls of 1 kg, without the overlays that a crowd would drown in.
Scene vessel(Box box, std::string notes) {
    Scene scene;
    scene.box = box;
    scene.massLaw = {0, 1};
    scene.view.grid = false;
    scene.view.labels = false;
    scene.view.velocityArrows = false;
    scene.view.lookAhead = false;
    scene.notes = std::move(notes);
    return scene;
}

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
    Scene scene =
        vessel({24, 15},
               translatable(
                   "Catalog",
                   "All 1,000 balls start at 2 m/s. Within a few seconds their collisions spread the speeds "
                   "into the Maxwell-Boltzmann distribution. The mean speed falls to 1.77 m/s, while the "
                   "energy stays the same.\n\n"
                   "Try: the colours show speed. Step from the start and watch one colour become many."));
    scene.view.colorBySpeed = true;
    scene.balls = gasAtOneSpeed(scene, 1000, 0.13, 2, paletteColor(1), seed);
    return scene;
}

Scene twoGases(std::uint64_t seed) {
    Scene scene = vessel(
        {8, 10},
        translatable(
            "Catalog",
            "Blue balls of 1 kg start on the left and orange balls of 4 kg on the right, all at 3 m/s. "
            "Within about a minute they have mixed, and share the energy evenly: the blue ones then "
            "move twice as fast as the orange.\n\n"
            "Try: go back in time and watch them unmix. That never happens going forward."));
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
        translatable(
            "Catalog",
            "A 25 kg grain starts at rest among 500 molecules of 1 kg. Their uneven blows send it on a "
            "random walk. On average it has the same kinetic energy as one molecule, so it moves at a "
            "fifth of their speed.\n\n"
            "Try: select the grain and follow its trail. Make it heavier, and it slows down."));
    scene.view.trails = true;
    Ball grain = makeBall(1, {8, 5}, 0.7);
    grain.name = "Grain";
    grain.mass = 25;
    grain.color = paletteColor(6);
    scene.balls.push_back(grain);
    const std::vector<Ball> molecules = gasAtOneSpeed(scene, 500, 0.07, 5, paletteColor(5), seed);
    scene.balls.insert(scene.balls.end(), molecules.begin(), molecules.end());
    return scene;
}

Scene inelasticClustering(std::uint64_t seed) {
    Scene scene = vessel(
        {48, 30},
        translatable("Catalog",
                     "At restitution 0.7 a gas cools fastest where it is densest, and the rest presses in on "
                     "those places. Within 30 s it has lost over 99% of its energy and drawn together into "
                     "clusters, with no attraction at all.\n\n"
                     "Try: raise the playback speed as it slows. At restitution 1 the gas stays even."));
    scene.restitution.balls = 0.7;
    scene.balls = gasAtOneSpeed(scene, 3000, 0.17, 20, paletteColor(1), seed);
    return scene;
}

} // namespace carom::examples
