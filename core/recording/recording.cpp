#include "core/recording/recording.h"

#include <algorithm>

namespace carom {

void Recording::endFrame(double time) {
    times.push_back(time);
    frameStarts.push_back(static_cast<RowIndex>(rowBalls.size()));
}

std::size_t Recording::frameAt(double time) const {
    const auto later = std::upper_bound(times.begin() + 1, times.end(), time + 1e-9 * frameStep());
    return static_cast<std::size_t>(later - times.begin()) - 1;
}

double Recording::frameStep() const {
    return frames() > 1 ? times.back() / static_cast<double>(frames() - 1) : 1;
}

double Recording::inFrames(double time) const {
    const std::size_t frame = frameAt(time);
    const double share = frame + 1 < frames() ? (time - times[frame]) / (times[frame + 1] - times[frame]) : 0;
    return static_cast<double>(frame) + std::max(0.0, share);
}

double Recording::timeOfFrame(double frame) const {
    return times[static_cast<std::size_t>(std::clamp(frame, 0.0, static_cast<double>(frames() - 1)))];
}

bool Recording::hasAllAt(double time) const {
    const std::size_t frame = frameAt(time);
    return frameStarts[frame + 1] - frameStarts[frame] == balls.size();
}

std::vector<BallIndex> Recording::ballsAt(double time) const {
    const std::size_t frame = frameAt(time);
    std::vector<BallIndex> present(rowBalls.begin() + frameStarts[frame],
                                   rowBalls.begin() + frameStarts[frame + 1]);
    std::ranges::sort(present);
    return present;
}

std::string labelOf(const RecordedBall& ball) {
    return ball.name.empty() ? std::to_string(ball.id) : ball.name;
}

Bounds regionOf(const Recording& recording) {
    Bounds bounds{recording.positions.front(), recording.positions.front()};
    auto ball = recording.rowBalls.begin();
    for (const Vec2 place : recording.positions) {
        const double radius = recording.balls[*ball++].radius;
        bounds.low = {std::min(bounds.low.x, place.x - radius), std::min(bounds.low.y, place.y - radius)};
        bounds.high = {std::max(bounds.high.x, place.x + radius), std::max(bounds.high.y, place.y + radius)};
    }
    return bounds;
}

} // namespace carom
