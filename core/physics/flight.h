#pragma once

#include "core/base/bounds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace carom {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// Where a weightless ball is after some time.
constexpr Vec2 straightOn(Vec2 position, Vec2 velocity, double time) {
    return position + velocity * time;
}

/// Between the speed and 1.42 times it, with no square root.
inline double roughSpeed(Vec2 velocity) {
    return std::abs(velocity.x) + std::abs(velocity.y);
}

/// How a ball moves between events, from time 0 on.
struct Flight {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;

    Vec2 positionAfter(double time) const { return position + (velocity + acceleration * (time / 2)) * time; }
    Vec2 velocityAfter(double time) const { return velocity + acceleration * time; }
    Flight after(double time) const { return {positionAfter(time), velocityAfter(time), acceleration}; }

    /// No later than the centre first is in the area; `never` only if it never is.
    double earliestIn(const Bounds& area) const {
        if (acceleration != Vec2{} || velocity.x == 0 || velocity.y == 0) {
            return earliestOnAnyPathIn(area);
        }
        const Vec2 low{(area.low.x - position.x) / velocity.x, (area.low.y - position.y) / velocity.y};
        const Vec2 high{(area.high.x - position.x) / velocity.x, (area.high.y - position.y) / velocity.y};
        const double from = (1 - 1e-9) * std::max({0.0, std::min(low.x, high.x), std::min(low.y, high.y)});
        return from <= std::min(std::max(low.x, high.x), std::max(low.y, high.y)) ? from : never;
    }

    /// No later than the centre is this far from where it starts.
    double earliestAway(double distance) const;

private:
    double earliestOnAnyPathIn(const Bounds& area) const;
};

/// When a gap is closed and closing, and how fast it closes then.
struct Meeting {
    double time = never;
    double approach = 0;
};

/// With a straight side: the gap goes as gap - approach t - pull t^2 / 2. A ball that is pulled back before
/// it has come clear meets the side where it turns.
inline Meeting meetLine(double gap, double approach, double pull) {
    const double squared = approach * approach + 2 * pull * gap;
    if (approach > 0 || (approach == 0 && pull > 0)) {
        if (gap <= 0) {
            return {0, approach};
        }
        return squared > 0 ? Meeting{2 * gap / (approach + std::sqrt(squared)), std::sqrt(squared)}
                           : Meeting{};
    }
    const double speed = std::sqrt(std::max(squared, 0.0));
    return pull > 0 ? Meeting{(speed - approach) / pull, speed} : Meeting{};
}

/// With a circle of radius `reach` about the origin, which a parabola can meet twice. Meetings after
/// `horizon` may be left out; it changes no bit of the others.
std::array<Meeting, 2> meetCircle(const Flight& flight, double reach, double horizon = never);

/// With the same circle from inside, for a flight that has an acceleration.
std::array<Meeting, 2> leaveCircle(const Flight& flight, double reach);

/// With no gravity: how long until a gap to a straight side has closed, or `never` if it closes no faster
/// than `slowest`.
inline double timeToLine(double gap, double approach, double slowest) {
    return approach > slowest ? std::max(gap, 0.0) / approach : never;
}

/// How long until two disks touch, or `never`. `offset` and `velocity` are those of the second relative to
/// the first, and `reach` is the sum of their radii. Disks that approach while they overlap touch at once. An
/// approach of about `slowest` or less is ignored. Swapping the disks gives the same bits.
///
///     |offset + velocity t|^2 = reach^2, at its first root
inline double timeToContact(Vec2 offset, Vec2 velocity, double reach, double slowest = 0) {
    const double closing = -dot(offset, velocity);
    const double miss = cross(offset, velocity);
    // This is b^2 - (w.w) c, in a form that keeps its digits when the disks are far apart.
    const double discriminant = squaredLength(velocity) * (reach * reach) - miss * miss;
    if (closing > slowest * reach && discriminant >= 0) {
        return std::max(squaredLength(offset) - reach * reach, 0.0) / (closing + std::sqrt(discriminant));
    }
    return never;
}

/// Whether such disks approach at `speed` or faster when they touch.
inline bool meetFasterThan(Vec2 offset, Vec2 velocity, double reach, double speed) {
    const double miss = cross(offset, velocity);
    return -dot(offset, velocity) >= speed * reach &&
           std::sqrt(squaredLength(velocity) * (reach * reach) - miss * miss) >= speed * reach;
}

} // namespace carom
