// Finds when two balls meet, and saves that moment as a scene.
#include "core/carom.h"

#include <iostream>

int main() {
    carom::Scene scene;
    scene.balls = {carom::makeBall(1, {2, 5}, 0.5, {1, 0}), carom::makeBall(2, {5, 5.5}, 0.5)};

    const auto simulator = carom::makeSimulator(scene);
    const carom::Frame frame = carom::recordRun(scene, *simulator, {.collisions = 1}).frame;

    std::cout << "They meet after " << frame.time << " s.\n";
    for (const carom::BallState& ball : frame.balls) {
        std::cout << "Velocity: " << ball.velocity.x << ", " << ball.velocity.y << " m/s\n";
    }
    carom::saveScene(carom::startingFrom(scene, frame), "first-collision.carom");
}
