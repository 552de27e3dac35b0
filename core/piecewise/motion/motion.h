#pragma once

#include "core/piecewise/motion/loads.h"

namespace carom::piecewise {

/// A mechanism's Taylor series, as far as they are known. Subscripts are powers of time:
///
///     x_k = v_(k-1) / k         arm_k = perpendicular(sum of spin_j arm_(k-1-j)) / k
class Motion {
public:
    using Slopes = std::array<double, 6>;

    /// Knows the velocities to power 0, and the paths and slopes to power 1. The arguments must outlast it.
    Motion(const Mechanism& mechanism, const Loads& loads);

    /// Takes the next power of the velocities, and works out the power after that of the paths and slopes.
    void extend(PerFreedom velocity);

    /// The highest power of the velocities.
    int degree() const { return static_cast<int>(velocities.size()) - 1; }

    /// A power of a row's speed, the sum of J_j v_(power-j). From `lowest` on, for j.
    double speedOf(std::uint32_t row, int power, int lowest = 0) const;

    /// A power of a row of J.
    Slopes slopesOf(std::uint32_t row, int power) const;

    /// Of a row that turns with its line.
    const Polar& separationOf(std::uint32_t row) const { return turning_[places_[row]].separation; }

    std::vector<PerFreedom> velocities; ///< By power.
    std::vector<Path> paths;            ///< Per point.
    std::vector<Series> forces;         ///< Per row.

private:
    struct Turning {
        std::uint32_t row = 0;
        Polar separation;
        SeriesOf<Slopes> slopes{};
    };

    void extendGeometry(int power);

    const Mechanism& mechanism_;
    const Loads& loads_;
    std::vector<Path> arms_; ///< Per point, or empty if nothing tumbles.
    std::vector<Turning> turning_;
    std::vector<std::uint32_t> places_; ///< Per row: in `turning_`, or `noRow`.
};

} // namespace carom::piecewise
