#include "core/timeline/recent_collisions.h"

namespace carom {
namespace {

constexpr std::size_t capacity = 20'000;
constexpr std::size_t mostSampledPositions = 2'000'000;

} // namespace

void RecentCollisions::restart(double time) {
    collisions_.clear();
    since_ = time;
}

void RecentCollisions::append(const Collision& collision) {
    if (collisions_.size() == capacity) {
        since_ = collisions_.front().time;
        collisions_.pop_front();
    }
    collisions_.push_back(collision);
}

void RecentCollisions::restartPathSamples() {
    pathSamples_.clear();
    isSampled_ = true;
}

void RecentCollisions::addPathSample(const Frame& frame, double span) {
    pathSamples_.emplace_back(frame);
    while (pathSamples_.size() > 1 && (pathSamples_.front().time < frame.time - span ||
                                       pathSamples_.size() * frame.balls.size() > mostSampledPositions)) {
        pathSamples_.pop_front();
    }
}

const Collision* RecentCollisions::latest(const CollisionFilter& filter, std::uint64_t lastIndex) const {
    const auto found =
        std::find_if(collisions_.rbegin(), collisions_.rend(), [&](const Collision& collision) {
            return collision.index <= lastIndex && filter.accepts(collision);
        });
    return found == collisions_.rend() ? nullptr : &*found;
}

std::vector<Collision> RecentCollisions::eventOf(std::uint64_t index) const {
    const auto found = std::ranges::lower_bound(collisions_, index, {}, &Collision::index);
    if (found == collisions_.end() || found->index != index) {
        return {};
    }
    const auto event = std::ranges::equal_range(collisions_, found->event, {}, &Collision::event);
    return {event.begin(), event.end()};
}

std::vector<std::vector<Vec2>>
RecentCollisions::trails(const Frame& frame, const std::vector<BallIndex>& balls, double span) const {
    struct End {
        double time;
        Vec2 velocity;
    };
    const double firstPathSample = pathSamples_.empty() ? never : pathSamples_.front().time;
    const double from =
        isSampled_ ? std::max(firstPathSample, frame.time - span) : std::max(since_, frame.time - span);
    std::vector<std::vector<Vec2>> paths;
    std::vector<End> ends;
    for (const BallIndex ball : balls) {
        paths.push_back({frame.balls[ball].position});
        ends.push_back({frame.time, frame.balls[ball].velocity});
    }
    const auto bend = [&](const CollisionSide& side, double time) {
        const auto found = std::ranges::lower_bound(balls, side.ball);
        if (found != balls.end() && *found == side.ball) {
            paths[found - balls.begin()].push_back(side.position);
            ends[found - balls.begin()] = {time, side.before};
        }
    };
    auto sample = pathSamples_.rbegin();
    const auto passPathSamples = [&](double backTo) {
        for (; sample != pathSamples_.rend() && sample->time >= backTo; ++sample) {
            for (std::size_t k = 0; k < balls.size() && sample->time < frame.time; ++k) {
                paths[k].push_back(sample->positions[balls[k]]);
            }
        }
    };
    for (auto collision = collisions_.rbegin(); collision != collisions_.rend() && collision->time >= from;
         ++collision) {
        if (collision->index > frame.ledger.collisions()) {
            continue;
        }
        passPathSamples(collision->time);
        bend(collision->a, collision->time);
        if (collision->isPair()) {
            bend(collision->b, collision->time);
        }
    }
    passPathSamples(from);
    for (std::size_t k = 0; k < paths.size() && !isSampled_; ++k) {
        paths[k].push_back(
            Flight{paths[k].back(), ends[k].velocity}.positionAfter(std::min(0.0, from - ends[k].time)));
    }
    return paths;
}

} // namespace carom
