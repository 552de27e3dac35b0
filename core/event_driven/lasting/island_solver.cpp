#include "core/event_driven/lasting/island_solver.h"

#include <cassert>

namespace carom::exact {
namespace {

constexpr std::size_t sweepsToMend = 20;
constexpr std::size_t sweepsToMendDeep = 100;

/// In proportion to its depth.
std::size_t sweepsInPile(const Island& island) {
    const double depth = std::sqrt(static_cast<double>(island.leaders.size()));
    return std::clamp<std::size_t>(static_cast<std::size_t>(0.4 * depth), 12, 50);
}

Work costOf(std::size_t sweeps, const Island& island) {
    return static_cast<Work>(sweeps * island.contacts.size() / 64);
}

/// `isCold`: no contact has a force from an earlier tick to start from.
SupportSolver::Plan planFor(const Island& island, const World& world, bool isCold) {
    const double fallPerTick = world.fall * island.tickLength;
    const double radiusPerTick = island.smallestRadius / island.tickLength;
    if (island.isPile) {
        return {true,
                tolerance::solvedInPile * fallPerTick *
                    std::sqrt(static_cast<double>(island.contacts.size())),
                sweepsInPile(island), tolerance::allowedSinkInPile * radiusPerTick};
    }
    const std::size_t sweeps =
        std::max<std::size_t>(50, (island.isPacked ? 2000 : 20'000) / (island.contacts.size() + 1));
    return {false, (island.isPacked ? tolerance::solvedWhenPacked : tolerance::solved) * fallPerTick, sweeps,
            isCold && !island.isPacked ? tolerance::solvedFromCold * fallPerTick
                                       : tolerance::allowedSink * radiusPerTick};
}

/// What a contact may close by the next tick, as a speed.
double spareApproach(const Island& island, const Island::Leaning& contact) {
    const double spare = contact.gap / island.tickLength;
    switch (contact.kind) {
    case Island::Kind::Impact:
        return std::max(2 * contact.approach, spare);
    case Island::Kind::Doubtful:
        return contact.approach;
    case Island::Kind::Lasting:
        break;
    }
    return std::max(0.0, spare);
}

/// The speed that a contact on a curve must part at, to be on it again at the next tick: h v^2 / 2L, with v
/// across the normal and L the signed radius of the path.
double partingOnCurve(const Island& island, const Island::Leaning& contact, double across) {
    const double turn = std::abs(across) * island.tickLength * contact.curvature;
    return std::abs(across) * std::clamp(turn, -tolerance::sharpestTurn, tolerance::sharpestTurn) / 2;
}

double inverseMassAt(const World& world, const Island::Leaning& contact) {
    return world.bodies[contact.ball].inverseMass +
           (contact.b == ContactSolver::fixedBody ? 0 : world.bodies[contact.partner].inverseMass);
}

} // namespace

Work IslandSolver::support(Island& island, const Island::Tick& tick, Bookkeeper& books) {
    const double half = island.tickLength / 2;
    roles_.assign(1, {});
    for (const BallIndex leader : island.leaders) {
        const Rest& rest = tick.rests[leader];
        roles_.push_back({half + std::max(tick.time - rest.trueAt, -half / 2),
                          std::min(1.0, (tick.time - rest.tickedAt) / island.tickLength)});
    }
    std::size_t sweeps = solve(island, tick);
    if (std::ranges::count(island.contacts, Island::Kind::Doubtful, &Island::Leaning::kind) > 0) {
        settleDoubts(island, tick.world);
        sweeps += solve(island, tick);
    }
    keepSupports(island, tick.world, books);
    kick(island, tick, books);
    return static_cast<Work>(island.balls.size()) + costOf(sweeps, island);
}

std::size_t IslandSolver::solve(const Island& island, const Island::Tick& tick) {
    const std::size_t sweeps = solveOnce(island, tick, true);
    return gainsOnCurves(island, tick.world) ? sweeps + solveOnce(island, tick, false) : sweeps;
}

/// Turning a free ball by the speed b adds at most m b^2 / 2. A ball that is wedged against an arc cannot
/// part from it, and would be shot out of the wedge instead.
bool IslandSolver::gainsOnCurves(const Island& island, const World& world) const {
    if (partings_.empty()) {
        return false;
    }
    double gain = 0;
    for (const auto& [k, parting] : partings_) {
        gain += parting *
                (solver_.rows()[k].impulse - parting / world.bodies[island.contacts[k].ball].inverseMass);
    }
    for (std::size_t k = 0; k < spare_.size(); ++k) {
        const ContactSolver::Row& row = solver_.rows()[k];
        gain -= row.impulse * (row.approach + spare_[k] + solver_.approachChangeAt(row) / 2) +
                row.drag * (row.slip + solver_.slipChangeAt(row) / 2);
    }
    return gain > 0;
}

std::size_t IslandSolver::solveOnce(const Island& island, const Island::Tick& tick, bool followsCurves) {
    const World& world = tick.world;
    solver_.clear();
    spare_.clear();
    partings_.clear();
    for (const BallIndex leader : island.leaders) {
        const Rest& rest = tick.rests[leader];
        solver_.addBody(1 / world.bodies[leader].inverseMass, world.inverseRimMassOf(leader),
                        world.gravity * roles_[rest.body].span, rest.inertia);
    }
    bool isCold = true;
    for (const Island::Leaning& contact : island.contacts) {
        // The mean velocities until the next tick are what close a gap.
        const bool isFixed = contact.b == ContactSolver::fixedBody;
        const Vec2 closing =
            world.bodies[contact.ball].velocity -
            (isFixed ? world.gravity * (-island.tickLength / 2) : world.bodies[contact.partner].velocity);
        const double across = cross(contact.normal, closing);
        const double rims = world.rimOf(contact.ball) + (isFixed ? 0 : world.rimOf(contact.partner));
        const Support last = world.holds[contact.ball].supportBy(contact.partner);
        const double span = roles_[contact.a].span;
        isCold = isCold && last.force == 0;
        spare_.push_back(spareApproach(island, contact));
        double approach = dot(closing, contact.normal) - spare_.back();
        if (contact.curvature != 0 && contact.kind != Island::Kind::Impact && followsCurves) [[unlikely]] {
            // Friction will take about as much as it did in the last tick. In a wedge, great drags cancel.
            const double most = world.fall * span;
            const double rubbed =
                std::clamp(last.drag * span * world.bodies[contact.ball].inverseMass, -most, most);
            partings_.emplace_back(spare_.size() - 1, partingOnCurve(island, contact, across - rubbed));
            approach += partings_.back().second;
        }
        solver_.add({contact.a, contact.b, contact.normal, approach, across + rims,
                     world.frictionAt(contact.partner), last.force * span, last.drag * span});
    }
    return solver_.support(planFor(island, world, isCold), spare_);
}

/// Each doubtful contact was let keep its approach u, so its impulse is what presses it, with the
/// acceleration a. It is dead if u < 2 a h.
void IslandSolver::settleDoubts(Island& island, const World& world) const {
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        if (Island::Leaning& contact = island.contacts[k]; contact.kind == Island::Kind::Doubtful) {
            const double pressing =
                solver_.rows()[k].impulse / roles_[contact.a].span * inverseMassAt(world, contact);
            contact.kind = contact.approach < 2 * pressing * island.tickLength ? Island::Kind::Lasting
                                                                               : Island::Kind::Impact;
            contact.approach =
                std::max(contact.approach, tolerance::restSpeed * world.fallSpeedOf(contact.radius));
        }
    }
}

void IslandSolver::keepSupports(const Island& island, World& world, Bookkeeper& books) {
    for (const BallIndex ball : island.balls) {
        world.holds[ball].supports.clear();
    }
    books.enterFromFixed(solver_.fromFixed(), 0);
    outcome_ = {.error = solver_.error()};
    const double smallestFallSpeed = world.fallSpeedOf(island.smallestRadius);
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        const ContactSolver::Row& row = solver_.rows()[k];
        const Island::Leaning& contact = island.contacts[k];
        assert(row.impulse >= 0 &&
               std::abs(row.drag) <= (1 + tolerance::speedRounding) * row.friction * row.impulse);
        const double perSpan = 1 / roles_[row.a].span;
        const bool isFixed = row.b == ContactSolver::fixedBody;
        if (isFixed) {
            books.enterFromFixed(-row.impulse * row.normal - row.drag * perpendicular(row.normal),
                                 row.impulse);
            outcome_.fixedForce += row.impulse * perSpan;
        }
        const double pressing = row.impulse * perSpan * inverseMassAt(world, contact);
        const bool carries = pressing > tolerance::leastPressing * world.fall;
        if (carries) {
            outcome_.isCarried = roles_[row.a].isCarried = roles_[row.b].isCarried = true;
            outcome_.stacked += isFixed ? 0 : 1;
            roles_[row.a].isStacked |= !isFixed;
            roles_[row.b].isStacked = true;
            outcome_.slip = std::max(outcome_.slip,
                                     row.friction > 0 ? std::abs(row.slip + solver_.slipChangeAt(row)) : 0);
        }
        if (contact.kind == Island::Kind::Lasting && (carries || !island.isPile)) {
            // The approach that the solve has left must not pass for a collision either.
            const double left = row.approach + solver_.approachChangeAt(row) + (carries ? spare_[k] : 0);
            const double fallSpeed = contact.radius == island.smallestRadius
                                         ? smallestFallSpeed
                                         : world.fallSpeedOf(contact.radius);
            const double dead = std::max({2 * pressing * island.tickLength, 2 * left, 2 * solver_.error(),
                                          tolerance::stillSpeed * fallSpeed});
            Support support{contact.partner, row.impulse * perSpan, row.drag * perSpan,
                            std::min(dead, tolerance::restSpeed * fallSpeed)};
            if (contact.curvature != 0) [[unlikely]] {
                const double across = cross(contact.normal, world.bodies[contact.ball].velocity);
                const double parting = std::abs(partingOnCurve(island, contact, across));
                support.deadSpeed = std::max(support.deadSpeed, 4 * parting);
                outcome_.parting = std::max(outcome_.parting, parting);
                outcome_.isOnCurve = true;
            }
            world.holds[contact.ball].supports.push_back(support);
        }
    }
}

void IslandSolver::kick(const Island& island, const Island::Tick& tick, Bookkeeper& books) {
    World& world = tick.world;
    const double half = island.tickLength / 2;
    const double hardest = 4 * (world.fall * half + outcome_.parting);
    for (std::uint32_t body = 1; body <= island.leaders.size(); ++body) {
        const BallIndex leader = island.leaders[body - 1];
        const Vec2 kick = solver_.kickOf(body);
        const double rimKick = solver_.rimChangeOf(body);
        const Vec2 velocity = world.bodies[leader].velocity;
        const double rim = world.rimOf(leader);
        books.enterLoss(-dot(kick, velocity + kick / 2) / world.bodies[leader].inverseMass);
        books.enterLoss(rimKick != 0 ? -rimKick * (rim + rimKick / 2) / world.inverseRimMassOf(leader) : 0);
        world.setMotion(leader, velocity + kick, rim + rimKick);

        // Part of the kick ends the last hop. A hard one is a blow, and is shown as it is.
        const double share = half / roles_[body].span;
        const bool isHop = roles_[body].isCarried && squaredLength(kick * share) <= hardest * hardest;
        const double inertia = solver_.inertiaFor(body);
        world.forEachInLump(leader, [&](BallIndex ball) {
            Rest& rest = tick.rests[ball];
            rest.hop = isHop ? kick * share : Vec2{};
            rest.rimHop = isHop ? rimKick * share : 0;
            rest.tickedAt = tick.time;
            rest.tickLength = island.tickLength;
            rest.trueAt = tick.time + (roles_[body].isCarried ? half : 2 * half);
            rest.inertia = inertia;
        });
    }
}

Work IslandSolver::mendOverlaps(const Island& island, World& world, Bookkeeper& books) {
    const double slop =
        island.smallestRadius * (island.isPile                                      ? tolerance::pileSlop
                                 : island.contacts.size() <= tolerance::fewContacts ? tolerance::fineSlop
                                                                                    : tolerance::coarseSlop);
    const double depth =
        island.contacts.empty() ? 0 : -std::ranges::min(island.contacts, {}, &Island::Leaning::gap).gap;
    // An early tick mends only what is deep.
    if (depth <= slop * (roles_[1].waited < 0.5 ? 1.5 : 1)) {
        return 0;
    }
    // The same solver, with shifts in place of velocities, and all masses alike.
    mender_.clear();
    for (std::size_t k = 0; k < island.leaders.size(); ++k) {
        mender_.addBody(1);
    }
    for (const Island::Leaning& contact : island.contacts) {
        mender_.add({contact.a, contact.b, contact.normal,
                     contact.gap > 0 ? -contact.gap : std::max(0.0, -contact.gap - slop / 3)});
    }
    // Left alone, a deep overlap can let one ball too many into a row between walls, where it stays.
    const double near = 0.01 * slop;
    const std::size_t sweeps =
        island.isPile
            ? mender_.solveInTurn(near, depth > 1.25 * slop ? sweepsToMendDeep : sweepsInPile(island))
            : mender_.solve(near, depth > tolerance::coarseSlop * island.smallestRadius ? sweepsToMendDeep
                                                                                        : sweepsToMend);
    // No further than a contact that the tick has not seen can take.
    const double most = island.isPile     ? tolerance::pileMargin
                        : island.isPacked ? tolerance::packedMargin
                                          : tolerance::leaningMargin;
    for (std::uint32_t body = 1; body <= island.leaders.size(); ++body) {
        const BallIndex leader = island.leaders[body - 1];
        const Vec2 wanted = mender_.changeOf(body);
        books.enterLoss(
            world.shift(leader, wanted * std::min(1.0, most * roles_[body].waited *
                                                           world.bodies[leader].radius / length(wanted))));
    }
    return costOf(sweeps, island);
}

} // namespace carom::exact
