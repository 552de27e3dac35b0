#pragma once

#include "core/scene/scene.h"

#include <utility>

/// What the examples are put together from.
namespace carom::examples {

/// The question must not give its answer away.
struct Lesson {
    std::string_view question;
    std::string_view answer;
};

inline void pose(Scene& scene, Lesson lesson) {
    scene.notes = lesson.question;
    scene.answer = lesson.answer;
}

inline constexpr Vec2 onEarth{0, -9.81};

/// Without a `mass`, a ball of radius 0.5 m weighs 1 kg. The result lasts until the next ball is added.
inline Ball& add(Scene& scene, std::string name, Vec2 position, Vec2 velocity, double radius = 0.5,
                 std::optional<double> mass = {}) {
    Ball ball = makeBall(scene.balls.size() + 1, position, radius, velocity);
    ball.name = std::move(name);
    ball.mass = mass;
    return scene.balls.emplace_back(std::move(ball));
}

inline void addAll(Scene& scene, const std::vector<Ball>& balls) {
    scene.balls.insert(scene.balls.end(), balls.begin(), balls.end());
}

inline void addPin(Scene& scene, Vec2 position, double radius) {
    Ball& pin = add(scene, {}, position, {}, radius);
    pin.pinned = true;
    pin.color = {0x8a, 0x93, 0x9e};
}

inline void addBarrier(Scene& scene, Vec2 from, Vec2 to, std::string name = {}) {
    scene.barriers.push_back({scene.barriers.size() + 1, std::move(name), from, to});
}

/// Seen from the side, on Earth.
inline Scene room(Box box, Lesson lesson) {
    Scene scene;
    scene.box = box;
    scene.gravity = onEarth;
    pose(scene, lesson);
    return scene;
}

inline constexpr double trackY = 2;

/// For motion along the line y = `trackY`.
inline Scene track(Lesson lesson, double length = 14) {
    Scene scene;
    scene.box = {length, 2 * trackY};
    scene.view.oneDimensional = true;
    pose(scene, lesson);
    return scene;
}

/// An empty box for balls of 1 kg, without the overlays that a crowd would drown in.
inline Scene vessel(Box box, Lesson lesson) {
    Scene scene;
    scene.box = box;
    scene.massLaw = {0, 1};
    scene.view.grid = false;
    scene.view.labels = false;
    scene.view.velocityArrows = false;
    scene.view.lookAhead = false;
    pose(scene, lesson);
    return scene;
}

} // namespace carom::examples
