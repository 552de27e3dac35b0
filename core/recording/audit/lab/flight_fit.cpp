// Each axis gets a parabola, so that gravity and friction are allowed for. A long window beats the noise, but
// a hand, a halt or an uneven track bends its far end, and ringing or a magnet's tail its near end. So many
// windows are tried, and the one whose velocity has the least mean squared error wins:
//
//     error^2 = variance + bias^2.
//
// The variance comes from the residuals, widened by (1 + r) / (1 - r) where neighbours are correlated by r.
// The bias is what a cubic term changes beyond chance. Where windows that are nearly as good disagree with
// the winner beyond chance, that is added to its uncertainty.
#include "core/recording/audit/lab/flight_fit.h"

#include "core/recording/audit/least_squares.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

/// From the turn's middle, and from the nearest point.
struct Offset {
    double time = 0;
    double place = 0;
};

using Offsets = std::span<const Offset>;

struct AxisFit {
    std::array<double, 3> values{}; ///< Position, velocity and acceleration.
    std::array<double, 3> variances{};
    double score = never; ///< The velocity's mean squared error, at its worst.
    double byChance = 0;  ///< Its variance from the track's noise alone.
    double farthest = 0;
    Estimate line;
};

LeastSquares::Terms powersOf(double s) {
    return {1, s, s * s / 2, s * s * s / 6};
}

struct AxisNoise {
    double usual = 0;
    double most = 0; ///< By how much an uneven track can take a point off the flight.
    double blur = 0; ///< A short window may lie within one swing of a wobble, and look better than it is.
};

struct Scatter {
    double variance = 0; ///< Of independent noise that would move the fit as much as these residuals do.
    double worst = 0; ///< Likewise, but never below the track's noise: a few residuals may be small by luck.
};

Scatter scatterAround(const LeastSquares::Solution& fit, std::size_t terms, Offsets samples,
                      AxisNoise noise) {
    constexpr double trustInNoise = 6; // As in so many residuals.
    double squares = 0;
    double products = 0;
    double last = 0;
    for (const Offset& sample : samples) {
        const double residual = sample.place - fit.valueAt(powersOf(sample.time / samples.back().time));
        squares += squared(residual);
        products += residual * std::exchange(last, residual);
    }
    const auto count = static_cast<double>(samples.size());
    const double freedom = std::max(0.0, count - static_cast<double>(terms));
    const double correlation = squares > 0 ? products / squares : 0;
    const double widening =
        correlation * std::sqrt(count) > 1.5 ? std::min((1 + correlation) / (1 - correlation), count / 2) : 1;
    return {widening * (squares + trustInNoise * squared(noise.usual)) / (freedom + trustInNoise),
            std::max(squared(noise.blur),
                     widening * std::max(squared(noise.usual), squares / std::max(1.0, freedom)))};
}

/// Of `all`, from the turn on, it fits those from `first`.
AxisFit fitWindow(Offsets all, std::size_t first, AxisNoise noise) {
    const Offsets samples = all.subspan(first);
    const double span = samples.back().time;
    LeastSquares sums;
    for (const Offset& sample : samples) {
        sums.add(powersOf(sample.time / span), sample.place);
    }
    LeastSquares::Solution fit = sums.solve(3);
    const Scatter scatter = scatterAround(fit, 3, samples, noise);
    double bias = 0; // Squared.
    if (samples.size() > 4) {
        const LeastSquares::Solution cubic = sums.solve(4);
        const double byChance =
            (cubic.variances[1] - fit.variances[1]) * scatterAround(cubic, 4, samples, noise).worst;
        bias = std::max(0.0, squared(cubic.coefficients[1] - fit.coefficients[1]) - 6 * byChance);
    }
    AxisFit result{.score = (fit.variances[1] * scatter.worst + bias) / squared(span),
                   .byChance = fit.variances[1] * squared(noise.usual / span),
                   .farthest = span};
    // A point that is far off shows a turn that was too quick to be found, and the flight ends before it.
    double worst = 0;
    for (std::size_t k = 0; k < all.size(); ++k) {
        const double off = std::abs(all[k].place - fit.valueAt(powersOf(all[k].time / span)));
        worst = std::max(worst, k < first ? off / 4 : off); // Those before the window may still be settling.
    }
    const double hidden =
        worst > noise.most ? squared(worst / all[std::min<std::size_t>(all.size(), 6) - 1].time) : 0;
    result.score += hidden;
    bias += hidden * squared(span);
    // Nothing slows a ball that is at rest.
    const auto isNil = [&](const LeastSquares::Solution& of, std::size_t k) {
        return squared(of.coefficients[k]) < 9 * of.variances[k] * scatter.variance;
    };
    const double curveVariance = fit.variances[2];
    const LeastSquares::Solution line = sums.solve(2);
    result.line = {line.coefficients[1] / span,
                   std::sqrt(line.variances[1] * scatter.variance + bias) / std::abs(span)};
    if (isNil(line, 1) && isNil(fit, 2)) {
        fit = line;
        fit.variances[2] = curveVariance;
        if (squared(line.coefficients[1]) < 5 * line.variances[1] * scatter.variance) {
            fit.coefficients[1] = result.line.value = 0;
        }
    }
    double unit = 1;
    for (std::size_t k = 0; k < 3; ++k, unit *= span) {
        result.values[k] = fit.coefficients[k] / unit;
        result.variances[k] = (fit.variances[k] * scatter.variance + (k == 1 ? bias : 0)) / squared(unit);
    }
    return result;
}

