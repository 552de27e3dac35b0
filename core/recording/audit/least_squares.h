#pragma once

#include <array>
#include <cstddef>

namespace carom::audit {

/// Fits `value = sum of coefficient[k] * term[k]` by the normal equations. Keep the terms near 1 in size.
class LeastSquares {
public:
    static constexpr std::size_t mostTerms = 5;
    using Terms = std::array<double, mostTerms>;

    struct Solution {
        Terms coefficients{};
        Terms variances{}; ///< Of each coefficient, for values of variance 1 / weight.
        double misfit = 0; ///< The weighted sum of the squared residuals.

        double valueAt(const Terms& terms) const;
    };

    void add(const Terms& terms, double value, double weight = 1) {
        for (std::size_t i = 0; i < mostTerms; ++i) {
            for (std::size_t j = 0; j <= i; ++j) {
                products_[i * mostTerms + j] += weight * terms[i] * terms[j];
            }
            moments_[i] += weight * terms[i] * value;
        }
        squares_ += weight * value * value;
    }

    /// With the first `terms` alone. One that is always 0 gets 0, and a variance of 0.
    Solution solve(std::size_t terms = mostTerms) const;

    /// That of `solve()`, in less time.
    double misfit() const;

private:
    std::array<double, mostTerms * mostTerms> products_{}; ///< The lower triangle, row by row.
    Terms moments_{};
    double squares_ = 0;
};

} // namespace carom::audit
