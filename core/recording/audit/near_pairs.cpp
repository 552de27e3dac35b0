#include "core/recording/audit/near_pairs.h"

#include "core/base/disk_grid.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {

void findNearPairs(std::vector<Disk>& disks, std::vector<IndexPair>& pairs) {
    constexpr std::size_t fewDisks = 100;
    constexpr int mostLooks = 200;
    pairs.clear();
    const auto look = [&](std::uint32_t i, std::uint32_t j) {
        if (squaredLength(disks[i].centre - disks[j].centre) <= squared(disks[i].radius + disks[j].radius)) {
            pairs.emplace_back(std::min(i, j), std::max(i, j));
        }
    };
    if (disks.size() <= fewDisks) {
        for (std::uint32_t i = 0; i < disks.size(); ++i) {
            for (std::uint32_t j = i + 1; j < disks.size(); ++j) {
                look(i, j);
            }
        }
        return;
    }
    // Each level of the grid costs a search, so all but the outsized disks share one.
    std::vector<double> radii(disks.size());
    double sum = 0;
    for (const Disk& disk : disks) {
        sum += disk.radius;
    }
    const double mean = sum / static_cast<double>(disks.size());
    std::ranges::transform(disks, radii.begin(), [mean](const Disk& disk) {
        return disk.radius > mean / 2 && disk.radius < 2 * mean ? 2 * mean : disk.radius;
    });
    DiskGrid grid(radii, DiskGrid::Order::LargestFirst);
    for (const BallIndex i : grid.largestFirst()) {
        int looks = 0;
        disks[i].isCrowded = !grid.forEachNear(disks[i].centre, disks[i].radius, [&](BallIndex j) {
            look(i, j);
            return ++looks < mostLooks;
        });
        grid.place(i, disks[i].centre);
    }
    for (const auto& [i, j] : pairs) {
        disks[i].isCrowded = disks[j].isCrowded = disks[i].isCrowded || disks[j].isCrowded;
    }
}

} // namespace carom::audit
