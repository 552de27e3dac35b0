#include "core/scene/cell_table.h"

namespace carom {

CellTable::CellTable(std::size_t slots, double cellSize)
    : m_cellsPerMetre(1 / cellSize), m_heads(std::bit_ceil(2 * slots), none), m_entries(slots) {
    m_bucketMask = static_cast<std::uint32_t>(m_heads.size() - 1);
}

void CellTable::place(std::uint32_t slot, BallIndex ball, Vec2 point) {
    const std::int64_t column = cellOf(point.x);
    const std::int64_t row = cellOf(point.y);
    const std::uint32_t bucket = bucketOf(column, row);
    Entry& entry = m_entries[slot];
    entry.tag = tagOf(column, row);
    entry.ball = ball;
    if (entry.bucket == bucket) {
        return;
    }
    if (entry.bucket != none) {
        (entry.previous == none ? m_heads[entry.bucket] : m_entries[entry.previous].next) = entry.next;
        if (entry.next != none) {
            m_entries[entry.next].previous = entry.previous;
        }
    }
    m_used = true;
    entry.bucket = bucket;
    entry.previous = none;
    entry.next = m_heads[bucket];
    if (entry.next != none) {
        m_entries[entry.next].previous = slot;
    }
    m_heads[bucket] = slot;
}

std::size_t CellTable::memoryBytes() const {
    return m_heads.capacity() * sizeof(std::uint32_t) + m_entries.capacity() * sizeof(Entry);
}

} // namespace carom
