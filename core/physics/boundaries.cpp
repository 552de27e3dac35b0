#include "core/physics/boundaries.h"

#include "core/physics/face_search.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

void addPieces(const BarrierShape& shape, std::uint32_t index, int count,
               std::vector<AreaTree::Item>& pieces) {
    for (int piece = 0; piece < count; ++piece) {
        pieces.push_back({shape.areaOfPiece(piece, count), index});
    }
}

/// Cuts slanted and bent barriers into pieces, so that the rectangles around them stay near them.
std::vector<AreaTree::Item> piecesOf(const std::vector<BarrierShape>& shapes) {
    const auto slantOf = [](const BarrierShape& shape) {
        const Vec2 size = shape.area().high - shape.area().low;
        return std::min(size.x, size.y);
    };
    double total = 0;
    for (const BarrierShape& shape : shapes) {
        total += slantOf(shape);
    }
    std::vector<AreaTree::Item> pieces;
    for (std::uint32_t index = 0; index < shapes.size(); ++index) {
        const BarrierShape& shape = shapes[index];
        const double share = total > 0 ? slantOf(shape) / total * static_cast<double>(shapes.size()) : 0;
        const int least = shape.arc() && shapes.size() <= 1000 ? 8 : 1;
        addPieces(shape, index, std::max(least, static_cast<int>(std::min(share, 256.0))), pieces);
    }
    return pieces;
}

bool isAtFace(const BarrierShape& shape, Boundary boundary, Vec2 centre) {
    return !boundary.isFarEnd && shape.isBeside(centre);
}

Vec2 endOf(const BarrierShape& shape, Boundary boundary, Vec2 centre) {
    return boundary.isFarEnd ? shape.fartherEnd(centre) : shape.nearestPoint(centre);
}

Touch loneTouch(const BarrierShape& shape, Boundary boundary, Vec2 centre, double radius) {
    if (isAtFace(shape, boundary, centre)) {
        const Vec2 normal = shape.faceNormal(centre);
        if (const std::optional<Arc>& arc = shape.arc()) [[unlikely]] {
            return {boundary, normal, std::abs(length(centre - arc->centre) - arc->radius) - radius,
                    shape.curvatureAt(centre, radius)};
        }
        return {boundary, normal, dot(shape.from() - centre, normal) - radius};
    }
    const Vec2 offset = endOf(shape, boundary, centre) - centre;
    return {boundary, direction(offset), length(offset) - radius};
}

/// A quick test that rules out most barriers near a disk. It leaves room for rounding.
bool mayTouch(const BarrierShape& shape, Vec2 centre, double radius) {
    const Vec2 before = shape.area().low - centre;
    const Vec2 beyond = centre - shape.area().high;
    return std::max({before.x, before.y, beyond.x, beyond.y}) <= 1.001 * radius;
}

/// The same for a disk in flight, until the time `limit`.
bool mayMeet(const BarrierShape& shape, const Flight& flight, double radius, double limit) {
    if (flight.acceleration != Vec2{} || shape.arc()) {
        const double soonest = flight.earliestIn(shape.area().widened(radius));
        return soonest < never && soonest <= limit;
    }
    // Both ends lie to one side of the disk's way, or behind it.
    const Vec2 from = shape.from() - flight.position;
    const Vec2 to = shape.to() - flight.position;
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
    return BarrierShape(barrier).nearestPoint(point);
}

Touch touchOf(const Scene& scene, Boundary boundary, Vec2 centre, double radius) {
    if (boundary.wall == Wall::Barrier) {
        return loneTouch(BarrierShape(scene.barriers[boundary.barrier]), boundary, centre, radius);
    }
    return {boundary, wallNormal(boundary.wall), wallGap(centre, radius, scene.box, boundary.wall)};
}

Boundaries::Boundaries(const Box& box, const std::vector<Barrier>& barriers) : box_(box) {
    if (!barriers.empty()) {
        std::vector<BarrierShape> shapes(barriers.begin(), barriers.end());
        hasArcs_ =
            std::ranges::any_of(shapes, [](const BarrierShape& shape) { return shape.arc().has_value(); });
        AreaTree tree(piecesOf(shapes));
        barriers_ = std::make_shared<const Barriers>(Barriers{std::move(shapes), std::move(tree)});
    }
}

void Boundaries::measureClearances() {
    if (!hasBarriers()) {
        return;
    }
    const AreaTree& tree = barriers_->tree;
    std::vector<double> clearances;
    for (const BarrierShape& shape : barriers_->list) {
        const double reach = 1e-3 * shape.span();
        const auto isOther = [&](std::uint32_t index) { return &barriers_->list[index] != &shape; };
        const bool mayJoin =
            tree.anyNear(shape.from(), reach, isOther) || tree.anyNear(shape.to(), reach, isOther);
        clearances.push_back(mayJoin ? 0 : reach);
    }
    clearances_ = std::make_shared<const std::vector<double>>(std::move(clearances));
}

bool Boundaries::crossesBarrier(Vec2 a, Vec2 b) const {
    const Vec2 way = b - a;
    return barriers_->tree.anyNear((a + b) / 2, std::max(std::abs(way.x), std::abs(way.y)) / 2,
                                   [&](std::uint32_t index) { return barriers_->list[index].crosses(a, b); });
}

double Boundaries::sharpestCurveWithin(Vec2 centre, double radius, double margin) const {
    double sharpest = 0;
    if (hasArcs_) {
        barriers_->tree.forEachNear(centre, radius + margin, [&](std::uint32_t index) {
            const BarrierShape& shape = barriers_->list[index];
            // A disk that fills an arc has nowhere to slide.
            if (shape.arc() && shape.arc()->radius > 1.001 * radius &&
                length(shape.nearestPoint(centre) - centre) <= radius + margin) {
                sharpest = std::max(sharpest, 1 / shape.hollowPathRadius(radius));
            }
        });
    }
    return sharpest;
}

