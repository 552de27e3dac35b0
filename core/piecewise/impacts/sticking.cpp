#include "core/piecewise/impacts/sticking.h"

#include "core/piecewise/impacts/reporting.h"
#include "core/piecewise/tolerances.h"

namespace carom::piecewise {

bool isSticky(const Mechanism& mechanism, const Gap& gap) {
    return mechanism.model.sticking && gap.isBetweenBalls() &&
           mechanism.movers[gap.other].storedEnergy == 0 &&
           mechanism.movers[mechanism.points[gap.a].ball].storedEnergy == 0;
}

void stick(Mechanism& mechanism, BallIndex ball, BallIndex other) {
    std::vector<Mover>& movers = mechanism.movers;
    const std::optional<Line> line = mechanism.lineBetween(ball, other, {});
    if (!line) {
        return;
    }
    if (movers[ball].isPinned) {
        std::swap(ball, other);
    }
    Collision collision = beginCollision(mechanism, ball, other, {});
    const std::vector<BallIndex> balls = mechanism.balls;
    const std::vector<Mover> before = movers;
    const double energy = mechanism.energy();

    // A tick sticks balls a little early.
    const double width = length(mechanism.separationOf(*line)) - mechanism.model.disks[ball].radius -
                         mechanism.model.disks[other].radius;
    const Vec2 shift = width > tolerances::touch * mechanism.scale.length ? -width * line->normal : Vec2{};
    for (const BallIndex member : balls) {
        Mover& mover = movers[member];
        const bool isOwn = before[member].leader == before[ball].leader;
        if (isOwn || before[member].leader == before[other].leader) {
            mover.position += isOwn ? shift : Vec2{};
            mover.leader = std::min(before[ball].leader, before[other].leader);
            mover.isStuck = true;
            if (before[other].isPinned) {
                mover = {.position = mover.position,
                         .angle = mover.angle,
                         .leader = member,
                         .isStuck = true,
                         .isPinned = true};
            }
        }
    }
    movers[other].isStuck = true;
    mechanism.rebuild();

    Vec2 impulse; // That `ball` and its body gave.
    for (const BallIndex member : balls) {
        if (before[member].leader == before[ball].leader) {
            impulse +=
                mechanism.model.disks[member].mass * (before[member].velocity - movers[member].velocity);
        }
    }
    collision.normal = -line->normal;
    collision.impulse = dot(impulse, collision.normal);
    collision.frictionImpulse = cross(collision.normal, impulse);
    collision.energyLost = energy - energyOf(mechanism.model, balls, movers);
    collision.restitution = 0;
    collision.add(Note::Stick);
    mechanism.books.ledger.energyLost += collision.energyLost;
    mechanism.books.ledger.wallImpulse -= before[other].isPinned ? impulse : Vec2{};
    finishCollision(collision, mechanism);
}

} // namespace carom::piecewise
