#pragma once

#include "core/event_driven/resolve/cluster.h"

namespace carom::exact {

/// Takes the stored energy out of the cluster's balls, and gives the impulse per link that adds it to their
/// motion; nothing if there is none. Each such ball pushes alike on all balls that touch it.
std::vector<double> releaseStoredEnergy(const Cluster& cluster, std::span<const Vec2> velocities,
                                        World& world);

} // namespace carom::exact
