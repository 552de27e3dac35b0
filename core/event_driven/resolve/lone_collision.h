#pragma once

#include "core/event_driven/bookkeeper.h"
#include "core/event_driven/search/prediction.h"
#include "core/physics/contact_law.h"

namespace carom::exact {

/// An event of one contact, as nearly all are. It is applied on trial: the search for the balls' next
/// contacts shows at no cost whether they touch anything else, and if they do it is undone.
class LoneCollision {
public:
    /// Whether a contact is of the simple kind that this class can do.
    static bool suits(const World& world, const Contact& contact) {
        return world.isPlain() || suitsOtherWorld(world, contact);
    }

    /// In a pile, a ball's blow is passed on pair by pair. Each takes some energy, so they end.
    bool ignoresTouches() const { return a_.isPiled || b_.isPiled; }

    /// `contact` is ordered.
    LoneCollision(World& world, const Contact& contact)
        : world_(world), contact_(contact), a_(world.bodies[contact.ball]),
          b_(world.bodies[contact.second()]), oldA_(a_), oldB_(b_) {
        world.moveTo(a_, contact.time);
        if (isPair()) {
            world.moveTo(b_, contact.time);
            meetBall();
        } else {
            meetBoundary();
        }
        if (!world.isPlain() && push_ != 0) [[unlikely]] {
            rub();
        }
    }

    void undo() {
        a_ = oldA_;
        b_ = oldB_;
    }

    void book(Bookkeeper& books) {
        if (push_ == 0) {
            return;
        }
        if (!world_.paces.empty()) {
            world_.paces[contact_.ball] = world_.paces[contact_.second()] = {pace_, contact_.time};
            if (world_.falls()) {
                world_.wear(contact_, restitution_);
            }
        }
        if (drag_ != 0) [[unlikely]] {
            bookRough(books);
            return;
        }
        books.enter(contact_.partner, axis_, push_, energyLost_);
        if (books.hasSink()) {
            books.report(describe(), world_);
        }
    }

private:
    static bool suitsOtherWorld(const World& world, const Contact& contact);

    /// Adds friction to the velocities. The spins wait for `bookRough`, so that there is less to undo.
    void rub();
    void bookRough(Bookkeeper& books);

    bool isPair() const { return isBall(contact_.partner); }

    void lose(double speed, double inverseMassSum) {
        const bool isSoft =
            world_.falls() && (a_.isHeld || b_.isHeld || (!isPair() && dot(world_.gravity, axis_) > 0));
        const double recent = world_.recentPace(contact_);
        pace_ = std::max(speed, recent);
        restitution_ = flooredRestitution(world_.restitutionOf(contact_), speed, isSoft ? 0 : recent);
        energyLost_ = energyLostFor(speed, restitution_, inverseMassSum);
    }

    void meetBall() {
        // This axis is exact for a head-on collision.
        const Vec2 offset = b_.position - a_.position;
        const double longest = std::max(std::abs(offset.x), std::abs(offset.y));
        const Vec2 axis = longest > 0 ? offset / longest : Vec2{1, 0};
        const double closing = dot(a_.velocity - b_.velocity, axis);
        // A graze can turn out to be no approach at all.
        if (closing <= ignoredApproach(a_.velocity, b_.velocity) / 2) [[unlikely]] {
            return;
        }
        if (!world_.paces.empty()) {
            lose(closing / length(axis), a_.inverseMass + b_.inverseMass);
        }
        const double speedA = roughSpeed(a_.velocity);
        const double speedB = roughSpeed(b_.velocity);
        push_ = bouncePair(a_.velocity, b_.velocity, a_.inverseMass, b_.inverseMass, axis, restitution_);
        stopIfRounding(a_.velocity, speedA);
        stopIfRounding(b_.velocity, speedB);
        axis_ = axis;
    }

    void meetBoundary() {
        axis_ = world_.boundaries.normalOf(asBoundary(contact_.partner), a_.position);
        const double speed = dot(a_.velocity, axis_);
        if (speed <= ignoredApproach(a_.velocity) / 2) [[unlikely]] {
            return;
        }
        lose(speed, a_.inverseMass);
        push_ = impulseFor(speed, restitution_, a_.inverseMass);
        a_.velocity = bouncedOffFixed(a_.velocity, axis_, restitution_);
        stopIfRounding(a_.velocity, speed);
    }

    Collision describe() const {
        Collision collision{.a = world_.sideOf(contact_.ball),
                            .wall = asBoundary(contact_.partner).wall,
                            .normal = direction(axis_),
                            .impulse = push_ * length(axis_),
                            .energyLost = energyLost_,
                            .restitution = restitution_,
                            .barrier = asBoundary(contact_.partner).barrier};
        collision.a.before = world_.velocityAt(oldA_, contact_.time);
        if (isPair()) {
            collision.b = world_.sideOf(contact_.partner);
            collision.b.before = world_.velocityAt(oldB_, contact_.time);
        }
        if (restitution_ != world_.restitutionOf(contact_)) {
            collision.add(Note::Floor);
        }
        return collision;
    }

    World& world_;
    Contact contact_;
    Body& a_;
    Body& b_; ///< At a wall, the same as `a_`.
    Body oldA_;
    Body oldB_;
    Vec2 axis_; ///< Along the normal. At a wall it is the normal.
    double restitution_ = 1;
    double pace_ = 0;
    double push_ = 0; ///< The impulse is this times the axis.
    double energyLost_ = 0;
    double drag_ = 0;
    bool slides_ = false;
};

} // namespace carom::exact
