#include "core/event_driven/bookkeeper.h"

namespace carom::exact {

void Bookkeeper::book(const Collision& collision, const World& world) {
    enter(collision.isPair() ? collision.b.ball : nobody, collision.normal, collision.impulse,
          collision.energyLost);
    if (collision.b.lumpMass == never) {
        enterFromFixed(-collision.impulse * collision.normal, std::abs(collision.impulse));
    }
    if (!collision.isPair() || collision.b.lumpMass == never) {
        enterFromFixed(-collision.frictionImpulse * perpendicular(collision.normal), 0);
    }
    if (hasSink()) {
        report(collision, world);
    }
}

void Bookkeeper::addSupport(double mass, double force) {
    ledger_ = withSupport(eventTime_);
    supportedSince_ = eventTime_;
    supportedMass_ += mass;
    supportForce_ += force;
}

Ledger Bookkeeper::withSupport(double time) const {
    Ledger ledger = ledger_;
    if (supportedMass_ != 0) {
        const double span = (time - supportedSince_) * speedUnit_;
        ledger.wallImpulse -= supportedMass_ * span * gravity_;
        ledger.wallPush += supportForce_ * span;
    }
    return ledger;
}

void Bookkeeper::report(Collision collision, const World& world) const {
    if (collision.isPair() && collision.a.ball > collision.b.ball) {
        std::swap(collision.a, collision.b);
        collision.normal = -collision.normal;
    }
    collision.index = collisions();
    collision.event = eventIndex_;
    collision.time = eventTime_;
    collision.point = collision.a.position + world.bodies[collision.a.ball].radius * collision.normal;
    for (CollisionSide* side : {&collision.a, &collision.b}) {
        side->before = side->before * speedUnit_;
        side->after = side->after * speedUnit_;
        side->spinBefore *= speedUnit_;
        side->spinAfter *= speedUnit_;
    }
    collision.impulse *= speedUnit_;
    collision.frictionImpulse *= speedUnit_;
    collision.energyLost = collision.energyLost * speedUnit_ * speedUnit_;
    sink_->record(collision);
}

Ledger Bookkeeper::ledger(double time) const {
    Ledger ledger = withSupport(time);
    ledger.energyLost = ledger.energyLost * speedUnit_ * speedUnit_;
    ledger.wallImpulse = ledger.wallImpulse * speedUnit_;
    ledger.wallPush *= speedUnit_;
    return ledger;
}

} // namespace carom::exact
