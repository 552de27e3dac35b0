#include "core/physics/frame.h"

namespace carom {

Frame startFrame(const Scene& scene) {
    Frame frame;
    frame.balls.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        frame.balls.push_back({ball.position, ball.velocity});
    }
    return frame;
}

Ball ballIn(const Scene& scene, const Frame& frame, std::size_t index) {
    Ball ball = scene.balls[index];
    ball.position = frame.balls[index].position;
    ball.velocity = frame.balls[index].velocity;
    const BallDetail detail = detailOf(scene, frame, index);
    ball.spin = detail.spin;
    ball.angle = detail.angle;
    ball.storedEnergy = detail.storedEnergy;
    ball.pinned = detail.pinned;
    ball.stuck = detail.stuck;
    return ball;
}

Scene startingFrom(Scene scene, const Frame& frame) {
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        scene.balls[i] = ballIn(scene, frame, i);
    }
    return scene;
}

} // namespace carom
