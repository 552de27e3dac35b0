#include "core/recording/audit/motion/motion.h"

#include "core/recording/audit/motion/stencils.h"
#include "core/recording/audit/near_pairs.h"
#include "core/recording/audit/statistics.h"

#include <utility>

namespace carom::audit {
namespace {

/// The standard deviation of rounding to whole units.
constexpr double roundingNoise = 0.29;

/// Logs are often made in single precision, whatever digits they show.
constexpr double singlePrecision = 1e-7;

/// Times such as 0.017, 0.033, 0.05 stand for even steps, of which some may have no frame.
void evenOutRoundedTimes(Recording& recording) {
    auto& times = recording.times;
    const double digit = recording.rounding.time;
    std::vector<double> steps;
    for (std::size_t k = 1; k < std::min<std::size_t>(times.size(), 1000); ++k) {
        steps.push_back(times[k] - times[k - 1]);
    }
    const double usual = median(steps);
    if (digit > 0.7 * usual) {
        return;
    }
    const auto ticksOf = [&](double step) {
        return std::abs(step - usual) < 1.01 * digit ? 1 : std::max(1.0, std::round(step / usual));
    };
    std::vector<double> ticks(times.size()); // From the first frame to each.
    for (std::size_t k = 1; k < times.size(); ++k) {
        ticks[k] = ticks[k - 1] + ticksOf(times[k] - times[k - 1]);
    }
    const double tick = times.back() / ticks.back();
    for (std::size_t k = 1; k < times.size(); ++k) {
        if (std::abs(times[k] - ticks[k] * tick) > 1.01 * digit) {
            return;
        }
    }
    for (std::size_t k = 1; k + 1 < times.size(); ++k) {
        times[k] = std::abs(times[k] - ticks[k] * tick) > 1e-9 * tick ? ticks[k] * tick : times[k];
    }
}

/// A loop may step evenly but log the wall clock, or count its velocities in another unit of time. True if
/// the recording had to be changed.
bool fitClockToVelocities(Recording& recording, const Stencils& stencils, Motion& motion) {
    std::vector<double> flown;
    std::vector<double> ratios;
    for (const Stencil& stencil : stencils.all) {
        const Vec2 velocity = (stencil.velocities[0] + stencil.velocities[1]) / 2;
        if (length(stencil.velocities[1] - stencil.velocities[0]) < 0.05 * length(velocity)) {
            flown.push_back(dot(stencil.travel(0), velocity) / squaredLength(velocity));
            ratios.push_back(flown.back() / stencil.step(0));
        }
    }
    double ratio = median(ratios);
    if (ratios.size() < 5 || !(ratio > 1e-9 && ratio < 1e9) || spreadOf(ratios) > 0.3 * ratio) {
        return false;
    }
    const bool jitters = spreadOf(ratios) / ratio > 1e-3 + 3 * spreadOf(flown) / median(flown);
    if (jitters) {
        const double step = recording.frameStep();
        for (std::size_t k = 0; k < recording.frames(); ++k) {
            recording.times[k] = static_cast<double>(k) * step;
        }
        ratio = median(flown) / step;
        motion.remarks.push_back(translatable(
            "Catalog", "The balls move in even steps although the times do not, so the frames were "
                       "taken to be evenly spaced."));
    }
    const bool isOtherUnit = std::abs(ratio - 1) > 0.1;
    if (isOtherUnit) {
        motion.remarks.push_back(translatable(
            "Catalog", "The velocities are in another unit of time than the frames, so they were "
                       "scaled to fit the positions."));
    }
    if (isOtherUnit || jitters) {
        for (Vec2& velocity : recording.velocities) {
            velocity = ratio * velocity;
        }
        recording.rounding.velocity *= ratio;
    }
    return isOtherUnit || jitters;
}

struct TrackFacts {
    std::vector<bool> isFixed;
    bool hasGaps = false;
};

/// A ball that starts between two others may keep still only because it passes each blow on.
void freeMiddlesOfRows(const Recording& recording, std::vector<bool>& isFixed) {
    std::vector<Disk> disks;
    disks.reserve(recording.frameStarts[1]);
    for (RowIndex row = 0; row < recording.frameStarts[1]; ++row) {
        disks.push_back({recording.positions[row], 1.01 * recording.balls[recording.rowBalls[row]].radius});
    }
    std::vector<IndexPair> pairs;
    findNearPairs(disks, pairs);
    std::vector<int> neighbours(disks.size());
    for (const auto& [first, second] : pairs) {
        for (const RowIndex row : {first, second}) {
            if (++neighbours[row] == 2) {
                isFixed[recording.rowBalls[row]] = false;
            }
        }
    }
}

TrackFacts factsOfTracks(const Recording& recording) {
    TrackFacts facts{std::vector<bool>(recording.balls.size(), true)};
    std::vector<RowIndex> last(recording.balls.size(), noRow);
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        const RowIndex end = recording.frameStarts[frame + 1];
        const RowIndex earlier = recording.frameStarts[std::max<std::size_t>(frame, 1) - 1];
        for (RowIndex row = recording.frameStarts[frame]; row < end; ++row) {
            const BallIndex ball = recording.rowBalls[row];
            if (const RowIndex before = std::exchange(last[ball], row); before != noRow) {
                facts.hasGaps = facts.hasGaps || before < earlier;
                if (facts.isFixed[ball] && recording.positions[before] != recording.positions[row]) {
                    facts.isFixed[ball] = false;
                }
            }
        }
    }
    freeMiddlesOfRows(recording, facts.isFixed);
    return facts;
}

/// Sets the law and the noise from the logged velocities. False if those only echo noisy positions.
bool trustVelocities(const Recording& recording, const Stencils& stencils, double radius, Motion& motion) {
    const double step = recording.frameStep();
    const double mismatch = medianOf(stencils.all, [](const Stencil& g) {
        return nearestDistance(g.step(0) * g.velocities[0] - g.travel(0),
                               g.step(0) * g.velocities[1] - g.travel(0));
    });
    // Round figures that fit each other exactly have not been rounded.
    const double digit = std::min(recording.rounding.velocity, 5 * mismatch / step);
    const double least =
        std::max({roundingNoise * digit, 10 * singlePrecision * motion.usualTravel / step, 1e-30});
    std::vector<AccelerationSample> samples;
    samples.reserve(stencils.all.size());
    for (const Stencil& g : stencils.all) {
        samples.push_back(
            {g.velocities[0], (g.velocities[1] - g.velocities[0]) / g.step(0), 1.5 * least / g.step(0)});
    }
    motion.law = fitFlightLaw(samples);
    motion.velocityNoise = std::max(least, motion.law.scatter * step);
    const bool disagree = mismatch > 2 * (recording.rounding.position + digit * step) + 1e-3 * radius;
    const bool echo = motion.law.scatter * squared(step) > 0.3 * motion.positionNoise + 2 * digit * step;
    if (stencils.areFree && motion.positionNoise > 1e-3 * radius && (disagree || echo)) {
        return false;
    }
    motion.positionNoise = std::min(motion.positionNoise, std::max(2 * mismatch, 1e-6 * radius));
    return true;
}

FlightLaw lawOfPositions(const Stencils& stencils, double noise) {
    std::vector<AccelerationSample> samples;
    samples.reserve(stencils.all.size());
    for (const Stencil& g : stencils.all) {
        const Vec2 first = g.travel(0) / g.step(0);
        const double span = (g.step(0) + g.step(1)) / 2;
        const Vec2 second = g.travel(1) / g.step(1);
        samples.push_back({(first + second) / 2, (second - first) / span, 2.5 * noise / squared(span)});
    }
    return fitFlightLaw(samples);
}

double noiseOfPositions(const Recording& recording, const Stencils& stencils, double radius) {
    // By where most balls are: one that has escaped may be anywhere.
    const double least =
        3 * singlePrecision *
        (radius + medianOf(stencils.all, [](const Stencil& g) { return length(g.positions[0]); }));
    const auto rough =
        std::ranges::count_if(stencils.all, [least](const Stencil& g) { return g.roughness() > least; });
    const bool isRounded = 5 * static_cast<std::size_t>(rough) > stencils.all.size();
    return std::max({least, isRounded ? roundingNoise * recording.rounding.position : 0,
                     medianOf(stencils.all, std::mem_fn(&Stencil::roughness)) / medianOfUnitNoise});
}

} // namespace

