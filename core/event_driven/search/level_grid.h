#pragma once

#include "core/event_driven/search/barrier_cells.h"

namespace carom::exact {

/// A CellGrid per size class. Nearly every scene has just one.
class LevelGrid {
public:
    LevelGrid(const World& world, const std::vector<LevelPlan>& plan);
    LevelGrid(const LevelGrid&) = delete;
    LevelGrid& operator=(const LevelGrid&) = delete;
    ~LevelGrid() = default;

    /// A level that CellGrid::makeSomeCells has yet to finish, or null.
    CellGrid* unfinishedGrid();

    /// Puts a ball into the cell where it is at `time`.
    CellAddress place(BallIndex ball, double time);

    CellGrid& gridOf(BallIndex ball) {
        if (isMixed_) [[unlikely]] {
            return levelOf(ball).grid;
        }
        return levels_.front().grid;
    }

    bool isMixed() const { return isMixed_; }

    /// The barriers that this ball can touch while it is in that cell.
    Shortlist barriersAround(BallIndex ball, CellAddress cell) {
        const Level& level = levelOf(ball);
        return level.barriers.listOf(level.grid.indexOf(cell));
    }

    /// Adds the balls of other classes that this one can meet while they all stay in their cells, from `now`
    /// until `lookExpiry`.
    void addOtherSizes(BallIndex ball, CellAddress cell, double now, ScanBatch& out);

    /// A large ball looks only at the smaller ones along its rim, so it must look again once it has moved a
    /// little. Those that come nearer in the meantime see it as they change cells.
    double lookExpiry(BallIndex ball, double now) const;

    std::size_t memoryBytes() const;

private:
    struct Level {
        CellGrid grid;
        BarrierCells barriers;
        std::vector<BallIndex> members; ///< Kept only when there are other levels.
    };

    Level& levelOf(BallIndex ball) {
        Level* level = levels_.data();
        while (world_.bodies[ball].radius > level->grid.largestRadius()) {
            ++level;
        }
        return *level;
    }

    double leewayOf(const Body& body) const;

    const World& world_;
    bool isMixed_;
    std::vector<BallIndex> chain_; ///< The grids point into it.
    std::vector<Level> levels_;
};

} // namespace carom::exact
