#include "core/experiment/numerics.h"

#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <unsupported/Eigen/LevenbergMarquardt>

namespace carom {
namespace {

class Residuals : public Eigen::DenseFunctor<double> {
public:
    Residuals(const VectorFunction& function, int size) : DenseFunctor(size, size), function_(function) {}

    int operator()(const InputType& point, ValueType& residuals) const {
        if (!fill(point, residuals)) {
            residuals.setConstant(1e6); // Worse than any real point, so the step is shortened.
        }
        return 0;
    }

    /// Steps backwards where there is nothing ahead.
    int df(const InputType& point, JacobianType& jacobian) const {
        ValueType here(values());
        ValueType there(values());
        jacobian.setZero();
        if (!fill(point, here)) {
            return -1;
        }
        for (int k = 0; k < inputs(); ++k) {
            for (const double step : {1e-7, -1e-7}) {
                InputType moved = point;
                moved[k] += step;
                if (fill(moved, there)) {
                    jacobian.col(k) = (there - here) / step;
                    break;
                }
            }
        }
        return 0;
    }

private:
    bool fill(const InputType& point, ValueType& residuals) const {
        const auto size = static_cast<std::size_t>(inputs());
        return point.allFinite() && function_({point.data(), size}, {residuals.data(), size});
    }

    const VectorFunction& function_;
};

} // namespace

void narrowSignChange(const ScalarFunction& function, double low, double high, double atLow, double atHigh) {
    std::uintmax_t steps = 120;
    const auto isNarrow = [](double a, double b) { return std::nextafter(a, b) == b; };
    boost::math::tools::toms748_solve(function, low, high, atLow, atHigh, isNarrow, steps);
}

double placeOfMinimum(const ScalarFunction& function, double low, double high) {
    const auto placeOf = [=](double share) { return std::clamp(low + (high - low) * share, low, high); };
    std::uintmax_t steps = 80;
    return placeOf(boost::math::tools::brent_find_minima(
                       [&](double share) { return function(placeOf(share)); }, 0.0, 1.0, 26, steps)
                       .first);
}

std::vector<double> leastSquaresFrom(const VectorFunction& function, std::vector<double> start) {
    const int size = static_cast<int>(start.size());
    // Eigen measures its first step and its last against the point's distance from the origin.
    const Eigen::VectorXd origin = Eigen::VectorXd::Map(start.data(), size).array() - 1;
    std::vector<double> shifted(start.size());
    const VectorFunction fromOrigin = [&](std::span<const double> point, std::span<double> residuals) {
        for (int k = 0; k < size; ++k) {
            shifted[k] = origin[k] + point[k];
        }
        return function(shifted, residuals);
    };
    Residuals residuals(fromOrigin, size);
    Eigen::LevenbergMarquardt<Residuals> method(residuals);
    method.setXtol(1e-15);
    method.setFtol(1e-9);
    method.setFactor(0.5);
    method.setMaxfev(120);
    method.setExternalScaling(true);
    method.diag() = Eigen::VectorXd::Ones(size);
    Eigen::VectorXd point = Eigen::VectorXd::Ones(size);
    method.minimize(point);
    Eigen::VectorXd::Map(start.data(), size) = origin + point;
    return start;
}

} // namespace carom
