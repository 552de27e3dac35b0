#include "core/event_driven/level_grid.h"

namespace carom::exact {

LevelGrid::LevelGrid(const World& world, const std::vector<LevelPlan>& plan)
    : m_world(world), m_isMixed(plan.size() > 1), m_chain(world.bodies.size()) {
    for (const LevelPlan& level : plan) {
        m_levels.push_back({CellGrid(level, world.box, m_chain)});
    }
}

CellAddress LevelGrid::place(BallIndex ball, double time) {
    Level& level = levelOf(ball);
    const CellAddress cell = level.grid.addressOf(m_world.bodies[ball].positionAt(time));
    level.grid.insert(ball, cell);
    if (m_isMixed) {
        level.members.push_back(ball);
    }
    return cell;
}

void LevelGrid::addFromOtherLevels(BallIndex ball, CellAddress cell, ScanBatch& out) {
    const CellGrid& own = levelOf(ball).grid;
    for (const auto& [grid, members] : m_levels) {
        if (&grid == &own) {
            continue;
        }
        if (members.size() > scanWidth) {
            const auto [left, right] = own.edgesOfColumn(cell.column);
            const auto [bottom, top] = own.edgesOfRow(cell.row);
            const double reach = m_world.bodies[ball].radius + grid.largestRadius() + own.slack() +
                                 grid.slack() + (cellMargin - 1) * std::max(own.cellSize(), grid.cellSize());
            const CellAddress low = grid.addressOf({left - reach, bottom - reach});
            const CellAddress high = grid.addressOf({right + reach, top + reach});
            if ((high.column - low.column + 1.0) * (high.row - low.row + 1.0) <
                static_cast<double>(members.size())) {
                grid.addBlock(low, high, out);
                continue;
            }
        }
        out.makeRoom(members.size());
        out.extendTo(std::ranges::copy(members, out.end()).out);
    }
}

std::size_t LevelGrid::memoryBytes() const {
    std::size_t bytes = bytesOf(m_chain, m_levels);
    for (const Level& level : m_levels) {
        bytes += level.grid.memoryBytes() + bytesOf(level.members);
    }
    return bytes;
}

} // namespace carom::exact
