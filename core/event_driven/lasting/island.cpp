#include "core/event_driven/lasting/island.h"

#include "core/scene/limits.h"

namespace carom::exact {
namespace {

double marginShareOf(const Body& body) {
    return body.isPiled      ? tolerance::pileMargin
           : body.isPacked() ? tolerance::packedMargin
                             : tolerance::leaningMargin;
}

/// Up to this gap, a tick looks at the contact. `a` is free.
double marginBetween(const Body& a, const Body& b) {
    const auto [smaller, larger] = std::minmax(a.radius, b.radius);
    const double size = b.isPinned ? a.radius : smaller + tolerance::hopInMargin * (larger - smaller);
    return std::max(marginShareOf(a), marginShareOf(b)) * size + limits::touching * (a.radius + b.radius);
}

/// A packed ball's contacts go by the velocity that predictions see, hop and all.
inline Vec2 trueVelocity(const Island::Tick& tick, BallIndex ball) {
    const Body& body = tick.world.bodies[ball];
    const Vec2 velocity = tick.world.flightOf(body).velocityAfter(tick.time - body.time);
    return body.isLeaning ? velocity + tick.rests[ball].hop : velocity;
}

Island::Kind kindOf(const World& world, const Island::Leaning& contact, double deadSpeed) {
    if (contact.approach <= deadSpeed) {
        return Island::Kind::Lasting;
    }
    const double fallSpeed = world.fallSpeedOf(contact.radius);
    if (contact.approach <= tolerance::stillSpeed * fallSpeed) {
        return Island::Kind::Lasting;
    }
    return contact.approach < tolerance::restSpeed * fallSpeed ? Island::Kind::Doubtful
                                                               : Island::Kind::Impact;
}

/// All but the other's body in the solver.
[[gnu::always_inline]] inline Island::Leaning leaningOn(const Island::Tick& tick, BallIndex ball,
                                                        BallIndex index) {
    const World& world = tick.world;
    const Body& body = world.bodies[ball];
    const Body& other = world.bodies[index];
    const Vec2 offset = world.flightOf(other).positionAfter(tick.time - other.time) - body.position;
    const double distance = length(offset);
    const Vec2 normal = offset / distance;
    Island::Leaning contact{ball,
                            index,
                            tick.rests[ball].body,
                            0,
                            normal,
                            distance - body.radius - other.radius,
                            dot(trueVelocity(tick, ball) - trueVelocity(tick, index), normal),
                            other.isPinned ? body.radius : std::min(body.radius, other.radius)};
    contact.kind = kindOf(world, contact,
                          other.isPinned ? world.deadSpeedAt(body, index, dot(world.gravity, normal))
                                         : world.deadSpeedBetween(body, other));
    return contact;
}

} // namespace

bool Island::gather(const Tick& tick, BallIndex seed) {
    ++number_;
    lookedIn_.resize(tick.rests.size());
    balls.clear();
    leaders.clear();
    contacts.clear();
    addLump(tick, seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t k = 0; k < balls.size(); ++k) {
        lookedIn_[balls[k]] = number_;
        addBoundariesOf(tick, balls[k]);
        if (!addNeighboursOf(tick, balls[k])) {
            return false;
        }
    }
    chooseTick(tick);
    return true;
}

bool Island::addLump(const Tick& tick, BallIndex ball) {
    if (!tick.admit(ball)) {
        return false;
    }
    leaders.push_back(tick.world.leaderOf(ball));
    tick.world.forEachInLump(ball, [&](BallIndex member) {
        tick.world.moveTo(tick.world.bodies[member], tick.time);
        tick.rests[member].joinedIn = number_;
        tick.rests[member].body = static_cast<std::uint32_t>(leaders.size());
        balls.push_back(member);
    });
    return true;
}

void Island::addBoundariesOf(const Tick& tick, BallIndex ball) {
    const World& world = tick.world;
    const Body& body = world.bodies[ball];
    const double margin = (marginShareOf(body) + limits::touching) * body.radius;
    world.boundaries.forEachWithin(body.position, body.radius, margin, [&](const Touch& touch) {
        const Partner partner = asPartner(touch.boundary);
        Leaning contact{ball,
                        partner,
                        tick.rests[ball].body,
                        ContactSolver::fixedBody,
                        touch.normal,
                        touch.gap,
                        dot(trueVelocity(tick, ball), touch.normal),
                        body.radius};
        const double pull = world.pullAt(body, touch, {body.position, body.velocity, world.gravity});
        contact.kind = kindOf(world, contact, world.deadSpeedAt(body, partner, pull));
        contact.curvature = static_cast<float>(touch.curvature);
        contacts.push_back(contact);
    });
}

void Island::listNeighboursOf(const Tick& tick, BallIndex ball) {
    const World& world = tick.world;
    const Body& body = world.bodies[ball];
    const std::span<const BallIndex> candidates = tick.search.near(ball);
    // A first look with no branch, since each would be a coin toss.
    near_.resize(candidates.size());
    std::size_t count = 0;
    for (const BallIndex index : candidates) {
        const Body& other = world.bodies[index];
        const double reach = (1 + tolerance::pileMargin) * (body.radius + other.radius);
        const Vec2 centre = world.flightOf(other).positionAfter(tick.time - other.time);
        near_[count] = index;
        count +=
            int{squaredLength(centre - body.position) <= reach * reach} & int{lookedIn_[index] != number_};
    }
    near_.resize(count);
    // Every search must give the same history, whatever order it lists them in.
    std::ranges::sort(near_);
    near_.erase(std::ranges::unique(near_).begin(), near_.end());
}

bool Island::addNeighboursOf(const Tick& tick, BallIndex ball) {
    const World& world = tick.world;
    const Body& body = world.bodies[ball];
    listNeighboursOf(tick, ball);
    for (const BallIndex index : near_) {
        const Body& other = world.bodies[index];
        Leaning contact = leaningOn(tick, ball, index);
        // A pile's shifts are large enough to matter to a ball that is about to hit.
        if (contact.gap > marginBetween(body, other) || (contact.kind == Kind::Impact && !body.isPiled) ||
            world.reactOnTouch(body, other) ||
            world.boundaries.separates(
                body.position, body.position + (contact.gap + body.radius + other.radius) * contact.normal)) {
            continue;
        }
        if (!other.isPinned && tick.rests[index].joinedIn != number_) {
            if (!addLump(tick, index)) {
                return false;
            }
            contact = other.isPiled ? contact : leaningOn(tick, ball, index); // Its hop may have ended.
        }
        contact.b = other.isPinned ? ContactSolver::fixedBody : tick.rests[index].body;
        if (!other.isPinned && index < ball) {
            std::swap(contact.ball, contact.partner);
            std::swap(contact.a, contact.b);
            contact.normal = -contact.normal;
        }
        contacts.push_back(contact);
    }
    return true;
}

void Island::chooseTick(const Tick& tick) {
    smallestRadius = never;
    isPacked = false;
    double inherited = never;
    for (const BallIndex ball : balls) {
        const Body& body = tick.world.bodies[ball];
        smallestRadius = std::min(smallestRadius, body.radius);
        isPacked = isPacked || body.isPacked();
        inherited = body.isPiled ? std::min(inherited, tick.rests[ball].tickLength) : inherited;
    }
    isPile = inherited < never;
    tickLength = (isPile ? tolerance::pileTick : tolerance::tick) * tick.world.fallTimeOf(smallestRadius);
    // What breaks off a pile stays in step with it, so that joining it again takes no extra solve.
    if (inherited < tickLength && inherited > tickLength / 2) {
        tickLength = inherited;
    }
    if (tick.world.boundaries.hasArcs() && !isPile) {
        shortenTickForCurves(tick);
    }
}

/// Also for an arc that a ball will reach by the next tick. Halving keeps the tick the same for long
/// stretches, and a steady tick keeps the energy.
void Island::shortenTickForCurves(const Tick& tick) {
    double turn = 0;
    for (const BallIndex ball : balls) {
        if (const Body& body = tick.world.bodies[ball]; !body.isPacked()) {
            const double way = length(trueVelocity(tick, ball)) * tickLength;
            const double margin = way + tolerance::leaningMargin * body.radius;
            turn = std::max(
                turn, way * tick.world.boundaries.sharpestCurveWithin(body.position, body.radius, margin));
        }
    }
    for (int halvings = 0; turn > tolerance::turnPerTick && halvings < tolerance::mostHalvings; ++halvings) {
        turn /= 2;
        tickLength /= 2;
    }
}

} // namespace carom::exact
