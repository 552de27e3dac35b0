#pragma once

#include "core/recording/audit/motion/track.h"

namespace carom::audit {

/// Of noise that is given along x and along y.
inline double noiseAlong(Vec2 unit, Vec2 noise) {
    return length({unit.x * noise.x, unit.y * noise.y});
}

/// A short span in which a ball's velocity changes far faster than on either side of it.
struct Turn {
    double time = 0;     ///< Its middle.
    double duration = 0; ///< 0 if the frames do not show one.
    double reach = 0;    ///< How far to either side one must look to see it through the noise, in seconds.
    std::size_t id = 0;  ///< Within its track.
    Vec2 kick;           ///< The change of velocity.

    /// A point beside it that does not fit. A single point cannot tell a soft contact from a slip of the
    /// hand.
    std::optional<LeftOutPoint> stray;

    // With a margin, as the force may fade more slowly than the fitted one.
    double start() const { return time - 0.55 * duration; }
    double end() const { return time + 0.55 * duration; }
};

/// One ball's measured points, with no jump and no long gap.
struct LabTrack {
    BallIndex ball = 0;
    std::vector<TrackPoint> points;
    Vec2 noise;      ///< One standard deviation along each axis; above 0.
    double step = 0; ///< The usual time from one point to the next.
    /// Precise instruments also show a marker's trembling and a bumper's ringing. Detail below this length
    /// is taken as such, and makes no turn.
    double wobble = 0;
    std::vector<Turn> turns; ///< In order of time.

    /// The noise, but no less than the wobble.
    Vec2 blur() const { return {std::max(noise.x, wobble), std::max(noise.y, wobble)}; }

    bool covers(double time) const { return time >= points.front().time && time <= points.back().time; }

    /// Both ends are left out.
    TrackPoints between(double from, double to) const;

    /// On the straight line between the points around it.
    Vec2 positionAt(double time) const;
};

/// From the points between the turns that are known so far. `rounding` is the worth of the file's last digit.
Vec2 noiseOf(const LabTrack& track, double rounding);

/// Cuts each ball's rows into tracks, and adds the points that lie far off their
/// neighbours to `leftOut`.
std::vector<LabTrack> labTracksOf(const Recording& recording, std::vector<LeftOutPoint>& leftOut);

} // namespace carom::audit
