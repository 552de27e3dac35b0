#include "core/event_driven/resolve/lone_collision.h"

namespace carom::exact {

bool LoneCollision::suitsOtherWorld(const World& world, const Contact& contact) {
    const Body& a = world.bodies[contact.ball];
    const Body& b = world.bodies[contact.second()];
    if (world.reactOnTouch(a, b) || a.isStill() || b.isStill()) {
        return false;
    }
    if (!world.falls()) {
        return true;
    }
    if (world.isWorn(contact.ball, contact.time) || world.isWorn(contact.second(), contact.time)) {
        return false;
    }
    if ((a.isHeld || b.isHeld) &&
        !((a.isPiled || b.isPiled) && world.restitutionOf(contact) <= tolerance::pileRestitution)) {
        return false;
    }
    if (isBall(contact.partner)) {
        return true;
    }
    const Flight flight = world.flightAt(a, contact.time);
    const Boundary boundary = asBoundary(contact.partner);
    return dot(flight.velocity, world.boundaries.normalOf(boundary, flight.position)) >
               tolerance::restSpeed * world.fallSpeedOf(a.radius) &&
           world.boundaries.curvatureOf(boundary, flight.position, a.radius) <= 0;
}

void LoneCollision::rub() {
    const double friction = world_.frictionAt(contact_.partner);
    if (friction == 0) {
        return;
    }
    const Vec2 tangent = perpendicular(direction(axis_));
    const BodyExtras& first = world_.extras[contact_.ball];
    const BodyExtras& second = world_.extras[contact_.second()];
    const double other = isPair() ? 1 : 0;
    const double slip = dot(tangent, a_.velocity - other * b_.velocity) + (first.rim + other * second.rim);
    const double response =
        (a_.inverseMass + first.inverseRimMass) + other * (b_.inverseMass + second.inverseRimMass);
    const Rubbing rubbing = rubbingFor(slip, response, friction * push_ * length(axis_));
    drag_ = rubbing.impulse;
    slides_ = rubbing.slides;
    energyLost_ += rubbing.energyLost;
    a_.velocity -= drag_ * a_.inverseMass * tangent;
    b_.velocity += other * drag_ * b_.inverseMass * tangent;
}

void LoneCollision::bookRough(Bookkeeper& books) {
    Collision collision = describe();
    collision.frictionImpulse = drag_;
    if (slides_) {
        collision.add(Note::Slid);
    }
    const auto turn = [this](CollisionSide& side) {
        const double rim = world_.rimOf(side.ball) - drag_ * world_.inverseRimMassOf(side.ball);
        world_.setMotion(side.ball, side.after, rim);
        side.spinAfter = rim / world_.bodies[side.ball].radius;
    };
    turn(collision.a);
    if (isPair()) {
        turn(collision.b);
    }
    books.book(collision, world_);
}

} // namespace carom::exact
