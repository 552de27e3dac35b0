#include "core/recording/audit/motion/track.h"

#include "core/recording/audit/statistics.h"

#include <array>

namespace carom::audit {
namespace {

// What a further flight, and a flight's own curvature, must save in chi squared.
constexpr double costOfFlight = 32;
constexpr double costOfCurve = 14;

/// Least squares in 1, s and s² - skew s - level, which are orthogonal over the points; s is the time from
/// their mean.
struct Polynomial {
    double middle = 0;
    double skew = 0;
    double level = 0;
    Vec2 mean;
    Vec2 slope;
    Vec2 curve;
    double slopeWeight = 0;
    double curveWeight = 0;
    double lineMisfit = 0;

    double savedByCurve() const { return squaredLength(curve) * curveWeight; }
};

/// Running sums, so that a point can be added in constant time.
class PointSums {
public:
    void add(double time, Vec2 position) {
        double power = 1;
        for (std::size_t k = 0; k < times_.size(); ++k, power *= time) {
            times_[k] += power;
            if (k < positions_.size()) {
                positions_[k] += power * position;
            }
        }
        squares_ += squaredLength(position);
    }

    Polynomial solve() const {
        const double count = times_[0];
        const double m = times_[1] / count;
        Polynomial fit{.middle = m, .mean = positions_[0] / count};
        if (fit.slopeWeight = times_[2] - m * times_[1]; !(fit.slopeWeight > 0)) {
            fit.slopeWeight = 0;
            return fit;
        }
        const Vec2 first = positions_[1] - m * positions_[0];
        fit.slope = first / fit.slopeWeight;
        fit.lineMisfit = squares_ - dot(fit.mean, positions_[0]) - dot(fit.slope, first);
        const double cubes = times_[3] - m * (3 * times_[2] - 2 * m * times_[1]);
        const double fourths = times_[4] - m * (4 * times_[3] - m * (6 * times_[2] - 3 * m * times_[1]));
        fit.skew = cubes / fit.slopeWeight;
        fit.level = fit.slopeWeight / count;
        const double weight = fourths - fit.skew * cubes - fit.level * fit.slopeWeight;
        if (count > 2 && weight > 0) {
            const Vec2 second = positions_[2] - m * (2 * positions_[1] - m * positions_[0]);
            fit.curveWeight = weight;
            fit.curve = (second - fit.skew * first - fit.level * positions_[0]) / weight;
        }
        return fit;
    }

private:
    std::array<double, 5> times_{};
    std::array<Vec2, 3> positions_;
    double squares_ = 0;
};

/// Corrects `path` by a line, and by a parabola too if that saves more than `curveCost`.
FittedFlight correctPath(FittedFlight path, TrackPoints points, double noise, double curveCost) {
    PointSums sums;
    for (const TrackPoint& point : points) {
        sums.add(point.time - path.middle, point.position - path.positionAt(point.time));
    }
    const Polynomial fit = sums.solve();
    path.position += fit.mean;
    path.velocity += fit.slope;
    path.velocityNoise = fit.slopeWeight > 0 ? noise / std::sqrt(fit.slopeWeight) : 0;
    path.positionNoise = noise / std::sqrt(static_cast<double>(points.size()));
    path.squaredMisfit = fit.lineMisfit;
    if (fit.curveWeight > 0 && fit.savedByCurve() >= curveCost * squared(noise)) {
        path.position -= fit.level * fit.curve;
        path.velocity -= fit.skew * fit.curve;
        path.acceleration += 2 * fit.curve;
        path.accelerationNoise = 2 * noise / std::sqrt(fit.curveWeight);
        path.squaredMisfit -= fit.savedByCurve();
    }
    return path;
}

/// A flight that may still be going on, after the best cuts of the points before it.
struct OpenFlight {
    std::size_t first = 0;
    double costBefore = 0;
    double cost = 0;
    PointSums sums;
};

/// Keeps those that can still win, and of these the youngest and the cheapest.
void pruneOpenFlights(std::vector<OpenFlight>& open, double bestCost) {
    constexpr std::size_t most = 14;
    constexpr std::ptrdiff_t young = 6;
    std::erase_if(
        open, [&](const OpenFlight& flight) { return flight.cost > bestCost + costOfFlight + costOfCurve; });
    if (open.size() > most) {
        open.erase(std::ranges::max_element(open.begin(), open.end() - young, {}, &OpenFlight::cost));
    }
}

} // namespace

Vec2 FittedFlight::positionAt(double time) const {
    const double s = time - middle;
    return position + s * (velocity + s / 2 * (acceleration + s / 3 * jerk));
}

Vec2 FittedFlight::velocityAt(double time) const {
    const double s = time - middle;
    return velocity + s * (acceleration + s / 2 * jerk);
}

double FittedFlight::positionNoiseAt(double time) const {
    const double s = time - middle;
    return std::sqrt(squared(positionNoise) + squared(velocityNoise * s) +
                     squared(accelerationNoise * s * s / 3));
}

double FittedFlight::velocityNoiseAt(double time) const {
    return length({velocityNoise, accelerationNoise * (time - middle)});
}

FittedFlight fitParabola(TrackPoints points, double noise) {
    FittedFlight path{.middle = points.front().time, .position = points.front().position};
    for (const TrackPoint& point : points) {
        path.middle += (point.time - points.front().time) / static_cast<double>(points.size());
    }
    return correctPath(path, points, noise, 0);
}

FittedFlight fitFlight(TrackPoints points, double noise, const FlightLaw& law) {
    const FittedFlight parabola = fitParabola(points, noise);
    FittedFlight path = parabola;
    const bool moves = length(path.velocity) > 4 * path.velocityNoise;
    path.acceleration = law.accelerationAt(moves ? path.velocity : Vec2{});
    path.jerk = -law.drag * path.acceleration;
    path.accelerationNoise =
        path.acceleration == Vec2{} ? 0 : std::min(law.uncertainty, path.accelerationNoise);
    path = correctPath(path, points, noise, costOfCurve);
    return parabola.squaredMisfit + costOfCurve * squared(noise) < path.squaredMisfit ? parabola : path;
}

void dropStrayPoints(std::vector<TrackPoint>& points, double noise) {
    std::vector<TrackPoint> kept;
    kept.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (kept.size() >= 2 && i + 2 < points.size()) {
            const std::array around{kept[kept.size() - 2], kept.back(), points[i + 1], points[i + 2]};
            const FittedFlight path = fitParabola(around, noise);
            const double off = length(points[i].position - path.positionAt(points[i].time));
            // At a bounce the point is off the parabola too, but the parabola then bends by more than that.
            const double bend = length(path.acceleration) * squared(points[i + 2].time - around[0].time) / 8;
            if (off > 8 * noise + bend && path.squaredMisfit < squared(4 * noise)) {
                continue;
            }
        }
        kept.push_back(points[i]);
    }
    points = std::move(kept);
}

