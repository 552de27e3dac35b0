#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/authoring/random.h"
#include "core/base/translatable.h"

// The tutorials count in whole pixels, here of 1 cm, and do not check whether their balls start apart.
namespace carom::examples {
namespace {

double randomPixels(Random& random, std::uint64_t least, std::uint64_t most) {
    return static_cast<double>(least + random.below(most - least + 1)) / 100;
}

Scene canvas(double side, std::string rule, double tickLength, Lesson lesson) {
    Scene scene = vessel({side, side}, lesson);
    scene.rule = std::move(rule);
    scene.frameStep = tickLength;
    scene.massLaw = {1, 1};
    scene.view.labels = true;
    return scene;
}

/// Random colours in a dashed box of 600 pixels, at one pixel per axis and tick.
Scene colouredBalls(BallId count, std::uint64_t leastRadius, std::uint64_t seed, std::string rule,
                    Lesson lesson) {
    Scene scene = canvas(6, std::move(rule), 0.01, lesson);
    scene.view.dashedBox = true;
    Random random(seed);
    for (BallId id = 1; id <= count; ++id) {
        const std::uint64_t radius = leastRadius + random.below(31 - leastRadius);
        const Vec2 position{randomPixels(random, radius, 600 - radius),
                            randomPixels(random, radius, 600 - radius)};
        const Vec2 velocity{random.sign(), random.sign()};
        add(scene, {}, position, velocity, static_cast<double>(radius) / 100).color = random.color();
    }
    return scene;
}

} // namespace

Scene threeSquares(std::uint64_t seed) {
    Scene scene = canvas(
        5, "box-reverse", 0.05,
        {translatable("Catalog", "This tutorial's loop gets collisions wrong. Step to one and look closely: "
                                 "what is it really testing?"),
         translatable(
             "Catalog",
             "It tests the squares around the balls, and answers a hit by reversing both. Balls bounce off "
             "nothing when the corners of their squares meet, and they only ever move along "
             "diagonals.\n\nTry: look at the gap at a collision. Then switch to the exact rule.")});
    Random random(seed);
    for (BallId id = 1; id <= 3; ++id) {
        const Vec2 position{randomPixels(random, 30, 430), randomPixels(random, 30, 430)};
        add(scene, {}, position, {2, 2}, 0.3).color = {0x23, 0xd7, 0x41, 0x4d};
    }
    return scene;
}

Scene fiveThatStick(std::uint64_t seed) {
    return colouredBalls(
        5, 20, seed, "per-axis-buggy",
        {translatable("Catalog", "Under this tutorial's loop, a pair of balls sooner or later sticks "
                                 "together and comes to rest. Why?"),
         translatable("Catalog",
                      "The loop changes the velocities of any two balls that overlap, even when they are "
                      "already parting, and its formula has a sign slip.\n\nTry: watch the energy fall in "
                      "steps. Then compare with the exact rule, which keeps all of it.")});
}

Scene tenWithAPush(std::uint64_t seed) {
    return colouredBalls(
        10, 15, seed, "per-axis-push-buggy",
        {translatable("Catalog", "This is the loop of Five that stick, with a shove that moves overlapping "
                                 "balls apart. Is it right now?"),
         translatable(
             "Catalog",
             "No. The balls seldom stick now, but the sign slip is still there, and most starts lose much of "
             "their energy.\n\nTry: inspect a collision between a large and a small ball. Then choose the "
             "rule Per-axis with a push, which has no slip and keeps the energy.")});
}

} // namespace carom::examples
