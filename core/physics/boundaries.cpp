#include "core/physics/boundaries.h"

#include "core/scene/limits.h"

namespace carom {
namespace {

Bounds areaAround(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

void addPieces(const Barrier& barrier, std::uint32_t index, int count, std::vector<AreaTree::Item>& pieces) {
    for (int piece = 0; piece < count; ++piece) {
        const Vec2 a = barrier.from + (barrier.to - barrier.from) * piece / count;
        const Vec2 b = barrier.from + (barrier.to - barrier.from) * (piece + 1) / count;
        pieces.push_back({areaAround(a, b), index});
    }
}

/// Cuts slanted barriers into pieces, so that the rectangles around them stay near them.
std::vector<AreaTree::Item> piecesOf(const std::vector<Barrier>& barriers) {
    const auto slantOf = [](const Barrier& barrier) {
        return std::min(std::abs(barrier.to.x - barrier.from.x), std::abs(barrier.to.y - barrier.from.y));
    };
    double total = 0;
    for (const Barrier& barrier : barriers) {
        total += slantOf(barrier);
    }
    std::vector<AreaTree::Item> pieces;
    for (std::uint32_t index = 0; index < barriers.size(); ++index) {
        const Barrier& barrier = barriers[index];
        const double share = total > 0 ? slantOf(barrier) / total * static_cast<double>(barriers.size()) : 0;
        addPieces(barrier, index, std::max(1, static_cast<int>(std::min(share, 256.0))), pieces);
    }
    return pieces;
}

/// The unit vector from the point's side of the barrier's line to the other.
Vec2 faceNormal(const Barrier& barrier, Vec2 point) {
    const Vec2 normal = perpendicular(direction(barrier.to - barrier.from));
    return dot(barrier.from - point, normal) < 0 ? -normal : normal;
}

bool isBeside(const Barrier& barrier, Vec2 point) {
    const Vec2 span = barrier.to - barrier.from;
    return dot(point - barrier.from, span) >= 0 && dot(point - barrier.to, span) <= 0 && span != Vec2{};
}

Touch loneTouch(const Barrier& barrier, std::uint32_t index, Vec2 centre, double radius) {
    if (isBeside(barrier, centre)) {
        const Vec2 normal = faceNormal(barrier, centre);
        return {{Wall::Barrier, index}, normal, dot(barrier.from - centre, normal) - radius};
    }
    const Vec2 offset = nearestPointOn(barrier, centre) - centre;
    return {{Wall::Barrier, index}, direction(offset), length(offset) - radius};
}

/// A quick test that rules out most barriers near a disk. It leaves room for rounding.
bool mayTouch(const Barrier& barrier, Vec2 centre, double radius) {
    const Bounds area = areaAround(barrier.from - centre, barrier.to - centre);
    return std::max({area.low.x, area.low.y, -area.high.x, -area.high.y}) <= 1.001 * radius;
}

/// The same for a disk in flight, until the time `limit`.
bool mayMeet(const Barrier& barrier, const Flight& flight, double radius, double limit) {
    if (flight.acceleration != Vec2{}) {
        const double soonest = flight.earliestIn(areaAround(barrier.from, barrier.to).widened(radius));
        return soonest < never && soonest <= limit;
    }
    // Both ends lie to one side of the disk's way, or behind it.
    const Vec2 from = barrier.from - flight.position;
    const Vec2 to = barrier.to - flight.position;
    const Vec2 way = flight.velocity;
    const double clear =
        std::max({std::min(cross(way, from), cross(way, to)), std::min(cross(from, way), cross(to, way)),
                  -std::max(dot(way, from), dot(way, to))});
    return clear <= 1.001 * radius * roughSpeed(way);
}

} // namespace

std::string_view wallName(Wall wall) {
    constexpr std::array<std::string_view, 8> names{"",    "left",    "right",  "bottom",
                                                    "top", "barrier", "anchor", "outside"};
    return names[static_cast<std::size_t>(wall)];
}

Vec2 wallNormal(Wall wall) {
    constexpr std::array<Vec2, 8> normals{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return normals[static_cast<std::size_t>(wall)];
}

double wallGap(Vec2 centre, double radius, const Box& box, Wall wall) {
    const std::array<double, 8> distances{0, centre.x, box.width - centre.x, centre.y, box.height - centre.y};
    return distances[static_cast<std::size_t>(wall)] - radius;
}

Vec2 nearestPointOn(const Barrier& barrier, Vec2 point) {
    const Vec2 span = barrier.to - barrier.from;
    const double along = dot(point - barrier.from, span);
    if (along <= 0) {
        return barrier.from;
    }
    return along >= squaredLength(span) ? barrier.to : barrier.from + span * (along / squaredLength(span));
}

Touch touchOf(const Scene& scene, Boundary boundary, Vec2 centre, double radius) {
    if (boundary.wall == Wall::Barrier) {
        return loneTouch(scene.barriers[boundary.barrier], boundary.barrier, centre, radius);
    }
    return {boundary, wallNormal(boundary.wall), wallGap(centre, radius, scene.box, boundary.wall)};
}

Boundaries::Boundaries(const Box& box, const std::vector<Barrier>& barriers) : box_(box) {
    if (!barriers.empty()) {
        barriers_ = std::make_shared<const Barriers>(Barriers{barriers, AreaTree(piecesOf(barriers))});
    }
}

void Boundaries::measureClearances() {
    if (!hasBarriers()) {
        return;
    }
    const AreaTree& tree = barriers_->tree;
    std::vector<double> clearances;
    for (const Barrier& barrier : barriers_->list) {
        const double reach = 1e-3 * length(barrier.to - barrier.from);
        const auto isOther = [&](std::uint32_t index) { return &barriers_->list[index] != &barrier; };
        const bool mayJoin =
            tree.anyNear(barrier.from, reach, isOther) || tree.anyNear(barrier.to, reach, isOther);
        clearances.push_back(mayJoin ? 0 : reach);
    }
    clearances_ = std::make_shared<const std::vector<double>>(std::move(clearances));
}

bool Boundaries::crossesBarrier(Vec2 a, Vec2 b) const {
    const Vec2 way = b - a;
    return barriers_->tree.anyNear(
        (a + b) / 2, std::max(std::abs(way.x), std::abs(way.y)) / 2, [&](std::uint32_t index) {
            const Barrier& barrier = barriers_->list[index];
            const Vec2 span = barrier.to - barrier.from;
            return (cross(span, a - barrier.from) < 0) != (cross(span, b - barrier.from) < 0) &&
                   (cross(way, barrier.from - a) < 0) != (cross(way, barrier.to - a) < 0);
        });
}

Touch Boundaries::touchOfBarrier(std::uint32_t index, Vec2 centre, double radius) const {
    const Barrier& barrier = barriers_->list[index];
    Touch touch = loneTouch(barrier, index, centre, radius);
    if (isBeside(barrier, centre)) {
        return touch;
    }
    const Vec2 end = nearestPointOn(barrier, centre);
    const double joint = limits::touching * length(end - centre);
    if (clearances_ && joint < (*clearances_)[index]) {
        return touch;
    }
    std::uint32_t shield = ~std::uint32_t{0};
    barriers_->tree.forEachNear(end, joint, [&](std::uint32_t other) {
        const Barrier& neighbour = barriers_->list[other];
        if (isBeside(neighbour, centre) && length(nearestPointOn(neighbour, end) - end) <= joint) {
            shield = std::min(shield, other);
        }
    });
    if (shield < barriers_->list.size()) {
        // Its own face where the two are nearly in line. At a sharp joint, only the shield's counts.
        const Vec2 own = faceNormal(barrier, centre);
        touch.normal = dot(own, touch.normal) > 0.9 ? own : faceNormal(barriers_->list[shield], centre);
    }
    return touch;
}

std::vector<Touch> Boundaries::barriersWithin(Vec2 centre, double radius, double margin,
                                              const Shortlist& near) const {
    std::vector<Touch> touches;
    const double reach = radius + std::max(margin, 0.0);
    const auto look = [&](std::uint32_t index) {
        const Barrier& barrier = barriers_->list[index];
        if (mayTouch(barrier, centre, reach) && loneTouch(barrier, index, centre, radius).gap <= margin) {
            touches.push_back(touchOfBarrier(index, centre, radius));
        }
    };
    if (near) {
        std::ranges::for_each(*near, look);
    } else {
        barriers_->tree.forEachNear(centre, reach, look);
    }
    std::ranges::sort(touches, {}, &Touch::boundary);
    touches.erase(std::ranges::unique(touches, {}, &Touch::boundary).begin(), touches.end());
    return touches;
}

BoundaryHit Boundaries::firstWallFalling(const Flight& flight, double start, double radius,
                                         const Slowest& slowest) const {
    BoundaryHit first;
    for (const Wall wall : allWalls) {
        const Vec2 normal = wallNormal(wall);
        const double pull = dot(flight.acceleration, normal);
        const Meeting meeting =
            meetLine(wallGap(flight.position, radius, box_, wall), dot(flight.velocity, normal), pull);
        if (box_.walls && start + meeting.time < first.time &&
            slowest.counts({wall}, meeting.approach, pull)) {
            first = {start + meeting.time, {wall}};
        }
    }
    return first;
}

double Boundaries::timeToBarrier(std::uint32_t index, const Flight& flight, double start, double radius,
                                 const Slowest& slowest, double limit) const {
    const Barrier& barrier = barriers_->list[index];
    double first = never;
    const Vec2 across = perpendicular(direction(barrier.to - barrier.from));
    for (const Vec2 normal : {across, -across}) {
        const double pull = dot(flight.acceleration, normal);
        const Meeting meeting = meetLine(dot(barrier.from - flight.position, normal) - radius,
                                         dot(flight.velocity, normal), pull);
        if (meeting.time < first && slowest.counts({Wall::Barrier, index}, meeting.approach, pull)) {
            const Vec2 centre = flight.positionAfter(meeting.time);
            first =
                dot(barrier.from - centre, normal) > 0 && isBeside(barrier, centre) ? meeting.time : first;
        }
    }
    for (const Vec2 end : {barrier.from, barrier.to}) {
        const Flight relative{flight.position - end, flight.velocity, flight.acceleration};
        for (const Meeting& meeting : meetCircle(relative, radius, std::min(limit, first))) {
            if (meeting.time < first) {
                // Judged by the normal that the event will use, or it could be predicted again and again.
                const Flight then = flight.after((start + meeting.time) - start);
                const Vec2 normal = touchOfBarrier(index, then.position, radius).normal;
                const double approach = std::max(0.0, dot(then.velocity, normal));
                first = slowest.counts({Wall::Barrier, index}, approach, dot(then.acceleration, normal))
                            ? meeting.time
                            : first;
            }
        }
    }
    return start + first;
}

BoundaryHit Boundaries::firstBarrier(const Flight& flight, double start, double radius,
                                     const Slowest& slowest, double horizon, const Shortlist& near) const {
    // A little late, so that rounding hides no tie.
    const auto limitAt = [start](double time) { return time * (1 + 1e-15) - start; };
    BoundaryHit first;
    double limit = limitAt(horizon);
    const auto look = [&](std::uint32_t index) {
        const double time = timeToBarrier(index, flight, start, radius, slowest, limit);
        if (time < first.time || (time == first.time && index < first.boundary.barrier)) {
            first = {time, {Wall::Barrier, index}};
            limit = std::min(limit, limitAt(time));
        }
    };
    if (!near) {
        barriers_->tree.forEachAlong(flight, radius, limit, look);
        return first;
    }
    for (const std::uint32_t index : *near) {
        if (mayMeet(barriers_->list[index], flight, radius, limit)) {
            look(index);
        }
    }
    return first;
}

std::vector<AreaTree::Item> Boundaries::piecesOfBarriers(double size, std::size_t most) const {
    std::vector<AreaTree::Item> pieces;
    for (std::uint32_t index = 0; hasBarriers() && index < barriers_->list.size(); ++index) {
        const Barrier& barrier = barriers_->list[index];
        const double count = 1 + std::floor(length(barrier.to - barrier.from) / size);
        if (count > static_cast<double>(most - pieces.size())) {
            return {};
        }
        addPieces(barrier, index, static_cast<int>(count), pieces);
    }
    return pieces;
}

} // namespace carom
