#include "core/event_driven/resolve/lock.h"

#include "core/physics/contact_solver.h"

#include <algorithm>
#include <utility>

namespace carom::exact {

LockProjection::LockProjection(const Cluster& cluster, std::vector<Vec2> velocities,
                               std::vector<std::uint32_t> links, double tolerance)
    : result_{std::move(velocities), std::move(links)}, tolerance_(tolerance),
      iterationsLeft_(100 + 10 * result_.links.size()), direction_(result_.links.size()),
      pushes_(cluster.inverseMasses.size()) {
    result_.impulses.resize(result_.links.size());
}

bool LockProjection::iterate(const Cluster& cluster) {
    auto& [velocities, links, impulses, wedgeImpulse] = result_;
    // Residuals come from the velocities themselves, so that rounding in one iteration is mended by the next.
    double residual = 0;
    double fastest = 0;
    for (const std::uint32_t index : links) {
        const double speed = approachSpeed(cluster.links[index], velocities);
        residual += cluster.links[index].reducedMass * speed * speed;
        fastest = std::max(fastest, std::abs(speed));
    }
    if (fastest <= tolerance_ || iterationsLeft_-- == 0) {
        return true;
    }

    const double memory = residual / std::exchange(residual_, residual);
    std::ranges::fill(pushes_, Vec2{});
    double slope = 0;
    double size = 0;
    for (std::size_t k = 0; k < links.size(); ++k) {
        const Cluster::Link& link = cluster.links[links[k]];
        const double speed = approachSpeed(link, velocities);
        direction_[k] = link.reducedMass * speed + memory * direction_[k];
        pushes_[link.a] -= direction_[k] * link.normal;
        pushes_[link.b] += direction_[k] * link.normal;
        slope += direction_[k] * speed;
        size += direction_[k] * direction_[k] / link.reducedMass;
    }
    double curvature = 0;
    for (std::size_t ball = 0; ball < pushes_.size(); ++ball) {
        curvature += squaredLength(pushes_[ball]) * cluster.inverseMasses[ball];
    }
    // Impulses that cancel this nearly, as along a straight row between walls, would only magnify rounding.
    if (!(curvature > 1e-15 * size)) {
        return true;
    }

    const double step = slope / curvature;
    for (std::size_t k = 0; k < links.size(); ++k) {
        impulses[k] += step * direction_[k];
    }
    for (std::size_t ball = 0; ball < pushes_.size(); ++ball) {
        velocities[ball] += step * cluster.inverseMasses[ball] * pushes_[ball];
    }
    return false;
}

LockResult moveAsOne(const Cluster& cluster, std::span<const Vec2> velocities) {
    double mass = 0;
    Vec2 momentum;
    for (std::size_t ball = 0; ball < cluster.balls.size(); ++ball) {
        mass += 1 / cluster.inverseMasses[ball];
        momentum += velocities[ball] / cluster.inverseMasses[ball];
    }
    const Vec2 drift = momentum / mass;
    ContactSolver walls;
    const std::uint32_t whole = walls.addBody(1 / mass);
    for (const Cluster::Link& link : cluster.links) {
        if (cluster.isFixed(link)) {
            walls.add({whole, ContactSolver::fixedBody, link.normal, dot(drift, link.normal)});
        }
    }
    walls.solve(1e-15 * length(drift));

    LockResult result;
    Vec2 common = drift;
    const ContactSolver::Row* row = walls.rows().data();
    for (const Cluster::Link& link : cluster.links) {
        result.links.push_back(static_cast<std::uint32_t>(result.links.size()));
        result.impulses.push_back(cluster.isFixed(link) ? row++->impulse
                                                        : link.reducedMass * approachSpeed(link, velocities));
        common -= (cluster.isFixed(link) ? result.impulses.back() / mass : 0) * link.normal;
    }
    if (std::ranges::any_of(walls.rows(), [&](const ContactSolver::Row& wall) {
            return dot(common, wall.normal) > 1e-13 * length(drift);
        })) {
        result.wedgeImpulse = -mass * std::exchange(common, {});
    }
    result.velocities.assign(cluster.balls.size(), common);
    result.velocities.emplace_back();
    return result;
}

double energyDrop(const Cluster& cluster, std::span<const Vec2> before, std::span<const Vec2> after) {
    double drop = 0;
    for (std::size_t ball = 0; ball < cluster.balls.size(); ++ball) {
        drop +=
            dot(before[ball] - after[ball], before[ball] + after[ball]) / (2 * cluster.inverseMasses[ball]);
    }
    return drop;
}

} // namespace carom::exact
