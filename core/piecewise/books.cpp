#include "core/piecewise/books.h"

namespace carom::piecewise {

void Books::report(Collision collision, const Model& model) {
    ++(collision.isPair() ? ledger.pairCollisions : ledger.wallCollisions);
    if (sink == nullptr) {
        return;
    }
    if (collision.isPair() && collision.a.ball > collision.b.ball) {
        std::swap(collision.a, collision.b);
        collision.normal = -collision.normal;
    }
    collision.index = ledger.collisions();
    collision.event = event;
    collision.time = time;
    const bool isOnRim = !collision.has(Note::Jerk) && !collision.has(Note::Push);
    collision.point =
        collision.a.position + (isOnRim ? model.disks[collision.a.ball].radius : 0) * collision.normal;
    for (CollisionSide* side : {&collision.a, &collision.b}) {
        side->before = side->before * model.rate;
        side->after = side->after * model.rate;
        side->spinBefore *= model.rate;
        side->spinAfter *= model.rate;
    }
    collision.impulse *= model.rate;
    collision.frictionImpulse *= model.rate;
    collision.energyLost *= model.rate * model.rate;
    sink->record(collision);
}

Ledger inSeconds(Ledger ledger, const Model& model) {
    ledger.energyLost *= model.rate * model.rate;
    ledger.wallImpulse = ledger.wallImpulse * model.rate;
    ledger.wallPush *= model.rate;
    ledger.pushImpulse = ledger.pushImpulse * model.rate;
    return ledger;
}

} // namespace carom::piecewise
