#pragma once

#include "core/event_driven/contact.h"
#include "core/event_driven/large_vector.h"
#include "core/physics/contact_law.h"
#include "core/physics/tolerances.h"
#include "core/simulation/simulator.h"

#include <bit>

namespace carom::exact {

/// A ball as it was at its own last event. Nothing moves it until its next. One cache line.
struct alignas(64) Body {
    Vec2 position;
    Vec2 velocity;
    double time = 0;
    double radius = 0;
    double inverseMass = 0;  ///< Of its whole lump; 0 if it is pinned.
    std::uint32_t stamp = 0; ///< Counts the changes to this record, so that a stale prediction can be told.
    bool isPinned : 1 = false;
    bool isAsleep : 1 = false;
    bool isCharged : 1 = false;      ///< It has stored energy.
    bool isHeld : 1 = false;         ///< In lasting contact: it has a tick coming.
    bool isLeaning : 1 = false;      ///< Held or asleep, and not packed: only its pressed contacts are dead.
    bool isPiled : 1 = false;        ///< Packed, and in a pile.
    std::uint8_t unusedBits : 2 = 0; // The vector scan reads all this as one word.
    std::uint8_t unusedByte = 0;
    std::uint16_t deadRateBits = 0; ///< The top bits of a double, which is all the room that there is.

    bool isStill() const { return isPinned || isAsleep; }

    /// Every contact of a packed ball is dead below its dead rate times the smaller radius.
    bool isPacked() const { return deadRateBits != 0; }
    double deadRate() const { return std::bit_cast<double>(std::uint64_t{deadRateBits} << 48); }

    /// For a held ball. 0 unpacks it.
    void setDeadRate(double rate) {
        deadRateBits = static_cast<std::uint16_t>(std::bit_cast<std::uint64_t>(rate) >> 48);
        isLeaning = !isPacked();
    }

    /// With no gravity.
    Vec2 positionAt(double when) const { return straightOn(position, velocity, when - time); }
};

/// The rest of a ball, which a plain scene does without. Balls that are stuck together form a lump.
struct BodyExtras {
    double mass = 0;
    double rim = 0;            ///< Spin times radius.
    double inverseRimMass = 0; ///< r^2 over the moment of inertia; 0 in a lump, which does not turn.
    double angle = 0;          ///< At `turnedAt`.
    double turnedAt = 0;
    double storedEnergy = 0;
    std::optional<double> restitution;
    BallIndex leader = 0; ///< Stands for its lump.
    BallIndex next = 0;   ///< In a ring through the lump.
};

/// A lasting contact, as its last tick left it.
struct Support {
    Partner partner = nobody;
    double force = 0; ///< Along the normal. The next solve starts from this and `drag`.
    double drag = 0;
    double deadSpeed = 0; ///< It does not bounce below this.
};

/// What events need to know of a ball's lasting contact.
struct Hold {
    double due = never;            ///< Its next tick.
    std::vector<Support> supports; ///< Of two free balls, the one with the lower index keeps theirs.
    double wear = 0;               ///< See tolerance::packingWear.
    double wornAt = 0;

    Support supportBy(Partner partner) const {
        const auto found = std::ranges::find(supports, partner, &Support::partner);
        return found != supports.end() ? *found : Support{};
    }
};

/// What is left of a call's work limit. A step that cannot be split may overdraw it.
using Work = std::int64_t;

/// The fastest approach in the chain of collisions that a ball last took part in.
struct Pace {
    double speed = 0;
    double time = 0; ///< Of the last of them.
};

/// The balls and what they move in. Lengths are in metres and masses in kilograms. Times are on the run's
/// local clock, in a unit that makes the fastest speed to expect about 1, so that no square underflows.
struct World {
    explicit World(const Scene& scene);

    bool isPlain() const { return extras.empty(); }
    bool falls() const { return fall > 0; }

    double fallTimeOf(double radius) const { return std::sqrt(radius / fall); }
    double fallSpeedOf(double radius) const { return std::sqrt(radius * fall); }

    /// A tick looks at no gap wider than this between balls of up to this radius.
    double widestMargin(double radius) const { return falls() ? tolerance::pileMargin * radius : 0; }

    BallIndex indexOf(const Body& body) const { return static_cast<BallIndex>(&body - bodies.data()); }

    /// Under gravity: the approach below which two free balls are left to the ticks.
    double deadSpeedBetween(const Body& a, const Body& b) const {
        const double packed = std::max(a.deadRate(), b.deadRate()) * std::min(a.radius, b.radius);
        if (!a.isLeaning && !b.isLeaning) {
            return packed;
        }
        const BallIndex first = indexOf(a);
        const BallIndex second = indexOf(b);
        return std::max(packed, holds[std::min(first, second)].supportBy(std::max(first, second)).deadSpeed);
    }

    /// The same for a free ball and a fixed thing, on which it is pressed with the acceleration `pull`.
    double deadSpeedAt(const Body& body, Partner partner, double pull) const;

    /// Above this rate of turning, the ball's ticks are shorter.
    double fastestTurnOf(const Body& body) const {
        return tolerance::turnPerTick / (tolerance::tick * fallTimeOf(body.radius));
    }

    /// The `pull` at a boundary, for a ball in this flight.
    double pullAt(const Body& body, const Touch& touch, const Flight& flight) const {
        return pullTowards(touch, flight, touch.curvature > 0 ? fastestTurnOf(body) : 0);
    }

    /// Takes the ball out of lasting contact.
    void release(BallIndex ball);

    /// Notes a hit under gravity. A ball's share of the wear is that of the change in velocity.
    void wear(const Contact& contact, double usedRestitution);

