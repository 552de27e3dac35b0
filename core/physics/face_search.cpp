#include "core/physics/face_search.h"

#include "core/physics/tolerances.h"

namespace carom {
namespace {

class FaceSearch {
public:
    FaceSearch(const BarrierShape& shape, Boundary boundary, const Flight& flight, double radius,
               const Slowest& slowest)
        : shape_(shape), boundary_(boundary), flight_(flight), radius_(radius), slowest_(slowest) {}

    double firstTime(double limit) const {
        return shape_.arc() ? std::min(hollowSide(limit), outerSide(limit)) : straightSides();
    }

private:
    double straightSides() const {
        double first = never;
        const Vec2 across = perpendicular(direction(shape_.to() - shape_.from()));
        for (const Vec2 normal : {across, -across}) {
            const double pull = dot(flight_.acceleration, normal);
            const Meeting meeting = meetLine(dot(shape_.from() - flight_.position, normal) - radius_,
                                             dot(flight_.velocity, normal), pull);
            if (meeting.time < first && slowest_.counts(boundary_, meeting.approach, pull)) {
                const Vec2 centre = flight_.positionAfter(meeting.time);
                first =
                    dot(shape_.from() - centre, normal) > 0 && shape_.isBeside(centre) ? meeting.time : first;
            }
        }
        return first;
    }

    double outerSide(double limit) const {
        const Flight relative = aboutCentre();
        const double distance = length(relative.position);
        const double reach = shape_.arc()->radius + radius_;
        if (isTooFar(std::max(distance - reach, shape_.arc()->radius - distance), limit)) {
            return never;
        }
        for (const Meeting& meeting : meetCircle(relative, reach, limit)) {
            if (counts(meeting, false)) {
                return meeting.time;
            }
        }
        return never;
    }

    double hollowSide(double limit) const {
        const Flight relative = aboutCentre();
        const double distance = length(relative.position);
        const double reach = shape_.hollowPathRadius(radius_);
        if (isTooFar(std::max(reach - distance, distance - shape_.arc()->radius), limit)) {
            return never;
        }
        if (relative.acceleration == Vec2{}) {
            const Meeting meeting = weightlessMeeting(relative, reach);
            return counts(meeting, true) ? meeting.time : never;
        }
        for (const Meeting& meeting : leaveCircle(relative, reach)) {
            if (counts(meeting, true)) {
                return meeting.time;
            }
            if (const double time = timeAfterGraze(relative, meeting); time < never) {
                return time;
            }
        }
        return never;
    }

    /// A graze is met only once it has a least angle, since the next meeting comes the sooner the less it
    /// has.
    Meeting weightlessMeeting(const Flight& relative, double reach) const {
        const double speed = length(relative.velocity);
        if (speed == 0) {
            return {};
        }
        const double miss = std::abs(cross(relative.position, relative.velocity)) / speed;
        const double least = std::min(tolerance::grazingAngle * std::max(reach, miss),
                                      std::sqrt(2 * tolerance::grazingDepth * radius_ * reach));
        // Along the path, from where it is nearest to the centre.
        const double now = dot(relative.position, relative.velocity) / speed;
        const double then = std::max({std::sqrt(std::max((reach - miss) * (reach + miss), 0.0)), least, now});
        return {(then - now) / speed, speed * then / length({miss, then})};
    }

    /// A disk that comes in along the tangent may be a hair short of the end, or have neither speed nor pull
    /// towards the face. It has both a little deeper. A held one has its next tick for that.
    double timeAfterGraze(const Flight& relative, const Meeting& graze) const {
        if (graze.time == never || slowest_.dead) {
            return never;
        }
        const Vec2 centre = flight_.positionAfter(graze.time);
        if (length(shape_.nearestPoint(centre) - centre) > 1.001 * radius_ || !shape_.isHollowTo(centre)) {
            return never;
        }
        const double deeper = length(relative.positionAfter(graze.time)) + tolerance::grazingDepth * radius_;
        for (const Meeting& meeting : leaveCircle(relative, deeper)) {
            if (meeting.time >= graze.time && counts(meeting, true)) {
                return meeting.time;
            }
        }
        return never;
    }

    Flight aboutCentre() const {
        return {flight_.position - shape_.arc()->centre, flight_.velocity, flight_.acceleration};
    }

    bool isTooFar(double way, double limit) const {
        const double surely = way - 1e-3 * radius_;
        return surely > 0 && limit < never && flight_.earliestAway(surely) > limit;
    }

    bool counts(const Meeting& meeting, bool isHollow) const {
        if (meeting.time == never) {
            return false;
        }
        const Flight then = flight_.after(meeting.time);
        if (shape_.isHollowTo(then.position) != isHollow || !shape_.isBeside(then.position)) {
            return false;
        }
        const Touch touch{.normal = shape_.faceNormal(then.position),
                          .curvature = shape_.curvatureAt(then.position, radius_)};
        return slowest_.counts(boundary_, meeting.approach, pullTowards(touch, then, slowest_.fastestTurn));
    }

    const BarrierShape& shape_;
    Boundary boundary_;
    const Flight& flight_;
    double radius_;
    const Slowest& slowest_;
};

} // namespace

double timeToFace(const BarrierShape& shape, Boundary boundary, const Flight& flight, double radius,
                  const Slowest& slowest, double limit) {
    return FaceSearch(shape, boundary, flight, radius, slowest).firstTime(limit);
}

} // namespace carom
