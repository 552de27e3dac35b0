#pragma once

#include "core/physics/totals.h"

namespace carom {

/// What a scene can have besides the energy of straight motion.
struct EnergyKinds {
    bool potential = false;
    bool rotational = false;
    bool stored = false;
    bool spring = false;

    bool any() const { return potential || rotational || stored || spring; }

    static EnergyKinds of(const Scene& scene);
};

/// Where a scene's energy is at one moment, J. The sum stays the same through a run.
struct EnergyBudget {
    double moving = 0;
    double rotational = 0;
    double potential = 0;
    double stored = 0;
    double spring = 0;
    double lost =
        0; ///< Unlike the ledger's, it does not fall when stored energy is released. A push's work lowers it.

    double sum() const { return moving + rotational + potential + stored + spring + lost; }

    /// What to judge rounding against.
    double scale() const {
        return moving + rotational + std::abs(potential) + stored + spring + std::abs(lost);
    }

    static EnergyBudget of(const Scene& scene, const Frame& frame, const Totals& totals);
};

} // namespace carom
