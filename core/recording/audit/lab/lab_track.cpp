#include "core/recording/audit/lab/lab_track.h"

#include "core/recording/audit/motion/stencils.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

using Points = std::vector<TrackPoint>;

Vec2 velocityOfStep(const Points& points, std::size_t first) {
    return (points[first + 1].position - points[first].position) /
           (points[first + 1].time - points[first].time);
}

double usualStep(const Points& points) {
    std::vector<double> steps;
    for (std::size_t k = 1; k < points.size(); ++k) {
        steps.push_back(points[k].time - points[k - 1].time);
    }
    return median(steps);
}

/// From the third differences, which a parabola leaves at 0. A sensor repeats its reading of a ball at rest,
/// so those do not count.
double noiseOfAxis(double Vec2::*axis, const LabTrack& track, double rounding, double least) {
    const Points& points = track.points;
    constexpr double medianOfUnitSize = 0.6745;
    std::vector<double> sizes;
    for (std::size_t first = 0; first + 3 < points.size(); ++first) {
        Stencil stencil;
        for (std::size_t k = 0; k < 4; ++k) {
            stencil.times[k] = points[first + k].time;
            stencil.positions[k].x = points[first + k].position.*axis;
        }
        const auto turn = std::ranges::lower_bound(track.turns, stencil.times[0], {}, &Turn::end);
        if (std::ranges::count(stencil.positions, stencil.positions[0]) < 4 &&
            (turn == track.turns.end() || turn->start() > stencil.times[3])) {
            sizes.push_back(stencil.roughness());
        }
    }
    const auto rough = std::ranges::count_if(sizes, [least](double size) { return size > least; });
    const bool isRounded = 3 * rough > std::ssize(sizes);
    return std::max({least, isRounded ? roundingNoise * rounding : 0, median(sizes) / medianOfUnitSize});
}

double extentOf(const Points& points) {
    Bounds bounds{points.front().position, points.front().position};
    for (const TrackPoint& point : points) {
        bounds.include(point.position, 0);
    }
    return length(bounds.high - bounds.low);
}

/// The index of each point that the track jumps to, and then the number of points.
std::vector<std::size_t> jumpsIn(const Points& points, double noise) {
    constexpr std::size_t around = 4;
    std::vector<std::size_t> jumps;
    std::vector<double> speeds;
    for (std::size_t k = 0; k + 1 < points.size(); ++k) {
        const double travel = length(points[k + 1].position - points[k].position);
        if (travel < 20 * noise) {
            continue;
        }
        speeds.assign(2, 0);
        for (std::size_t j = k - std::min(k, around); j <= k + around && j + 1 < points.size(); ++j) {
            speeds.push_back(j == k ? 0 : length(velocityOfStep(points, j)));
        }
        std::ranges::sort(speeds, std::greater()); // The fastest may be the jump back.
        if (travel > 4 * speeds[1] * (points[k + 1].time - points[k].time) + 20 * noise) {
            jumps.push_back(k + 1);
        }
    }
    jumps.push_back(points.size());
    return jumps;
}

/// Marks the short runs between jumps, and runs at exactly (0, 0), which is how some cameras write a marker
/// that they have lost.
std::vector<bool> lostPoints(const Points& points, double noise) {
    constexpr std::size_t shortestRun = 6;
    std::vector<bool> isLost(points.size());
    const std::vector<std::size_t> jumps = jumpsIn(points, noise);
    std::size_t first = 0;
    for (const std::size_t end : jumps) {
        const TrackPoints run = TrackPoints(points).subspan(first, end - first);
        const bool isZero = std::ranges::count(run, Vec2{}, &TrackPoint::position) == std::ssize(run);
        for (; first < end; ++first) {
            isLost[first] = jumps.size() > 1 && (isZero || run.size() < shortestRun);
        }
    }
    return isLost;
}

/// How a track bends and scatters around one of its points. Medians, so that a turn there changes neither.
struct Neighbourhood {
    Vec2 acceleration;
    double noise = 0;
};

Vec2 accelerationAt(const Points& points, std::size_t k) {
    return 2 * (velocityOfStep(points, k) - velocityOfStep(points, k - 1)) /
           (points[k + 1].time - points[k - 1].time);
}

Neighbourhood neighbourhoodOf(const Points& points, std::size_t middle, double step, double noise) {
    constexpr std::size_t around = 10;
    std::vector<Vec2> all;
    for (std::size_t k = middle - std::min(middle - 1, around); k <= middle + around && k + 1 < points.size();
         ++k) {
        all.push_back(accelerationAt(points, k));
    }
    const Vec2 usual{medianOf(all, std::mem_fn(&Vec2::x)), medianOf(all, std::mem_fn(&Vec2::y))};
    const double scatter = medianOf(all, [usual](Vec2 one) { return length(one - usual); });
    return {usual, std::max(noise, scatter * squared(step) / 2.5)};
}

