#include "tests/support/scenes.h"

namespace carom::test {

Scene sceneOf(std::initializer_list<BallSpec> balls, Box box, Restitution restitution) {
    Scene scene;
    scene.box = box;
    scene.restitution = restitution;
    for (const BallSpec& spec : balls) {
        Ball ball = makeBall(scene.balls.size() + 1, spec.position, spec.radius, spec.velocity);
        ball.mass = spec.mass;
        scene.balls.push_back(ball);
    }
    return scene;
}

} // namespace carom::test