std::vector<std::size_t> cutIntoFlights(TrackPoints points, double noise, Vec2 gravity) {
    std::vector<std::size_t> lastFirst(points.size()); // Of the best cuts of the points up to each.
    std::vector<OpenFlight> open;
    const double weight = 1 / squared(noise);
    double bestCost = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        open.push_back({.first = i, .costBefore = bestCost + costOfFlight});
        for (OpenFlight& flight : open) {
            const double time = points[i].time - points[flight.first].time;
            flight.sums.add(time,
                            points[i].position - points[flight.first].position - squared(time) / 2 * gravity);
            const Polynomial fit = flight.sums.solve();
            flight.cost = flight.costBefore + weight * fit.lineMisfit -
                          std::max(0.0, weight * fit.savedByCurve() - costOfCurve);
        }
        const OpenFlight& best = *std::ranges::min_element(open, {}, &OpenFlight::cost);
        lastFirst[i] = best.first;
        bestCost = best.cost;
        pruneOpenFlights(open, bestCost);
    }
    std::vector<std::size_t> cuts{points.size()};
    while (cuts.back() > 0) {
        cuts.push_back(lastFirst[cuts.back() - 1]);
    }
    std::ranges::reverse(cuts);
    return cuts;
}

std::size_t findHalt(TrackPoints points, double noise, double rivalMisfit) {
    constexpr std::size_t fewest = 5;
    constexpr std::size_t mostTries = 40;
    const FittedFlight parabola = fitParabola(points, noise);
    const Vec2 start = parabola.velocityAt(points.front().time);
    if (length(start) < certain * parabola.velocityNoiseAt(points.front().time) ||
        dot(parabola.velocityAt(points.back().time), start) > 0.3 * squaredLength(start)) {
        return 0;
    }
    std::size_t best = 0;
    double leastMisfit = std::min(parabola.squaredMisfit, rivalMisfit + costOfCurve * squared(noise));
    for (std::size_t k = fewest; k + 1 < points.size(); k += 1 + points.size() / mostTries) {
        // Such a path is a line in the square of the time that is left.
        PointSums sums;
        for (const TrackPoint& point : points) {
            sums.add(squared(std::max(0.0, points[k].time - point.time)),
                     point.position - points[k].position);
        }
        if (const double misfit = sums.solve().lineMisfit; misfit < leastMisfit) {
            leastMisfit = misfit;
            best = k;
        }
    }
    return best;
}

} // namespace carom::audit
