#include "core/physics/partner.h"

#include "core/physics/contact_law.h"

namespace carom {

std::string CollisionPartner::key() const {
    if (barrier != nullptr) {
        return "barrier:" + std::to_string(barrier->id);
    }
    return ball != nullptr ? std::to_string(ball->id) : std::string(wallName(boundary.wall));
}

double movingMassOf(const CollisionSide& side, const Scene& scene) {
    if (side.lumpMass == never) {
        return 0;
    }
    return side.lumpMass > 0 ? side.lumpMass : massOf(scene.balls[side.ball], scene.massLaw);
}

CollisionPartner partnerOf(const Collision& collision, const Scene& scene) {
    const std::optional<double> own = scene.balls[collision.a.ball].restitution;
    if (!collision.isPair()) {
        return {.boundary = collision.boundary(),
                .restitution = restitutionBetween(scene.restitution.walls, own),
                .friction = scene.friction.walls,
                .barrier = collision.wall == Wall::Barrier ? &scene.barriers[collision.barrier] : nullptr};
    }
    const Ball& ball = scene.balls[collision.b.ball];
    return {.ball = &ball,
            .radius = ball.radius,
            .mass = movingMassOf(collision.b, scene),
            .restitution = restitutionBetween(scene.restitution.balls, own, ball.restitution),
            .friction = scene.friction.balls};
}

double gapOf(const Collision& collision, const Scene& scene) {
    const double radius = scene.balls[collision.a.ball].radius;
    return collision.isPair() ? length(collision.b.position - collision.a.position) - radius -
                                    scene.balls[collision.b.ball].radius
                              : touchOf(scene, collision.boundary(), collision.a.position, radius).gap;
}

} // namespace carom
