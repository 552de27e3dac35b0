#include "core/analysis/hard_disks.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

constexpr double freezingFraction = 0.7;

/// Over the balls that are not pinned.
double meanRadiusTo(int power, const Scene& scene) {
    double sum = 0;
    double count = 0;
    for (const Ball& ball : scene.balls) {
        if (!ball.pinned) {
            sum += power == 1 ? ball.radius : ball.radius * ball.radius;
            ++count;
        }
    }
    return sum / std::max(1.0, count);
}

} // namespace

Box reachOfCentres(const Scene& scene) {
    const double diameter = 2 * meanRadiusTo(1, scene);
    return {std::max(0.0, scene.box.width - diameter), std::max(0.0, scene.box.height - diameter),
            scene.box.walls};
}

std::optional<HardDiskLaw> hardDiskLaw(const Scene& scene) {
    if (scene.balls.empty() || scene.restitution != Restitution{} || !scene.box.walls ||
        scene.view.oneDimensional || !isPlain(scene)) {
        return std::nullopt;
    }
    const Box& box = scene.box;
    const double area = box.width * box.height;
    const auto count = static_cast<double>(scene.balls.size());
    const double radius = meanRadiusTo(1, scene);
    const double squaredRadius = meanRadiusTo(2, scene);
    const double covered = count * std::numbers::pi * squaredRadius / area;
    if (!(covered < freezingFraction)) {
        return std::nullopt;
    }
    const double open = 1 - covered;
    const double evenness = radius * radius / squaredRadius;
    const double unbounded = evenness * (1 + covered * covered / 8) / (open * open) + (1 - evenness) / open;

    // Scaled-particle theory gives a wall the tension kT r (N / area) / open. This is what it adds to the
    // work of widening the box, less what the smaller area of `reachOfCentres` already stands for.
    const double atWalls = radius * (box.width + box.height) / area * covered / (open * open);
    // A ball does not hinder itself.
    return HardDiskLaw{covered, unbounded, 1 + (unbounded + atWalls - 1) * (count - 1) / count};
}

} // namespace carom