/// Whether `count` points from `first` on all lie far off a parabola that those around them follow well.
bool areStray(const Points& points, std::size_t first, std::size_t count, std::size_t before,
              std::size_t after, const Neighbourhood& near) {
    if (first < before || first + count + after > points.size()) {
        return false;
    }
    const TrackPoints all = TrackPoints(points).subspan(first - before, before + count + after);
    Points around(all.begin(), all.end());
    const auto suspect = around.begin() + static_cast<std::ptrdiff_t>(before);
    around.erase(suspect, suspect + static_cast<std::ptrdiff_t>(count));
    const FittedFlight path = fitParabola(around, near.noise);
    // The points of a turn are off the parabola too, but it then bends by more than that.
    const double bend =
        length(path.acceleration - near.acceleration) * squared(all.back().time - all.front().time) / 8;
    return path.squaredMisfit < squared(4 * near.noise) &&
           std::ranges::all_of(all.subspan(before, count), [&](const TrackPoint& point) {
               return length(point.position - path.positionAt(point.time)) >
                      (before == after ? 5.5 : 7) * near.noise + bend;
           });
}

/// Marks up to three points in a row that were marked in the wrong place. `fitContact` finds one that is
/// next to a turn.
std::vector<bool> strayPoints(const Points& points, double step, double noise) {
    struct Shape {
        std::size_t count, before, after;
    };
    constexpr auto shapes = std::to_array<Shape>({{1, 3, 3}, {1, 4, 1}, {1, 1, 4}, {2, 3, 3}, {3, 3, 3}});
    std::vector<bool> isStray(points.size());
    for (std::size_t k = 1; k + 2 < points.size(); ++k) {
        const Vec2 jolt = accelerationAt(points, k) - accelerationAt(points, k + 1);
        const Vec2 earlier = k > 1 ? accelerationAt(points, k) - accelerationAt(points, k - 1) : Vec2{};
        if (isStray[k] || std::max(length(jolt), length(earlier)) * squared(step) < 10 * noise) {
            continue;
        }
        const Neighbourhood near = neighbourhoodOf(points, k, step, noise);
        const auto* found = std::ranges::find_if(shapes, [&](const Shape& shape) {
            return areStray(points, k, shape.count, shape.before, shape.after, near);
        });
        if (found != shapes.end()) {
            std::fill_n(isStray.begin() + static_cast<std::ptrdiff_t>(k), found->count, true);
        }
    }
    return isStray;
}

void leaveOut(const std::vector<bool>& isMarked, LabTrack& track, std::vector<LeftOutPoint>& leftOut) {
    Points kept;
    for (std::size_t k = 0; k < isMarked.size(); ++k) {
        if (isMarked[k]) {
            leftOut.push_back({track.ball, track.points[k].time});
        } else {
            kept.push_back(track.points[k]);
        }
    }
    track.points = std::move(kept);
}

void addPieces(const LabTrack& whole, double noise, std::vector<LabTrack>& tracks) {
    constexpr double longestGap = 16; // Steps; or, at a high frame rate, a share of the track.
    const Points& points = whole.points;
    const double pause = whole.step * std::max(longestGap + 0.5, 0.05 * static_cast<double>(points.size()));
    const std::vector<std::size_t> jumps = jumpsIn(points, noise);
    for (std::size_t first = 0, end = 1; end <= points.size(); ++end) {
        if (std::ranges::binary_search(jumps, end) || points[end].time - points[end - 1].time > pause) {
            const TrackPoints piece = TrackPoints(points).subspan(first, end - first);
            tracks.push_back(
                {whole.ball, {piece.begin(), piece.end()}, whole.noise, whole.step, whole.wobble});
            first = end;
        }
    }
}

} // namespace

Vec2 noiseOf(const LabTrack& track, double rounding) {
    const double least = 1e-6 * extentOf(track.points) + 1e-9 * length(track.points.front().position) + 1e-30;
    return {noiseOfAxis(&Vec2::x, track, rounding, least), noiseOfAxis(&Vec2::y, track, rounding, least)};
}

TrackPoints LabTrack::between(double from, double to) const {
    const auto first = std::ranges::upper_bound(points, from, {}, &TrackPoint::time);
    return {first, std::ranges::lower_bound(first, points.end(), to, {}, &TrackPoint::time)};
}

Vec2 LabTrack::positionAt(double time) const {
    const auto next = std::ranges::upper_bound(points, time, {}, &TrackPoint::time);
    if (next == points.begin() || next == points.end()) {
        return (next == points.end() ? points.back() : points.front()).position;
    }
    const TrackPoint& last = next[-1];
    return last.position + (time - last.time) / (next->time - last.time) * (next->position - last.position);
}

std::vector<LabTrack> labTracksOf(const Recording& recording, std::vector<LeftOutPoint>& leftOut) {
    std::vector<Points> byBall(recording.balls.size());
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1]; ++row) {
            byBall[recording.rowBalls[row]].push_back({recording.times[frame], recording.positions[row]});
        }
    }
    std::vector<LabTrack> tracks;
    for (BallIndex ball = 0; ball < byBall.size(); ++ball) {
        LabTrack whole{ball, std::move(byBall[ball])};
        whole.noise = noiseOf(whole, recording.rounding.position);
        whole.step = whole.points.size() > 1 ? usualStep(whole.points) : recording.frameStep();
        const double noise = std::max(whole.noise.x, whole.noise.y);
        if (const std::vector<bool> isLost = lostPoints(whole.points, noise);
            std::ranges::count(isLost, false) > 0) {
            leaveOut(isLost, whole, leftOut);
        }
        whole.wobble = 5e-4 * extentOf(whole.points);
        const double blur = std::max(noise, whole.wobble);
        leaveOut(strayPoints(whole.points, whole.step, std::max(noise, whole.wobble / 2)), whole, leftOut);
        addPieces(whole, blur, tracks);
    }
    return tracks;
}

} // namespace carom::audit