/// The normal of the face that shields this end from the disk, if one does.
std::optional<Vec2> Boundaries::shieldOf(std::uint32_t index, Vec2 end, Vec2 centre) const {
    const double joint = limits::touching * length(end - centre);
    if (box_.walls && barriers_->list[index].arc()) {
        for (const Wall wall : allWalls) {
            if (std::abs(wallGap(end, 0, box_, wall)) <= joint) {
                return wallNormal(wall);
            }
        }
    }
    if (clearances_ && joint < (*clearances_)[index]) {
        return std::nullopt;
    }
    std::uint32_t shield = ~std::uint32_t{0};
    barriers_->tree.forEachNear(end, joint, [&](std::uint32_t other) {
        const BarrierShape& neighbour = barriers_->list[other];
        if (other != index && neighbour.isBeside(centre) &&
            length(neighbour.nearestPoint(end) - end) <= joint) {
            shield = std::min(shield, other);
        }
    });
    return shield < barriers_->list.size() ? std::optional(barriers_->list[shield].faceNormal(centre))
                                           : std::nullopt;
}

Touch Boundaries::touchOfBarrier(Boundary boundary, Vec2 centre, double radius) const {
    const BarrierShape& shape = barriers_->list[boundary.barrier];
    Touch touch = loneTouch(shape, boundary, centre, radius);
    if (isAtFace(shape, boundary, centre)) {
        return touch;
    }
    const Vec2 end = endOf(shape, boundary, centre);
    if (const std::optional<Vec2> shield = shieldOf(boundary.barrier, end, centre)) {
        // Its own face where the two are nearly in line. At a sharp joint, only the shield's counts. The
        // outer side of an arc goes on along its tangent, since its circle would rise to meet the disk.
        const bool isOuter = shape.arc() && !shape.isHollowTo(centre);
        const Vec2 own = isOuter ? direction(shape.arc()->centre - end) : shape.faceNormal(centre);
        const bool isInLine = dot(own, touch.normal) > 0.9;
        touch.normal = isInLine ? own : *shield;
        touch.curvature = isInLine && shape.isHollowTo(centre) ? shape.curvatureAt(centre, radius) : 0;
    }
    return touch;
}

std::vector<Touch> Boundaries::barriersWithin(Vec2 centre, double radius, double margin,
                                              const Shortlist& near) const {
    std::vector<Touch> touches;
    const double reach = radius + std::max(margin, 0.0);
    const auto look = [&](std::uint32_t index) {
        const BarrierShape& shape = barriers_->list[index];
        const Boundary nearest{Wall::Barrier, index};
        if (mayTouch(shape, centre, reach) && loneTouch(shape, nearest, centre, radius).gap <= margin) {
            touches.push_back(touchOfBarrier(nearest, centre, radius));
            const Boundary farEnd{Wall::Barrier, index, true};
            if (shape.arc() && !shape.isBeside(centre) &&
                loneTouch(shape, farEnd, centre, radius).gap <= margin) {
                touches.push_back(touchOfBarrier(farEnd, centre, radius));
            }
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

BoundaryHit Boundaries::meetBarrier(std::uint32_t index, const Flight& flight, double start, double radius,
                                    const Slowest& slowest, double limit) const {
    const BarrierShape& shape = barriers_->list[index];
    Boundary met{Wall::Barrier, index};
    double first = timeToFace(shape, met, flight, radius, slowest, limit);
    for (const Vec2 end : {shape.from(), shape.to()}) {
        const Flight relative{flight.position - end, flight.velocity, flight.acceleration};
        for (const Meeting& meeting : meetCircle(relative, radius, std::min(limit, first))) {
            if (meeting.time < first) {
                // Judged by the normal that the event will use, or it could be predicted again and again.
                const Flight then = flight.after((start + meeting.time) - start);
                const Boundary boundary{Wall::Barrier, index,
                                        shape.arc() && !shape.isBeside(then.position) &&
                                            shape.nearerEnd(then.position) != end};
                const Touch touch = touchOfBarrier(boundary, then.position, radius);
                const double approach = std::max(0.0, dot(then.velocity, touch.normal));
                if (slowest.counts(boundary, approach, pullTowards(touch, then, slowest.fastestTurn))) {
                    first = meeting.time;
                    met = boundary;
                }
            }
        }
    }
    return {start + first, met};
}

BoundaryHit Boundaries::firstBarrier(const Flight& flight, double start, double radius,
                                     const Slowest& slowest, double horizon, const Shortlist& near) const {
    // A little late, so that rounding hides no tie.
    const auto limitAt = [start](double time) { return time * (1 + 1e-15) - start; };
    BoundaryHit first;
    double limit = limitAt(horizon);
    const auto look = [&](std::uint32_t index) {
        const BoundaryHit hit = meetBarrier(index, flight, start, radius, slowest, limit);
        if (hit.time < first.time || (hit.time == first.time && index < first.boundary.barrier)) {
            first = hit;
            limit = std::min(limit, limitAt(hit.time));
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
        const BarrierShape& shape = barriers_->list[index];
        const double count = 1 + std::floor(shape.span() / size);
        if (count > static_cast<double>(most - pieces.size())) {
            return {};
        }
        addPieces(shape, index, static_cast<int>(count), pieces);
    }
    return pieces;
}

} // namespace carom
