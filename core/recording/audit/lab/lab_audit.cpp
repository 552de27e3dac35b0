#include "core/recording/audit/lab/lab_audit.h"

#include "core/base/translatable.h"
#include "core/recording/audit/lab/figures.h"
#include "core/recording/audit/lab/friction.h"
#include "core/recording/audit/lab/smoothing.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

using Collisions = std::vector<MeasuredCollision>;

/// Balls that collide touch; any other is a dot.
void giveRadii(const Collisions& hits, Recording& recording) {
    const Bounds bounds = regionOf(recording);
    const double dot = std::max(0.02 * length(bounds.high - bounds.low), 1e-9);
    for (RecordedBall& ball : recording.balls) {
        ball.radius = dot;
    }
    for (const MeasuredCollision& hit : hits) {
        if (hit.isPair() && shareOrigin(hit.a.ball, hit.b.ball, recording)) {
            recording.balls[hit.a.ball].radius = recording.balls[hit.b.ball].radius =
                std::max(length(hit.b.position - hit.a.position) / 2, 1e-9);
        }
    }
}

void shiftBall(BallIndex ball, Vec2 shift, Collisions& hits, std::vector<LabTrack>& tracks) {
    for (LabTrack& track : tracks) {
        for (TrackPoint& point : track.points) {
            point.position += track.ball == ball ? shift : Vec2{};
        }
    }
    for (MeasuredCollision& hit : hits) {
        hit.a.position += hit.a.ball == ball ? shift : Vec2{};
        hit.b.position += hit.isPair() && hit.b.ball == ball ? shift : Vec2{};
    }
}

/// Moves a track with a zero of its own, so that its ball touches the other in their first collision.
void alignZeros(Collisions& hits, std::vector<LabTrack>& tracks, const Recording& recording, Audit& audit) {
    std::vector<bool> isPlaced(recording.balls.size());
    for (const MeasuredCollision& hit : hits) {
        if (!hit.isPair() || hit.problem != nullptr || shareOrigin(hit.a.ball, hit.b.ball, recording)) {
            continue;
        }
        const RecordedBall& a = recording.balls[hit.a.ball];
        const RecordedBall& b = recording.balls[hit.b.ball];
        const Vec2 offset = hit.b.position - hit.a.position;
        const bool movesA = isPlaced[hit.b.ball] || (a.hasOwnZero && !b.hasOwnZero);
        const BallIndex ball = movesA ? hit.a.ball : hit.b.ball;
        const bool isMisplaced =
            a.hasOwnZero || b.hasOwnZero || dot(offset, hit.normal) < (a.radius + b.radius) / 4;
        const bool moves = isMisplaced && !isPlaced[ball];
        isPlaced[hit.a.ball] = isPlaced[hit.b.ball] = true;
        if (!moves) {
            continue;
        }
        const Vec2 shift = (movesA ? -1 : 1) * ((a.radius + b.radius) * hit.normal - offset);
        shiftBall(ball, shift, hits, tracks);
        addRemark(audit,
                  translatable("Catalog", "The tracks have different zeros, so one was shifted to make "
                                          "the balls touch when they collide. No figure depends on it."));
    }
}

void leaveOutStrays(const std::vector<Impact>& impacts, std::vector<LabTrack>& tracks,
                    std::vector<LeftOutPoint>& leftOut) {
    for (const Impact& impact : impacts) {
        if (const auto& stray = impact.turn.stray) {
            leftOut.push_back(*stray);
            const LabTrack* track =
                impact.b && impact.b->track->ball == stray->ball ? impact.b->track : impact.a.track;
            std::erase_if(tracks[static_cast<std::size_t>(track - tracks.data())].points,
                          [&stray](const TrackPoint& point) { return point.time == stray->time; });
        }
    }
    std::ranges::sort(leftOut, {}, [](const LeftOutPoint& point) {
        return std::pair{point.time, point.ball};
    });
}

double approachOf(const MeasuredCollision& hit) {
    return dot(hit.a.before - hit.b.before, hit.normal);
}

bool losesMomentum(const MeasuredCollision& hit, const Recording& recording) {
    const auto [before, after] = momentumOfPair(hit, recording);
    return hit.isPair() && hit.problem == nullptr &&
           length(after.value - before.value) >
               4 * length({before.uncertainty, after.uncertainty}) + 0.1 * hit.impulse;
}

} // namespace

void auditLabTracks(Recording& recording, bool needsRadii, Audit& audit, Results& results,
                    const std::function<void(double)>& progress) {
    std::vector<LabTrack> tracks = labTracksOf(recording, audit.leftOut);
    for (std::size_t k = 0; k < tracks.size(); ++k) {
        progress(0.8 * static_cast<double>(k) / static_cast<double>(tracks.size()));
        LabTrack& track = tracks[k];
        findTurns(track);
        if (track.points.size() > 4 * track.turns.size() + 15) {
            track.noise = noiseOf(track, recording.rounding.position);
        }
    }
    audit.positionNoise = medianOf(tracks, [&recording](const LabTrack& track) {
        return length(track.noise) / std::sqrt(recording.isOnLine ? 1.0 : 2.0);
    });

    std::vector<Impact> impacts = matchTurns(tracks, recording);
    audit.unexplainedTurns =
        std::erase_if(impacts, [](const Impact& one) { return !one.b && !isBounce(one); });
    const FlightLaw law = lawOfFlights(impacts, tracks);
    audit.flight = {law.gravity, law.drag, law.sliding};
    audit.gravityUncertainty = law.uncertainty;
    std::ranges::for_each(impacts, allowForFriction);
    audit.massSource = findMasses(impacts, recording);
    Collisions hits;
    hits.reserve(impacts.size());
    for (const Impact& impact : impacts) {
        hits.push_back(measureImpact(impact, recording, law.gravity));
    }
    leaveOutStrays(impacts, tracks, audit.leftOut);
    progress(0.9);

    if (needsRadii) {
        giveRadii(hits, recording);
    }
    alignZeros(hits, tracks, recording, audit);
    writeTracks(tracks, recording);
    std::array<double, 2> fastest{}; // Of bounces, and of pairs.
    for (const MeasuredCollision& hit : hits) {
        double& speed = fastest[hit.isPair() ? 1 : 0];
        speed = std::max(speed, hit.problem == nullptr ? approachOf(hit) : 0);
    }
    for (MeasuredCollision& hit : hits) {
        const double radius = recording.balls[hit.a.ball].radius;
        hit.point = hit.a.position + (hit.isPair() ? radius / (radius + recording.balls[hit.b.ball].radius) *
                                                         (hit.b.position - hit.a.position)
                                                   : radius * hit.normal);
        // The last faint taps are listed, but would only blur the median.
        results.record(hit, approachOf(hit) > 0.25 * fastest[hit.isPair() ? 1 : 0]);
        if (audit.massSource == MassSource::Given && losesMomentum(hit, recording)) {
            addRemark(audit,
                      translatable("Catalog", "Momentum is not kept, by more than the noise explains. "
                                              "Check the masses, their order, and the tracks' scales."));
        }
    }
    if (hits.empty()) {
        addRemark(audit,
                  translatable("Catalog", "No collision was found: no velocity turns back suddenly, and "
                                          "no two change together."));
    }
}

} // namespace carom::audit
