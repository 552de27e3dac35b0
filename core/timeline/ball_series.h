#pragma once

#include "core/piecewise/net_forces.h"
#include "core/timeline/timeline.h"

namespace carom {

/// A few balls' motion against time, from a simulator of its own. It has a point at equal times, and one on
/// each side of their collisions, so that a graph steps at the very instant.
class BallSeries {
public:
    struct Point {
        double time = 0;
        Vec2 position;
        Vec2 velocity;
        double spin = 0;
        Vec2 roll;
        NetForces forces;

        static Point in(const Scene& scene, const Frame& frame, BallIndex ball, bool withForces);
    };

    /// `balls` are sorted. Measured collisions do not lie on their tracks, so a recording goes without them.
    BallSeries(std::shared_ptr<const Scene> scene, SimulatorFactory factory, std::vector<BallIndex> balls,
               double span, bool withCollisions, bool withForces = false);
    BallSeries(const BallSeries&) = delete;
    BallSeries& operator=(const BallSeries&) = delete;

    /// Goes on towards `until`. Returns whether there is more to do.
    bool work(double until, std::uint64_t workLimit);
    std::uint64_t workDone() const { return workDone_; }

    const std::vector<BallIndex>& balls() const { return balls_; }
    bool hasForces() const { return hasForces_; }

    /// Of the ball at this place in `balls`.
    const std::vector<Point>& pointsOf(std::size_t place) const { return points_[place]; }

private:
    void record(double time, const CollisionSide& side);
    void addFrame();
    void add(std::size_t place, const Point& point);

    std::shared_ptr<const Scene> scene_;
    RunSource source_;
    Cursor cursor_{source_};
    std::vector<BallIndex> balls_;
    std::vector<std::vector<Point>> points_;
    Frame frame_;
    double spacing_;
    double reached_ = 0;
    std::size_t collisionsLeft_; ///< Past these, only the equal times are kept.
    std::uint64_t workDone_ = 0;
    bool hasFailed_ = false;
    bool hasForces_;
};

} // namespace carom
