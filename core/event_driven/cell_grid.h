#pragma once

#include "core/event_driven/grid_plan.h"
#include "core/event_driven/neighbour_scan.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace carom::exact {

struct CellAddress {
    std::int32_t column = 0;
    std::int32_t row = 0;
};

/// A list of balls that always has room for nine more cells' worth, so that filling it needs no checks.
class Candidates {
public:
    void clear() { m_size = 0; }
    std::size_t size() const { return m_size; }

    void add(BallIndex ball) {
        makeRoom(1);
        m_balls[m_size++] = ball;
    }

    void add(std::span<const BallIndex> balls) {
        makeRoom(balls.size());
        std::ranges::copy(balls, end());
        m_size += balls.size();
    }

    /// The list, padded for a scan on behalf of `ball`.
    std::span<const BallIndex> paddedFor(BallIndex ball) {
        std::fill_n(end(), scanPadding, ball);
        return {m_balls.data(), m_size};
    }

    std::size_t memoryBytes() const { return bytesOf(m_balls); }

private:
    friend class CellGrid;
    static constexpr std::size_t spare = 40;

    BallIndex* end() { return m_balls.data() + m_size; }

    void makeRoom(std::size_t more) {
        if (m_size + more + spare > m_balls.size()) {
            m_balls.resize(2 * (m_size + more + spare));
        }
    }

    std::vector<BallIndex> m_balls = std::vector<BallIndex>(2 * spare);
    std::size_t m_size = 0;
};

/// Which balls of one size class have their centres in which square cell. Where the cells of the box would
/// outnumber the balls by far, or there are no walls, distant cells share entries of a table. That adds
/// candidates now and then, and keeps memory in proportion to the balls.
class CellGrid {
public:
    /// `chain` has an entry per ball of the world. It outlives the grid, and levels share it.
    CellGrid(const LevelPlan& plan, const Box& box, std::span<BallIndex> chain);

    double cellSize() const { return m_plan.cellSize; }
    double largestRadius() const { return m_plan.largestRadius; }

    CellAddress addressOf(Vec2 point) const;

    /// The lower and upper edges of a cell. The outer edge of an outermost cell is at infinity.
    std::array<double, 2> edgesOfColumn(std::int32_t column) const { return edges(column, m_last.column); }
    std::array<double, 2> edgesOfRow(std::int32_t row) const { return edges(row, m_last.row); }

    void insert(BallIndex ball, CellAddress address) {
        Cell& cell = m_cells[indexOf(address)];
        if (cell.count < inlineBalls) [[likely]] {
            cell.balls[cell.count] = ball;
        } else {
            m_chain[ball] = std::exchange(cell.balls.back(), ball);
        }
        ++cell.count;
    }

    void remove(BallIndex ball, CellAddress address) {
        Cell& cell = m_cells[indexOf(address)];
        if (cell.count > inlineBalls) [[unlikely]] {
            removeFromCrowded(ball, cell);
            return;
        }
        const std::size_t place = std::size_t{cell.balls[0] != ball} << std::size_t{cell.balls[1] != ball};
        cell.balls[place] = cell.balls[--cell.count];
    }

    /// Replaces `out` with the balls in a cell and the eight around it.
    void collectAround(CellAddress address, Candidates& out) const {
        const std::uint32_t middle = offsetOf(address);
        const std::uint32_t below = middle - m_stride;
        const std::uint32_t above = middle + m_stride;
        collect<9>({below - 1, below, below + 1, middle - 1, middle, middle + 1, above - 1, above, above + 1},
                   out);
    }

    /// Replaces `out` with the balls in the three cells that a step into `address` has made adjacent.
    void collectAhead(CellAddress address, CellAddress step, Candidates& out) const {
        const std::uint32_t middle = offsetOf({address.column + step.column, address.row + step.row});
        const auto across = static_cast<std::uint32_t>(step.column) * m_stride + step.row;
        collect<3>({middle - across, middle, middle + across}, out);
    }

    /// Adds the balls in the cells from `low` to `high`, both included.
    void addBlock(CellAddress low, CellAddress high, Candidates& out) const;

    void prefetchAround(CellAddress address) const {
        const std::uint32_t middle = offsetOf(address);
        for (const std::uint32_t offset : {middle - m_stride, middle, middle + m_stride}) {
            __builtin_prefetch(&m_cells[(offset - 1) & m_mask]);
            __builtin_prefetch(&m_cells[(offset + 1) & m_mask]);
        }
    }

    std::size_t memoryBytes() const { return bytesOf(m_cells); }

private:
    static constexpr std::uint32_t inlineBalls = 3;

    /// With more than three balls, the last entry starts a chain that holds the rest.
    struct alignas(16) Cell {
        std::array<BallIndex, inlineBalls> balls{};
        std::uint32_t count = 0;
    };

    std::uint32_t offsetOf(CellAddress address) const {
        return static_cast<std::uint32_t>(address.column + 2) +
               static_cast<std::uint32_t>(address.row + 1) * m_stride;
    }
    std::uint32_t indexOf(CellAddress address) const { return offsetOf(address) & m_mask; }

    std::array<double, 2> edges(std::int32_t index, std::int32_t last) const {
        return {index == m_first ? -never : index * cellSize(),
                index == last ? never : (index + 1) * cellSize()};
    }

    /// Copies every cell whole and keeps what its count says, which takes no branch per cell.
    template <std::size_t Count>
    void collect(const std::array<std::uint32_t, Count>& offsets, Candidates& out) const {
        BallIndex* const balls = out.m_balls.data();
        const Cell* const cells = m_cells.data();
        const std::uint32_t mask = m_mask;
        std::size_t size = 0;
        std::uint32_t counts = 0;
#pragma GCC unroll 9
        for (const std::uint32_t offset : offsets) {
            const Cell& cell = cells[offset & mask];
            const std::uint32_t count = cell.count;
            std::memcpy(balls + size, &cell, sizeof(Cell));
            size += count & inlineBalls;
            counts |= count;
        }
        out.m_size = size;
        if (counts > inlineBalls) [[unlikely]] {
            out.clear();
            for (const std::uint32_t offset : offsets) {
                addCell(cells[offset & mask], out);
            }
        }
    }

    void addCell(const Cell& cell, Candidates& out) const;
    void removeFromCrowded(BallIndex ball, Cell& cell);

    LevelPlan m_plan;
    std::int32_t m_first = -farthestCell; ///< The first column, and the first row.
    CellAddress m_last{farthestCell, farthestCell};
    std::uint32_t m_stride = 0;
    std::uint32_t m_mask = 0;
    LargeVector<Cell> m_cells;
    std::span<BallIndex> m_chain;
};

} // namespace carom::exact
