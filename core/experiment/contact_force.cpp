#include "core/experiment/contact_force.h"

#include <algorithm>

namespace carom {

double wholeImpulse(const Collision& collision) {
    return length({collision.impulse, collision.frictionImpulse});
}

std::optional<SteadyForce> contactForceOf(const Collision& collision, const ContactSize& contact) {
    double time = contact.time.value_or(0);
    if (contact.crush) {
        const Vec2 before = collision.a.before - collision.b.before;
        const Vec2 after = collision.a.after - collision.b.after;
        // Balls that stick crush along their whole approach, and not only along the normal.
        const Vec2 along = collision.has(Note::Stick) ? direction(before) : collision.normal;
        const double approach = std::abs(dot(before, along));
        const double change = std::abs(dot(before - after, along));
        // A throw from rest has no approach: the push acts over the distance instead.
        const double speed = approach > 1e-9 * change ? approach : change;
        time = 2 * *contact.crush * change / (speed * speed);
    }
    if (!(time > 0)) {
        return std::nullopt;
    }
    return SteadyForce{time, wholeImpulse(collision) / time};
}

} // namespace carom
