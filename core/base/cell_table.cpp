#include "core/base/cell_table.h"

namespace carom {

CellTable::CellTable(std::size_t slots, double cellSize)
    : cellsPerMetre_(1 / cellSize), heads_(std::bit_ceil(2 * slots), none), entries_(slots) {
    bucketMask_ = static_cast<std::uint32_t>(heads_.size() - 1);
}

void CellTable::place(std::uint32_t slot, std::uint32_t item, Vec2 point) {
    const std::int64_t column = cellOf(point.x);
    const std::int64_t row = cellOf(point.y);
    const std::uint32_t bucket = bucketOf(column, row);
    Entry& entry = entries_[slot];
    entry.tag = tagOf(column, row);
    entry.item = item;
    if (entry.bucket == bucket) {
        return;
    }
    if (entry.bucket != none) {
        (entry.previous == none ? heads_[entry.bucket] : entries_[entry.previous].next) = entry.next;
        if (entry.next != none) {
            entries_[entry.next].previous = entry.previous;
        }
    }
    used_ = true;
    entry.bucket = bucket;
    entry.previous = none;
    entry.next = heads_[bucket];
    if (entry.next != none) {
        entries_[entry.next].previous = slot;
    }
    heads_[bucket] = slot;
}

std::size_t CellTable::memoryBytes() const {
    return heads_.capacity() * sizeof(std::uint32_t) + entries_.capacity() * sizeof(Entry);
}

} // namespace carom
