#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/base/translatable.h"

#include <numbers>

namespace carom::examples {
namespace {

/// Ties the last ball to a fixed point.
void hang(Scene& scene, Vec2 anchor, double length) {
    scene.links.push_back(
        {.id = scene.links.size() + 1, .ball = scene.balls.back().id, .anchor = anchor, .length = length});
}

/// A quarter of a circle, anticlockwise.
void addCurve(Scene& scene, Vec2 from, Vec2 to, std::string name) {
    addBarrier(scene, from, to, std::move(name));
    scene.barriers.back().bend = std::numbers::pi / 2;
}

} // namespace

Scene cradleOnStrings(std::uint64_t /*seed*/) {
    Scene scene =
        room({7, 4},
             {translatable("Catalog", "Five equal balls hang on strings. The first is lifted by 0.4 m and "
                                      "let go. What rises on the other side, and how high?"),
              translatable("Catalog",
                           "The last ball alone, by 0.4 m. The first arrives at √(2 g h) = 2.80 m/s, and "
                           "each ball hands all of that to the next.\n\nTry: set the balls' restitution to "
                           "0. All five then swing together, and rise by only h / 25 = 0.016 m.")});
    scene.view.labels = false;
    for (int k = 0; k < 5; ++k) {
        const Vec2 anchor{2.5 + 0.5 * k, 3.25};
        add(scene, {}, anchor + (k == 0 ? Vec2{-1.2, -1.6} : Vec2{0, -2}), {}, 0.25, 1);
        hang(scene, anchor, 2);
    }
    return scene;
}

Scene ballisticPendulum(std::uint64_t /*seed*/) {
    Scene scene =
        room({6, 3.5},
             {translatable("Catalog",
                           "A 40 g bullet at 100 m/s lodges in a hanging block of 1.96 kg. How high does "
                           "the block swing?"),
              translatable(
                  "Catalog",
                  "By 0.204 m. The hit keeps the momentum, so they leave at V = m v / (m + M) = 2 m/s, and "
                  "98% of the energy is lost. The swing keeps the rest: h = V² / 2g.\n\nTry: double the "
                  "bullet's speed. The block rises four times as high.")});
    scene.sticking = true;
    scene.frameStep = 0.005;
    // The bullet is aimed a little high, to arrive level.
    constexpr double flight = 0.02;
    add(scene, translatable("Names", "Bullet"), Vec2{1, 1} + onEarth * (flight * flight / 2),
        Vec2{100, 0} - onEarth * flight, 0.05, 0.04);
    add(scene, translatable("Names", "Block"), {3.3, 1}, {}, 0.25, 1.96);
    hang(scene, {3.3, 3}, 2);
    return scene;
}

Scene pendulumAndBlock(std::uint64_t /*seed*/) {
    Scene scene = room(
        {10, 3.5},
        {translatable("Catalog",
                      "A 1 kg bob swings down 2 m and hits a 3 kg block on a smooth floor, "
                      "elastically. How fast does the block leave, and how high does the bob get?"),
         translatable("Catalog",
                      "The bob arrives at v = √(2 g h) = 6.26 m/s. The block leaves at 2 m v / (m + M) = "
                      "3.13 m/s. The bob comes back just as fast, and so rises a quarter as high: 0.5 m.\n\n"
                      "Try: make the block 1 kg. The bob then stops dead.")});
    scene.restitution.walls = 0;
    add(scene, translatable("Names", "Bob"), {1, 2.5}, {}, 0.25, 1);
    hang(scene, {3, 2.5}, 2);
    add(scene, translatable("Names", "Block"), {3.75, 0.5}, {}, 0.5, 3);
    return scene;
}

Scene springBumper(std::uint64_t /*seed*/) {
    Scene scene = track(
        {translatable("Catalog",
                      "A 1 kg cart at 3 m/s runs into a 2 kg cart, with a bumper of 24 N/m between "
                      "them. How far is the bumper squeezed?"),
         translatable("Catalog",
                      "By 0.5 m. At that moment both move at 1 m/s, and ½ k x² holds 3 J of the 4.5 J. After "
                      "0.52 s it has given all back: they leave at −1 and 2 m/s, as from any elastic hit.\n\n"
                      "Try: make it 96 N/m. It is squeezed half as far, and they leave as before.")});
    add(scene, "A", {2, trackY}, {3, 0}, 0.5, 1);
    add(scene, "B", {7, trackY}, {}, 0.5, 2);
    scene.links.push_back(
        {.id = 1, .kind = LinkKind::Bumper, .ball = 1, .other = 2, .length = 2, .stiffness = 24});
    return scene;
}

Scene blockAndSpring(std::uint64_t /*seed*/) {
    Scene scene = track(
        {translatable("Catalog",
                      "A 2 kg block is fired at 3 m/s into a spring of 18 N/m. How far does it get, "
                      "and how long does it stay?"),
         translatable("Catalog",
                      "½ m v² = ½ k x² gives x = 1 m. It stays for half a period, π √(m/k) = 1.05 s, and "
                      "leaves at 3 m/s.\n\nTry: fire it at 6 m/s. It gets twice as far, in the same time.")},
        12);
    add(scene, translatable("Names", "Block"), {6, trackY}, {3, 0}, 0.5, 2);
    scene.links.push_back(
        {.id = 1, .kind = LinkKind::Bumper, .ball = 1, .anchor = {12, trackY}, .length = 3, .stiffness = 18});
    return scene;
}

Scene loopTheLoop(std::uint64_t /*seed*/) {
    Scene scene = room(
        {14, 7.5},
        {translatable("Catalog", "A ball slides down from 6 m into a loop, in which its centre goes round a "
                                 "circle of R = 2 m. Does it stay on the track at the top?"),
         translatable(
             "Catalog",
             "Yes. At the top v² = 2 g (h − 2R), so v = 6.26 m/s. The circle takes m v² / R = 2 m g: "
             "its weight, and as much again from the track. The least height is 2.5 R = 5 m.\n\nTry: "
             "drag it down the ramp to 4 m. It then leaves the loop at a height of 3.33 m.")});
    scene.restitution.walls = 0;
    scene.view.trails = true;
    addCurve(scene, {0.75, 6.25}, {7, 0}, translatable("Names", "Ramp"));
    // It stops short of the floor, to let the ball in.
    addBarrier(scene, {10.5, 0}, {8.7, 0.9}, translatable("Names", "Loop"));
    scene.barriers.back().bend = 5.355890089177974; // 2 pi - atan(4 / 3), about (10.5, 2.25).
    add(scene, translatable("Names", "Ball"), {1, 6.25}, {}, 0.25, 1);
    return scene;
}

Scene rampThenHit(std::uint64_t /*seed*/) {
    Scene scene = room(
        {10, 4}, {translatable("Catalog", "A slides down from 2 m and sticks to B, which has the same mass. "
                                          "How high do they get on the far side?"),
                  translatable("Catalog",
                               "To 0.5 m. A arrives at √(2 g h) = 6.26 m/s, the hit halves that, and height "
                               "goes as the square of speed. Half of the energy is lost.\n\nTry: switch "
                               "sticking off. A stops, and B rises the whole 2 m.")});
    scene.sticking = true;
    addCurve(scene, {0.75, 2.25}, {3, 0}, translatable("Names", "Ramp"));
    addCurve(scene, {6.75, 0}, {9.5, 2.75}, translatable("Names", "Ramp"));
    add(scene, "A", {1, 2.25}, {}, 0.25, 1);
    add(scene, "B", {5, 0.25}, {}, 0.25, 1);
    return scene;
}

} // namespace carom::examples
