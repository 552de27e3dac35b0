#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace carom::exact {

/// A row of values, at first 0, that knows its largest. A change costs the logarithm of their number.
class MaxTree {
public:
    explicit MaxTree(std::size_t size) : leaves_(std::bit_ceil(size)), nodes_(2 * leaves_) {}

    double largest() const { return nodes_[1]; }
    double operator[](std::size_t index) const { return nodes_[leaves_ + index]; }

    void set(std::size_t index, double value) {
        for (std::size_t node = leaves_ + index; node > 0 && nodes_[node] != value; node /= 2) {
            nodes_[node] = value;
            value = std::max(value, nodes_[node ^ 1U]);
        }
    }

    /// Appends the indices of the values that are at least `least`, in rising order.
    void findAtLeast(double least, std::vector<std::uint32_t>& found, std::size_t node = 1) const {
        if (nodes_[node] < least) {
            return;
        }
        if (node >= leaves_) {
            found.push_back(static_cast<std::uint32_t>(node - leaves_));
            return;
        }
        findAtLeast(least, found, 2 * node);
        findAtLeast(least, found, 2 * node + 1);
    }

    std::size_t memoryBytes() const { return nodes_.capacity() * sizeof(double); }

private:
    std::size_t leaves_;
    std::vector<double> nodes_; ///< Node k is the larger of nodes 2k and 2k + 1.
};

} // namespace carom::exact
