#include "core/recording/audit/motion/flight_law.h"

#include "core/recording/audit/statistics.h"

#include <array>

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
    // Of drag, of sliding, and the acceleration that they are to explain.
    std::array<Vec2, 3> sums{};
    std::array<std::array<double, 3>, 2> products{};
    double weights = 0;
    for (const AccelerationSample& sample : samples) {
        const double weight = 1 / squared(sample.noise);
        const std::array terms{-sample.velocity, FreeFlight{.sliding = 1}.accelerationAt(sample.velocity),
                               sample.acceleration};
        weights += weight;
        for (std::size_t k = 0; k < terms.size(); ++k) {
            sums[k] += weight * terms[k];
            products[0][k] += weight * dot(terms[0], terms[k]);
            products[1][k] += weight * dot(terms[1], terms[k]);
        }
    }
    const double centring = hasGravity ? 1 / weights : 0;
    const auto shared = [&](std::size_t i, std::size_t k) {
        return products[i][k] - centring * dot(sums[i], sums[k]);
    };
    const auto rateOf = [&](std::size_t i, bool withOther) {
        const std::size_t other = 1 - i;
        const double overlap = withOther ? shared(i, other) / shared(other, other) : 0;
        const double spread = shared(i, i) - overlap * shared(other, i);
        return spread > 1e-9 * products[i][i]
                   ? std::max(0.0, (shared(i, 2) - overlap * shared(other, 2)) / spread)
                   : 0;
    };
    // Sliding is the likelier in a video, where the two are hard to tell apart.
    LawTrial trial{.cost = (hasGravity ? 16.0 : 0.0) + (hasSliding ? 7 : 0) + (hasDrag ? 10 : 0)};
    trial.law.drag = hasDrag ? rateOf(0, hasSliding) : 0;
    trial.law.sliding = hasSliding ? rateOf(1, hasDrag) : 0;
    trial.law.gravity = centring * (sums[2] - trial.law.drag * sums[0] - trial.law.sliding * sums[1]);
    trial.law.uncertainty = 1 / std::sqrt(weights);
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
