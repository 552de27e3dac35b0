#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/base/translatable.h"

namespace carom::examples {
namespace {

Scene roughFloor(Lesson lesson) {
    Scene scene = room({14, 4}, lesson);
    scene.friction.walls = 0.1;
    scene.restitution.walls = 0.5;
    return scene;
}

} // namespace

Scene bouncingBall(std::uint64_t /*seed*/) {
    Scene scene = room(
        {10, 5}, {translatable("Catalog", "A ball falls 4 m onto a floor of restitution e = 0.8. How high "
                                          "does it come back, and does it ever stop?"),
                  translatable("Catalog",
                               "Each bounce reaches e² of the last height: 2.56 m, then 1.64 m. All of them "
                               "together take √(2h/g) (1 + e) / (1 − e) = 8.1 s.\n\nTry: set the walls' "
                               "restitution to 1, and press C to see a tutorial's ball lose height.")});
    scene.restitution.walls = 0.8;
    scene.view.trails = true;
    add(scene, translatable("Names", "Ball"), {0.75, 4.25}, {1, 0}, 0.25, 1);
    return scene;
}

Scene stackedDrop(std::uint64_t /*seed*/) {
    Scene scene = room(
        {8, 6},
        {translatable("Catalog",
                      "A 1 kg ball rides on a 3 kg ball as they fall 1 m. How high does the light one fly?"),
         translatable("Catalog",
                      "It rises 4 m. Heavy bounces first and meets Light, which leaves at (3M − m) / (M + m) "
                      "= 2 times the landing speed. Heavy stops dead.\n\nTry: make Heavy 1,000 kg and the "
                      "box 12 m high. Light rises almost 9 m, but never more.")});
    add(scene, translatable("Names", "Heavy"), {4, 1.5}, {}, 0.5, 3);
    add(scene, translatable("Names", "Light"), {4, 2.25}, {}, 0.25, 1);
    return scene;
}

Scene fallingTarget(std::uint64_t /*seed*/) {
    Scene scene =
        room({12, 8},
             {translatable("Catalog", "Dart is aimed straight at Target, which starts to fall as Dart "
                                      "leaves. Does it pass above, pass below, or hit?"),
              translatable("Catalog", "It hits. Both fall the same ½ g t², so the 9.5 m between them close "
                                      "at Dart's 12 m/s, in 0.79 s. Target has then fallen 3.07 m.\n\nTry: "
                                      "slow Dart to 9 m/s with the same aim. It still hits, lower down.")});
    scene.restitution = {0.5, 0.6};
    scene.view.trails = true;
    add(scene, translatable("Names", "Dart"), {1, 1}, {9.6, 7.2}, 0.25, 1);
    add(scene, translatable("Names", "Target"), {9, 7}, {}, 0.25, 1);
    return scene;
}

Scene rampRace(std::uint64_t /*seed*/) {
    constexpr double radius = 0.4;
    constexpr Vec2 downhill{0.96, -0.28};
    constexpr Vec2 outward = perpendicular(downhill);
    Scene scene =
        room({12, 8.5},
             {translatable("Catalog", "A ring, a disk and a sphere of one mass and size roll 9 m down equal "
                                      "ramps, with sin θ = 0.28. Which wins?"),
              translatable("Catalog",
                           "The sphere. With I = k m r², each gains speed at g sin θ / (1 + k). The sphere "
                           "(k = 0.4) takes 3.03 s, the disk (0.5) 3.14 s and the ring (1) 3.62 s.\n\nTry: "
                           "change a mass, which changes nothing. With no friction all three take 2.56 s.")});
    scene.friction.walls = 0.5;
    scene.restitution.walls = 0;
    Vec2 top{1, 7.3};
    for (const auto& [name, inertia] : {std::pair(translatable("Names", "Ring"), 1.0),
                                        {translatable("Names", "Disk"), 0.5},
                                        {translatable("Names", "Sphere"), 0.4}}) {
        const Vec2 foot = top + 10 * downhill;
        addBarrier(scene, top, foot, translatable("Names", "Ramp"));
        addBarrier(scene, foot, foot + 1.2 * outward, translatable("Names", "Finish"));
        add(scene, name, top + (1 - radius) * downhill + radius * outward, {}, radius, 1).inertia = inertia;
        top.y -= 2;
    }
    return scene;
}

Scene slidingIntoRolling(std::uint64_t /*seed*/) {
    Scene scene = roughFloor(
        {translatable("Catalog", "A disk is pushed off at 3 m/s with no spin, on a floor with μ = 0.1. How "
                                 "fast is it going once it rolls?"),
         translatable("Catalog", "Friction slows it and spins it up until it rolls, at v / (1 + k) = 2 m/s, "
                                 "after v / (3 μ g) = 1.02 s. A third of its energy is lost.\n\nTry: double "
                                 "the friction. It rolls sooner, but at the same 2 m/s.")});
    add(scene, translatable("Names", "Disk"), {1.5, 0.5}, {3, 0});
    return scene;
}

Scene backspin(std::uint64_t /*seed*/) {
    Scene scene = roughFloor(
        {translatable("Catalog", "A ring is thrown to the right at 2 m/s, spinning backwards with a rim "
                                 "speed of 6 m/s. Which way does it roll in the end?"),
         translatable("Catalog",
                      "To the left. It turns round after 2.04 m, and rolls back at (v − k ω r) / (1 + k) = "
                      "−2 m/s, as k = 1 for a ring.\n\nTry: set its spin to 4 rad/s. It then stops dead.")});
    Ball& ring = add(scene, translatable("Names", "Ring"), {9, 0.5}, {2, 0});
    ring.inertia = 1;
    ring.spin = 12;
    return scene;
}

} // namespace carom::examples
