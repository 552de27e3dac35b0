#include "core/authoring/examples/parts.h"
#include "core/authoring/examples/scenes.h"
#include "core/base/translatable.h"

#include <numbers>

namespace carom::examples {

Scene burstingShell(std::uint64_t /*seed*/) {
    constexpr double radius = 0.5;
    Scene scene = room(
        {22, 11},
        {translatable("Catalog", "A shell of three 1 kg parts bursts at its peak, where it flies at 6 m/s. A "
                                 "stops dead, and B gains 4 m/s upwards. What does C do?"),
         translatable(
             "Catalog",
             "It leaves at (12, −4) m/s, since the momentum is still (18, 0) kg·m/s. The burst gives "
             "52 J, and the centre of mass stays on its parabola until a part lands.\n\nTry: set both "
             "pushes to 0.5 s. The centre of mass takes the same path.")});
    scene.sticking = true;
    scene.restitution.walls = 0;
    scene.friction.walls = 1;
    scene.view.trails = true;
    scene.view.velocityArrows = false;
    scene.view.centreOfMass = true;
    const Vec2 launch = Vec2{6, 0} - onEarth; // It peaks after 1 s.
    add(scene, "A", {3 - radius, 1}, launch, radius, 1).stuck = true;
    add(scene, "B", {3, 1 + radius * std::numbers::sqrt3}, launch, radius, 1).stuck = true;
    add(scene, "C", {3 + radius, 1}, launch, radius, 1).stuck = true;
    scene.pushes = {{.id = 1, .ball = 1, .against = 3, .impulse = {-6, 0}, .time = 1},
                    {.id = 2, .ball = 2, .against = 3, .impulse = {0, 4}, .time = 1}};
    return scene;
}

Scene skaters(std::uint64_t /*seed*/) {
    Scene scene = track(
        {translatable("Catalog", "Skaters of 50 kg and 75 kg push each other with 300 N for 0.5 s. How fast "
                                 "does each glide away?"),
         translatable(
             "Catalog",
             "Each gets F t = 150 N·s, so the light one leaves at 3 m/s and the heavy one at 2 m/s. "
             "The centre of mass stays where it is, and their arms do 375 J of work.\n\nTry: set the "
             "push's duration to 0. The same impulse gives the same speeds.")},
        20);
    scene.view.centreOfMass = true;
    add(scene, translatable("Names", "Light"), {11, trackY}, {}, 0.5, 50);
    add(scene, translatable("Names", "Heavy"), {12, trackY}, {}, 0.5, 75);
    scene.pushes = {{.id = 1, .ball = 2, .against = 1, .impulse = {150, 0}, .time = 0.5, .duration = 0.5}};
    return scene;
}

} // namespace carom::examples
