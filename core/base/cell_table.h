#pragma once

#include "core/scene/vec2.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace carom {

/// Points in square cells that cover the whole plane. Cells are hashed, so memory follows the number of
/// points and not where they are.
class CellTable {
public:
    CellTable() = default;
    CellTable(std::size_t slots, double cellSize);

    /// Puts `item` in `slot`, or moves it.
    void place(std::uint32_t slot, std::uint32_t item, Vec2 point);

    /// Calls `visit(item)` once for each point within `reach` of `centre` along both axes, and for some
    /// others, until it returns false. Returns whether it got to the end.
    template <typename Visit>
    bool forEachNear(Vec2 centre, double reach, Visit& visit) const;

    bool empty() const { return entries_.empty(); }
    std::size_t memoryBytes() const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Entry {
        std::uint32_t next = none;
        std::uint32_t previous = none;
        std::uint32_t bucket = none; ///< `none` until placed.
        std::uint32_t tag = 0;       ///< Tells apart the cells of one search that share a bucket.
        std::uint32_t item = 0;
    };

    /// Never decreases with `coordinate`. Where doubles are over a cell apart, each has its own cell.
    std::int64_t cellOf(double coordinate) const {
        constexpr double whole = 0x1p52;
        const double scaled = coordinate * cellsPerMetre_;
        if (std::abs(scaled) < whole) {
            const auto truncated = static_cast<std::int64_t>(scaled);
            return truncated - (scaled < static_cast<double>(truncated) ? 1 : 0);
        }
        const std::int64_t beyond =
            std::bit_cast<std::int64_t>(std::abs(scaled)) - std::bit_cast<std::int64_t>(whole);
        return (scaled < 0 ? -1 : 1) * (static_cast<std::int64_t>(whole) + beyond);
    }

    /// Runs of 16 cells in a row get neighbouring buckets, which saves cache misses.
    std::uint32_t bucketOf(std::int64_t column, std::int64_t row) const {
        std::uint64_t hash = static_cast<std::uint64_t>(column >> 4) * 0x9e3779b97f4a7c15U +
                             static_cast<std::uint64_t>(row) * 0xc2b2ae3d27d4eb4fU;
        hash = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93U;
        return static_cast<std::uint32_t>((hash >> 32) + static_cast<std::uint64_t>(column)) & bucketMask_;
    }

    static std::uint32_t tagOf(std::int64_t column, std::int64_t row) {
        return (static_cast<std::uint32_t>(column) & 0xffffU) | (static_cast<std::uint32_t>(row) << 16);
    }

    double cellsPerMetre_ = 1;
    std::uint32_t bucketMask_ = 0;
    bool used_ = false; ///< Spares a large search from combing the slots of small disks yet to come.
    std::vector<std::uint32_t> heads_;
    std::vector<Entry> entries_;
};

template <typename Visit>
bool CellTable::forEachNear(Vec2 centre, double reach, Visit& visit) const {
    if (!used_) {
        return true;
    }
    const std::int64_t left = cellOf(centre.x - reach);
    const std::int64_t right = cellOf(centre.x + reach);
    const std::int64_t bottom = cellOf(centre.y - reach);
    const std::int64_t top = cellOf(centre.y + reach);
    const auto span = [](std::int64_t low, std::int64_t high) {
        return static_cast<double>(static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low)) + 1;
    };
    if (span(left, right) * span(bottom, top) >= static_cast<double>(entries_.size())) {
        for (const Entry& entry : entries_) {
            if (entry.bucket != none && !visit(entry.item)) {
                return false;
            }
        }
        return true;
    }
    for (std::int64_t row = bottom; row <= top; ++row) {
        for (std::int64_t column = left; column <= right; ++column) {
            const std::uint32_t tag = tagOf(column, row);
            for (std::uint32_t slot = heads_[bucketOf(column, row)]; slot != none;) {
                const Entry& entry = entries_[slot];
                if (entry.tag == tag && !visit(entry.item)) {
                    return false;
                }
                slot = entry.next;
            }
        }
    }
    return true;
}

} // namespace carom
