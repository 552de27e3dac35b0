#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace carom::piecewise {

/// A value per degree of freedom. Each body has five: along x and y, its spin, and its roll about x and y.
using PerFreedom = std::vector<double>;
inline constexpr std::uint32_t freedoms = 5;

inline constexpr std::uint32_t noRow = ~std::uint32_t{0};

/// One row of the Jacobian J: a speed that is linear in two bodies' velocities, and the impulse or force
/// along it.
struct Row {
    enum class Bound : std::uint8_t {
        None,     ///< A rod.
        Push,     ///< 0 or more.
        Cone,     ///< Within `limit` times the amount of row `parent`.
        Box,      ///< Within `limit`.
        Disk,     ///< Together with the next row, within `limit`.
        DiskRest, ///< That next row.
    };

    /// Which ledger gets the momentum that it gives.
    enum class Source : std::uint8_t { None, Fixed, Outside };

    std::array<std::uint32_t, 6> freedom{}; ///< Three of each body.
    std::array<double, 6> slope{};
    Bound bound = Bound::None;
    Source source = Source::None;
    bool isUnknown = false;
    std::uint32_t parent = noRow;
    std::uint32_t sliding =
        noRow; ///< Sliding friction: that row gets `slidingShare` times this one's amount.
    double slidingShare = 0;
    double limit = 0;
    double excess = 0; ///< Its speed or acceleration with no amounts, less what that should be.
    double amount = 0; ///< The first guess, and then the answer.

    double along(const PerFreedom& values) const {
        double sum = 0;
        for (std::size_t k = 0; k < slope.size(); ++k) {
            sum += slope[k] * values[freedom[k]];
        }
        return sum;
    }
};

/// Adds W J' amount for one row and its sliding friction. W holds the inverse masses.
void addResponse(std::span<const Row> rows, const Row& row, double amount, const PerFreedom& inverseMasses,
                 PerFreedom& change);

/// J W J' of two rows.
double couplingOf(const Row& a, const Row& b, const PerFreedom& inverseMasses);

struct Relaxation {
    PerFreedom change;    ///< What the unknown amounts do.
    std::size_t work = 0; ///< Rows times sweeps.
    /// Sliding friction can jam so that no amounts fit (Painlevé). They are then 0.
    bool hasDiverged = false;
};

/// Finds the unknown amounts that take away each row's excess, as far as their bounds allow. It is
/// ContactSolver's projected Jacobi with Nesterov's method, for rows of any kind, and so keeps symmetry.
///
/// `near` is the excess that counts as none; with 0 it goes on to rounding.
Relaxation relax(std::span<Row> rows, const PerFreedom& inverseMasses, int mostSweeps = 4000,
                 double near = 0);

/// Solves A x = b for the shortest x, where A is square and may be singular or unsymmetric. By Gram-Schmidt
/// on its rows, with pivoting.
class LeastNormSolver {
public:
    /// A = J W G' of the rows listed, where G is J plus sliding friction.
    LeastNormSolver(std::span<const Row> rows, std::span<const std::uint32_t> listed,
                    const PerFreedom& inverseMasses);

    std::vector<double> solve(const std::vector<double>& wanted) const;

    bool isSingular() const { return rank_ < size_; }

    /// Whether other values of this unknown would do as well.
    bool isFree(std::size_t unknown) const;

private:
    std::span<double> basisRow(std::size_t row) { return {&basis_[row * size_], size_}; }
    void takeOut(std::size_t row, std::size_t earlier);

    std::size_t size_;
    std::size_t rank_ = 0;
    std::vector<double> basis_;  ///< Q, by rows.
    std::vector<double> factor_; ///< L, with P A = L Q.
    std::vector<double> scales_; ///< Make the diagonal 1.
    std::vector<std::size_t> pivots_;
};

} // namespace carom::piecewise