/// A window spans `shortest` or more, and starts no later than `settling` from the turn's middle.
AxisFit fitAxis(Offsets samples, AxisNoise noise, double shortest, double settling) {
    constexpr std::size_t fewest = 6;
    const auto settled = static_cast<std::size_t>(std::ranges::count_if(
        samples, [settling](const Offset& sample) { return std::abs(sample.time) < settling; }));
    std::vector<AxisFit> fits{fitWindow(samples, 0, noise)};
    for (std::size_t end = samples.size(); end >= fewest; end = end * 4 / 5) {
        const std::size_t latest = std::min(std::max<std::size_t>(settled, 1), end / 3);
        for (std::size_t first = 0; first <= latest; first += (latest + 1) / 2) {
            const Offsets window = samples.subspan(first, end - first);
            if (window.size() >= fewest && window.size() < samples.size() &&
                std::abs(window.back().time - window.front().time) >= shortest) {
                fits.push_back(fitWindow(samples.first(end), first, noise));
            }
        }
    }
    AxisFit best = std::ranges::min(fits, {}, &AxisFit::score);
    std::erase_if(fits, [&best](const AxisFit& fit) { return fit.score > 30 * best.score; });
    best.variances[1] += medianOf(fits, [&best](const AxisFit& fit) {
        return std::max(0.0, squared(fit.values[1] - best.values[1]) - 4 * fit.byChance);
    });
    return best;
}

} // namespace

FlightAtTurn fitFlightAtTurn(TrackPoints points, const Turn& turn, const LabTrack& track) {
    constexpr std::size_t mostPoints = 2000;
    const bool isBefore = points.front().time < turn.time;
    const TrackPoint& nearest = isBefore ? points.back() : points.front();
    FlightAtTurn flight{.nearest = std::abs(nearest.time - turn.time)};
    // Ringing has died down by the time that the kick has taken the ball a twentieth of its whole way.
    const double settling =
        std::max(2 * turn.duration, turn.kick != Vec2{} ? 100 * track.wobble / length(turn.kick) : 0);
    std::vector<Offset> samples(std::min(points.size(), mostPoints));
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        for (std::size_t k = 0; k < samples.size(); ++k) {
            const TrackPoint& point = points[isBefore ? points.size() - 1 - k : k];
            samples[k] = {point.time - turn.time, point.position.*axis - nearest.position.*axis};
        }
        const bool isStill = std::ranges::count(samples, 0.0, &Offset::place) == std::ssize(samples);
        const AxisNoise noise{track.noise.*axis, 8 * track.noise.*axis + 20 * track.wobble,
                              track.blur().*axis};
        const AxisFit fit =
            isStill ? fitWindow(samples, 0, noise) : fitAxis(samples, noise, turn.duration, settling);
        flight.position.*axis = nearest.position.*axis + fit.values[0];
        flight.velocity.*axis = fit.values[1];
        flight.acceleration.*axis = fit.values[2];
        flight.positionNoise.*axis = std::sqrt(fit.variances[0]);
        flight.velocityNoise.*axis = std::sqrt(fit.variances[1]);
        flight.accelerationNoise.*axis = std::sqrt(fit.variances[2]);
        flight.lineVelocity.*axis = fit.line.value;
        flight.lineNoise.*axis = fit.line.uncertainty;
        flight.farthest = std::max(flight.farthest, std::abs(fit.farthest));
    }
    return flight;
}

} // namespace carom::audit
