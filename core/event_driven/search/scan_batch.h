#pragma once

#include "core/event_driven/search/neighbour_scan.h"

namespace carom::exact {

/// Some scan jobs, and their candidates end to end. Until it is full there is room for the next job's nine
/// uncrowded cells, so the common case needs no checks.
class ScanBatch {
public:
    ScanBatch() = default;
    ScanBatch(const ScanBatch&) = delete;
    ScanBatch& operator=(const ScanBatch&) = delete;
    ~ScanBatch() = default;

    bool isFull() const { return jobsEnd_ == jobs_.end() || candidates().size() >= mostCandidates; }

    void clear() {
        jobsEnd_ = jobs_.begin();
        jobBegin_ = 0;
        end_ = candidates_.data();
    }

    /// Where the next candidates go. `extendTo` then says how far they went.
    BallIndex* end() { return end_; }
    void extendTo(BallIndex* end) { end_ = end; }

    void makeRoom(std::size_t count) {
        if (const std::size_t size = candidates().size(); size + count + spare > candidates_.size()) {
            candidates_.resize(2 * (size + count));
            end_ = candidates_.data() + size;
        }
    }

    /// Makes a job of the candidates since the last job. `selves` of them are the ball.
    void endJob(BallIndex ball, Partner except, std::uint32_t selves) {
        const auto size = static_cast<std::uint32_t>(candidates().size());
        const std::uint32_t padding = (0U - size) % scanWidth;
        std::fill_n(end_, scanWidth, ball);
        end_ += padding;
        ScanJob& job = *jobsEnd_++;
        job.ball = ball;
        job.except = except;
        job.begin = std::exchange(jobBegin_, size + padding);
        job.end = size + padding;
        job.selves = selves + padding;
    }

    std::span<ScanJob> jobs() { return {jobs_.begin(), jobsEnd_}; }
    std::span<const BallIndex> candidates() const { return {candidates_.data(), end_}; }
    std::size_t memoryBytes() const { return bytesOf(candidates_); }

private:
    static constexpr std::size_t mostCandidates = 256;
    static constexpr std::size_t spare = 80; ///< The rest of this job's cells and all of the next's.

    using Jobs = std::array<ScanJob, 24>;
    Jobs jobs_;
    Jobs::iterator jobsEnd_ = jobs_.begin();
    std::vector<BallIndex> candidates_ = std::vector<BallIndex>(mostCandidates + spare);
    BallIndex* end_ = candidates_.data();
    std::uint32_t jobBegin_ = 0;
};

} // namespace carom::exact
