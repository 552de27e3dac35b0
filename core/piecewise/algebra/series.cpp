#include "core/piecewise/algebra/series.h"

namespace carom::piecewise {
namespace {

constexpr int deepestSubdivision = 60;

/// The first time in (low, high] at which it is no longer above 0, given that it is at `low`.
double bisectRoot(const Polynomial& polynomial, double low, double high) {
    for (int step = 0; step < 120; ++step) {
        const double middle = (low + high) / 2;
        if (middle <= low || middle >= high) {
            break;
        }
        (polynomial.at(middle) > 0 ? low : high) = middle;
    }
    return high;
}

/// `control` is the polynomial's Bernstein form on [low, high]. It has no more roots there than that has
/// changes of sign.
double isolateRoot(const Polynomial& polynomial, Polynomial control, double low, double high, int depth) {
    const int degree = control.degree;
    if (control[0] <= 0) {
        return low;
    }
    int changes = 0;
    for (int k = 0; k < degree; ++k) {
        changes += (control[k] > 0) != (control[k + 1] > 0) ? 1 : 0;
    }
    if (changes == 0) {
        return never;
    }
    if (changes == 1 || depth == deepestSubdivision) {
        return bisectRoot(polynomial, low, high);
    }
    Polynomial left{.degree = degree}; // De Casteljau's halving leaves the right half in `control`.
    for (int k = 0; k <= degree; ++k) {
        left[k] = control[0];
        for (int j = 0; j < degree - k; ++j) {
            control[j] = (control[j] + control[j + 1]) / 2;
        }
    }
    const double middle = (low + high) / 2;
    const double root = isolateRoot(polynomial, left, low, middle, depth + 1);
    return root < never ? root : isolateRoot(polynomial, control, middle, high, depth + 1);
}

} // namespace

Path shifted(Path path, int degree, double time) {
    for (int done = 0; time != 0 && done < degree; ++done) {
        for (int k = degree - 1; k >= done; --k) {
            path[k] += path[k + 1] * time;
        }
    }
    return path;
}

void Polar::extend(int power, Vec2 coefficient) {
    vector[power] = coefficient;
    if (power == 0) {
        length[0] = std::max(carom::length(coefficient), std::numeric_limits<double>::min());
        direction[0] = carom::direction(coefficient);
        return;
    }
    double square = 2 * dot(vector[0], coefficient);
    for (int j = 1; j < power; ++j) {
        square += dot(vector[j], vector[power - j]) - length[j] * length[power - j];
    }
    length[power] = square / (2 * length[0]);
    for (int j = 1; j <= power; ++j) {
        coefficient -= length[j] * direction[power - j];
    }
    direction[power] = coefficient / length[0];
}

Polynomial squaredLengthOf(const Path& path, int degree) {
    Polynomial square{.degree = 2 * degree};
    for (int i = 0; i <= degree; ++i) {
        for (int j = 0; j <= degree; ++j) {
            square[i + j] += dot(path[i], path[j]);
        }
    }
    return square;
}

double firstRoot(const Polynomial& polynomial, double span) {
    Polynomial scaled = polynomial; // On [0, 1].
    double least = scaled[0];
    double size = std::abs(scaled[0]);
    double power = 1;
    for (int k = 1; k <= scaled.degree; ++k) {
        power *= span;
        scaled[k] = scaled[k] != 0 ? scaled[k] * power : 0;
        least += std::min(scaled[k], 0.0);
        size = std::max(size, std::abs(scaled[k]));
    }
    if (least > 0) {
        return never;
    }
    while (scaled.degree > 1 && std::abs(scaled[scaled.degree]) < 1e-22 * size) {
        --scaled.degree;
    }
    Polynomial control{.degree = scaled.degree};
    double binomial = 1;
    for (int k = 0; k <= control.degree; ++k) {
        control[k] = scaled[k] / binomial;
        binomial = binomial * (control.degree - k) / (k + 1);
    }
    for (int j = 1; j <= control.degree; ++j) {
        for (int k = control.degree; k >= j; --k) {
            control[k] += control[k - 1];
        }
    }
    const double share = isolateRoot(scaled, control, 0, 1, 0);
    return share < never ? share * span : never;
}

double firstPassing(Polynomial polynomial, double span, double hair) {
    polynomial[0] = std::max(polynomial[0], 0.0) + hair;
    return firstRoot(polynomial, span);
}

double firstCrossing(const Polynomial& polynomial, double span, double hair) {
    const double passing = firstPassing(polynomial, span, hair);
    if (passing == never) {
        return never;
    }
    if (polynomial.coefficients[0] > hair) {
        return std::min(passing, firstRoot(polynomial, passing));
    }
    return polynomial.at(passing / 2) > hair ? bisectRoot(polynomial, passing / 2, passing) : passing;
}

Instant Instant::after(double wait) const {
    if (wait == never) {
        return {never};
    }
    // Knuth's two-sum.
    const double sum = high + wait;
    const double taken = sum - high;
    const double rest = low + ((high - (sum - taken)) + (wait - taken));
    const double total = sum + rest;
    return {total, rest - (total - sum)};
}

} // namespace carom::piecewise
