#include "core/recording/audit/least_squares.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace carom::audit {
namespace {

constexpr int size = LeastSquares::mostTerms;
using Matrix = Eigen::Matrix<double, size, size, Eigen::RowMajor>;
using Vector = Eigen::Matrix<double, size, 1>;

/// The normal equations with a diagonal of 1, so that one tolerance suits terms of any size.
struct Scaled {
    Scaled(const double* products, std::size_t terms) {
        constexpr double ridge = 1e-14; // Keeps terms that repeat each other solvable.
        const Eigen::Map<const Matrix> lower(products);
        for (int k = 0; k < size; ++k) {
            scale[k] =
                static_cast<std::size_t>(k) < terms && lower(k, k) > 0 ? 1 / std::sqrt(lower(k, k)) : 0;
        }
        Matrix matrix = scale.asDiagonal() * lower * scale.asDiagonal();
        matrix.diagonal().setConstant(1 + ridge);
        factors.compute(matrix);
    }

    Vector solve(const Vector& right) const {
        return factors.info() == Eigen::Success
                   ? Vector(scale.cwiseProduct(factors.solve(Vector(scale.cwiseProduct(right)))))
                   : Vector(Vector::Zero());
    }

    Vector scale;
    Eigen::LLT<Matrix> factors;
};

} // namespace

double LeastSquares::Solution::valueAt(const Terms& terms) const {
    return std::inner_product(terms.begin(), terms.end(), coefficients.begin(), 0.0);
}

LeastSquares::Solution LeastSquares::solve(std::size_t terms) const {
    const Scaled equations(products_.data(), terms);
    const Vector moments(moments_.data());
    const Vector coefficients = equations.solve(moments);
    Solution solution{.misfit = std::max(0.0, squares_ - coefficients.dot(moments))};
    for (std::size_t k = 0; k < terms; ++k) {
        const auto index = static_cast<Eigen::Index>(k);
        solution.coefficients[k] = coefficients[index];
        solution.variances[k] = equations.solve(Vector::Unit(index))[index];
    }
    return solution;
}

double LeastSquares::misfit() const {
    const Vector moments(moments_.data());
    return std::max(0.0, squares_ - Scaled(products_.data(), mostTerms).solve(moments).dot(moments));
}

} // namespace carom::audit
