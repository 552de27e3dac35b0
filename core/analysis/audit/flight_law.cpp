#include "core/analysis/audit/flight_law.h"

#include "core/analysis/audit/statistics.h"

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

/// Least squares, with at most one of the two ways of slowing down.
LawTrial tryLaw(const AccelerationSamples& samples, bool hasGravity, double FreeFlight::*slowing) {
    FreeFlight unit;
    if (slowing != nullptr) {
        unit.*slowing = 1;
    }
    double weights = 0;
    double squares = 0;
    double products = 0;
    Vec2 causes;
    Vec2 effects;
    for (const AccelerationSample& sample : samples) {
        const double weight = 1 / squared(sample.noise);
        const Vec2 cause = unit.accelerationAt(sample.velocity);
        weights += weight;
        causes += weight * cause;
        effects += weight * sample.acceleration;
        squares += weight * squaredLength(cause);
        products += weight * dot(cause, sample.acceleration);
    }
    const double centring = hasGravity ? 1 / weights : 0;
    const double spread = squares - centring * squaredLength(causes);
    const double rate =
        spread > 1e-9 * squares ? std::max(0.0, (products - centring * dot(causes, effects)) / spread) : 0;
    // Sliding is the likelier in a video, where the two are hard to tell apart.
    LawTrial trial{.cost = (hasGravity ? 16.0 : 0.0) + (slowing == &FreeFlight::sliding ? 7 : 0) +
                           (slowing == &FreeFlight::drag ? 10 : 0)};
    trial.law.gravity = centring * (effects - rate * causes);
    trial.law.uncertainty = 1 / std::sqrt(weights);
    if (slowing != nullptr) {
        trial.law.*slowing = rate;
    }
    for (const AccelerationSample& sample : samples) {
        trial.chiSquared += squared(misfitOf(trial.law, sample) / sample.noise);
    }
    return trial;
}

FlightLaw simplestLaw(const AccelerationSamples& samples) {
    std::vector<LawTrial> trials;
    for (const bool hasGravity : {false, true}) {
        trials.push_back(tryLaw(samples, hasGravity, nullptr));
        trials.push_back(tryLaw(samples, hasGravity, &FreeFlight::drag));
        trials.push_back(tryLaw(samples, hasGravity, &FreeFlight::sliding));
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
