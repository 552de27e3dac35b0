#include "core/timeline/ball_series.h"

namespace carom {
namespace {

constexpr double pointsPerSpan = 400;

} // namespace

BallSeries::Point BallSeries::Point::in(const Scene& scene, const Frame& frame, BallIndex ball,
                                        bool withForces) {
    const BallDetail detail = detailOf(scene, frame, ball);
    return {frame.time,
            frame.balls[ball].position,
            frame.balls[ball].velocity,
            detail.spin,
            detail.roll,
            withForces ? netForcesOn(scene, frame, ball) : NetForces()};
}

BallSeries::BallSeries(std::shared_ptr<const Scene> scene, SimulatorFactory factory,
                       std::vector<BallIndex> balls, double span, bool withCollisions, bool withForces)
    : scene_(std::move(scene)),
      source_{[scene = scene_, factory = std::move(factory)] { return factory(*scene); },
              scene_->balls.size() > 10'000, Checkpoints(0, 1, 0)},
      balls_(std::move(balls)), spacing_(span / pointsPerSpan), collisionsLeft_(withCollisions ? 4000 : 0),
      hasForces_(withForces) {
    for (const BallIndex index : balls_) {
        const Ball& ball = scene_->balls[index];
        points_.push_back({{0, ball.position, ball.velocity, ball.spin, ball.roll}});
    }
}

bool BallSeries::work(double until, std::uint64_t workLimit) {
    constexpr std::uint64_t slice = 500;
    SinkOf sink([this](const Collision& collision) {
        ++workDone_;
        record(collision.time, collision.a);
        if (collision.isPair()) {
            record(collision.time, collision.b);
        }
    });
    for (const std::uint64_t end = workDone_ + workLimit; reached_ < until && !hasFailed_;) {
        if (workDone_ >= end) {
            return true;
        }
        // The points thin out with time, so memory grows only with its logarithm.
        const double next = std::min(until, reached_ + std::max(spacing_, reached_ / pointsPerSpan));
        const Outcome outcome = cursor_.advance({.time = next}, slice, &sink);
        hasFailed_ = outcome == Outcome::Failed;
        if (outcome == Outcome::Reached) {
            cursor_.simulator()->sample(next, frame_);
            addFrame();
            reached_ = next;
            workDone_ +=
                1 + frame_.balls.size() / 20 + (hasForces_ ? balls_.size() * (10 + frame_.balls.size()) : 0);
        } else {
            workDone_ += cursor_.simulator() != nullptr ? slice : workLimit; // Else it is still being made.
        }
    }
    return false;
}

void BallSeries::record(double time, const CollisionSide& side) {
    const auto found = std::ranges::lower_bound(balls_, side.ball);
    if (found != balls_.end() && *found == side.ball && collisionsLeft_ > 0) {
        --collisionsLeft_;
        const auto place = static_cast<std::size_t>(found - balls_.begin());
        const Vec2 roll = points_[place].back().roll; // A collision's record has none.
        add(place, {time, side.position, side.before, side.spinBefore, roll});
        add(place, {time, side.position, side.after, side.spinAfter, roll});
    }
}

void BallSeries::addFrame() {
    for (std::size_t place = 0; place < balls_.size(); ++place) {
        add(place, Point::in(*scene_, frame_, balls_[place], hasForces_));
    }
}

/// Of the points at one instant only the first and the last stay: those within an event mean nothing.
void BallSeries::add(std::size_t place, const Point& point) {
    std::vector<Point>& points = points_[place];
    if (points.size() >= 2 && points[points.size() - 2].time == point.time) {
        points.pop_back();
    }
    points.push_back(point);
}

} // namespace carom
