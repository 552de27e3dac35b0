#include "core/event_driven/search/barrier_cells.h"

#include <numeric>
#include <ranges>

namespace carom::exact {

BarrierCells::BarrierCells(const Boundaries& boundaries, const CellGrid& grid) {
    constexpr std::size_t mostPieces = 100'000; // Listing more would be a pause.
    const std::vector<AreaTree::Item> pieces =
        boundaries.piecesOfBarriers(grid.cellSize(), std::min(4 * grid.entryCount(), mostPieces));
    if (pieces.empty()) {
        return;
    }
    struct Listing {
        std::uint32_t entry = 0;
        std::uint32_t barrier = 0;
    };
    std::vector<Listing> listings;
    starts_.resize(grid.entryCount() + 1);
    // A barrier's pieces follow each other, and share cells.
    std::vector<std::uint32_t> lastListed(grid.entryCount(), ~std::uint32_t{0});
    for (const auto& [area, barrier] : pieces) {
        const Bounds reach = area.widened(grid.largestRadius() + grid.slack());
        const CellAddress low = grid.addressOf(reach.low);
        const CellAddress high = grid.addressOf(reach.high);
        for (std::int32_t row = low.row; row <= high.row; ++row) {
            for (std::int32_t column = low.column; column <= high.column; ++column) {
                if (const std::uint32_t entry = grid.indexOf({column, row}); lastListed[entry] != barrier) {
                    lastListed[entry] = barrier;
                    listings.push_back({entry, barrier});
                    ++starts_[entry];
                }
            }
        }
    }
    // Each list is filled from its end, which leaves `starts_` at its start.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    barriers_.resize(listings.size());
    for (const auto [entry, barrier] : std::views::reverse(listings)) {
        barriers_[--starts_[entry]] = barrier;
    }
}

} // namespace carom::exact
