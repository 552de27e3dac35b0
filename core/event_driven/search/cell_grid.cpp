#include "core/event_driven/search/cell_grid.h"

#include <bit>

namespace carom::exact {

CellGrid::CellGrid(const LevelPlan& plan, const Box& box, std::span<BallIndex> chain)
    : plan_(plan), cellsPerLength_(1 / plan.cellSize),
      slack_(std::min((plan.cellSize - plan.gap) / 2 - cellMargin * plan.largestRadius, plan.cellSize / 4)),
      chain_(chain) {
    CellAddress lastInland{farthestCell - 1, farthestCell - 1};
    if (box.walls) {
        last_ = addressOf({box.width, box.height});
        first_ = 0;
        const CellAddress shore = addressOf({box.width - plan.cellSize / 2, box.height - plan.cellSize / 2});
        lastInland = {shore.column - 1, shore.row - 1};
    }
    firstInland_ = first_ + 1;
    inlandColumns_ = static_cast<std::uint32_t>(std::max(lastInland.column - first_, 0));
    inlandRows_ = static_cast<std::uint32_t>(std::max(lastInland.row - first_, 0));

    const std::size_t sharedSize = std::bit_ceil(2 * plan.ballCount + 32);
    if (box.walls) {
        // A border of empty cells lets every cell have eight around it.
        const auto stride = static_cast<std::size_t>(last_.column) + 4;
        const std::size_t size = stride * (static_cast<std::size_t>(last_.row) + 3);
        if (size <= 2 * sharedSize) {
            stride_ = static_cast<std::uint32_t>(stride);
            mask_ = unshared;
            cellCount_ = size;
            cells_.reserve(size);
            return;
        }
    }
    // Rows that start a golden section apart overlap as little as rows can.
    stride_ = static_cast<std::uint32_t>(static_cast<double>(sharedSize) * 0.381966011250105) | 1U;
    mask_ = static_cast<std::uint32_t>(sharedSize - 1);
    cellCount_ = sharedSize;
    cells_.reserve(sharedSize);
}

void CellGrid::makeSomeCells() {
    constexpr std::size_t cellsPerStep = 32'768;
    cells_.resize(std::min(cellCount_, cells_.size() + cellsPerStep));
}

void CellGrid::addRun(std::int32_t row, std::int32_t first, std::int32_t last, ScanBatch& out) const {
    const std::uint32_t start = offsetOf({first, row});
    for (std::int32_t k = 0; k <= last - first; ++k) {
        out.makeRoom(0);
        collect(out, at(start + k));
    }
}

void CellGrid::addBlock(Vec2 low, Vec2 high, ScanBatch& out) const {
    const CellAddress first = addressOf(low);
    const CellAddress last = addressOf(high);
    for (std::int32_t row = first.row; row <= last.row; ++row) {
        addRun(row, first.column, last.column, out);
    }
}

void CellGrid::addRing(Vec2 centre, double inner, double outer, ScanBatch& out) const {
    const auto halfChord = [](double radius, double height) {
        return std::sqrt(std::max(radius * radius - height * height, 0.0));
    };
    const std::int32_t lastRow = rowOf(centre.y + outer);
    for (std::int32_t row = rowOf(centre.y - outer); row <= lastRow; ++row) {
        const auto [bottom, top] = edgesOfRow(row);
        const double wide = halfChord(outer, std::max({bottom - centre.y, centre.y - top, 0.0}));
        const double narrow = halfChord(std::max(inner, 0.0), std::max(centre.y - bottom, top - centre.y));
        const std::int32_t leftEnd = columnOf(centre.x - narrow);
        addRun(row, columnOf(centre.x - wide), leftEnd, out);
        addRun(row, std::max(columnOf(centre.x + narrow), leftEnd + 1), columnOf(centre.x + wide), out);
    }
}

void CellGrid::addCell(const Cell& cell, ScanBatch& out) const {
    out.makeRoom(cell.count);
    BallIndex* const balls = out.end();
    std::memcpy(balls, &cell, sizeof(Cell));
    for (std::uint32_t k = inlineBalls; k < cell.count; ++k) {
        balls[k] = chain_[balls[k - 1]];
    }
    out.extendTo(balls + cell.count);
}

void CellGrid::removeFromCrowded(BallIndex ball, Cell& cell) {
    // The head of the chain takes the place of the ball, wherever that is.
    const BallIndex head = std::exchange(cell.balls.back(), chain_[cell.balls.back()]);
    --cell.count;
    if (head == ball) {
        return;
    }
    BallIndex* link = std::ranges::find(cell.balls.begin(), cell.balls.end() - 1, ball);
    while (*link != ball) {
        link = &chain_[*link];
    }
    *link = head;
    chain_[head] = chain_[ball];
}

} // namespace carom::exact
