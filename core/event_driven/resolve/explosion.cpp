#include "core/event_driven/resolve/explosion.h"

#include <map>

namespace carom::exact {
namespace {

using Pattern = std::map<std::size_t, double>; ///< Impulses by link.

/// The factor k on a pattern of impulses that makes it add `energy`; 0 if they cancel out.
///
///     energy = k parting + k^2 response / 2
double factorThatAdds(double energy, const Pattern& pattern, const Cluster& cluster,
                      std::span<const Vec2> velocities) {
    std::map<std::uint32_t, Vec2> pushes;
    double parting = 0;
    double alone = 0;
    for (const auto& [index, impulse] : pattern) {
        const Cluster::Link& link = cluster.links[index];
        pushes[link.a] -= impulse * link.normal;
        pushes[link.b] += impulse * link.normal;
        parting -= impulse * approachSpeed(link, velocities);
        alone += impulse * impulse / link.reducedMass;
    }
    double response = 0;
    for (const auto& [ball, push] : pushes) {
        response += squaredLength(push) * cluster.inverseMasses[ball];
    }
    return response > tolerance::cancelledPush * tolerance::cancelledPush * alone
               ? impulseThatAdds(energy, parting, response)
               : 0;
}

} // namespace

std::vector<double> releaseStoredEnergy(const Cluster& cluster, std::span<const Vec2> velocities,
                                        World& world) {
    std::map<BallIndex, Pattern> charges;
    for (std::size_t index = 0; index < cluster.links.size(); ++index) {
        const Contact& contact = cluster.links[index].contact;
        for (const BallIndex ball : {contact.ball, contact.second()}) {
            if (isBall(contact.partner) && world.bodies[ball].isCharged) {
                charges[ball][index] = 1;
            }
        }
    }
    // Each is sized as if it were alone, and then all by one factor, so that their order makes no difference.
    Pattern all;
    double total = 0;
    for (const auto& [ball, pattern] : charges) {
        const double energy = std::exchange(world.extras[ball].storedEnergy, 0);
        world.bodies[ball].isCharged = false;
        const double impulse = factorThatAdds(energy, pattern, cluster, velocities);
        total += impulse > 0 ? energy : 0;
        for (const auto& [index, weight] : pattern) {
            all[index] += impulse;
        }
    }
    std::vector<double> impulses(all.empty() ? 0 : cluster.links.size());
    const double factor = factorThatAdds(total, all, cluster, velocities);
    for (const auto& [index, impulse] : all) {
        impulses[index] = factor * impulse;
    }
    return impulses;
}

} // namespace carom::exact