    /// Whether the ball has been hit so often of late that LastingContact::pack should see to it.
    bool isWorn(BallIndex ball, double time) const {
        if (paces.empty()) {
            return false; // Nothing wears, and an elastic gas is spared the wait for memory.
        }
        const double most = bodies[ball].isPacked() ? tolerance::crushingWear : tolerance::packingWear;
        return holds[leaderOf(ball)].wear >= most && !bodies[ball].isPinned &&
               wearAt(leaderOf(ball), time) >= most;
    }

    double wearAt(BallIndex ball, double time) const {
        const double healed =
            tolerance::packingWear * (time - holds[ball].wornAt) / fallTimeOf(bodies[ball].radius);
        return std::max(holds[ball].wear - healed, 0.0);
    }

    Flight flightOf(const Body& body) const {
        return {body.position, body.velocity, body.isStill() ? Vec2{} : gravity};
    }
    Flight flightAt(const Body& body, double when) const { return flightOf(body).after(when - body.time); }
    Vec2 positionAt(const Body& body, double when) const {
        return falls() ? flightOf(body).positionAfter(when - body.time) : body.positionAt(when);
    }
    Vec2 velocityAt(const Body& body, double when) const {
        return falls() ? flightOf(body).velocityAfter(when - body.time) : body.velocity;
    }

    void moveTo(Body& body, double when) const {
        body.position = positionAt(body, when);
        body.velocity = velocityAt(body, when);
        body.time = when;
        ++body.stamp;
    }

    BallIndex leaderOf(BallIndex ball) const { return isPlain() ? ball : extras[ball].leader; }
    bool isInLump(BallIndex ball) const { return !isPlain() && extras[ball].next != ball; }

    /// Calls `visit(ball)` for this ball and all that are stuck to it.
    template <typename Visit>
    void forEachInLump(BallIndex first, Visit visit) const {
        BallIndex ball = first;
        do {
            visit(ball);
            ball = isPlain() ? first : extras[ball].next;
        } while (ball != first);
    }

    /// Moves the ball's lump, and gives the potential energy that it loses.
    double shift(BallIndex ball, Vec2 by);

    /// Makes one lump of two that move alike and do not spin.
    void join(BallIndex a, BallIndex b);

    double rimOf(BallIndex ball) const { return isPlain() ? 0 : extras[ball].rim; }
    double inverseRimMassOf(BallIndex ball) const { return isPlain() ? 0 : extras[ball].inverseRimMass; }
    double angleAt(BallIndex ball, double when) const;

    /// For a ball, and the rest of its lump, whose records are at the present.
    void setMotion(BallIndex ball, Vec2 velocity, double rim);

    /// The ball's side of a collision that leaves it as it is now.
    CollisionSide sideOf(BallIndex ball) const;

    /// The greater pace of the two partners, of those that are recent: too little time has passed to go one
    /// radius at that pace.
    double recentPace(const Contact& contact) const {
        const auto paceOf = [&](BallIndex ball) {
            const Pace& pace = paces[ball];
            return (contact.time - pace.time) * pace.speed < bodies[ball].radius ? pace.speed : 0;
        };
        if (paces.empty()) {
            return 0;
        }
        const double pace = std::max(paceOf(leaderOf(contact.ball)), paceOf(leaderOf(contact.second())));
        return boundaries.hasArcs() ? std::max(pace, paceAlongArc(contact)) : pace;
    }

    /// With no gravity there are no ticks, and a ball follows the hollow side of an arc by bouncing. Its
    /// speed along the arc is then its pace. 0 at any other contact.
    double paceAlongArc(const Contact& contact) const;

    double restitutionOf(const Contact& contact) const {
        const double usual = isBall(contact.partner) ? restitution.balls : restitution.walls;
        return isPlain() ? usual
                         : restitutionBetween(usual, extras[contact.ball].restitution,
                                              extras[contact.second()].restitution);
    }

    double frictionAt(Partner partner) const { return isBall(partner) ? friction.balls : friction.walls; }

    /// Whether two balls stick or explode as soon as they touch, however slowly.
    bool reactOnTouch(const Body& a, const Body& b) const { return sticking || a.isCharged || b.isCharged; }

    /// Changes when a ball's predicted partner does. A wall never does, so the ball's own stamp stands in.
    std::uint32_t stampOf(Partner partner, BallIndex ball) const {
        return bodies[choose(isBall(partner), partner, ball)].stamp;
    }

    /// A contact that comes at the start although nothing approaches: stored energy goes off at a touch.
    std::optional<Contact> nextChargedContact();

    /// What holds of every ball between events. For assertions.
    bool isSound(BallIndex ball, double time) const;

    /// Moves every ball to `time`, which becomes time 0.
    void rebase(double time);

    std::size_t memoryBytes() const { return bytesOf(bodies, paces, extras, holds, chargedContacts); }

    LargeVector<Body> bodies;
    LargeVector<Pace> paces;        ///< Per ball. Empty in an elastic scene, where the floor never acts.
    LargeVector<BodyExtras> extras; ///< Per ball, or empty.
    std::vector<Hold> holds;        ///< Per ball; empty with no gravity.
    std::vector<Contact> chargedContacts; ///< Where stored energy starts in touch, the last first.
    Boundaries boundaries;
    Restitution restitution;
    Friction friction;
    bool sticking = false;
    double speedUnit = 1;          ///< m/s. A power of two, so that converting is exact.
    double smallestRadius = never; ///< Pinned balls included.

    Vec2 gravity;
    double fall = 0;         ///< Its size.
    double fallSpeed = 0;    ///< Of the smallest free ball. It is only a scale for rounding.
    double nextTick = never; ///< Of any island.
    BallIndex tickOwner = 0; ///< The ball whose pending event the tick is.
};

} // namespace carom::exact
