#pragma once

#include "core/scene/scene.h"

namespace carom {

/// PA / NkT as theory has it for a scene's balls in equilibrium.
struct HardDiskLaw {
    double areaFraction = 0; ///< What the balls cover of `reachOfCentres`.
    double unbounded = 1;    ///< Henderson's equation of state, with Santos's rule for mixed radii.
    double inThisBox = 1;    ///< Less what balls that gather at the walls take off, to first order.
};

/// The box less a mean radius at each wall. Its area is the A for which a thin gas has PA = NkT exactly.
Box reachOfCentres(const Scene& scene);

/// Nothing unless the scene is a fluid of elastic disks, alone in a closed box.
std::optional<HardDiskLaw> hardDiskLaw(const Scene& scene);

} // namespace carom
