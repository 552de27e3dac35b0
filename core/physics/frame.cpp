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

Scene startingFrom(Scene scene, const Frame& frame) {
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        scene.balls[i].position = frame.balls[i].position;
        scene.balls[i].velocity = frame.balls[i].velocity;
    }
    for (std::size_t i = 0; i < frame.details.size(); ++i) {
        Ball& ball = scene.balls[i];
        const BallDetail& detail = frame.details[i];
        ball.spin = detail.spin;
        ball.angle = detail.angle;
        ball.storedEnergy = detail.storedEnergy;
        ball.pinned = detail.pinned;
        ball.stuck = detail.stuck;
    }
    return scene;
}

} // namespace carom
