#include "core/event_driven/bookkeeper.h"

namespace carom::exact {

void Bookkeeper::report(Collision collision, const World& world) const {
    collision.index = collisions();
    collision.event = m_eventIndex;
    collision.time = m_eventTime;
    collision.point = collision.a.position + world.bodies[collision.a.ball].radius * collision.normal;
    for (CollisionSide* side : {&collision.a, &collision.b}) {
        side->before = side->before * m_speedUnit;
        side->after = side->after * m_speedUnit;
    }
    collision.impulse *= m_speedUnit;
    collision.energyLost = collision.energyLost * m_speedUnit * m_speedUnit;
    m_sink->record(collision);
}

Ledger Bookkeeper::ledger() const {
    Ledger ledger = m_ledger;
    ledger.energyLost = ledger.energyLost * m_speedUnit * m_speedUnit;
    ledger.wallImpulse = ledger.wallImpulse * m_speedUnit;
    ledger.wallPush *= m_speedUnit;
    return ledger;
}

} // namespace carom::exact
