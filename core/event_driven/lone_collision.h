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

    void undo() {
        m_a = m_oldA;
        m_b = m_oldB;
    }

    void book(Bookkeeper& books) {
        if (m_push == 0) {
            return;
        }
        m_world.noteCollision(m_contact.ball, m_contact.time);
        m_world.noteCollision(isPair() ? m_contact.partner : m_contact.ball, m_contact.time);
        books.enter(m_contact.partner, m_axis, m_push, m_energyLost);
        if (books.hasSink()) {
            books.report(describe(), m_world);
        }
    }

private:
    bool isPair() const { return isBall(m_contact.partner); }

    void lose(double speed, double inverseMassSum) {
        m_restitution = m_world.restitutionFor(m_contact, speed);
        m_energyLost = energyLostFor(speed, m_restitution, inverseMassSum);
    }

    void bouncePair() {
        // Not by way of a unit normal. Its length would be a hair too long more often than too short, and
        // the energy would creep. This axis is exact for a head-on collision, too.
        const Vec2 offset = m_b.position - m_a.position;
        const double longest = std::max(std::abs(offset.x), std::abs(offset.y));
        const Vec2 axis = longest > 0 ? offset / longest : Vec2{1, 0};
        const double closing = dot(m_a.velocity - m_b.velocity, axis);
        // A graze can turn out to be no approach at all.
        if (closing <= ignoredApproach(m_world.slowestApproach, m_a.velocity, m_b.velocity) / 2)
            [[unlikely]] {
            return;
        }
        if (m_world.restitution.balls < 1) {
            lose(closing / length(axis), m_a.inverseMass + m_b.inverseMass);
        }
        const Vec2 kickA = m_a.inverseMass * axis;
        const Vec2 kickB = m_b.inverseMass * axis;
        m_push = impulseFor(closing, m_restitution, dot(kickA, axis) + dot(kickB, axis));
        m_a.velocity -= m_push * kickA;
        m_b.velocity += m_push * kickB;
        m_axis = axis;
    }

    void bounceOffWall() {
        m_axis = wallNormal(asWall(m_contact.partner));
        const double speed = dot(m_a.velocity, m_axis);
        lose(speed, m_a.inverseMass);
        m_push = impulseFor(speed, m_restitution, m_a.inverseMass);
        // Not by way of the impulse, so that an elastic wall keeps the speed to the bit.
        m_a.velocity = m_a.velocity - speed * m_axis - m_restitution * speed * m_axis;
    }

    Collision describe() const {
        Collision collision{.a = {m_contact.ball, m_a.position, m_oldA.velocity, m_a.velocity},
                            .wall = asWall(m_contact.partner),
                            .normal = direction(m_axis),
                            .impulse = m_push * length(m_axis),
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
    Vec2 m_axis; ///< Along the normal. At a wall it is the normal.
    double m_restitution = 1;
    double m_push = 0; ///< The impulse is this times the axis.
    double m_energyLost = 0;
};

} // namespace carom::exact
