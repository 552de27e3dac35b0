#include "core/physics/partner.h"

#include "core/physics/contact_law.h"

namespace carom {

std::string CollisionPartner::key() const {
    return ball != nullptr      ? std::to_string(ball->id)
           : barrier != nullptr ? "barrier:" + std::to_string(barrier->id)
           : link != nullptr    ? "link:" + std::to_string(link->id)
           : push != nullptr    ? "push:" + std::to_string(push->id)
                                : std::string(wallName(boundary.wall));
}

std::string_view CollisionPartner::name() const {
    return ball != nullptr      ? ball->name
           : barrier != nullptr ? barrier->name
           : link != nullptr    ? link->name
           : push != nullptr    ? push->name
                                : std::string_view();
}

double movingMassOf(const CollisionSide& side, const Scene& scene) {
    if (side.lumpMass == never) {
        return 0;
    }
    return side.lumpMass > 0 ? side.lumpMass : massOf(scene.balls[side.ball], scene.massLaw);
}

namespace {

bool isFromLink(const Collision& collision) {
    return collision.has(Note::Jerk) || collision.wall == Wall::Anchor;
}

bool isFromPush(const Collision& collision) {
    return collision.has(Note::Push) || collision.wall == Wall::Outside;
}

CollisionPartner touchedPartnerOf(const Collision& collision, const Scene& scene) {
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

} // namespace

CollisionPartner partnerOf(const Collision& collision, const Scene& scene) {
    CollisionPartner partner = touchedPartnerOf(collision, scene);
    if (isFromLink(collision) || isFromPush(collision)) {
        partner.link = isFromLink(collision) ? &scene.links[collision.barrier] : nullptr;
        partner.push = partner.link == nullptr ? &scene.pushes[collision.barrier] : nullptr;
        partner.restitution = partner.link != nullptr ? partner.link->restitution : 0;
        partner.friction = 0;
    }
    return partner;
}

double gapOf(const Collision& collision, const Scene& scene) {
    if (isFromLink(collision) || isFromPush(collision)) {
        return 0;
    }
    const double radius = scene.balls[collision.a.ball].radius;
    return collision.isPair() ? length(collision.b.position - collision.a.position) - radius -
                                    scene.balls[collision.b.ball].radius
                              : touchOf(scene, collision.boundary(), collision.a.position, radius).gap;
}

} // namespace carom
