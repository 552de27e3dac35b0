#include "core/recording/audit/lab/smoothing.h"

#include "core/recording/audit/lab/contact_fit.h"
#include "core/recording/audit/statistics.h"

#include <numeric>

namespace carom::audit {
namespace {

/// The parabola through the points around `time`, as in a Savitzky-Golay filter.
FittedFlight parabolaAround(TrackPoints points, double time, std::size_t reach) {
    const std::size_t count = std::min(points.size(), 2 * reach + 1);
    const auto middle = static_cast<std::size_t>(
        std::ranges::lower_bound(points, time, {}, &TrackPoint::time) - points.begin());
    return fitParabola(
        points.subspan(std::min(middle - std::min(middle, reach), points.size() - count), count), 1);
}

/// The way between two turns.
class SmoothFlight {
public:
    SmoothFlight(const LabTrack& track, std::size_t index) {
        const std::vector<Turn>& turns = track.turns;
        const double from = index > 0 ? turns[index - 1].time + turns[index - 1].duration / 2 : -never;
        const double to = index < turns.size() ? turns[index].time - turns[index].duration / 2 : never;
        points_ = track.between(from, to);
        points_ = points_.empty() ? TrackPoints(track.points) : points_;
        const FittedFlight whole = fitParabola(points_, 1);
        if (whole.squaredMisfit < 2 * squaredLength(track.noise) * static_cast<double>(points_.size())) {
            whole_ = whole;
        }
    }

    FittedFlight around(double time) const {
        return whole_ ? *whole_
                      : parabolaAround(points_, time, std::clamp<std::size_t>(points_.size() / 20, 3, 30));
    }

private:
    TrackPoints points_;
    std::optional<FittedFlight> whole_; ///< If one parabola will do.
};

std::pair<std::size_t, std::size_t> framesOf(const LabTrack& track, const Recording& recording) {
    return {recording.frameAt(track.points.front().time), recording.frameAt(track.points.back().time) + 1};
}

void writeTrack(const LabTrack& track, std::vector<RowIndex>& nextRows, Recording& recording) {
    std::size_t index = 0;
    SmoothFlight flight(track, 0);
    const auto [first, end] = framesOf(track, recording);
    for (std::size_t frame = first; frame < end; ++frame) {
        const double time = recording.times[frame];
        while (index < track.turns.size() &&
               time >= track.turns[index].time + track.turns[index].duration / 2) {
            flight = SmoothFlight(track, ++index);
        }
        const RowIndex row = nextRows[frame]++;
        recording.rowBalls[row] = track.ball;
        recording.positions[row] = track.positionAt(time);
        if (const Turn* turn = index < track.turns.size() ? &track.turns[index] : nullptr;
            turn != nullptr && time > turn->time - turn->duration / 2) {
            const double share = shareOfImpulse((time - turn->time) / turn->duration + 0.5);
            const double half = turn->duration / 2;
            const Vec2 before = flight.around(time).velocityAt(turn->time - half);
            const Vec2 after = SmoothFlight(track, index + 1).around(time).velocityAt(turn->time + half);
            recording.velocities[row] = before + share * (after - before);
            continue;
        }
        const FittedFlight path = flight.around(time);
        recording.velocities[row] = path.velocityAt(time);
        if (!std::ranges::binary_search(track.points, time, {}, &TrackPoint::time)) {
            recording.positions[row] = path.positionAt(time);
        }
    }
}

} // namespace

void writeTracks(const std::vector<LabTrack>& tracks, Recording& recording) {
    std::vector<RowIndex> starts(recording.frames() + 1);
    for (const LabTrack& track : tracks) {
        for (auto [frame, end] = framesOf(track, recording); frame < end; ++frame) {
            ++starts[frame + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    recording.frameStarts.assign(starts.begin(), starts.end());
    recording.rowBalls.resize(starts.back());
    recording.positions.resize(starts.back());
    recording.velocities.resize(starts.back());
    for (const LabTrack& track : tracks) {
        writeTrack(track, starts, recording);
    }
}

} // namespace carom::audit
