#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace carom::exact {

/// A row of values, at first 0, that knows its largest. A change costs the logarithm of their number.
class MaxTree {
public:
    explicit MaxTree(std::size_t size) : m_leaves(std::bit_ceil(size)), m_nodes(2 * m_leaves) {}

    double largest() const { return m_nodes[1]; }

    void set(std::size_t index, double value) {
        for (std::size_t node = m_leaves + index; node > 0 && m_nodes[node] != value; node /= 2) {
            m_nodes[node] = value;
            value = std::max(value, m_nodes[node ^ 1U]);
        }
    }

    /// Appends the indices of the values that are at least `least`, in rising order.
    void findAtLeast(double least, std::vector<std::uint32_t>& found, std::size_t node = 1) const {
        if (m_nodes[node] < least) {
            return;
        }
        if (node >= m_leaves) {
            found.push_back(static_cast<std::uint32_t>(node - m_leaves));
            return;
        }
        findAtLeast(least, found, 2 * node);
        findAtLeast(least, found, 2 * node + 1);
    }

    std::size_t memoryBytes() const { return m_nodes.capacity() * sizeof(double); }

private:
    std::size_t m_leaves;
    std::vector<double> m_nodes; ///< Node k is the larger of nodes 2k and 2k + 1.
};

} // namespace carom::exact
