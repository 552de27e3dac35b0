#pragma once

#include "core/base/cell_table.h"

#include <span>
#include <type_traits>

namespace carom {

/// Finds the disks near a place, for any mix of radii and places. Disks can be added and moved at any time.
///
/// Each doubling of the radius is a level with cells of its own size. So that a large search need not comb
/// tiny cells, some levels also list every smaller disk as a guest.
class DiskGrid {
public:
    enum class Order : std::uint8_t {
        Any,
        /// No search is much larger than the smallest disk placed so far, so guests can be left out.
        LargestFirst,
    };

    DiskGrid() = default;

    /// Has room for disks of these radii, indexed alike. Holds none until they are placed.
    explicit DiskGrid(std::span<const double> radii, Order order = Order::Any);

    /// Adds the disk, or moves it.
    void place(std::uint32_t disk, Vec2 centre);

    /// Calls `visit(disk)` once for every placed disk whose bounding square meets that of the given one, and
    /// for some others nearby. A visitor that returns bool stops the search with false; so does this then.
    template <typename Visit>
    bool forEachNear(Vec2 centre, double radius, Visit visit) const;

    /// Every disk, by level from the largest down, and by index within a level.
    std::vector<std::uint32_t> largestFirst() const;

    std::size_t memoryBytes() const;

private:
    /// Disks are ranked by level, from the smallest up. Guests are the ranks below `firstRank`.
    struct Level {
        std::uint32_t firstRank = 0;
        std::uint32_t count = 0;
        double largestRadius = 0;
        CellTable residents;
        CellTable guests;
    };

    std::vector<Level> levels_; ///< The largest first.
    std::vector<std::uint32_t> ranks_;
};

template <typename Visit>
bool DiskGrid::forEachNear(Vec2 centre, double radius, Visit visit) const {
    auto goOn = [&visit](std::uint32_t disk) {
        if constexpr (std::is_void_v<decltype(visit(disk))>) {
            visit(disk);
            return true;
        } else {
            return visit(disk);
        }
    };
    for (const Level& level : levels_) {
        const double reach = (radius + level.largestRadius) * (1 + 1e-12); // Covers a caller's rounding.
        if (!level.residents.forEachNear(centre, reach, goOn)) {
            return false;
        }
        if (!level.guests.empty() && level.largestRadius <= 2 * radius) {
            return level.guests.forEachNear(centre, reach, goOn);
        }
    }
    return true;
}

} // namespace carom
