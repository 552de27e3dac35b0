#pragma once

#include "core/physics/frame.h"

namespace carom {

/// Balls per bin of speed, as they are and as they would be in equilibrium.
struct SpeedDistribution {
    double binWidth = 1; ///< m/s; the first bin starts at 0 and the last also holds all faster balls.
    std::vector<double> counts;
    /// (speed, balls per bin) for a 2D Maxwell-Boltzmann gas with the same masses and energy.
    std::vector<Vec2> equilibrium;
};

SpeedDistribution speedDistribution(const Scene& scene, const Frame& frame, double kineticEnergy,
                                    std::size_t bins);

} // namespace carom
