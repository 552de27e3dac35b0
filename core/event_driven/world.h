#pragma once

#include "core/event_driven/large_vector.h"
#include "core/simulation/simulator.h"

#include <algorithm>

namespace carom::exact {

/// A ball as it was at its own last event. Nothing moves it until its next. One cache line.
struct alignas(64) Body {
    Vec2 position;
    Vec2 velocity;
    double time = 0;
    double radius = 0;
    double inverseMass = 0;
    std::uint32_t stamp = 0; ///< Counts the changes to this record, so that a stale prediction can be told.

    Flight flight() const { return {position, velocity}; }
    Vec2 positionAt(double when) const { return straightOn(position, velocity, when - time); }

    void moveTo(double when) {
        position = positionAt(when);
        time = when;
        ++stamp;
    }
};

/// What a ball meets: another ball's index, or one of the codes below, which sort after every ball.
using Partner = std::uint32_t;

inline constexpr Partner nobody = 0x7fff'fff0;

constexpr bool isBall(Partner partner) {
    return partner < nobody;
}
constexpr Partner asPartner(Wall wall) {
    return nobody + static_cast<Partner>(wall);
}
constexpr Partner asPartner(Boundary boundary) {
    return asPartner(boundary.wall);
}
constexpr Boundary asBoundary(Partner partner) {
    return {isBall(partner) ? Wall::None : static_cast<Wall>(partner - nobody)};
}

/// `condition ? yes : no` with no branch, for conditions that are as good as random.
constexpr std::uint32_t choose(bool condition, std::uint32_t yes, std::uint32_t no) {
    return no ^ ((yes ^ no) & (0U - std::uint32_t{condition}));
}

/// The instant at which a ball meets a partner.
struct Contact {
    double time = never;
    BallIndex ball = 0;
    Partner partner = nobody;

    /// The same contact with the lower index as `ball`.
    Contact ordered() const { return {time, std::min(ball, partner), std::max(ball, partner)}; }

    /// The partner if that is a ball, else `ball` again.
    BallIndex second() const { return choose(isBall(partner), partner, ball); }
};

/// The order of events. Indices settle ties, so that every way of searching gives the same history.
inline bool comesBefore(const Contact& first, const Contact& second) {
    if (first.time != second.time) [[likely]] {
        return first.time < second.time;
    }
    const Contact a = first.ordered();
    const Contact b = second.ordered();
    return a.ball != b.ball ? a.ball < b.ball : a.partner < b.partner;
}

/// What is left of a call's work limit. A step that cannot be split may overdraw it.
using Work = std::int64_t;

/// The fastest approach in the chain of collisions that a ball last took part in.
struct Pace {
    double speed = 0;
    double time = 0; ///< Of the last of them.
};

/// The balls and what they move in. Lengths are in metres and masses in kilograms. Times are on the run's
/// local clock, in a unit that makes the fastest starting speed about 1, so that no square underflows.
struct World {
    explicit World(const Scene& scene);

    /// The greater pace of the two partners, of those that are recent: too little time has passed to go one
    /// radius at that pace.
    double recentPace(const Contact& contact) const {
        const auto paceOf = [&](BallIndex ball) {
            const Pace& pace = paces[ball];
            return (contact.time - pace.time) * pace.speed < bodies[ball].radius ? pace.speed : 0;
        };
        return paces.empty() ? 0 : std::max(paceOf(contact.ball), paceOf(contact.second()));
    }

    double nominalRestitution(Partner partner) const {
        return isBall(partner) ? restitution.balls : restitution.walls;
    }

    /// Changes when a ball's predicted partner does. A wall never does, so the ball's own stamp stands in.
    std::uint32_t stampOf(Partner partner, BallIndex ball) const {
        return bodies[choose(isBall(partner), partner, ball)].stamp;
    }

    /// Moves every ball to `time`, which becomes time 0.
    void rebase(double time);

    LargeVector<Body> bodies;
    LargeVector<Pace> paces; ///< Per ball. Empty in an elastic scene, where the floor never acts.
    Boundaries boundaries;
    Restitution restitution;
    double speedUnit = 1; ///< m/s. A power of two, so that converting is exact.
    double smallestRadius = never;
};

} // namespace carom::exact
