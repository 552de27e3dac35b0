#pragma once

#include "core/event_driven/search/cell_grid.h"

namespace carom::exact {

/// Which barriers a ball of each cell of a CellGrid can touch. A cell that has many gets no list, and neither
/// does any where the barriers are very long for the cells: the tree in Boundaries is faster there.
class BarrierCells {
public:
    static constexpr std::size_t longestList = 24;

    BarrierCells(const Boundaries& boundaries, const CellGrid& grid);

    /// `entry` is CellGrid::indexOf the cell. The list is sorted.
    Shortlist listOf(std::uint32_t entry) const {
        if (starts_.empty() || starts_[entry + 1] - starts_[entry] > longestList) {
            return allBarriers;
        }
        return std::span(barriers_.data() + starts_[entry], barriers_.data() + starts_[entry + 1]);
    }

    std::size_t memoryBytes() const { return bytesOf(starts_, barriers_); }

private:
    std::vector<std::uint32_t> starts_; ///< Of each entry's list in `barriers_`, and the end of the last.
    std::vector<std::uint32_t> barriers_;
};

} // namespace carom::exact
