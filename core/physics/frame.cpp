#include "core/physics/frame.h"

#include <algorithm>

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
    ball.roll = detail.roll;
    return ball;
}

Scene startingFrom(Scene scene, const Frame& frame) {
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        scene.balls[i] = ballIn(scene, frame, i);
    }
    // A frame with no details is from before anything has happened, even at time 0.
    std::erase_if(scene.pushes, [&frame](const Push& push) {
        return !frame.details.empty() && push.time + push.duration <= frame.time;
    });
    for (Push& push : scene.pushes) {
        if (push.time < frame.time) {
            const double left = push.time + push.duration - frame.time;
            push.impulse = push.impulse * (left / push.duration);
            push.duration = left;
        }
        push.time = std::max(push.time - frame.time, 0.0);
    }
    return scene;
}

} // namespace carom
