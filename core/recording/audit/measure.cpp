#include "core/recording/audit/measure.h"

#include "core/physics/totals.h"
#include "core/recording/audit/statistics.h"

#include <array>
#include <limits>
#include <map>

namespace carom::audit {
namespace {

MeasuredCollision measureAlong(Vec2 normal, double normalNoise, const Encounter& met,
                               const Context& context) {
    MeasuredCollision hit;
    hit.frame = static_cast<std::uint32_t>(met.frame);
    setTime(hit, met.start + met.delay, context.recording);
    hit.a = met.sideOf(met.a, context.motion.law);
    hit.b = met.sideOf(met.b, context.motion.law);
    hit.normal = normal;
    hit.point = hit.a.position + met.a.radius / met.reach() * (hit.b.position - hit.a.position);
    hit.uncertainty = {.time =
                           asFloat(std::min(met.duration, 1.4 * met.positionNoise() / length(met.change()))),
                       .normal = asFloat(normalNoise),
                       .aBefore = asFloat(met.a.noiseBefore),
                       .aAfter = asFloat(met.a.noiseAfter),
                       .bBefore = asFloat(met.b.noiseBefore),
                       .bAfter = asFloat(met.b.noiseAfter)};
    if (-met.gap() > certain * met.positionNoise() + 1e-3 * met.reach()) {
        hit.add(Note::Overlap);
    }
    // Velocities from positions cannot tell a soft contact from an overlap that is worked off.
    hit.duration = met.steps > 1 && context.motion.hasLoggedVelocities() ? asFloat(met.duration) : 0;
    deriveFigures(hit, context.massOf(met.a), context.massOf(met.b),
                  1 / (context.inverseMassOf(met.a) + context.inverseMassOf(met.b)));
    return hit;
}

/// One of the contacts of a cluster. A wall has no `b`.
struct SharedContact {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Wall wall = Wall::None;
    Vec2 normal;
    double delay = 0;
    double impulse = 0;
};

/// When a point that moves from `start` first comes within `reach` of the origin, or else is nearest.
double shareOfFirstTouch(Vec2 start, Vec2 end, double reach) {
    const Vec2 way = end - start;
    const double room = squared(reach) * squaredLength(way) - squared(cross(start, way));
    return room > 0 ? std::clamp((-dot(start, way) - std::sqrt(room)) / squaredLength(way), 0.0, 1.0)
                    : nearestShare(start, end);
}

SharedContact contactOfPair(IndexPair pair, const Step& step) {
    const Mover& a = step.movers[pair.first];
    const Mover& b = step.movers[pair.second];
    const double reach = a.radius + b.radius;
    const Vec2 first = b.from - a.from;
    const Vec2 ahead = step.duration * (b.before - a.before);
    const Vec2 last = b.to - a.to;
    const Vec2 back = step.duration * (a.after - b.after);
    const double early = shareOfFirstTouch(first, first + ahead, reach);
    const double late = shareOfFirstTouch(last, last + back, reach);
    const bool isEarly = length(first + early * ahead) <= std::max(1.001 * reach, length(last + late * back));
    return {pair.first, pair.second, Wall::None,
            direction(isEarly ? first + early * ahead : last + late * back),
            step.duration * (isEarly ? early : 1 - late)};
}

/// The pushes that come closest to giving each mover its kick, by projected Gauss-Seidel.
void shareKicks(std::vector<SharedContact>& contacts, const Step& step, const Context& context,
                Vec2 (*kickOf)(const Mover&)) {
    std::vector<Vec2> left(step.movers.size());
    for (const SharedContact& contact : contacts) {
        left[contact.a] = kickOf(step.movers[contact.a]);
        left[contact.b] = kickOf(step.movers[contact.b]);
    }
    double change = never;
    for (int round = 0; round < (contacts.size() < 30 ? 400 : 24) && change > 1e-7; ++round) {
        change = 0;
        for (SharedContact& contact : contacts) {
            const bool isPair = contact.wall == Wall::None;
            const double inverseA = context.inverseMassOf(step.movers[contact.a]);
            const double inverseB = isPair ? context.inverseMassOf(step.movers[contact.b]) : 0;
            const double wanted = dot((isPair ? left[contact.b] : Vec2{}) - left[contact.a], contact.normal);
            const double more = std::max(-contact.impulse, wanted / (inverseA + inverseB));
            contact.impulse += more;
            change = std::max(change, std::abs(more) / (contact.impulse + 1e-300));
            left[contact.a] += more * inverseA * contact.normal;
            left[contact.b] -= more * inverseB * contact.normal;
        }
    }
}

/// No frame shows the velocities between the contacts of one cluster, so they share its loss by their
/// impulses, and have the restitution that gives that loss. `mostLost` is each one's part of the loss at
/// restitution 0.
void shareLosses(std::vector<MeasuredCollision>& hits, const std::vector<double>& mostLost) {
    std::map<BallIndex, BallIndex> leaders;
    const auto leaderOf = [&leaders](BallIndex ball) {
        BallIndex leader = ball;
        while (leaders.contains(leader)) {
            leader = leaders[leader];
        }
        return leader == ball ? ball : leaders[ball] = leader;
    };
    for (const MeasuredCollision& hit : hits) {
        const BallIndex a = leaderOf(hit.a.ball);
        if (const BallIndex b = hit.isPair() ? leaderOf(hit.b.ball) : a; a != b) {
            leaders[b] = a;
        }
    }
    std::map<BallIndex, std::array<double, 3>> sums;
    for (std::size_t k = 0; k < hits.size(); ++k) {
        auto& [loss, most, impulse] = sums[leaderOf(hits[k].a.ball)];
        loss += hits[k].energyLost;
        most += mostLost[k];
        impulse += hits[k].impulse;
    }
    for (MeasuredCollision& hit : hits) {
        const auto [loss, most, impulse] = sums[leaderOf(hit.a.ball)];
        hit.energyLost = loss * hit.impulse / impulse;
        hit.restitution =
            most > 0 ? std::sqrt(std::max(0.0, 1 - loss / most)) : std::numeric_limits<double>::quiet_NaN();
        hit.uncertainty.restitution =
            std::isnormal(hit.uncertainty.restitution) ? std::min(hit.uncertainty.restitution, 1.0F) : 1;
    }
}

} // namespace

void setTime(MeasuredCollision& hit, double time, const Recording& recording) {
    while (hit.frame + 1 < recording.frames() &&
           recording.times[hit.frame] < time - 1e-9 * recording.frameStep()) {
        ++hit.frame;
    }
    hit.time = std::clamp(time, std::lerp(recording.times[hit.frame - 1], recording.times[hit.frame], 1e-6),
                          recording.times[hit.frame]);
}

void deriveFigures(MeasuredCollision& hit, double massA, double massB, double reducedMass) {
    Uncertainty& doubt = hit.uncertainty;
    const Vec2 before = hit.a.before - hit.b.before;
    const Vec2 after = hit.a.after - hit.b.after;
    const double approach = dot(before, hit.normal);
    const double noiseBefore = length({doubt.aBefore, doubt.bBefore});
    const double noiseAfter = length({doubt.aAfter, doubt.bAfter});
    const double restitution = -dot(after, hit.normal) / approach;
    hit.restitution = std::abs(approach) > 4 * noiseBefore + 1e-3 * length(before)
                          ? restitution
                          : std::numeric_limits<double>::quiet_NaN();
    const double byAngle = doubt.normal * cross(after + restitution * before, hit.normal);
    doubt.restitution = asFloat(
        std::sqrt(squared(noiseAfter) + squared(restitution * noiseBefore) + squared(byAngle)) / approach);
    hit.impulse = reducedMass * dot(before - after, hit.normal);
    doubt.impulse = asFloat(reducedMass * length({noiseBefore, noiseAfter}));
    hit.energyLost = kineticEnergy(massA, hit.a.before) - kineticEnergy(massA, hit.a.after) +
                     kineticEnergy(massB, hit.b.before) - kineticEnergy(massB, hit.b.after);
    const auto byNoise = [](double mass, const CollisionSide& side, double first, double second) {
        return mass * length({length(side.before) * first, length(side.after) * second});
    };
    doubt.energyLost = asFloat(length({byNoise(massA, hit.a, doubt.aBefore, doubt.aAfter),
                                       byNoise(massB, hit.b, doubt.bBefore, doubt.bAfter)}));
}

MeasuredCollision measurePair(const Encounter& met, const Context& context) {
    // With no friction the change of velocity shows the normal better than the positions do.
    const Vec2 push = direction(dot(met.change(), met.centreLine) < 0 ? -met.change() : met.change());
    const bool followsPush =
        context.motion.isFitted()
            ? std::abs(cross(push, met.centreLine)) < 3.5 * met.tiltNoise()
            : !context.survey.isRough && (met.isSmooth() || met.closestCentreLine() == push);
    return followsPush ? measureAlong(push, met.changeNoise() / length(met.change()), met, context)
                       : measureAlong(met.centreLine, met.centreLineNoise(), met, context);
}

MeasuredCollision measureWall(const Mover& mover, Wall wall, const Step& step, const Context& context) {
    const FreeFlight& law = context.motion.law;
    const Vec2 normal = wallNormal(wall);
    double delay = delayOfTurn(mover.to - mover.from, mover.before, mover.after, step.duration);
    // A ball that is put back against the wall was turned at the end of the step.
    if (std::abs(context.edges.distance(mover.to, wall) - mover.radius) < mover.positionNoise &&
        !context.motion.isFitted()) {
        delay = step.duration;
    }
    MeasuredCollision hit;
    hit.frame = static_cast<std::uint32_t>(step.frame);
    setTime(hit, step.start + delay, context.recording);
    hit.a = sideAt(mover, delay, step.duration, law);
    hit.wall = wall;
    hit.normal = normal;
    const double toWall =
        context.edges.areKnown() ? context.edges.distance(hit.a.position, wall) : mover.radius;
    hit.point = hit.a.position + toWall * normal;
    hit.uncertainty = {.time =
                           asFloat(std::min(step.duration, 1.4 * mover.positionNoise / length(mover.kick()))),
                       .aBefore = asFloat(mover.noiseBefore),
                       .aAfter = asFloat(mover.noiseAfter)};
    deriveFigures(hit, context.massOf(mover), 0, context.massOf(mover));
    return hit;
}

void measureCluster(const std::vector<IndexPair>& pairs, const std::vector<std::uint32_t>& movers,
                    const Step& step, const Context& context, Results& results) {
    std::vector<SharedContact> contacts;
    contacts.reserve(pairs.size() + movers.size());
    for (const IndexPair& pair : pairs) {
        contacts.push_back(contactOfPair(pair, step));
    }
    for (const std::uint32_t index : movers) {
        for (const Wall wall : allWalls) {
            if (!step.movers[index].isFixed &&
                context.edges.mayTouch(step.movers[index], wall, step.duration)) {
                contacts.push_back({index, index, wall, wallNormal(wall)});
            }
        }
    }
    std::vector<SharedContact> stopping = contacts;
    shareKicks(stopping, step, context, [](const Mover& mover) { return -mover.before; });
    shareKicks(contacts, step, context, [](const Mover& mover) { return mover.kick(); });
    std::vector<double> mostLost;
    std::vector<MeasuredCollision> hits;
    const double pull = 3 * length(context.motion.law.gravity) * step.duration;
    for (const SharedContact& contact : contacts) {
        const bool isPair = contact.wall == Wall::None;
        const Mover& a = step.movers[contact.a];
        const Mover& b = step.movers[contact.b];
        const double approach = dot(a.before - (isPair ? b.before : Vec2{}), contact.normal);
        const double parting = dot((isPair ? b.after : Vec2{}) - a.after, contact.normal);
        const double blow =
            contact.impulse * (context.inverseMassOf(a) + (isPair ? context.inverseMassOf(b) : 0));
        const double least = pull + certain * a.kickNoise();
        const bool isBlow = blow > least + 0.1 * std::max(length(a.kick()), length(b.kick()));
        // The middle of a row of balls passes a blow on without moving.
        if (!isBlow || (std::max(approach, parting) < least && (a.isHeld || !a.wasFree))) {
            continue;
        }
        MeasuredCollision hit;
        if (isPair) {
            Encounter met(a, b, step);
            met.delay = contact.delay;
            hit = measureAlong(contact.normal, met.centreLineNoise(), met, context);
        } else {
            hit = measureWall(a, contact.wall, step, context);
        }
        hit.add(Note::Simultaneous);
        hit.impulse = contact.impulse;
        hit.energyLost = contact.impulse * (approach - parting) / 2;
        hits.push_back(hit);
        mostLost.push_back(stopping[static_cast<std::size_t>(&contact - contacts.data())].impulse * approach /
                           2);
    }
    shareLosses(hits, mostLost);
    for (const MeasuredCollision& hit : hits) {
        results.record(hit, false);
    }
}

} // namespace carom::audit
