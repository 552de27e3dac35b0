#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/authoring/random.h"
#include "core/base/translatable.h"

// The grains are few and large: lasting contact costs in proportion to their number over the root of their
// radius.
namespace carom::examples {
namespace {

/// A block that stands on `foot`, a little out of line so that it cannot balance.
void addGrains(Scene& scene, Vec2 foot, int columns, int rows, double radius, std::uint64_t seed) {
    Random random(seed);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 place{2.25 * (column - (columns - 1) / 2.0) + random.uniform(-0.1, 0.1),
                             1.1 + 2.1 * row};
            add(scene, {}, foot + radius * place, {}, radius).color = paletteColor(2);
        }
    }
}

} // namespace

Scene galtonBoard(std::uint64_t seed) {
    constexpr int bins = 11;
    constexpr int rows = 8;
    constexpr double pitch = 3;
    constexpr double pinRadius = 0.9;
    constexpr double lowestRow = 9.5;
    constexpr double rowHeight = 2.6;
    constexpr Vec2 firstPin{bins * pitch / 2, lowestRow + (rows - 1) * rowHeight};
    Scene scene = vessel(
        {bins * pitch, firstPin.y + 11},
        {translatable("Catalog", "80 balls fall through 8 rows of pins. What shape will the heap have?"),
         translatable(
             "Catalog",
             "A bell. If each row sends a ball half a bin left or right, the bins fill as 1, 8, 28, 56, 70, "
             "56, 28, 8, 1, with a deviation of √8 / 2 = 1.41 bins, and 71% in the middle three.\n\nTry: "
             "raise the balls' restitution to 0.6. They skip pins, and the bell widens.")});
    scene.gravity = onEarth;
    scene.restitution = {0.1, 0.1};
    addGrains(scene, firstPin + Vec2{0, 6.2}, 16, 5, 0.42, seed);
    for (int row = 0; row < rows; ++row) {
        // Every other row has a pin in the middle, and none leaves a gap at a wall that could hold a ball.
        const int shifted = 1 - row % 2;
        for (int pin = 1; pin + shifted < bins; ++pin) {
            addPin(scene, {(pin + shifted / 2.0) * pitch, firstPin.y - row * rowHeight}, pinRadius);
        }
    }
    for (int bin = 1; bin < bins; ++bin) {
        addBarrier(scene, {bin * pitch, 0}, {bin * pitch, lowestRow - pinRadius});
    }
    for (const double side : {-1.0, 1.0}) {
        const Vec2 shoulder = firstPin + Vec2{side * 7.8, 6.2};
        addBarrier(scene, firstPin + Vec2{side * 1.3, 2.4}, shoulder);
        addBarrier(scene, shoulder, {shoulder.x, scene.box.height});
    }
    return scene;
}

Scene hourglass(std::uint64_t seed) {
    constexpr Vec2 neck{14, 17};
    Scene scene = vessel(
        {2 * neck.x, 44},
        {translatable(
             "Catalog",
             "120 grains run through a neck. Does the flow slow as the top empties, as water's would?"),
         translatable("Catalog",
                      "It stays nearly even, because the grains fall freely from just above the neck. The "
                      "rate goes as √g, so four times the gravity halves the time.\n\nTry: choose the Moon. "
                      "It takes √(9.81 / 1.62) = 2.5 times as long.")});
    scene.gravity = onEarth;
    scene.restitution = {0.3, 0.3};
    addGrains(scene, neck + Vec2{0, 10}, 15, 8, 0.8, seed);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 lip = neck + Vec2{side * 2.6, 0};
        addBarrier(scene, lip, neck + Vec2{side * neck.x, 10});
        addBarrier(scene, lip, neck + Vec2{side * neck.x, -7});
    }
    return scene;
}

Scene sinaiBilliard(std::uint64_t /*seed*/) {
    Scene scene;
    scene.view.trails = true;
    pose(scene, {translatable("Catalog", "One ball, a square and a pinned disk: the simplest chaos. Can "
                                         "anything about its path be predicted?"),
                 translatable("Catalog",
                              "Its averages can. It flies π A / P = 4.21 m between hits, where its centre "
                              "has the area A = 72.5 m² with a border of P = 54.1 m, and 29% of the hits are "
                              "on the disk.\n\nTry: go to 30 s, then make the disk 1 mm larger.")});
    add(scene, translatable("Names", "Ball"), {1, 2}, {4, 3}, 0.2, 1);
    addPin(scene, {5, 5}, 2.3);
    scene.balls.back().name = translatable("Names", "Disk");
    return scene;
}

} // namespace carom::examples
