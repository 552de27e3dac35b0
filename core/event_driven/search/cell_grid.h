#pragma once

#include "core/event_driven/search/grid_plan.h"
#include "core/event_driven/search/scan_batch.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace carom::exact {

struct CellAddress {
    std::int32_t column = 0;
    std::int32_t row = 0;
};

/// Which balls of one size class have their centres in which square cell. Where the cells of the box would
/// outnumber the balls by far, or there are no walls, distant cells share entries of a table. That adds
/// candidates now and then, and keeps memory in proportion to the balls.
class CellGrid {
public:
    /// `chain` has an entry per ball of the world. It outlives the grid, and levels share it.
    CellGrid(const LevelPlan& plan, const Box& box, std::span<BallIndex> chain);

    /// The grid is usable once it has all its cells. Touching that much fresh memory at once would be a
    /// pause.
    bool hasAllCells() const { return cells_.size() == cellCount_; }
    void makeSomeCells();

    double cellSize() const { return plan_.cellSize; }
    double largestRadius() const { return plan_.largestRadius; }

    /// How far outside its cell a ball may be, with no fear of missing a contact.
    double slack() const { return slack_; }

    CellAddress addressOf(Vec2 point) const { return {columnOf(point.x), rowOf(point.y)}; }

    /// The cell's entry in the table.
    std::uint32_t indexOf(CellAddress address) const { return offsetOf(address) & mask_; }
    std::size_t entryCount() const { return cellCount_; }

    /// Whether the cell has four true edges, and no ball of it can touch a wall.
    bool isInland(CellAddress address) const {
        return (static_cast<std::uint32_t>(address.column - firstInland_) < inlandColumns_) &
               (static_cast<std::uint32_t>(address.row - firstInland_) < inlandRows_);
    }

    /// The lower and upper edges of a cell. The outer edge of an outermost cell is at infinity.
    std::array<double, 2> edgesOfColumn(std::int32_t column) const { return edges(column, last_.column); }
    std::array<double, 2> edgesOfRow(std::int32_t row) const { return edges(row, last_.row); }

    void insert(BallIndex ball, CellAddress address) {
        Cell& cell = cells_[indexOf(address)];
        if (cell.count < inlineBalls) [[likely]] {
            cell.balls[cell.count] = ball;
        } else {
            chain_[ball] = std::exchange(cell.balls.back(), ball);
        }
        ++cell.count;
    }

    void remove(BallIndex ball, CellAddress address) {
        Cell& cell = cells_[indexOf(address)];
        if (cell.count > inlineBalls) [[unlikely]] {
            removeFromCrowded(ball, cell);
            return;
        }
        const std::size_t place = std::size_t{cell.balls[0] != ball} << std::size_t{cell.balls[1] != ball};
        cell.balls[place] = cell.balls[--cell.count];
    }

    /// Adds the balls in a cell and the eight around it.
    void collectAround(CellAddress address, ScanBatch& out) const {
        const std::uint32_t middle = offsetOf(address);
        if (mask_ == unshared) {
            const Cell* const own = &cells_[middle];
            const Cell* const below = own - stride_;
            const Cell* const above = own + stride_;
            collect(out, below - 1, below, below + 1, own - 1, own, own + 1, above - 1, above, above + 1);
        } else {
            const std::uint32_t below = middle - stride_;
            const std::uint32_t above = middle + stride_;
            collect(out, at(below - 1), at(below), at(below + 1), at(middle - 1), at(middle), at(middle + 1),
                    at(above - 1), at(above), at(above + 1));
        }
    }

    /// Adds the balls in the three cells that a step into `address` has made adjacent.
    void collectAhead(CellAddress address, CellAddress step, ScanBatch& out) const {
        const std::uint32_t middle = offsetOf({address.column + step.column, address.row + step.row});
        const auto across = static_cast<std::uint32_t>(step.column) * stride_ + step.row;
        collect(out, at(middle - across), at(middle), at(middle + across));
    }

    /// Adds the balls in the cells that a rectangle touches.
    void addBlock(Vec2 low, Vec2 high, ScanBatch& out) const;

    /// Adds the balls in the cells that a ring touches.
    void addRing(Vec2 centre, double inner, double outer, ScanBatch& out) const;

    [[gnu::always_inline]] void prefetchAround(CellAddress address) const {
        const std::uint32_t middle = offsetOf(address);
        for (const std::uint32_t offset : {middle - stride_, middle, middle + stride_}) {
            __builtin_prefetch(at(offset - 1));
            __builtin_prefetch(at(offset + 1));
        }
    }

    std::size_t memoryBytes() const { return bytesOf(cells_); }

private:
    static constexpr std::uint32_t inlineBalls = 3;
    static constexpr std::uint32_t unshared =
        ~std::uint32_t{0}; ///< The mask when each cell has its own entry.

    /// With more than three balls, the last entry starts a chain that holds the rest.
    struct alignas(16) Cell {
        std::array<BallIndex, inlineBalls> balls{};
        std::uint32_t count = 0;
    };

    std::int32_t columnOf(double x) const { return indexAlong(x, last_.column); }
    std::int32_t rowOf(double y) const { return indexAlong(y, last_.row); }

    std::int32_t indexAlong(double position, std::int32_t last) const {
        const double place = std::min<double>(std::max<double>(position * cellsPerLength_, first_), last);
        const auto whole = static_cast<std::int32_t>(place);
        return whole - (place < whole ? 1 : 0); // std::floor would be a call on plain x86-64.
    }

    std::uint32_t offsetOf(CellAddress address) const {
        return static_cast<std::uint32_t>(address.column + 2) +
               static_cast<std::uint32_t>(address.row + 1) * stride_;
    }

    std::array<double, 2> edges(std::int32_t index, std::int32_t last) const {
        return {index == first_ ? -never : index * cellSize(),
                index == last ? never : (index + 1) * cellSize()};
    }

    const Cell* at(std::uint32_t offset) const { return &cells_[offset & mask_]; }

    /// Copies every cell whole and keeps what its count says, which takes no branch per cell.
    template <typename... Cells>
    [[gnu::always_inline]] void collect(ScanBatch& out, Cells... cells) const {
        if ((cells->count | ...) > inlineBalls) [[unlikely]] {
            (addCell(*cells, out), ...);
            return;
        }
        BallIndex* end = out.end();
        ((std::memcpy(end, cells, sizeof(Cell)), end += cells->count), ...);
        out.extendTo(end);
    }

    void addRun(std::int32_t row, std::int32_t first, std::int32_t last, ScanBatch& out) const;
    void addCell(const Cell& cell, ScanBatch& out) const;
    void removeFromCrowded(BallIndex ball, Cell& cell);

    LevelPlan plan_;
    double cellsPerLength_;
    double slack_;
    std::int32_t first_ = -farthestCell; ///< The first column, and the first row.
    CellAddress last_{farthestCell, farthestCell};
    std::int32_t firstInland_ = 0;
    std::uint32_t inlandColumns_ = 0;
    std::uint32_t inlandRows_ = 0;
    std::uint32_t stride_ = 0;
    std::uint32_t mask_ = 0;
    std::size_t cellCount_ = 0;
    LargeVector<Cell> cells_;
    std::span<BallIndex> chain_;
};

} // namespace carom::exact
