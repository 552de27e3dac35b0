#include "core/recording/audit/motion/motion.h"

#include "core/base/phrase.h"
#include "core/recording/audit/motion/stencils.h"
#include "core/recording/audit/near_pairs.h"
#include "core/recording/audit/statistics.h"

#include <map>
#include <numbers>
#include <set>
#include <utility>

namespace carom::audit {
namespace {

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

void spaceFramesEvenly(Recording& recording, Motion& motion) {
    const double step = recording.frameStep();
    for (std::size_t k = 0; k < recording.frames(); ++k) {
        recording.times[k] = static_cast<double>(k) * step;
    }
    motion.remarks.push_back(translatable("Catalog",
                                          "The balls move in even steps although the times do not, "
                                          "so the frames were taken to be evenly spaced."));
}

/// The times may say when a frame was logged, and not when it was taken. True if they had to be changed.
bool fitClockToPositions(Recording& recording, const Stencils& stencils, Motion& motion) {
    const double ifEven = medianOf(stencils.all, [](Stencil stencil) {
        stencil.times = {0, 1, 2, 3};
        return stencil.roughness();
    });
    const double asGiven = medianOf(stencils.all, std::mem_fn(&Stencil::roughness));
    const double travel = medianOf(stencils.all, [](const Stencil& g) { return length(g.travel(0)); });
    const bool jitters = stencils.all.size() >= 20 && asGiven > 4 * ifEven + 1e-3 * travel;
    if (jitters) {
        spaceFramesEvenly(recording, motion);
    }
    return jitters;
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
        spaceFramesEvenly(recording, motion);
        ratio = median(flown) / recording.frameStep();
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
    Vec2 longestStep; ///< Along each axis, from one frame to the next, that ends at a side.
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

bool isAtSide(double place, double low, double high) {
    return std::abs(place - (low + high) / 2) > 0.3 * (high - low);
}

TrackFacts factsOfTracks(const Recording& recording, const Bounds& bounds) {
    TrackFacts facts{std::vector<bool>(recording.balls.size(), true)};
    std::vector<RowIndex> last(recording.balls.size(), noRow);
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        const RowIndex end = recording.frameStarts[frame + 1];
        const RowIndex earlier = recording.frameStarts[std::max<std::size_t>(frame, 1) - 1];
        for (RowIndex row = recording.frameStarts[frame]; row < end; ++row) {
            const BallIndex ball = recording.rowBalls[row];
            if (const RowIndex before = std::exchange(last[ball], row); before != noRow) {
                facts.hasGaps = facts.hasGaps || before < earlier;
                const Vec2 step = recording.positions[row] - recording.positions[before];
                if (facts.isFixed[ball] && step != Vec2{}) {
                    facts.isFixed[ball] = false;
                }
                // A ball that has escaped and is put back into the box has not wrapped around.
                const Vec2 last = recording.positions[row];
                if (before >= earlier && std::abs(step.x) > facts.longestStep.x &&
                    isAtSide(last.x, bounds.low.x, bounds.high.x)) {
                    facts.longestStep.x = std::abs(step.x);
                }
                if (before >= earlier && std::abs(step.y) > facts.longestStep.y &&
                    isAtSide(last.y, bounds.low.y, bounds.high.y)) {
                    facts.longestStep.y = std::abs(step.y);
                }
            }
        }
    }
    freeMiddlesOfRows(recording, facts.isFixed);
    return facts;
}

/// Balls that lie on a barrier may outnumber those in flight. But if most balls at some time share one
/// acceleration, which is stronger than that of the rest, that is gravity. There is a sample for each
/// stencil.
FlightLaw lawOfFreeBalls(const std::vector<AccelerationSample>& samples, const Stencils& stencils) {
    const FlightLaw law = fitFlightLaw(samples);
    std::map<std::pair<long, long>, std::vector<std::size_t>> groups; // By size and direction, to 5%.
    std::set<BallIndex> balls;
    for (std::size_t k = 0; k < samples.size(); ++k) {
        const auto& [velocity, acceleration, noise] = samples[k];
        balls.insert(stencils.all[k].ball);
        if (const double size = length(acceleration);
            size > 1.2 * length(law.accelerationAt(velocity)) + 20 * noise && size < 1e100) {
            groups[{std::lround(20 * std::log(size)),
                    std::lround(60 / std::numbers::pi * std::atan2(acceleration.y, acceleration.x))}]
                .push_back(k);
        }
    }
    std::vector<AccelerationSample> falling;
    for (const auto& [key, members] : groups) {
        std::set<BallIndex> fallers;
        for (const std::size_t k : members) {
            fallers.insert(stencils.all[k].ball);
        }
        if (members.size() > std::max({falling.size(), std::size_t{15}, 6 * fallers.size()}) &&
            4 * fallers.size() > 3 * balls.size()) {
            falling.clear();
            std::ranges::transform(members, std::back_inserter(falling),
                                   [&samples](std::size_t k) { return samples[k]; });
        }
    }
    return falling.empty() ? law : fitFlightLaw(falling);
}

/// Sets the law and the noise from the logged velocities. False if those only echo noisy positions.
bool trustVelocities(const Recording& recording, const Stencils& stencils, double radius, double leastNoise,
                     Motion& motion) {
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
    motion.law = lawOfFreeBalls(samples, stencils);
    motion.velocityNoise = std::max(least, motion.law.scatter * step);
    const bool disagree = mismatch > 2 * (recording.rounding.position + digit * step) + leastNoise;
    const bool echo = motion.law.scatter * squared(step) > 0.3 * motion.positionNoise + 2 * digit * step;
    if (stencils.areFree && motion.positionNoise > leastNoise && (disagree || echo)) {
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
    return lawOfFreeBalls(samples, stencils);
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

Motion estimateMotion(Recording& recording, bool hasRadii, const std::function<void(double)>& progress) {
    Motion motion;
    evenOutRoundedTimes(recording);
    motion.bounds =
        recording.box ? Bounds{{}, {recording.box->width, recording.box->height}} : regionOf(recording);
    TrackFacts facts = factsOfTracks(recording, motion.bounds);
    motion.isFixed = std::move(facts.isFixed);
    Stencils stencils = takeStencils(recording, motion.bounds);
    if (recording.velocities.empty() ? fitClockToPositions(recording, stencils, motion)
                                     : fitClockToVelocities(recording, stencils, motion)) {
        stencils = takeStencils(recording, motion.bounds);
    }
    const double radius = medianOf(recording.balls, std::mem_fn(&RecordedBall::radius));
    motion.positionNoise = noiseOfPositions(recording, stencils, radius);
    motion.usualTravel = medianOf(stencils.all, [](const Stencil& g) { return length(g.travel(0)); });
    const Vec2 size = motion.bounds.high - motion.bounds.low;
    motion.wrapsX = facts.longestStep.x > std::max(0.7 * size.x, 20 * motion.usualTravel);
    motion.wrapsY = facts.longestStep.y > std::max(0.7 * size.y, 20 * motion.usualTravel);
    // A motion-capture camera is good to a ten-thousandth of a cart's size, but films only a few.
    const bool mayBeLab = recording.balls.size() <= 4 && (stencils.areFree || recording.velocities.empty());
    const double farthest = length(motion.bounds.low) + length(motion.bounds.high);
    const double leastNoise =
        std::min(hasRadii || !mayBeLab ? 1e-3 * radius : never,
                 mayBeLab ? std::max(2e-4 * motion.usualTravel, 10 * singlePrecision * farthest) : never);
    const bool trustsVelocities =
        !recording.velocities.empty() && trustVelocities(recording, stencils, radius, leastNoise, motion);
    if (trustsVelocities && !hasRadii && recording.balls.size() > 2) {
        throw MissingRadius(
            phrase("Core", "this is a loop's log, and it gives no radius; give one in the unit of its "
                           "positions, as in --radius 20, or one for each ball, as in --radius 20,15"));
    }
    if (trustsVelocities && hasRadii) {
        return motion;
    }
    if (!recording.velocities.empty()) {
        motion.remarks.push_back(translatable(
            "Catalog", "The velocities were fitted to the positions, and not taken from the file."));
    }
    // One or two balls in whole pixels, with no box, were more likely filmed than logged.
    const double byRounding =
        recording.balls.size() <= 2 && !recording.box ? 0 : 0.6 * recording.rounding.position;
    motion.isMeasured =
        !hasRadii || recording.isOnLine || motion.positionNoise > std::max(byRounding, leastNoise);
    if (motion.isMeasured) {
        return motion;
    }
    if (!facts.hasGaps && motion.positionNoise < 0.012 * motion.usualTravel) {
        motion.law = lawOfPositions(stencils, motion.positionNoise);
        takeDifferences(recording, motion);
    } else {
        motion.positionNoise = std::max(motion.positionNoise, 1e-3 * radius);
        fitFlights(recording, motion, progress);
    }
    return motion;
}

} // namespace carom::audit