Motion estimateMotion(Recording& recording, const std::function<void(double)>& progress) {
    Motion motion;
    evenOutRoundedTimes(recording);
    TrackFacts facts = factsOfTracks(recording);
    motion.isFixed = std::move(facts.isFixed);
    motion.bounds =
        recording.box ? Bounds{{}, {recording.box->width, recording.box->height}} : regionOf(recording);
    Stencils stencils = takeStencils(recording, motion.bounds);
    if (!recording.velocities.empty() && fitClockToVelocities(recording, stencils, motion)) {
        stencils = takeStencils(recording, motion.bounds);
    }
    const double radius = medianOf(recording.balls, std::mem_fn(&RecordedBall::radius));
    motion.positionNoise = noiseOfPositions(recording, stencils, radius);
    motion.usualTravel = medianOf(stencils.all, [](const Stencil& g) { return length(g.travel(0)); });
    if (!recording.velocities.empty()) {
        if (trustVelocities(recording, stencils, radius, motion)) {
            return motion;
        }
        motion.remarks.push_back(translatable(
            "Catalog",
            "The positions are noisy, so the velocities were fitted to them and not taken from the file."));
    }
    motion.isMeasured = motion.positionNoise > std::max(0.6 * recording.rounding.position, 1e-3 * radius);
    if (!motion.isMeasured && !facts.hasGaps && motion.positionNoise < 0.012 * motion.usualTravel) {
        motion.law = lawOfPositions(stencils, motion.positionNoise);
        takeDifferences(recording, motion);
    } else {
        motion.positionNoise = std::max(motion.positionNoise, 1e-3 * radius);
        fitFlights(recording, motion, progress);
    }
    return motion;
}

} // namespace carom::audit
