#include "core/recording/audit/motion/flight_law.h"

#include "core/recording/audit/least_squares.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

using AccelerationSamples = std::vector<AccelerationSample>;

double misfitOf(const FreeFlight& law, const AccelerationSample& sample) {
    return length(sample.acceleration - law.accelerationAt(sample.velocity));
}

struct LawTrial {
    FlightLaw law;
    double cost = 0; ///< What its parameters must save in chi squared.
    double chiSquared = 0;
};

/// Least squares. A way of slowing down that would speed a ball up is left out.
LawTrial tryLaw(const AccelerationSamples& samples, bool hasGravity, bool hasDrag, bool hasSliding) {
    LeastSquares sums;
    double weights = 0;
    for (const AccelerationSample& sample : samples) {
        const double weight = 1 / squared(sample.noise);
        const double pull = hasGravity ? 1 : 0;
        const Vec2 drag = FreeFlight{.drag = hasDrag ? 1.0 : 0.0}.accelerationAt(sample.velocity);
        const Vec2 sliding = FreeFlight{.sliding = hasSliding ? 1.0 : 0.0}.accelerationAt(sample.velocity);
        sums.add({pull, 0, drag.x, sliding.x}, sample.acceleration.x, weight);
        sums.add({0, pull, drag.y, sliding.y}, sample.acceleration.y, weight);
        weights += weight;
    }
    const LeastSquares::Terms fitted = sums.solve().coefficients;
    if (fitted[2] < 0 || fitted[3] < 0) {
        return tryLaw(samples, hasGravity, fitted[2] > 0, fitted[3] > 0);
    }
    // Sliding is the likelier in a video, where the two are hard to tell apart.
    LawTrial trial{{{{fitted[0], fitted[1]}, fitted[2], fitted[3]}, 1 / std::sqrt(weights)},
                   (hasGravity ? 16.0 : 0.0) + (hasSliding ? 7 : 0) + (hasDrag ? 10 : 0)};
    for (const AccelerationSample& sample : samples) {
        trial.chiSquared += squared(misfitOf(trial.law, sample) / sample.noise);
    }
    return trial;
}

FlightLaw simplestLaw(const AccelerationSamples& samples) {
    std::vector<LawTrial> trials;
    for (const bool hasGravity : {false, true}) {
        for (const bool hasDrag : {false, true}) {
            trials.push_back(tryLaw(samples, hasGravity, hasDrag, false));
            trials.push_back(tryLaw(samples, hasGravity, hasDrag, true));
        }
    }
    const double least = std::ranges::min(trials, {}, &LawTrial::chiSquared).chiSquared;
    const double variance = std::max(1.0, least / static_cast<double>(2 * samples.size()));
    FlightLaw law = std::ranges::min(trials, {}, [variance](const LawTrial& trial) {
                        return trial.chiSquared / variance + trial.cost;
                    }).law;
    law.uncertainty *= std::sqrt(variance);
    for (double* part : {&law.gravity.x, &law.gravity.y}) {
        *part = std::abs(*part) < 2 * law.uncertainty ? 0 : *part;
    }
    return law;
}

} // namespace

FlightLaw fitFlightLaw(const AccelerationSamples& samples) {
    FlightLaw law;
    if (samples.empty()) {
        return law;
    }
    law.gravity = {medianOf(samples, [](const AccelerationSample& s) { return s.acceleration.x; }),
                   medianOf(samples, [](const AccelerationSample& s) { return s.acceleration.y; })};
    AccelerationSamples kept;
    for (int round = 0; round < 3; ++round) {
        const auto misfit = [&law](const AccelerationSample& s) { return misfitOf(law, s) / s.noise; };
        const double most = 5 * std::max(1.0, medianOf(samples, misfit));
        kept.clear();
        std::ranges::copy_if(samples, std::back_inserter(kept),
                             [&](const AccelerationSample& s) { return !(misfit(s) > most); });
        law = simplestLaw(kept);
    }
    law.scatter = medianOf(samples, [&law](const AccelerationSample& s) { return misfitOf(law, s); }) /
                  medianOfUnitNoise;
    return law;
}

} // namespace carom::audit
