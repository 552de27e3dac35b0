#include "core/piecewise/algebra/rows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carom::piecewise {
namespace {

constexpr double roundingOfSweeps = 1e-14;
constexpr double divergence = 1e9;     ///< Amounts this many times what was asked for are no answer.
constexpr double dependentRow = 1e-20; ///< The squared length that is left of a row which the others span.
constexpr double cancelledRow = 1e-2;  ///< With less left, it has lost digits and is taken through again.

/// Four sums at once, so that no addition waits for the last.
double innerProduct(std::span<const double> a, std::span<const double> b) {
    std::array<double, 4> sums{};
    std::size_t k = 0;
    for (; k + sums.size() <= a.size(); k += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += a[k + lane] * b[k + lane];
        }
    }
    for (; k < a.size(); ++k) {
        sums[0] += a[k] * b[k];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// A contact's two rows have the same degrees of freedom.
double responseOf(std::span<const Row> rows, const Row& row, std::size_t k, const PerFreedom& inverseMasses) {
    const double friction = row.sliding != noRow ? row.slidingShare * rows[row.sliding].slope[k] : 0;
    return inverseMasses[row.freedom[k]] * (row.slope[k] + friction);
}

/// One unknown of `relax`.
struct Unknown {
    Row* row = nullptr;
    double response = 0; ///< With each body's mass split among its rows.
    double guess = 0;    ///< Runs ahead of the amount.
    double next = 0;
    std::array<double, 6> change{}; ///< From a unit amount.
};

std::vector<Unknown> unknownsOf(std::span<Row> rows, const PerFreedom& inverseMasses) {
    std::vector<Unknown> unknowns;
    std::vector<double> counts(inverseMasses.size() / freedoms);
    for (Row& row : rows) {
        if (row.isUnknown) {
            unknowns.push_back({&row, 0, row.amount});
            counts[row.freedom[0] / freedoms] += 1;
            counts[row.freedom[3] / freedoms] +=
                row.freedom[3] / freedoms != row.freedom[0] / freedoms ? 1 : 0;
        }
    }
    for (Unknown& unknown : unknowns) {
        const Row& row = *unknown.row;
        for (std::size_t k = 0; k < row.slope.size(); ++k) {
            unknown.change[k] = responseOf(rows, row, k, inverseMasses);
            unknown.response += counts[row.freedom[k] / freedoms] * inverseMasses[row.freedom[k]] *
                                row.slope[k] * row.slope[k];
        }
        unknown.response = std::max(unknown.response, 1e-100) * (1 + std::abs(row.slidingShare));
        if (row.bound == Row::Bound::DiskRest) {
            Unknown& first = *(&unknown - 1);
            first.response = unknown.response = std::max(first.response, unknown.response);
        }
    }
    return unknowns;
}

/// A cone's parent has its new amount already.
void keepInBounds(Unknown& unknown, std::span<const Row> rows) {
    const Row& row = *unknown.row;
    double& next = unknown.next;
    if (row.bound == Row::Bound::Push) {
        next = std::max(next, 0.0);
    } else if (row.bound == Row::Bound::Cone || row.bound == Row::Bound::Box) {
        const double limit =
            row.limit * (row.bound == Row::Bound::Cone ? std::max(rows[row.parent].amount, 0.0) : 1);
        next = std::clamp(next, -limit, limit);
    } else if (row.bound == Row::Bound::Disk) {
        double& other = (&unknown + 1)->next;
        if (const double size = std::sqrt(next * next + other * other); size > row.limit) {
            next *= row.limit / size;
            other *= row.limit / size;
        }
    }
}

} // namespace

void addResponse(std::span<const Row> rows, const Row& row, double amount, const PerFreedom& inverseMasses,
                 PerFreedom& change) {
    for (std::size_t k = 0; k < row.slope.size(); ++k) {
        change[row.freedom[k]] += amount * responseOf(rows, row, k, inverseMasses);
    }
}

double couplingOf(const Row& a, const Row& b, const PerFreedom& inverseMasses) {
    double sum = 0;
    for (std::size_t i = 0; i < a.slope.size(); ++i) {
        for (std::size_t j = 0; j < b.slope.size(); ++j) {
            sum += a.freedom[i] == b.freedom[j] ? a.slope[i] * inverseMasses[a.freedom[i]] * b.slope[j] : 0;
        }
    }
    return sum;
}

Relaxation relax(std::span<Row> rows, const PerFreedom& inverseMasses, int mostSweeps, double near) {
    std::vector<Unknown> unknowns = unknownsOf(rows, inverseMasses);
    Relaxation result{.change = PerFreedom(inverseMasses.size())};
    bool isFinished = unknowns.empty();
    const auto spread = [&](auto amountOf) {
        std::ranges::fill(result.change, 0);
        for (const Unknown& unknown : unknowns) {
            if (const double amount = amountOf(unknown); amount != 0) {
                for (std::size_t k = 0; k < unknown.change.size(); ++k) {
                    result.change[unknown.row->freedom[k]] += amount * unknown.change[k];
                }
            }
        }
    };
    double asked = 0;
    for (const Unknown& unknown : unknowns) {
        asked = std::max({asked, std::abs(unknown.row->excess), std::abs(unknown.guess) * unknown.response});
    }
    double run = 0; // Sweeps since the last that went uphill.
    for (int sweep = 0; sweep < mostSweeps && !isFinished && !result.hasDiverged; ++sweep) {
        spread([](const Unknown& unknown) { return unknown.guess; });
        for (Unknown& unknown : unknowns) {
            unknown.next =
                unknown.guess - (unknown.row->along(result.change) + unknown.row->excess) / unknown.response;
        }
        double worst = 0;
        double size = 0;
        double uphill = 0;
        for (Unknown& unknown : unknowns) {
            keepInBounds(unknown, rows);
            const double error = (unknown.guess - unknown.next) * unknown.response;
            const double step = unknown.next - unknown.row->amount;
            worst = std::max(worst, std::abs(error));
            size = std::max(size, std::abs(unknown.next) * unknown.response);
            uphill += error * step;
            unknown.row->amount = unknown.next;
            unknown.guess = step;
        }
        run = uphill > 0 ? 0 : run + 1;
        for (Unknown& unknown : unknowns) {
            unknown.guess = unknown.next + unknown.guess * (run / (run + 3));
        }
        result.work += unknowns.size();
        isFinished = worst <= std::max(near, roundingOfSweeps * size / 4);
        result.hasDiverged = !(size <= divergence * asked);
    }
    for (const Unknown& unknown : unknowns) {
        unknown.row->amount = result.hasDiverged ? 0 : unknown.row->amount;
    }
    spread([](const Unknown& unknown) { return unknown.row->amount; });
    return result;
}

LeastNormSolver::LeastNormSolver(std::span<const Row> rows, std::span<const std::uint32_t> listed,
                                 const PerFreedom& inverseMasses)
    : size_(listed.size()), basis_(size_ * size_), factor_(size_ * size_), pivots_(size_) {
    for (const std::uint32_t index : listed) {
        const double diagonal = couplingOf(rows[index], rows[index], inverseMasses);
        scales_.push_back(diagonal > 0 ? 1 / std::sqrt(diagonal) : 0);
    }
    PerFreedom change;
    for (std::size_t j = 0; j < size_; ++j) {
        change.assign(inverseMasses.size(), 0);
        addResponse(rows, rows[listed[j]], scales_[j], inverseMasses, change);
        for (std::size_t i = 0; i < size_; ++i) {
            basisRow(i)[j] = scales_[i] * rows[listed[i]].along(change);
        }
    }
    std::iota(pivots_.begin(), pivots_.end(), std::size_t{0});
    std::vector<double> left(size_);
    for (std::size_t i = 0; i < size_; ++i) {
        left[i] = innerProduct(basisRow(i), basisRow(i));
    }
    for (std::size_t& k = rank_; k < size_; ++k) {
        const auto best = static_cast<std::size_t>(std::ranges::max_element(std::span(left).subspan(k)) -
                                                   std::span(left).begin());
        if (!(left[best] > dependentRow)) {
            break;
        }
        std::ranges::swap_ranges(basisRow(k), basisRow(best));
        std::swap_ranges(&factor_[k * size_], &factor_[k * size_ + k], &factor_[best * size_]);
        std::swap(pivots_[k], pivots_[best]);
        std::swap(left[k], left[best]);
        for (std::size_t j = 0; left[k] < cancelledRow && j < k; ++j) {
            takeOut(k, j);
        }
        const double length = factor_[k * size_ + k] = std::sqrt(innerProduct(basisRow(k), basisRow(k)));
        for (double& value : basisRow(k)) {
            value /= length;
        }
        for (std::size_t i = k + 1; i < size_; ++i) {
            takeOut(i, k);
            left[i] = factor_[i * size_ + k] != 0 ? innerProduct(basisRow(i), basisRow(i)) : left[i];
        }
    }
}

void LeastNormSolver::takeOut(std::size_t row, std::size_t earlier) {
    const double share = innerProduct(basisRow(row), basisRow(earlier));
    factor_[row * size_ + earlier] += share;
    for (std::size_t j = 0; share != 0 && j < size_; ++j) {
        basis_[row * size_ + j] -= share * basis_[earlier * size_ + j];
    }
}

std::vector<double> LeastNormSolver::solve(const std::vector<double>& wanted) const {
    std::vector<double> shares(rank_);
    std::vector<double> answer(size_);
    for (std::size_t i = 0; i < rank_; ++i) {
        const double known = innerProduct({&factor_[i * size_], i}, shares);
        shares[i] = (wanted[pivots_[i]] * scales_[pivots_[i]] - known) / factor_[i * size_ + i];
        for (std::size_t j = 0; j < size_; ++j) {
            answer[j] += shares[i] * basis_[i * size_ + j];
        }
    }
    std::ranges::transform(answer, scales_, answer.begin(), std::multiplies());
    return answer;
}

bool LeastNormSolver::isFree(std::size_t unknown) const {
    double spanned = 0;
    for (std::size_t i = 0; i < rank_; ++i) {
        spanned += basis_[i * size_ + unknown] * basis_[i * size_ + unknown];
    }
    return spanned < 1 - 1e-9;
}

} // namespace carom::piecewise
