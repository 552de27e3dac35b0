#pragma once

#include <functional>
#include <span>
#include <vector>

// Roots and minima from Boost.Math and Eigen, whose headers are slow to compile.

namespace carom {

using ScalarFunction = std::function<double(double)>;

/// Closes in on a change of sign by TOMS 748, until no number lies between. The caller sees each value tried.
void narrowSignChange(const ScalarFunction& function, double low, double high, double atLow, double atHigh);

/// Brent's method, to 1e-8 of the interval.
double placeOfMinimum(const ScalarFunction& function, double low, double high);

/// Fills `residuals`, which are as many as the coordinates. False where there are none.
using VectorFunction = std::function<bool(std::span<const double> point, std::span<double> residuals)>;

/// Levenberg-Marquardt from `start`, with forward differences. Coordinates should be of the order of 1.
std::vector<double> leastSquaresFrom(const VectorFunction& function, std::vector<double> start);

} // namespace carom
