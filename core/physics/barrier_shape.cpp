#include "core/physics/barrier_shape.h"

#include "core/base/portable_math.h"
#include "core/physics/tolerances.h"

namespace carom {
namespace {

Bounds areaBetween(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

/// Anticlockwise, by up to 2 pi.
Vec2 turnedBy(Vec2 vector, double angle) {
    const Vec2 quarter = unitAt(angle / 4);
    for (int step = 0; step < 4; ++step) {
        vector = quarter.x * vector + quarter.y * perpendicular(vector);
    }
    return vector;
}

} // namespace

BarrierShape::BarrierShape(const Barrier& barrier)
    : area_(areaBetween(barrier.from, barrier.to)), from_(barrier.from), to_(barrier.to),
      turn_(std::abs(barrier.bend)), arc_(from_ != to_ ? arcOf(barrier) : std::nullopt) {
    if (arc_) {
        area_ = areaOfPiece(0, 1);
    }
}

bool BarrierShape::isInSector(const Arc& arc, Vec2 point) {
    const Vec2 first = arc.from - arc.centre;
    const Vec2 last = arc.to - arc.centre;
    const bool isPastFirst = cross(first, point - arc.from) >= 0;
    const bool isBeforeLast = cross(last, point - arc.to) <= 0;
    const bool isOverHalfATurn = cross(first, last) < 0;
    return isOverHalfATurn ? isPastFirst || isBeforeLast : isPastFirst && isBeforeLast;
}

Vec2 BarrierShape::nearestPoint(Vec2 point) const {
    if (arc_) {
        if (point == arc_->centre) {
            return arc_->middle;
        }
        return isBeside(point) ? arc_->centre + arc_->radius * direction(point - arc_->centre)
                               : nearerEnd(point);
    }
    const Vec2 chord = to_ - from_;
    const double along = dot(point - from_, chord);
    if (along <= 0) {
        return from_;
    }
    return along >= squaredLength(chord) ? to_ : from_ + chord * (along / squaredLength(chord));
}

Vec2 BarrierShape::faceNormal(Vec2 point) const {
    if (arc_) {
        const Vec2 outwards = direction((point == arc_->centre ? arc_->middle : point) - arc_->centre);
        return isHollowTo(point) ? outwards : -outwards;
    }
    const Vec2 normal = perpendicular(direction(to_ - from_));
    return dot(from_ - point, normal) < 0 ? -normal : normal;
}

double BarrierShape::hollowPathRadius(double radius) const {
    return std::max(arc_->radius - radius, tolerance::grazingDepth * radius);
}

bool BarrierShape::crosses(Vec2 a, Vec2 b) const {
    const Vec2 way = b - a;
    if (!arc_) {
        const Vec2 chord = to_ - from_;
        return (cross(chord, a - from_) < 0) != (cross(chord, b - from_) < 0) &&
               (cross(way, from_ - a) < 0) != (cross(way, to_ - a) < 0);
    }
    // The line cuts the circle half a chord to either side of where it is nearest to the centre.
    const Vec2 along = direction(way);
    const double miss = cross(along, arc_->centre - a);
    const double squared = (arc_->radius - miss) * (arc_->radius + miss);
    const auto cutsAt = [&](double halfChord) {
        const double distance = dot(along, arc_->centre - a) + halfChord;
        return distance > 0 && distance < length(way) && isBeside(a + distance * along);
    };
    return squared > 0 && (cutsAt(-std::sqrt(squared)) || cutsAt(std::sqrt(squared)));
}

Bounds BarrierShape::areaOfPiece(int piece, int count) const {
    if (!arc_) {
        return areaBetween(from_ + (to_ - from_) * piece / count,
                           from_ + (to_ - from_) * (piece + 1) / count);
    }
    const auto corner = [&](int place) {
        return place == 0       ? arc_->from
               : place == count ? arc_->to
                                : arc_->centre + turnedBy(arc_->from - arc_->centre, turn_ * place / count);
    };
    const Arc part{.centre = arc_->centre, .from = corner(piece), .to = corner(piece + 1)};
    Bounds area = areaBetween(part.from, part.to);
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        if (const Vec2 extreme = arc_->centre + arc_->radius * axis; isInSector(part, extreme)) {
            area.include(extreme, 0);
        }
    }
    return area;
}

} // namespace carom
