#include "core/recording/audit/motion/track.h"

#include "core/recording/audit/statistics.h"

#include <Eigen/LU>

namespace carom::audit {
namespace {

// What a further flight, and a flight's own curvature, must save in chi squared.
constexpr double costOfFlight = 32;
constexpr double costOfCurve = 14;

/// The best line and the best parabola through some points. A row holds a power of time, and a column an
/// axis.
struct PolynomialFit {
    Eigen::Matrix<double, 3, 2> line = Eigen::Matrix<double, 3, 2>::Zero();
    Eigen::Matrix<double, 3, 2> parabola = Eigen::Matrix<double, 3, 2>::Zero();
    double slopeVariance = 0; ///< Of the line's, for noise of 1; 0 if there is a single point.
    double curveVariance = 0; ///< Likewise; 0 if there are under three.
    double lineMisfit = 0;

    double savedByCurve() const {
        return curveVariance > 0 ? parabola.row(2).squaredNorm() / curveVariance : 0;
    }
};

/// The normal equations as running sums, so that a point can be added in constant time.
class PointSums {
public:
    void add(double time, Vec2 position) {
        const Eigen::Vector3d powers(1, time, time * time);
        products_.noalias() += powers * powers.transpose();
        moments_.noalias() += powers * Eigen::RowVector2d(position.x, position.y);
        squares_ += squaredLength(position);
    }

    PolynomialFit solve() const {
        PolynomialFit fit;
        const Eigen::Matrix2d ofLine = products_.topLeftCorner<2, 2>();
        if (!(ofLine.determinant() > 0) || products_(0, 0) < 2) {
            fit.line.row(0) = moments_.row(0) / products_(0, 0);
            return fit;
        }
        const Eigen::Matrix2d lineInverse = ofLine.inverse();
        fit.line.topRows<2>() = lineInverse * moments_.topRows<2>();
        fit.slopeVariance = lineInverse(1, 1);
        fit.lineMisfit = squares_ - fit.line.cwiseProduct(moments_).sum();
        if (const Eigen::Matrix3d inverse = products_.inverse();
            products_(0, 0) > 2 && std::isnormal(inverse(2, 2)) && inverse(2, 2) > 0) {
            fit.parabola = inverse * moments_;
            fit.curveVariance = inverse(2, 2);
        }
        return fit;
    }

private:
    Eigen::Matrix3d products_ = Eigen::Matrix3d::Zero();
    Eigen::Matrix<double, 3, 2> moments_ = Eigen::Matrix<double, 3, 2>::Zero();
    double squares_ = 0;
};

/// Corrects `path` by a line, and by a parabola too if that saves more than `curveCost`.
FittedFlight correctPath(FittedFlight path, TrackPoints points, double noise, double curveCost) {
    PointSums sums;
    for (const TrackPoint& point : points) {
        sums.add(point.time - path.middle, point.position - path.positionAt(point.time));
    }
    const PolynomialFit fit = sums.solve();
    const bool isCurved = fit.curveVariance > 0 && fit.savedByCurve() >= curveCost * squared(noise);
    const auto& terms = isCurved ? fit.parabola : fit.line;
    path.position += {terms(0, 0), terms(0, 1)};
    path.velocity += {terms(1, 0), terms(1, 1)};
    path.acceleration += 2 * Vec2{terms(2, 0), terms(2, 1)};
    path.positionNoise = noise / std::sqrt(static_cast<double>(points.size()));
    path.velocityNoise = noise * std::sqrt(fit.slopeVariance);
    path.accelerationNoise = isCurved ? 2 * noise * std::sqrt(fit.curveVariance) : path.accelerationNoise;
    path.squaredMisfit = fit.lineMisfit - (isCurved ? fit.savedByCurve() : 0);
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
            const PolynomialFit fit = flight.sums.solve();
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
