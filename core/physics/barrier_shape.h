#pragma once

#include "core/base/bounds.h"
#include "core/physics/arc.h"

namespace carom {

/// A barrier's geometry: a segment or an arc. A point is beside it where it faces it, and no end is nearer.
class BarrierShape {
public:
    explicit BarrierShape(const Barrier& barrier);

    Vec2 from() const { return from_; }
    Vec2 to() const { return to_; }
    const std::optional<Arc>& arc() const { return arc_; }

    /// The least rectangle around it.
    const Bounds& area() const { return area_; }

    /// Along the curve.
    double span() const { return arc_ ? arc_->radius * turn_ : length(to_ - from_); }

    bool isBeside(Vec2 point) const {
        if (arc_) [[unlikely]] {
            return isInSector(*arc_, point);
        }
        const Vec2 chord = to_ - from_;
        return dot(point - from_, chord) >= 0 && dot(point - to_, chord) <= 0 && chord != Vec2{};
    }

    Vec2 nearestPoint(Vec2 point) const;

    /// Of an arc. The two functions never name the same end.
    Vec2 nearerEnd(Vec2 point) const { return isFromNearer(point) ? from_ : to_; }
    Vec2 fartherEnd(Vec2 point) const { return isFromNearer(point) ? to_ : from_; }

    /// The unit vector from the point's side of its line or circle to the other.
    Vec2 faceNormal(Vec2 point) const;

    /// Whether the point is inside an arc's circle.
    bool isHollowTo(Vec2 point) const {
        return arc_ && squaredLength(point - arc_->centre) < arc_->radius * arc_->radius;
    }

    /// Of the path of a disk that slides inside an arc. One that only just fits has a little play.
    double hollowPathRadius(double radius) const;

    /// Of the path of a disk that slides along this side of an arc, 1/m. Positive on the hollow side.
    double curvatureAt(Vec2 centre, double radius) const {
        return isHollowTo(centre) ? 1 / hollowPathRadius(radius) : -1 / (arc_->radius + radius);
    }

    /// Whether the straight way from a to b goes through it.
    bool crosses(Vec2 a, Vec2 b) const;

    /// The least rectangle around one of `count` equal parts of it.
    Bounds areaOfPiece(int piece, int count) const;

private:
    static bool isInSector(const Arc& arc, Vec2 point);

    bool isFromNearer(Vec2 point) const { return dot(point - (from_ + to_) / 2, to_ - from_) <= 0; }

    Bounds area_;
    Vec2 from_;
    Vec2 to_;
    double turn_ = 0; ///< The size of the bend.
    std::optional<Arc> arc_;
};

} // namespace carom
