#include "core/physics/speed_distribution.h"

#include <algorithm>

namespace carom {

namespace {

Scene unpinnedBallsOf(const Scene& scene, const Frame& frame) {
    Scene free;
    free.massLaw = scene.massLaw;
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        if (const Ball ball = ballIn(scene, frame, i); !ball.pinned) {
            free.balls.push_back(ball);
        }
    }
    return free;
}

} // namespace

SpeedDistribution speedDistribution(const Scene& scene, const Frame& frame, double kineticEnergy,
                                    std::size_t bins) {
    for (std::size_t i = 0; i < frame.balls.size(); ++i) {
        // Only a ball at rest can be pinned, which spares reading a large gas's records.
        if (frame.balls[i].velocity == Vec2{} && scene.balls[i].pinned) {
            const Scene free = unpinnedBallsOf(scene, frame);
            return speedDistribution(free, startFrame(free), kineticEnergy, bins);
        }
    }

    constexpr std::size_t curvePoints = 80;
    constexpr std::size_t mostMasses = 200;
    SpeedDistribution result;
    result.counts.assign(bins, 0);
    const std::size_t count = frame.balls.size();
    // In two dimensions the mean kinetic energy is kT.
    const double kT = count > 0 ? kineticEnergy / static_cast<double>(count) : 0;
    if (!(kT > 0) || !std::isfinite(kT)) {
        result.counts[0] = static_cast<double>(count);
        return result;
    }

    // Evenly spread samples stand for the masses of a large scene; the golden ratio avoids their patterns.
    std::vector<double> masses;
    double meanInverseMass = 0;
    const std::size_t samples = std::min(count, mostMasses);
    for (std::size_t k = 0; k < samples; ++k) {
        const double place =
            std::fmod(static_cast<double>(k) * 0.6180339887498949, 1) * static_cast<double>(count);
        masses.push_back(
            massOf(scene.balls[samples == count ? k : static_cast<std::size_t>(place)], scene.massLaw));
        meanInverseMass += 1 / masses.back() / static_cast<double>(samples);
    }

    const double top = 4 * std::sqrt(kT * meanInverseMass);
    result.binWidth = top / static_cast<double>(bins);
    std::vector<std::uint32_t> counts(bins);
    const double binsPerSpeed = 1 / result.binWidth;
    const auto lastBin = static_cast<double>(bins - 1);
    // In two passes, so that counting does not wait for each square root in turn.
    std::vector<std::uint16_t> binOfBall(count);
    std::ranges::transform(frame.balls, binOfBall.begin(), [=](const BallState& ball) {
        return static_cast<std::uint16_t>(std::min(lastBin, length(ball.velocity) * binsPerSpeed));
    });
    for (const std::uint16_t bin : binOfBall) {
        ++counts[bin];
    }
    result.counts.assign(counts.begin(), counts.end());
    for (std::size_t point = 0; point <= curvePoints; ++point) {
        const double speed = top * static_cast<double>(point) / curvePoints;
        double density = 0;
        for (const double mass : masses) {
            density += mass * speed / kT * std::exp(-mass * speed * speed / (2 * kT));
        }
        result.equilibrium.push_back(
            {speed, density / static_cast<double>(samples) * static_cast<double>(count) * result.binWidth});
    }
    return result;
}

} // namespace carom
