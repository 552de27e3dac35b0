#pragma once

#include "core/experiment/solver.h"

namespace carom::solving {

/// Where to look for one unknown: most closely around the scene's own value, and beyond that by decades.
class SearchAxis {
public:
    SearchAxis(const Input& input, std::optional<Interval> range, const Scene& scene);

    /// The scene's own value, brought into the range.
    double present() const { return present_; }

    /// Sorted, with both ends.
    const std::vector<double>& grid() const { return grid_; }

    bool contains(double value) const { return value >= range_.low && value <= range_.high; }

    /// A measure in which a step of 1 is large anywhere: the logarithm, but linear near 0 where that is
    /// allowed.
    double coordinateOf(double value) const;

    /// Any coordinate gives a value in the range: a direction wraps around, and any other end is a mirror.
    double valueAt(double coordinate) const;

    /// In coordinates.
    double distance(double a, double b) const;

private:
    void layGrid(bool isGiven, double reach);

    Interval range_;
    double present_ = 0;
    double scale_ = 1;
    bool isCircle_ = false;
    bool isPositive_ = false;
    std::vector<double> grid_;
};

} // namespace carom::solving
