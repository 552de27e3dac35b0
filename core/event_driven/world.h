#pragma once

#include "core/event_driven/contact.h"
#include "core/event_driven/large_vector.h"
#include "core/physics/contact_law.h"
#include "core/simulation/simulator.h"

namespace carom::exact {

/// A ball as it was at its own last event. Nothing moves it until its next. One cache line.
struct alignas(64) Body {
    Vec2 position;
    Vec2 velocity;
    double time = 0;
    double radius = 0;
    double inverseMass = 0;  ///< Of its whole lump; 0 if it is pinned.
    std::uint32_t stamp = 0; ///< Counts the changes to this record, so that a stale prediction can be told.
    bool isPinned = false;
    bool isAsleep = false;
    bool isHeld = false;    ///< In lasting contact: the ticks see to its slow approaches.
    bool isCharged = false; ///< It has stored energy.

    bool isStill() const { return isPinned || isAsleep; }

    /// With no gravity.
    Vec2 positionAt(double when) const { return straightOn(position, velocity, when - time); }
};

/// The rest of a ball, which a plain scene does without. Balls that are stuck together form a lump.
struct Trait {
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

/// Up to this restitution, a contact can count towards a crowd.
inline constexpr double crowdRestitution = 0.9;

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

    bool isPlain() const { return traits.empty(); }
    bool falls() const { return fall > 0; }

    /// What a slow approach can close from one tick to the next.
    double slowReach() const { return falls() ? restSpeed * tickLength : 0; }

    /// Up to this gap, a tick looks at a contact.
    double leaningGap() const { return (isCrowd ? 2 : 1) * slowReach(); }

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

    BallIndex leaderOf(BallIndex ball) const { return isPlain() ? ball : traits[ball].leader; }
    bool isInLump(BallIndex ball) const { return !isPlain() && traits[ball].next != ball; }

    /// Calls `visit(ball)` for this ball and all that are stuck to it.
    template <typename Visit>
    void forEachInLump(BallIndex first, Visit visit) const {
        BallIndex ball = first;
        do {
            visit(ball);
            ball = isPlain() ? first : traits[ball].next;
        } while (ball != first);
    }

    /// Makes one lump of two that move alike and do not spin.
    void join(BallIndex a, BallIndex b);

    double rimOf(BallIndex ball) const { return isPlain() ? 0 : traits[ball].rim; }
    double inverseRimMassOf(BallIndex ball) const { return isPlain() ? 0 : traits[ball].inverseRimMass; }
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
        return paces.empty() ? 0
                             : std::max(paceOf(leaderOf(contact.ball)), paceOf(leaderOf(contact.second())));
    }

    double restitutionOf(const Contact& contact) const {
        const double usual = isBall(contact.partner) ? restitution.balls : restitution.walls;
        return isPlain() ? usual
                         : restitutionBetween(usual, traits[contact.ball].restitution,
                                              traits[contact.second()].restitution);
    }

    double frictionAt(Partner partner) const { return isBall(partner) ? friction.balls : friction.walls; }

    /// Whether two balls stick or explode as soon as they touch, however slowly.
    bool reactOnTouch(const Body& a, const Body& b) const { return sticking || a.isCharged || b.isCharged; }

    /// Changes when a ball's predicted partner does. A wall never does, so the ball's own stamp stands in.
    std::uint32_t stampOf(Partner partner, BallIndex ball) const {
        return bodies[choose(isBall(partner), partner, ball)].stamp;
    }

    /// A contact that comes at the start although nothing approaches: stored energy goes off at a touch.
    std::optional<Contact> nextFuse();

    /// Moves every ball to `time`, which becomes time 0.
    void rebase(double time);

    std::size_t memoryBytes() const { return bytesOf(bodies, paces, traits, fuses); }

    LargeVector<Body> bodies;
    LargeVector<Pace> paces;   ///< Per ball. Empty in an elastic scene, where the floor never acts.
    LargeVector<Trait> traits; ///< Per ball, or empty.
    std::vector<Contact> fuses;
    Boundaries boundaries;
    Restitution restitution;
    Friction friction;
    bool sticking = false;
    double speedUnit = 1;          ///< m/s. A power of two, so that converting is exact.
    double smallestRadius = never; ///< Pinned balls included.

    Vec2 gravity;
    double fall = 0;      ///< Its size.
    bool isCrowd = false; ///< So many inelastic balls fall that their lasting contact is coarse.
    double grain = never; ///< The smallest free radius, r.
    double fallSpeed = 0; ///< sqrt(g r)
    double tickLength = never;
    double hopSpeed =
        0; ///< 2 g times the tick. Below it, a ball that lands on a fixed thing does not bounce.
    double restSpeed = 0; ///< The same for every contact of a held ball. Greater in a crowd.
    double nextTick = never;
    BallIndex tickOwner = 0; ///< The ball whose appointment the tick is.
};

} // namespace carom::exact
