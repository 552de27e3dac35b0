#pragma once

#include "core/scene/vec2.h"

namespace carom {

/// The impulse on a lone contact, N s. `inverseMassSum` is 1/ma + 1/mb; a wall adds nothing to it.
constexpr double impulseFor(double approachSpeed, double restitution, double inverseMassSum) {
    return (1 + restitution) * approachSpeed / inverseMassSum;
}

/// The kinetic energy that this impulse takes, J.
constexpr double energyLostFor(double approachSpeed, double restitution, double inverseMassSum) {
    return (1 - restitution * restitution) * approachSpeed * approachSpeed / (2 * inverseMassSum);
}

} // namespace carom
