#include "core/base/disk_grid.h"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

constexpr int octaveCount = 64;
constexpr double cellPerRadius = 3;
/// Guests are listed at levels at least this far apart in size, which bounds their memory.
constexpr double guestSizeRatio = 8;
/// This few large disks can each afford to look at all the small ones.
constexpr std::size_t fewDisks = 16;

int octaveOf(double radius, double smallest) {
    return radius >= 2 * smallest ? std::min(std::ilogb(radius / smallest), octaveCount - 1) : 0;
}

} // namespace

DiskGrid::DiskGrid(std::span<const double> radii, Order order) : ranks_(radii.size()) {
    double smallest = std::numeric_limits<double>::max();
    for (const double radius : radii) {
        smallest = radius > 0 ? std::min(smallest, radius) : smallest;
    }
    std::array<std::uint32_t, octaveCount> counts{};
    std::array<double, octaveCount> largest{};
    for (const double radius : radii) {
        const int octave = octaveOf(radius, smallest);
        ++counts[octave];
        largest[octave] = std::max({largest[octave], smallest, radius});
    }

    std::array<std::uint32_t, octaveCount> nextRank{};
    std::uint32_t smaller = 0;
    double lastGuestRadius = smallest;
    for (int octave = 0; octave < octaveCount; ++octave) {
        if (counts[octave] == 0) {
            continue;
        }
        const double cell = cellPerRadius * largest[octave];
        Level level{smaller, counts[octave], largest[octave], CellTable(counts[octave], cell), {}};
        if (order == Order::Any && largest[octave] >= guestSizeRatio * lastGuestRadius &&
            radii.size() - smaller > fewDisks) {
            level.guests = CellTable(smaller, cell);
            lastGuestRadius = largest[octave];
        }
        levels_.insert(levels_.begin(), std::move(level));
        nextRank[octave] = smaller;
        smaller += counts[octave];
    }
    for (std::size_t i = 0; i < radii.size(); ++i) {
        ranks_[i] = nextRank[octaveOf(radii[i], smallest)]++;
    }
}

void DiskGrid::place(std::uint32_t disk, Vec2 centre) {
    const std::uint32_t rank = ranks_[disk];
    for (Level& level : levels_) {
        if (rank >= level.firstRank) {
            level.residents.place(rank - level.firstRank, disk, centre);
            return;
        }
        if (!level.guests.empty()) {
            level.guests.place(rank, disk, centre);
        }
    }
}

std::vector<std::uint32_t> DiskGrid::largestFirst() const {
    std::vector<std::uint32_t> byRank(ranks_.size());
    for (std::uint32_t disk = 0; disk < ranks_.size(); ++disk) {
        byRank[ranks_[disk]] = disk;
    }
    std::vector<std::uint32_t> disks;
    disks.reserve(byRank.size());
    for (const Level& level : levels_) {
        const auto first = byRank.begin() + level.firstRank;
        disks.insert(disks.end(), first, first + level.count);
    }
    return disks;
}

std::size_t DiskGrid::memoryBytes() const {
    std::size_t bytes = ranks_.capacity() * sizeof(std::uint32_t) + levels_.capacity() * sizeof(Level);
    for (const Level& level : levels_) {
        bytes += level.residents.memoryBytes() + level.guests.memoryBytes();
    }
    return bytes;
}

} // namespace carom
