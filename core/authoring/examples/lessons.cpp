#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/authoring/generators.h"
#include "core/base/translatable.h"

namespace carom::examples {
namespace {

Scene table(Lesson lesson) {
    Scene scene;
    scene.box = {12, 7};
    pose(scene, lesson);
    return scene;
}

Scene softHit(double restitution, Lesson lesson) {
    Scene scene = track(lesson);
    scene.restitution.balls = restitution;
    scene.view.centreOfMass = true;
    add(scene, "A", {3, trackY}, {2, 0});
    add(scene, "B", {6, trackY}, {});
    return scene;
}

} // namespace

Scene glancingBlow(std::uint64_t /*seed*/) {
    Scene scene = table(
        {translatable(
             "Catalog",
             "Cue strikes Target off centre, and their masses are equal. At what angle do they part?"),
         translatable("Catalog", "At a right angle: Target leaves along the line between the centres, and "
                                 "Cue across it.\n\nTry: move Target up or down a little and play again. The "
                                 "right angle stays, unless you change a mass or the restitution.")});
    add(scene, translatable("Names", "Cue"), {2.5, 3.5}, {3, 0});
    add(scene, translatable("Names", "Target"), {6.35, 4}, {});
    return scene;
}

Scene headOnEqual(std::uint64_t /*seed*/) {
    Scene scene = track(
        {translatable("Catalog",
                      "Equal masses meet head-on, A at 2 m/s and B at 1 m/s. How fast does each leave?"),
         translatable("Catalog", "They swap velocities: A goes back at 1 m/s, and B at 2 m/s.\n\nTry: set B "
                                 "at rest. A then stops dead.")});
    add(scene, "A", {4, trackY}, {2, 0});
    add(scene, "B", {8, trackY}, {-1, 0});
    return scene;
}

Scene heavyOnLight(std::uint64_t /*seed*/) {
    Scene scene =
        track({translatable(
                   "Catalog",
                   "A 9 kg ball at 2 m/s hits a 1 kg ball at rest. Can Light leave faster than Heavy came?"),
               translatable("Catalog",
                            "Yes. Light flies off at 3.6 m/s, and Heavy slows only to 1.6 m/s.\n\nTry: make "
                            "Heavy 1,000 kg. Light gets close to twice Heavy's speed, but never more.")});
    add(scene, translatable("Names", "Heavy"), {2.5, trackY}, {2, 0}, 1, 9);
    add(scene, translatable("Names", "Light"), {6, trackY}, {}, 0.5, 1);
    return scene;
}

Scene lightOnHeavy(std::uint64_t /*seed*/) {
    Scene scene =
        track({translatable("Catalog", "A 1 kg ball at 2 m/s hits a 9 kg ball at rest. Can Heavy get more "
                                       "momentum than Light brought?"),
               translatable(
                   "Catalog",
                   "Yes, because Light comes back, at 1.6 m/s. Heavy creeps off at 0.4 m/s, with 3.6 kg·m/s "
                   "where Light brought 2.\n\nTry: make Heavy 1,000 kg. It then acts almost as a wall.")});
    add(scene, translatable("Names", "Light"), {4.5, trackY}, {2, 0}, 0.5, 1);
    add(scene, translatable("Names", "Heavy"), {8, trackY}, {}, 1, 9);
    return scene;
}

Scene restitutionHalf(std::uint64_t /*seed*/) {
    return softHit(
        0.5,
        {translatable("Catalog", "A hits an equal ball at 2 m/s, with a restitution of 0.5. How fast does "
                                 "each go on, and how much energy is lost?"),
         translatable("Catalog", "They part at half the speed at which they met: A goes on at 0.5 m/s and B "
                                 "at 1.5 m/s. Momentum is kept, and 0.75 J of the 2 J is lost.\n\nTry: watch "
                                 "the centre of mass. It moves on at 1 m/s as if nothing had happened.")});
}

Scene restitutionZero(std::uint64_t /*seed*/) {
    return softHit(
        0, {translatable(
                "Catalog",
                "A hits an equal ball at 2 m/s, and they do not rebound at all. Is all the energy lost?"),
            translatable("Catalog",
                         "Only half of it. Momentum is kept, so they move on together at 1 m/s.\n\nTry: give "
                         "B a velocity of -2 m/s. Both stop, and all the energy is lost.")});
}

Scene newtonsCradle(std::uint64_t /*seed*/) {
    Scene scene = track(
        {translatable("Catalog",
                      "Striker hits a row of four touching balls. How many of them leave, and how fast?"),
         translatable(
             "Catalog",
             "Only the last, at Striker's speed. The blow passes down the row in one instant.\n\nTry: move "
             "ball 2 back to touch Striker and give it the same velocity. Two come in, and two leave.")});
    add(scene, translatable("Names", "Striker"), {2.5, trackY}, {2, 0});
    addAll(scene, touchingRow(scene, {.count = 4, .radius = 0.5, .first = {5.5, trackY}}));
    return scene;
}

Scene oneHitsTwo(std::uint64_t /*seed*/) {
    Scene scene = table(
        {translatable("Catalog",
                      "Cue hits two touching balls at the same instant. Does it stop, go on, or come back?"),
         translatable("Catalog", "It comes straight back, at a fifth of its speed. The two leave as mirror "
                                 "images, 30 degrees to either side.\n\nTry: move Cue up by 0.01 m. It now "
                                 "hits one ball first, and the symmetry is gone.")});
    add(scene, translatable("Names", "Cue"), {2.5, 3.5}, {3, 0});
    add(scene, "A", {6.35, 4}, {});
    add(scene, "B", {6.35, 3}, {});
    return scene;
}

Scene poolBreak(std::uint64_t /*seed*/) {
    constexpr double radius = 0.028575; // A nine-foot table and its balls.
    Scene scene;
    scene.box = {2.54, 1.27};
    scene.restitution = {0.95, 0.8};
    scene.frameStep = 0.005;
    scene.massLaw = {0, 0.17};
    scene.view.labels = false;
    scene.view.velocityArrows = false;
    pose(scene, {translatable("Catalog", "A dead-centre break on a full-size table, with no spin, friction "
                                         "or pockets. Which balls leave fastest?"),
                 translatable("Catalog",
                              "The two back corners. The rack opens as a mirror image of itself, and the cue "
                              "ball comes back.\n\nTry: step through the collisions of the first instant, "
                              "then move the cue ball 1 mm sideways and see how much changes.")});
    add(scene, translatable("Names", "Cue"), {0.635, 0.635}, {2, 0}, radius);
    addAll(scene, triangularRack(scene, {.rows = 5, .radius = radius, .apex = {1.905, 0.635}}));
    for (Ball& ball : scene.balls) {
        ball.color = paletteColor(ball.id == 1 ? 2 : 1);
    }
    return scene;
}

Scene countingPi(std::uint64_t /*seed*/) {
    Scene scene =
        track({translatable("Catalog", "A 10,000 kg ball drives a 1 kg ball against the wall. How many "
                                       "collisions does it take to turn Heavy back, wall hits included?"),
               translatable("Catalog", "314, the first digits of pi. They are over after 12 s.\n\nTry: make "
                                       "Heavy 100 kg to get 31, or 1,000,000 kg to get 3,141.")},
              16);
    scene.view.lookAhead = false;
    add(scene, translatable("Names", "Light"), {1.25, trackY}, {}, 0.5, 1);
    add(scene, translatable("Names", "Heavy"), {3.75, trackY}, {-1, 0}, 1.25, 10'000);
    return scene;
}

Scene crashAtACrossing(std::uint64_t /*seed*/) {
    Scene scene;
    scene.box = {60, 36};
    scene.sticking = true;
    scene.restitution.walls = 0;
    scene.view.trails = true;
    pose(scene, {translatable("Catalog", "A 1,000 kg car going east at 20 m/s locks with a 1,500 kg van "
                                         "going north at 10 m/s. How does the wreck move?"),
                 translatable("Catalog", "Momentum gives (20000, 15000) / 2500 = (8, 6) m/s, which is 10 m/s "
                                         "at 36.9 degrees. Of 275 kJ, 150 kJ are lost.\n\nTry: press ] and "
                                         "unfold All steps to see the turning that the model leaves out.")});
    add(scene, translatable("Names", "Car"), {4, 16}, {20, 0}, 1.5, 1000);
    add(scene, translatable("Names", "Van"), {26.1, 3.2}, {0, 10}, 2, 1500);
    return scene;
}

Scene explosion(std::uint64_t /*seed*/) {
    Scene scene = track(
        {translatable(
             "Catalog",
             "A charge of 6 J goes off between 1 kg and 3 kg at rest. Which gets more of the energy?"),
         translatable("Catalog", "Light does. Their momenta are opposite, p = √(2 E / (1/m₁ + 1/m₂)) = 3 "
                                 "kg·m/s, so Light leaves at 3 m/s with 4.5 J, and Heavy at 1 m/s with 1.5 "
                                 "J.\n\nTry: give both 1 m/s. The centre of mass goes on at 1 m/s.")});
    scene.view.centreOfMass = true;
    add(scene, translatable("Names", "Light"), {8, trackY}, {}, 0.5, 1).storedEnergy = 6;
    add(scene, translatable("Names", "Heavy"), {9.25, trackY}, {}, 0.75, 3);
    return scene;
}

} // namespace carom::examples
