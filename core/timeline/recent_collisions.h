#pragma once

#include "core/timeline/collision_filter.h"
#include "core/timeline/path_sample.h"

#include <deque>

namespace carom {

/// The collisions that led up to the playhead, as many as trails and the inspector need.
class RecentCollisions {
public:
    /// Forgets all. The record is complete from `time` on.
    void restart(double time);
    void append(const Collision& collision);

    /// From now on trails go through path samples, and reach back no further than the first.
    void restartPathSamples();

    /// Keeps those of the last `span` seconds, or fewer in a large scene.
    void addPathSample(const Frame& frame, double span);

    /// The last one that passes, among those with an index up to `lastIndex`; or null.
    const Collision* latest(const CollisionFilter& filter, std::uint64_t lastIndex) const;

    /// The collisions of the event that holds collision `index`; empty when it is not held.
    std::vector<Collision> eventOf(std::uint64_t index) const;

    /// For each of `balls` (sorted), the corners of its path from `frame` back over `span` seconds.
    std::vector<std::vector<Vec2>> trails(const Frame& frame, const std::vector<BallIndex>& balls,
                                          double span) const;

private:
    std::deque<Collision> collisions_;
    std::deque<PathSample> pathSamples_;
    double since_ = 0;
    bool isSampled_ = false;
};

} // namespace carom
