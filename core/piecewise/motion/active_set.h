#pragma once

#include "core/piecewise/motion/motion.h"

namespace carom::piecewise {

/// Which gaps push, which contacts and pads grip, and which slide. It is the problem of an impact, with
/// accelerations for velocities.
struct ActiveSet {
    /// Its unknown rows are those that hold exactly, with their forces as amounts.
    Loads loads;
    std::vector<std::uint32_t> unknowns;
    std::vector<double>
        biases;       ///< Per row: the deceleration that stops a slow slip within tolerances::freeze.
    double force = 0; ///< The scale of its forces.
    std::optional<LeastNormSolver> solver;
};

struct ActiveSetInput {
    std::vector<Gap> gaps; ///< The closed ones.
    std::span<const Carried> carried;
    std::vector<std::uint32_t> slowPads; ///< Their places in Loads::pads.
    double still = 0;                    ///< A speed.
};

/// Nothing if no forces fit. It captures gaps that are parting too slowly to get away, and takes the drift
/// out of the mechanism's positions and velocities.
std::optional<ActiveSet> findActiveSet(Mechanism& mechanism, ActiveSetInput input);

} // namespace carom::piecewise
