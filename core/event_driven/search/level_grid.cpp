#include "core/event_driven/search/level_grid.h"

namespace carom::exact {

LevelGrid::LevelGrid(const World& world, const std::vector<LevelPlan>& plan)
    : world_(world), isMixed_(plan.size() > 1), chain_(world.bodies.size()) {
    for (const LevelPlan& level : plan) {
        CellGrid grid(level, world.boundaries.box(), chain_);
        BarrierCells barriers(world.boundaries, grid);
        levels_.push_back({std::move(grid), std::move(barriers)});
    }
}

CellGrid* LevelGrid::unfinishedGrid() {
    const auto found =
        std::ranges::find_if(levels_, [](const Level& level) { return !level.grid.hasAllCells(); });
    return found == levels_.end() ? nullptr : &found->grid;
}

CellAddress LevelGrid::place(BallIndex ball, double time) {
    Level& level = levelOf(ball);
    const CellAddress cell = level.grid.addressOf(world_.positionAt(world_.bodies[ball], time));
    level.grid.insert(ball, cell);
    if (isMixed_) {
        level.members.push_back(ball);
    }
    return cell;
}

double LevelGrid::leewayOf(const Body& body) const {
    return std::max(levels_.front().grid.cellSize() / 2, body.radius / 32);
}

double LevelGrid::lookExpiry(BallIndex ball, double now) const {
    const Body& body = world_.bodies[ball];
    const bool isSmallest = body.radius <= levels_.front().grid.largestRadius();
    return isSmallest ? never : now + world_.flightAt(body, now).earliestAway(leewayOf(body));
}

void LevelGrid::addOtherSizes(BallIndex ball, CellAddress cell, double now, ScanBatch& out) {
    const Body& body = world_.bodies[ball];
    const CellGrid& own = levelOf(ball).grid;
    const auto [left, right] = own.edgesOfColumn(cell.column);
    const auto [bottom, top] = own.edgesOfRow(cell.row);
    for (const auto& [grid, barriers, members] : levels_) {
        if (&grid == &own) {
            continue;
        }
        const auto count = static_cast<double>(members.size());
        const double size = grid.cellSize();
        const double widest = world_.widestMargin(std::max(body.radius, grid.largestRadius()));
        const double margin = grid.slack() + widest + (cellMargin - 1) * std::max(own.cellSize(), size);
        const double reach = body.radius + grid.largestRadius() + margin;
        if (grid.largestRadius() < own.largestRadius()) {
            const double inner = body.radius - margin;
            const double outer = reach + leewayOf(body);
            if (7 * outer * (outer - inner + size) < 2 * count * size * size) { // Cells, against balls.
                grid.addRing(world_.positionAt(body, now), inner, outer, out);
                continue;
            }
        } else if (const double far = reach + own.slack();
                   count > 2 && (right - left + 2 * far) * (top - bottom + 2 * far) < count * size * size) {
            grid.addBlock({left - far, bottom - far}, {right + far, top + far}, out);
            continue;
        }
        out.makeRoom(members.size());
        out.extendTo(std::ranges::copy(members, out.end()).out);
    }
}

std::size_t LevelGrid::memoryBytes() const {
    std::size_t bytes = bytesOf(chain_, levels_);
    for (const Level& level : levels_) {
        bytes += level.grid.memoryBytes() + level.barriers.memoryBytes() + bytesOf(level.members);
    }
    return bytes;
}

} // namespace carom::exact
