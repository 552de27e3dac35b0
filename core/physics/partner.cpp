#include "core/physics/partner.h"

namespace carom {

std::string CollisionPartner::key() const {
    return ball != nullptr ? std::to_string(ball->id) : std::string(wallName(boundary.wall));
}

CollisionPartner partnerOf(const Collision& collision, const Scene& scene) {
    if (!collision.isPair()) {
        return {.boundary = collision.boundary(), .restitution = scene.restitution.walls};
    }
    const Ball& ball = scene.balls[collision.b.ball];
    return {&ball, {}, ball.radius, massOf(ball, scene.massLaw), scene.restitution.balls};
}

double gapOf(const Collision& collision, const Scene& scene) {
    const double radius = scene.balls[collision.a.ball].radius;
    return collision.isPair() ? length(collision.b.position - collision.a.position) - radius -
                                    scene.balls[collision.b.ball].radius
                              : touchOf(scene, collision.boundary(), collision.a.position, radius).gap;
}

} // namespace carom
