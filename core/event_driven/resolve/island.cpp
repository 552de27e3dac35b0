#include "core/event_driven/resolve/island.h"

#include "core/scene/limits.h"

namespace carom::exact {
namespace {

constexpr std::size_t fewContacts = 100;
constexpr double fineSlop = 5e-7; ///< The overlap that is left alone, in smallest free radii.
constexpr double coarseSlop = 1e-3;
constexpr double crowdSlop = 4e-3;
constexpr std::size_t sweepsToMend = 20;
constexpr std::size_t sweepsToMendDeep = 100;

/// In proportion to the depth of the pile.
std::size_t sweepsInCrowd(std::size_t bodies) {
    return std::clamp<std::size_t>(static_cast<std::size_t>(0.4 * std::sqrt(static_cast<double>(bodies))), 12,
                                   50);
}

Work costOf(std::size_t sweeps, std::size_t contacts) {
    return static_cast<Work>(sweeps * contacts / 64);
}

} // namespace

void Island::gather(const Tick& tick, BallIndex seed, ContactSearch& search,
                    const std::function<void(BallIndex)>& admit) {
    balls_.clear();
    leaders_.clear();
    contacts_.clear();
    addLump(tick, seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t k = 0; k < balls_.size(); ++k) {
        addContactsOf(tick, balls_[k], search, admit);
    }
}

void Island::addLump(const Tick& tick, BallIndex ball) {
    leaders_.push_back(tick.world.leaderOf(ball));
    tick.world.forEachInLump(ball, [&](BallIndex member) {
        tick.world.moveTo(tick.world.bodies[member], tick.time);
        tick.rests[member].joinedIn = tick.number;
        tick.rests[member].body = static_cast<std::uint32_t>(leaders_.size());
        balls_.push_back(member);
    });
}

void Island::addContactsOf(const Tick& tick, BallIndex ball, ContactSearch& search,
                           const std::function<void(BallIndex)>& admit) {
    const World& world = tick.world;
    const Body& body = world.bodies[ball];
    const std::uint32_t own = tick.rests[ball].body;
    tick.rests[ball].lookedIn = tick.number;
    const double margin = world.leaningGap();
    // A crowd's shifts are large enough to matter to balls that are about to hit.
    const auto impactOf = [&](double gap, double approach) {
        return gap > 0 && approach >= world.restSpeed ? approach : 0;
    };
    world.boundaries.forEachWithin(
        body.position, body.radius, margin + limits::touching * body.radius, [&](const Touch& touch) {
            const double impact = impactOf(touch.gap, dot(body.velocity, touch.normal));
            if (impact == 0 || world.isCrowd) {
                contacts_.push_back({ball, asPartner(touch.boundary), own, ContactSolver::fixedBody,
                                     touch.normal, touch.gap, impact});
            }
        });

    near_.clear();
    std::ranges::copy_if(search.near(ball), std::back_inserter(near_), [&](BallIndex index) {
        const Body& other = world.bodies[index];
        const double reach = (1 + limits::touching) * (body.radius + other.radius) + margin;
        return tick.rests[index].lookedIn != tick.number && !world.reactOnTouch(body, other) &&
               squaredLength(world.positionAt(other, tick.time) - body.position) <= reach * reach;
    });
    // Every search must give the same history, whatever order it lists them in.
    std::ranges::sort(near_);
    near_.erase(std::ranges::unique(near_).begin(), near_.end());
    for (const BallIndex index : near_) {
        const Body& other = world.bodies[index];
        const Vec2 offset = world.positionAt(other, tick.time) - body.position;
        const Vec2 normal = direction(offset);
        const double gap = length(offset) - body.radius - other.radius;
        const double impact = impactOf(gap, dot(body.velocity - world.velocityAt(other, tick.time), normal));
        if (impact > 0 && !world.isCrowd) {
            continue;
        }
        if (other.isPinned) {
            contacts_.push_back({ball, index, own, ContactSolver::fixedBody, normal, gap, impact});
            continue;
        }
        if (tick.rests[index].joinedIn != tick.number) {
            admit(index);
            addLump(tick, index);
        }
        const std::uint32_t theirs = tick.rests[index].body;
        contacts_.push_back(ball < index ? Leaning{ball, index, own, theirs, normal, gap, impact}
                                         : Leaning{index, ball, theirs, own, -normal, gap, impact});
    }
}

void Island::loadSolver(const World& world, const std::vector<Rest>& rests) {
    solver_.clear();
    spare_.clear();
    for (const BallIndex leader : leaders_) {
        solver_.addBody(world.bodies[leader].inverseMass, world.inverseRimMassOf(leader));
    }
    for (const Leaning& contact : contacts_) {
        // The mean velocities until the next tick are what close a gap.
        const bool isFixed = contact.b == ContactSolver::fixedBody;
        const Vec2 closing =
            world.bodies[contact.ball].velocity -
            (isFixed ? world.gravity * (-world.tickLength / 2) : world.bodies[contact.partner].velocity);
        const double rims = world.rimOf(contact.ball) + (isFixed ? 0 : world.rimOf(contact.partner));
        const std::vector<Rest::Support>& supports = rests[contact.ball].supports;
        const auto found = std::ranges::find(supports, contact.partner, &Rest::Support::partner);
        const Rest::Support last = found != supports.end() ? *found : Rest::Support{};
        spare_.push_back(std::max(2 * contact.impact, contact.gap / world.tickLength));
        solver_.add({contact.a, contact.b, contact.normal, dot(closing, contact.normal) - spare_.back(),
                     cross(contact.normal, closing) + rims, world.frictionAt(contact.partner), last.impulse,
                     last.drag});
    }
}

Work Island::support(World& world, std::vector<Rest>& rests, Bookkeeper& books) {
    const double fallPerTick = world.fall * world.tickLength;
    loadSolver(world, rests);
    const std::size_t sweeps = world.isCrowd
                                   ? solver_.solveInTurn(1e-3 * fallPerTick, sweepsInCrowd(leaders_.size()))
                                   : solver_.solve(1e-10 * fallPerTick);
    solver_.forbidGain(spare_);

    kicks_.assign(leaders_.size() + 1, {});
    for (std::uint32_t body = 1; body <= leaders_.size(); ++body) {
        const BallIndex leader = leaders_[body - 1];
        const Kick& kick = kicks_[body] = {solver_.changeOf(body), solver_.rimChangeOf(body)};
        const Vec2 velocity = world.bodies[leader].velocity;
        const double rim = world.rimOf(leader);
        books.enterLoss(-dot(kick.velocity, velocity + kick.velocity / 2) / world.bodies[leader].inverseMass);
        books.enterLoss(kick.rim != 0 ? -kick.rim * (rim + kick.rim / 2) / world.inverseRimMassOf(leader)
                                      : 0);
        world.setMotion(leader, velocity + kick.velocity, rim + kick.rim);
    }

    for (const BallIndex ball : balls_) {
        rests[ball].supports.clear();
    }
    slips_ = false;
    fixedPush_ = 0;
    for (std::size_t k = 0; k < contacts_.size(); ++k) {
        const ContactSolver::Row& row = solver_.rows()[k];
        if (row.b == ContactSolver::fixedBody) {
            books.enterFromFixed(-row.impulse * row.normal - row.drag * perpendicular(row.normal),
                                 row.impulse);
            fixedPush_ += row.impulse;
        }
        if (row.impulse * solver_.responseAt(row) > 1e-6 * fallPerTick) {
            rests[contacts_[k].ball].supports.push_back({contacts_[k].partner, row.impulse, row.drag});
            kicks_[row.a].isCarried = kicks_[row.b].isCarried = true;
            slips_ = slips_ ||
                     (row.friction > 0 && std::abs(row.slip + solver_.slipChangeAt(row)) > world.hopSpeed);
        }
    }
    return static_cast<Work>(balls_.size()) + costOf(sweeps, contacts_.size());
}

Work Island::mendOverlaps(World& world, Bookkeeper& books) {
    const double slop = (world.isCrowd                     ? crowdSlop
                         : contacts_.size() <= fewContacts ? fineSlop
                                                           : coarseSlop) *
                        world.grain;
    const double depth = contacts_.empty() ? 0 : -std::ranges::min(contacts_, {}, &Leaning::gap).gap;
    if (depth <= slop) {
        return 0;
    }
    // The same solver, with shifts in place of velocities, and all masses alike.
    solver_.clear();
    for (std::size_t k = 0; k < leaders_.size(); ++k) {
        solver_.addBody(1);
    }
    for (const Leaning& contact : contacts_) {
        solver_.add({contact.a, contact.b, contact.normal,
                     contact.gap > 0 ? -contact.gap : std::max(0.0, -contact.gap - slop / 2)});
    }
    // Left alone, a deep overlap can let one ball too many into a row between walls, where it stays.
    const std::size_t most = depth > 1.5 * slop ? sweepsToMendDeep : sweepsInCrowd(leaders_.size());
    const std::size_t sweeps =
        world.isCrowd ? solver_.solveInTurn(0.01 * slop, most) : solver_.solve(0.01 * slop, sweepsToMend);
    for (std::uint32_t body = 1; body <= leaders_.size(); ++body) {
        const Vec2 wanted = solver_.changeOf(body);
        const Vec2 shift =
            wanted * std::min(1.0, (world.isCrowd ? 4 : 1) * world.slowReach() / length(wanted));
        world.forEachInLump(leaders_[body - 1], [&](BallIndex ball) {
            world.bodies[ball].position += shift;
            books.enterLoss(world.traits[ball].mass * dot(world.gravity, shift));
        });
    }
    return costOf(sweeps, contacts_.size());
}

} // namespace carom::exact
