#pragma once

#include "core/timeline/collision_filter.h"
#include "core/timeline/cursor.h"
#include "core/timeline/ranked_bits.h"

#include <map>

namespace carom {

/// The collisions of a run that pass a filter, as numbered rows. It holds about 100,000 of them and a bit
/// for each of the rest, which it gets back by replaying from a checkpoint.
class CollisionLog {
public:
    explicit CollisionLog(const RunSource& source) : scanner_(source), refiller_(source) {}

    /// Takes each collision of the run once, in order.
    void append(const Collision& collision);

    void setFilter(const CollisionFilter& filter);

    /// The rows among the run's first `collisions`. Falls short while `isScanning`.
    std::uint64_t rowCount(std::uint64_t collisions) const { return matches_.onesIn(collisions); }

    /// Never simulates: gives null for a row that is not held, and `work` then fetches it. The pointer lasts
    /// until the next change to the log.
    const Collision* row(std::uint64_t row);

    /// Whether a new filter has yet to see the whole run.
    bool isScanning() const { return matches_.size() < isPair_.size(); }
    bool hasWork() const { return isScanning() || !wanted_.empty(); }
    void work(std::uint64_t workLimit);

private:
    void scan(const Collision& collision);
    void hold(std::uint64_t row, const Collision& collision);
    void dropFarthestPage(std::uint64_t newest);
    void refill(std::uint64_t workLimit);

    CollisionFilter filter_;
    RankedBits isPair_;
    RankedBits matches_;
    std::map<std::uint64_t, std::vector<Collision>> pages_;
    std::uint64_t viewedPage_ = 0;
    std::vector<std::uint64_t> wanted_; ///< Pages, the latest request last.
    std::optional<std::uint64_t> refilling_;
    Cursor scanner_;
    Cursor refiller_;
};

} // namespace carom
