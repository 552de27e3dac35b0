#pragma once

#include "core/scene/scene.h"

#include <stdexcept>

namespace carom {

/// The text says what is wrong with the recipe, or why its balls do not fit.
class CannotGenerate : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct GasRecipe {
    std::size_t balls = 100;
    double areaFraction = 0.3; ///< The share of the box that the balls cover.
    double minRadius = 0.5;    ///< Radii are spread evenly over this range.
    double maxRadius = 0.5;
    double speed = 1; ///< The deviation of each velocity component, m/s.
    std::uint64_t seed = 1;
};

/// A square box of gas with no overlaps, Gaussian velocities and no total momentum. One recipe gives the same
/// scene on every platform. Throws CannotGenerate.
Scene generateGas(const GasRecipe& recipe);

} // namespace carom
