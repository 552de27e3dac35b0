#include "core/piecewise/impacts/reporting.h"

namespace carom::piecewise {

Collision beginCollision(const Mechanism& mechanism, BallIndex ball, BallIndex other, Boundary boundary) {
    return {.a = mechanism.sideOf(ball),
            .b = other != noBall ? mechanism.sideOf(other) : CollisionSide{},
            .wall = boundary.wall,
            .barrier = boundary.barrier};
}

Collision beginCollision(const Mechanism& mechanism, const Gap& gap) {
    Collision collision = beginCollision(mechanism, mechanism.points[gap.a].ball, gap.other, gap.boundary);
    collision.normal = gap.type == Gap::Type::Contact ? -gap.normal : gap.normal;
    collision.restitution = gap.restitution;
    if (gap.type != Gap::Type::Contact) {
        collision.add(Note::Jerk);
    }
    return collision;
}

void finishCollision(Collision collision, Mechanism& mechanism) {
    const auto update = [&](CollisionSide& side) {
        const Mover& mover = mechanism.movers[side.ball];
        side.after = mover.velocity;
        side.spinAfter = mover.spin;
        if (mover.isStuck && mover.spin != 0) {
            collision.add(Note::Tumble);
        }
    };
    update(collision.a);
    if (collision.isPair()) {
        update(collision.b);
    } else if (collision.wall < Wall::Anchor) {
        mechanism.books.ledger.wallPush += collision.impulse;
    }
    collision.impulse *= collision.has(Note::Jerk) ? -1 : 1; // It pulls.
    mechanism.books.report(collision, mechanism.model);
}

} // namespace carom::piecewise
