#include "core/recording/audit/motion/motion.h"
#include "core/recording/audit/motion/track.h"
#include "core/recording/audit/near_pairs.h"
#include "core/recording/audit/statistics.h"

#include <numeric>

namespace carom::audit {
namespace {

constexpr std::size_t longestFilledGap = 15; ///< Frames.
constexpr std::size_t fewestSurePoints = 5;

/// One ball's points, with no long gap.
struct Track {
    BallIndex ball = 0;
    std::size_t firstFrame = 0;
    std::size_t lastFrame = 0;
    std::vector<TrackPoint> points;
    std::vector<std::size_t> cuts;
    std::vector<double> turnTimes; ///< Between each two flights.

    std::size_t flights() const { return cuts.size() - 1; }
    TrackPoints flight(std::size_t k) const {
        return TrackPoints(points).subspan(cuts[k], cuts[k + 1] - cuts[k]);
    }
};

std::vector<Track> tracksOf(const Recording& recording) {
    std::vector<Track> tracks;
    std::vector<RowIndex> current(recording.balls.size(), noRow);
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1]; ++row) {
            RowIndex& index = current[recording.rowBalls[row]];
            if (index == noRow || frame > tracks[index].lastFrame + longestFilledGap + 1) {
                index = static_cast<RowIndex>(tracks.size());
                tracks.push_back({.ball = recording.rowBalls[row], .firstFrame = frame});
            }
            tracks[index].lastFrame = frame;
            tracks[index].points.push_back({recording.times[frame], recording.positions[row]});
        }
    }
    return tracks;
}

/// A halt has no corner, so `cutIntoFlights` puts it late, which bends the flight before it.
void cutAtHalts(Track& track, double noise) {
    for (std::size_t k = 0; k < track.flights(); ++k) {
        const FittedFlight next = fitParabola(track.flight(std::min(k + 1, track.flights() - 1)), noise);
        const bool restsNext = k + 1 < track.flights() && length(next.velocity) < 6 * next.velocityNoise;
        const double misfit =
            fitParabola(track.flight(k), noise).squaredMisfit + (restsNext ? next.squaredMisfit : 0);
        const std::size_t first = track.cuts[k];
        const std::size_t end = track.cuts[k + (restsNext ? 2 : 1)];
        if (const std::size_t halt =
                findHalt(TrackPoints(track.points).subspan(first, end - first), noise, misfit);
            halt > 0) {
            const auto cut = track.cuts.begin() + static_cast<std::ptrdiff_t>(++k);
            *(restsNext ? cut : track.cuts.insert(cut, 0)) = first + halt;
        }
    }
}

/// Takes the law from the flights that are long enough.
void learnFromFlights(const std::vector<Track>& tracks, const Recording& recording, Motion& motion) {
    constexpr std::size_t mostSamples = 20'000;
    std::vector<AccelerationSample> samples;
    std::vector<AccelerationSample> aloft; // Not along an edge, which may be a floor.
    for (const Track& track : tracks) {
        for (std::size_t k = 0; k < track.flights() && samples.size() < mostSamples; ++k) {
            const TrackPoints points = track.flight(k);
            const FittedFlight path = fitParabola(points, motion.positionNoise);
            if (points.size() >= fewestSurePoints && path.accelerationNoise > 0 &&
                length(path.velocity) > certain * path.velocityNoise) {
                samples.push_back({path.velocity, path.acceleration, path.accelerationNoise});
                const Vec2 low = path.position - motion.bounds.low;
                const Vec2 high = motion.bounds.high - path.position;
                if (std::min({low.x, low.y, high.x, high.y}) > 2 * recording.balls[track.ball].radius) {
                    aloft.push_back(samples.back());
                }
            }
        }
    }
    motion.law = fitFlightLaw(aloft.size() >= 20 ? aloft : samples);
}

/// Where two flights of a track meet.
struct Corner {
    double* time = nullptr; ///< In the track.
    double earliest = 0;
    double latest = 0;
    double weight = 0; ///< How sharply it fixes its time.
    Disk disk;
    bool isMatched = false;
};

void findCorners(Track& track, const Recording& recording, const Motion& motion, std::vector<Corner>& turns) {
    track.turnTimes.resize(track.flights() - 1);
    FittedFlight before = fitFlight(track.flight(0), motion.positionNoise, motion.law);
    for (std::size_t k = 1; k < track.flights(); ++k) {
        const FittedFlight after = fitFlight(track.flight(k), motion.positionNoise, motion.law);
        // The time may pass two points on either side, but leaves each flight most of its own.
        const std::size_t first = track.cuts[k];
        const std::size_t back = std::min<std::size_t>(2, (track.flight(k - 1).size() - 1) / 3);
        const std::size_t ahead = std::min<std::size_t>(2, (track.flight(k).size() - 1) / 3);
        const double earliest = std::nextafter(track.points[first - 1 - back].time, never);
        const double latest = track.points[first + ahead].time;
        const double time = std::lerp(earliest, latest,
                                      nearestShare(after.positionAt(earliest) - before.positionAt(earliest),
                                                   after.positionAt(latest) - before.positionAt(latest)));
        const Vec2 kick = after.velocityAt(time) - before.velocityAt(time);
        const double reach = 1.3 * recording.balls[track.ball].radius +
                             length(before.velocityAt(time)) * recording.frameStep();
        const bool jumps =
            length(after.positionAt(time) - before.positionAt(time)) > reach + certain * motion.positionNoise;
        track.turnTimes[k - 1] = jumps ? track.points[first].time : time;
        if (!jumps) {
            turns.push_back({&track.turnTimes[k - 1],
                             earliest,
                             latest,
                             squaredLength(kick) + 1e-300,
                             {before.positionAt(time), reach}});
        }
        before = after;
    }
}

