#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/authoring/generators.h"
#include "core/base/translatable.h"

namespace carom::examples {
namespace {

constexpr double poolRadius = 0.028575;
constexpr double sphereInertia = 0.4;

Scene cloth(Box box, Lesson lesson) {
    Scene scene;
    scene.box = box;
    scene.table = {.friction = 0.2, .rolling = true};
    scene.restitution.walls = 0.8;
    scene.frameStep = 0.005;
    scene.massLaw = {0, 0.17};
    scene.view.velocityArrows = false;
    pose(scene, lesson);
    return scene;
}

} // namespace

Scene skidMarks(std::uint64_t /*seed*/) {
    Scene scene;
    scene.box = {32, 10};
    scene.table.friction = 0.5;
    scene.sticking = true;
    scene.view.trails = true;
    pose(scene, {translatable("Catalog",
                              "A 1,000 kg car at 20 m/s skids 10 m and locks with a parked van of 1,500 kg. "
                              "With μ = 0.5, how far does the wreck skid?"),
                 translatable(
                     "Catalog",
                     "4.92 m. The car arrives at √(v² − 2 μ g d) = 17.4 m/s. The wreck keeps its momentum, "
                     "and leaves at V = 6.95 m/s. It stops in V² / (2 μ g).\n\nTry: start the car at 30 m/s. "
                     "The wreck then skids 13.1 m.")});
    add(scene, translatable("Names", "Car"), {3, 5}, {20, 0}, 1, 1000);
    add(scene, translatable("Names", "Van"), {15, 5}, {}, 1, 1500);
    return scene;
}

Scene stopFollowDraw(std::uint64_t /*seed*/) {
    Scene scene =
        cloth({2, 0.9},
              {translatable("Catalog",
                            "Three cue balls each hit a ball full on at 2 m/s. One is rolling by then, one "
                            "has no spin, and one spins backwards as fast. What does each do next?"),
               translatable(
                   "Catalog",
                   "Each stops dead, but keeps its spin, which the cloth turns into 2/7 of the rim's speed. "
                   "Follow rolls on at 0.571 m/s, Stop stays, and Draw comes back at 0.571 m/s.\n\nTry: "
                   "double the table's friction. Follow still ends at 0.571 m/s, only sooner.")});
    constexpr double lead = 0.25; // s before the hits.
    double y = 0.7;
    for (const auto& [name, rimAtHit] : {std::pair(translatable("Names", "Follow"), 2.0),
                                         {translatable("Names", "Stop"), 0.0},
                                         {translatable("Names", "Draw"), -2.0}}) {
        // What sliding takes from its speed on the way, and gives to its rim.
        const double slowing = rimAtHit < 2 ? scene.table.friction * scene.table.gravity * lead : 0;
        Ball& cue = add(scene, name, {0.8 - (2 + slowing / 2) * lead, y}, {2 + slowing, 0}, poolRadius);
        cue.roll.y = (rimAtHit - slowing / sphereInertia) / poolRadius;
        cue.color = paletteColor(2);
        add(scene, {}, {0.8 + 2 * poolRadius, y}, {}, poolRadius).color = paletteColor(1);
        y -= 0.25;
    }
    for (Ball& ball : scene.balls) {
        ball.inertia = sphereInertia;
    }
    return scene;
}

Scene breakOnCloth(std::uint64_t /*seed*/) {
    Scene scene =
        cloth({2.54, 1.27},
              {translatable("Catalog",
                            "The cue ball is struck at 3 m/s with no spin, 1.21 m from the rack, on cloth "
                            "with μ = 0.2. Is it rolling when it arrives, and how fast is it?"),
               translatable(
                   "Catalog",
                   "It is. A sphere slides for 12 v² / (49 μ g) = 1.12 m, and then rolls at 5/7 v = "
                   "2.14 m/s. Rolling resistance brings every ball to rest in the end.\n\nTry: strike it at "
                   "6 m/s. It arrives still sliding, at 5.59 m/s.")});
    scene.restitution.balls = 0.95;
    scene.table.rollingResistance = 0.01;
    scene.view.labels = false;
    add(scene, translatable("Names", "Cue"), {0.635, 0.635}, {3, 0}, poolRadius);
    addAll(scene, triangularRack(scene, {.rows = 5, .radius = poolRadius, .apex = {1.905, 0.635}}));
    for (Ball& ball : scene.balls) {
        ball.inertia = sphereInertia;
        ball.color = paletteColor(ball.id == 1 ? 2 : 1);
    }
    return scene;
}

Scene stickAndSpin(std::uint64_t /*seed*/) {
    Scene scene;
    scene.box = {14, 6};
    scene.sticking = true;
    scene.tumbling = true;
    scene.view.trails = true;
    scene.view.centreOfMass = true;
    pose(scene, {translatable("Catalog",
                              "A disk at 3 m/s sticks to an equal one, 0.6 m off centre. Each has 1 kg and "
                              "a radius of 0.5 m. How fast does the pair turn?"),
                 translatable(
                     "Catalog",
                     "At 1.2 rad/s. About their centre of mass, which goes on at 1.5 m/s, they have L = "
                     "0.9 kg·m²/s and I = 0.75 kg·m². Of 4.5 J, 1.71 J is lost.\n\nTry: switch tumbling off. "
                     "The 0.54 J of turning is then lost too.")});
    add(scene, "A", {1.2, 2.7}, {3, 0});
    add(scene, "B", {5, 3.3}, {});
    return scene;
}

} // namespace carom::examples
