#pragma once

#include "core/scene/scene.h"

namespace carom {

/// PA / NkT as theory has it for a scene's balls in equilibrium.
struct HardDiskLaw {
    double areaFraction = 0; ///< What the balls cover of the box.
    double unbounded = 1;    ///< Henderson's equation of state, with Santos's rule for mixed radii.
    double inThisBox = 1;    ///< For the area of `reachOfCentres`, with the walls' effect to first order.
};

/// The box less a mean radius at each wall. Its area is the A for which a thin gas has PA = NkT exactly.
Box reachOfCentres(const Scene& scene);

/// Nothing unless the scene is a fluid of elastic disks, alone in a closed box.
std::optional<HardDiskLaw> hardDiskLaw(const Scene& scene);

} // namespace carom
