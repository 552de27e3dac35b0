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

// The generators below return balls to add to `scene`: with fresh ids, inside its box, clear of each other
// and of its balls and barriers, and in 1D mode on the line y = height / 2 with no vertical speed. Else they
// throw CannotGenerate.

struct RandomRecipe {
    std::size_t count = 10;
    double minRadius = 0.2;
    double maxRadius = 0.5;
    double minSpeed = 0.5;
    double maxSpeed = 2;
    bool randomColors = false;
    std::uint64_t seed = 1;
};

std::vector<Ball> randomBalls(const Scene& scene, const RandomRecipe& recipe);

struct FillRecipe {
    std::size_t count = 100;
    double areaFraction = 0.2; ///< What the new balls cover of the box; in 1D mode, of its width.
    double speed = 1;          ///< The deviation of each velocity component, m/s.
    std::uint64_t seed = 1;
};

/// A gas of equal balls with no total momentum, all over the box.
std::vector<Ball> gasBalls(const Scene& scene, const FillRecipe& recipe);

struct RowRecipe {
    std::size_t count = 5;
    double radius = 0.5;
    Vec2 first; ///< The centre of the leftmost ball.
    double gap = 0;
};

std::vector<Ball> touchingRow(const Scene& scene, const RowRecipe& recipe);

struct RackRecipe {
    std::size_t rows = 5;
    double radius = 0.5;
    Vec2 apex; ///< The centre of the front ball; the rack points to -x.
};

std::vector<Ball> triangularRack(const Scene& scene, const RackRecipe& recipe);

struct GridRecipe {
    std::size_t columns = 4;
    std::size_t rows = 4;
    double radius = 0.5;
    double gap = 0.5;
    Vec2 centre;
};

std::vector<Ball> ballGrid(const Scene& scene, const GridRecipe& recipe);

} // namespace carom
