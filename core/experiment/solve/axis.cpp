#include "core/experiment/solve/axis.h"

#include "core/physics/totals.h"

#include <algorithm>
#include <numbers>

namespace carom::solving {
namespace {

/// A value of this quantity that would matter in the scene.
double usualSize(const Input& input, const Scene& scene) {
    const Totals totals = totalsOf(scene, startFrame(scene));
    const bool isOfBall = input.object && input.object->kind == kindOf<Ball>;
    const double radius = scene.balls.empty() ? 1 : scene.balls[isOfBall ? input.object->index : 0].radius;
    const double speed = totals.fastestSpeed > 0 ? totals.fastestSpeed : 1;
    const double mass = totals.mass > 0 ? totals.mass : 1;
    switch (input.quantity) {
    case Quantity::Length:
        return 2 * radius;
    case Quantity::Speed:
        return speed;
    case Quantity::Spin:
        return speed / radius;
    case Quantity::Energy:
        return totals.kineticEnergy > 0 ? totals.kineticEnergy : mass;
    case Quantity::Impulse:
    case Quantity::MomentumX:
    case Quantity::MomentumY:
        return mass * speed;
    default:
        return 1;
    }
}

} // namespace

SearchAxis::SearchAxis(const Input& input, std::optional<Interval> range, const Scene& scene) {
    const double own = input.valueIn(scene);
    const double side = std::max(scene.box.width, scene.box.height);
    const bool isLength = input.quantity == Quantity::Length;
    isCircle_ = !range && input.form == Input::Form::Direction;
    scale_ =
        std::abs(own) > 0 && input.quantity != Quantity::Rotation ? std::abs(own) : usualSize(input, scene);
    if (range) {
        range_ = {std::min(range->low, range->high), std::max(range->low, range->high)};
    } else if (isCircle_) {
        range_ = {-std::numbers::pi, std::numbers::pi};
    } else {
        // Further out, rounding a position would blur a ball.
        const double furthest = isLength ? 1e6 * side : 1e60 * scale_;
        range_ = {std::max(input.range.least, input.range.least > 0 ? 1e-60 * scale_ : -furthest),
                  std::min(input.range.most, furthest)};
    }
    isPositive_ = input.range.least > 0;
    present_ = std::clamp(std::isnan(own) ? scale_ : own, range_.low, range_.high);
    layGrid(range.has_value(), isLength && !isPositive_ ? side : 4 * scale_);
}

void SearchAxis::layGrid(bool isGiven, double reach) {
    const auto addEvenly = [this](double low, double high) {
        constexpr int steps = 96;
        for (int k = 0; k <= steps; ++k) {
            grid_.push_back(std::lerp(low, high, static_cast<double>(k) / steps));
        }
    };
    grid_ = {range_.low, range_.high, present_, 0};
    addEvenly(std::max(range_.low, present_ - reach), std::min(range_.high, present_ + reach));
    if (isGiven || range_.high - range_.low < 100 * reach) {
        addEvenly(range_.low, range_.high);
    }
    for (const double sign : {-1.0, 1.0}) {
        for (int halvings = 6; halvings <= 22; halvings += 2) {
            grid_.push_back(present_ + sign * std::ldexp(reach, -halvings));
        }
        // In eighths of a decade. Where 0 is allowed, the even grid soon takes over below the scale.
        for (int k = isPositive_ ? -480 : -96; k <= 480; ++k) {
            if (k % (std::abs(k) <= 24 ? 1 : std::abs(k) <= 96 ? 4 : 16) == 0) {
                grid_.push_back(sign * scale_ * std::pow(10.0, k / 8.0));
            }
        }
    }
    std::erase_if(grid_, [this](double value) { return !contains(value); });
    std::ranges::sort(grid_);
    const auto isSame = [](double a, double b) { return std::abs(b - a) <= 1e-12 * std::abs(a); };
    grid_.erase(std::ranges::unique(grid_, isSame).begin(), grid_.end());
    grid_.back() = range_.high;
}

double SearchAxis::coordinateOf(double value) const {
    return isCircle_ ? value : isPositive_ ? std::log(value) : std::asinh(value / scale_);
}

double SearchAxis::valueAt(double coordinate) const {
    if (isCircle_) {
        return std::remainder(coordinate, 2 * std::numbers::pi);
    }
    const double low = coordinateOf(range_.low);
    const double high = coordinateOf(range_.high);
    if (coordinate < low || coordinate > high) {
        coordinate = low + std::abs(std::remainder(coordinate - low, 2 * (high - low)));
    }
    return std::clamp(isPositive_ ? std::exp(coordinate) : scale_ * std::sinh(coordinate), range_.low,
                      range_.high);
}

double SearchAxis::distance(double a, double b) const {
    const double apart = coordinateOf(a) - coordinateOf(b);
    return std::abs(isCircle_ ? std::remainder(apart, 2 * std::numbers::pi) : apart);
}

} // namespace carom::solving
