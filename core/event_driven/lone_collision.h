#pragma once

#include "core/event_driven/bookkeeper.h"
#include "core/event_driven/prediction.h"
#include "core/physics/impulse.h"

namespace carom::exact {

/// An event of one contact, as nearly all are. It is applied on trial: the search for the balls' next
/// contacts shows at no cost whether they touch anything else, and if they do it is undone.
class LoneCollision {
public:
    /// `contact` is ordered.
    LoneCollision(World& world, const Contact& contact)
        : m_world(world), m_contact(contact), m_a(world.bodies[contact.ball]),
          m_b(world.bodies[isPair() ? contact.partner : contact.ball]), m_oldA(m_a), m_oldB(m_b) {
        m_a.moveTo(contact.time);
        if (isPair()) {
            m_b.moveTo(contact.time);
            bouncePair();
        } else {
            bounceOffWall();
        }
    }

    bool touchesOtherWall() const {
        return exact::touchesOtherWall(m_a, m_world.box, m_contact.partner) ||
               exact::touchesOtherWall(m_b, m_world.box, m_contact.partner);
    }

    void undo() {
        m_a = m_oldA;
        m_b = m_oldB;
    }

    void book(Bookkeeper& books) {
        if (m_impulse == 0) {
            return;
        }
        m_world.noteCollision(m_contact.ball, m_contact.time);
        m_world.noteCollision(isPair() ? m_contact.partner : m_contact.ball, m_contact.time);
        books.enter(m_contact.partner, m_normal, m_impulse, m_energyLost);
        if (books.hasSink()) {
            books.report(describe(), m_world);
        }
    }

private:
    bool isPair() const { return isBall(m_contact.partner); }

    void strike(double speed, double inverseMassSum) {
        m_restitution = m_world.restitutionFor(m_contact, speed);
        m_impulse = impulseFor(speed, m_restitution, inverseMassSum);
        m_energyLost = m_restitution == 1 ? 0 : energyLostFor(speed, m_restitution, inverseMassSum);
    }

    void bouncePair() {
        m_normal = direction(m_b.position - m_a.position);
        const double speed = dot(m_a.velocity - m_b.velocity, m_normal);
        // A graze can turn out to be no approach at all.
        if (speed > ignoredApproach(m_world.slowestApproach, m_a.velocity, m_b.velocity) / 2) [[likely]] {
            strike(speed, m_a.inverseMass + m_b.inverseMass);
            m_a.velocity -= m_impulse * m_a.inverseMass * m_normal;
            m_b.velocity += m_impulse * m_b.inverseMass * m_normal;
        }
    }

    void bounceOffWall() {
        m_normal = wallNormal(asWall(m_contact.partner));
        const double speed = dot(m_a.velocity, m_normal);
        strike(speed, m_a.inverseMass);
        // Not by way of the impulse, so that an elastic wall keeps the speed to the bit.
        m_a.velocity = m_a.velocity - speed * m_normal - m_restitution * speed * m_normal;
    }

    Collision describe() const {
        Collision collision{.a = {m_contact.ball, m_a.position, m_oldA.velocity, m_a.velocity},
                            .wall = asWall(m_contact.partner),
                            .normal = m_normal,
                            .impulse = m_impulse,
                            .energyLost = m_energyLost,
                            .restitution = m_restitution};
        if (isPair()) {
            collision.b = {m_contact.partner, m_b.position, m_oldB.velocity, m_b.velocity};
        }
        if (m_restitution != m_world.nominalRestitution(m_contact.partner)) {
            collision.add(Note::Floor);
        }
        return collision;
    }

    World& m_world;
    Contact m_contact;
    Body& m_a;
    Body& m_b; ///< At a wall, the same as `m_a`.
    Body m_oldA;
    Body m_oldB;
    Vec2 m_normal;
    double m_restitution = 1;
    double m_impulse = 0;
    double m_energyLost = 0;
};

} // namespace carom::exact
