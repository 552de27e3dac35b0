#include "core/recording/audit/lab/contact_fit.h"
#include "core/recording/audit/statistics.h"

#include <numbers>

namespace carom {
namespace {

/// Mass times acceleration along `axis`, from a parabola through half of the contact at a time.
std::vector<Vec2> forceOn(BallIndex ball, Vec2 axis, const MeasuredCollision& hit,
                          const Recording& recording) {
    std::vector<audit::TrackPoint> points;
    const std::size_t last = recording.frameAt(hit.time + 1.2 * hit.duration) + 2;
    const std::size_t first = recording.frameAt(hit.time - 1.2 * hit.duration);
    for (std::size_t frame = first - std::min<std::size_t>(first, 1);
         frame <= last && frame < recording.frames(); ++frame) {
        for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1]; ++row) {
            if (recording.rowBalls[row] == ball) {
                points.push_back({recording.times[frame], recording.positions[row]});
            }
        }
    }
    const std::size_t reach = std::max<std::size_t>(1, (points.size() + 2) / 10);
    std::vector<Vec2> force;
    for (std::size_t k = reach; k + reach < points.size(); ++k) {
        const auto path = audit::fitParabola(audit::TrackPoints(points).subspan(k - reach, 2 * reach + 1), 1);
        force.push_back(
            {points[k].time, recording.balls[ball].mass.value_or(1) * dot(path.acceleration, axis)});
    }
    return force;
}

} // namespace

ContactForce contactForceOf(const MeasuredCollision& hit, const Recording& recording) {
    using std::numbers::pi;
    constexpr int steps = 40;
    ContactForce force;
    if (hit.duration > 0) {
        force.onA = forceOn(hit.a.ball, -hit.normal, hit, recording);
        force.onB = hit.isPair() ? forceOn(hit.b.ball, hit.normal, hit, recording) : std::vector<Vec2>();
        for (int k = 0; k <= steps; ++k) {
            const double phase = k / double{steps};
            force.fitted.push_back({hit.time + (phase - 0.5) * hit.duration,
                                    pi / 2 * hit.impulse / hit.duration * std::sin(pi * phase)});
        }
    }
    return force;
}

} // namespace carom
