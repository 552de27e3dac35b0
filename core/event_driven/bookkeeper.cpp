#include "core/event_driven/bookkeeper.h"

namespace carom::exact {

void Bookkeeper::report(Collision collision, const World& world) const {
    collision.index = collisions();
    collision.event = eventIndex_;
    collision.time = eventTime_;
    collision.point = collision.a.position + world.bodies[collision.a.ball].radius * collision.normal;
    for (CollisionSide* side : {&collision.a, &collision.b}) {
        side->before = side->before * speedUnit_;
        side->after = side->after * speedUnit_;
    }
    collision.impulse *= speedUnit_;
    collision.energyLost = collision.energyLost * speedUnit_ * speedUnit_;
    sink_->record(collision);
}

Ledger Bookkeeper::ledger() const {
    Ledger ledger = ledger_;
    ledger.energyLost = ledger.energyLost * speedUnit_ * speedUnit_;
    ledger.wallImpulse = ledger.wallImpulse * speedUnit_;
    ledger.wallPush *= speedUnit_;
    return ledger;
}

} // namespace carom::exact