/// Gives the two turns of one collision the same time, so that they fall between the same frames.
void matchCorners(std::vector<Corner>& turns, double step) {
    std::ranges::sort(turns, {}, [](const Corner& turn) { return *turn.time; });
    std::vector<Disk> disks;
    std::vector<IndexPair> pairs;
    for (std::size_t first = 0, next = 0; first < turns.size(); first = next) {
        const double start = *turns[first].time;
        disks.clear();
        for (std::size_t k = first; k < turns.size() && *turns[k].time <= start + 6 * step; ++k) {
            disks.push_back(turns[k].disk);
            next = *turns[k].time <= start + 3 * step ? k + 1 : next;
        }
        next = std::max(next, first + 1);
        findNearPairs(disks, pairs);
        std::ranges::sort(pairs, {}, [&](IndexPair pair) {
            return std::abs(*turns[first + pair.first].time - *turns[first + pair.second].time);
        });
        for (const auto& [i, j] : pairs) {
            Corner& a = turns[first + i];
            Corner& b = turns[first + j];
            const double earliest = std::max(a.earliest, b.earliest);
            const double latest = std::min(a.latest, b.latest);
            const bool isOneTrack = a.time + 1 == b.time || b.time + 1 == a.time;
            if (!a.isMatched && !b.isMatched && !isOneTrack && earliest <= latest) {
                *a.time = *b.time = std::clamp(std::lerp(*a.time, *b.time, b.weight / (a.weight + b.weight)),
                                               earliest, latest);
                a.isMatched = b.isMatched = true;
            }
        }
    }
}

/// Gives the recording a row for each frame of each track, and returns each frame's first new row.
std::vector<RowIndex> makeRoomForTracks(const std::vector<Track>& tracks, Recording& recording,
                                        Motion& motion) {
    std::vector<RowIndex> starts(recording.frames() + 1);
    for (const Track& track : tracks) {
        for (std::size_t frame = track.firstFrame; frame <= track.lastFrame; ++frame) {
            ++starts[frame + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const std::size_t rows = starts.back();
    recording.frameStarts.assign(starts.begin(), starts.end());
    recording.rowBalls.resize(rows);
    recording.positions.resize(rows);
    recording.velocities.resize(rows);
    motion.isUnsure.resize(rows);
    motion.fitted.resize(rows);
    motion.startsFlight.resize(rows);
    return starts;
}

void writeTrack(Track& track, std::vector<RowIndex>& nextRows, Recording& recording, Motion& motion) {
    for (std::size_t k = 1; k < track.flights(); ++k) {
        const auto first =
            std::ranges::lower_bound(track.points, track.turnTimes[k - 1], {}, &TrackPoint::time);
        track.cuts[k] = static_cast<std::size_t>(first - track.points.begin());
    }
    std::size_t frame = track.firstFrame;
    auto point = track.points.begin();
    for (std::size_t k = 0; k < track.flights(); ++k) {
        const FittedFlight path = fitFlight(track.flight(k), motion.positionNoise, motion.law);
        const double end = k + 1 < track.flights() ? track.turnTimes[k] : never;
        // A ball that seems at rest may have slid to a halt within the noise.
        const bool isStill = k > 0 && length(path.velocity) < certain * path.velocityNoise;
        const double unseen = isStill ? 2 * std::sqrt(motion.law.sliding * motion.positionNoise) : 0;
        for (const std::size_t first = frame; frame <= track.lastFrame && recording.times[frame] < end;
             ++frame) {
            const double time = recording.times[frame];
            const RowIndex row = nextRows[frame]++;
            const bool wasSeen = point->time == time;
            motion.fitted[row] = {
                path.positionAt(time), static_cast<float>(path.positionNoiseAt(time)),
                static_cast<float>(length({path.velocityNoiseAt(time), frame == first ? unseen : 0}))};
            motion.isUnsure[row] = track.flight(k).size() < fewestSurePoints;
            motion.startsFlight[row] = frame == first;
            recording.rowBalls[row] = track.ball;
            recording.positions[row] = wasSeen ? (point++)->position : path.positionAt(time);
            recording.velocities[row] = path.velocityAt(time);
        }
    }
}

} // namespace

void fitFlights(Recording& recording, Motion& motion, const std::function<void(double)>& progress) {
    std::vector<Track> tracks = tracksOf(recording);
    const auto work = static_cast<double>(2 * recording.positions.size());
    double done = 0;
    motion.law = {};
    for (int round = 0; round < 2; ++round) {
        for (Track& track : tracks) {
            progress(done / work);
            track.cuts = cutIntoFlights(track.points, motion.positionNoise, motion.law.gravity);
            cutAtHalts(track, motion.positionNoise);
            done += static_cast<double>(track.points.size());
        }
        learnFromFlights(tracks, recording, motion);
    }
    std::vector<Corner> turns;
    for (Track& track : tracks) {
        findCorners(track, recording, motion, turns);
    }
    matchCorners(turns, recording.frameStep());
    std::vector<RowIndex> nextRows = makeRoomForTracks(tracks, recording, motion);
    for (Track& track : tracks) {
        writeTrack(track, nextRows, recording, motion);
    }
}

} // namespace carom::audit
