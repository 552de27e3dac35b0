#pragma once

#include "core/event_driven/neighbour_scan.h"

namespace carom::exact {

/// Some scan jobs, and their candidates end to end. Until it is full there is room for the next job's nine
/// uncrowded cells, so the common case needs no checks.
class ScanBatch {
public:
    ScanBatch() = default;
    ScanBatch(const ScanBatch&) = delete;
    ScanBatch& operator=(const ScanBatch&) = delete;
    ~ScanBatch() = default;

    bool isFull() const { return m_jobsEnd == m_jobs.end() || candidates().size() >= mostCandidates; }

    void clear() {
        m_jobsEnd = m_jobs.begin();
        m_jobBegin = 0;
        m_end = m_candidates.data();
    }

    /// Where the next candidates go. `extendTo` then says how far they went.
    BallIndex* end() { return m_end; }
    void extendTo(BallIndex* end) { m_end = end; }

    void makeRoom(std::size_t count) {
        if (const std::size_t size = candidates().size(); size + count + spare > m_candidates.size()) {
            m_candidates.resize(2 * (size + count));
            m_end = m_candidates.data() + size;
        }
    }

    /// Makes a job of the candidates since the last job. `selves` of them are the ball.
    void endJob(BallIndex ball, Partner except, std::uint32_t selves) {
        const auto size = static_cast<std::uint32_t>(candidates().size());
        const std::uint32_t padding = (0U - size) % scanWidth;
        std::fill_n(m_end, scanWidth, ball);
        m_end += padding;
        ScanJob& job = *m_jobsEnd++;
        job.ball = ball;
        job.except = except;
        job.begin = std::exchange(m_jobBegin, size + padding);
        job.end = size + padding;
        job.selves = selves + padding;
    }

    std::span<ScanJob> jobs() { return {m_jobs.begin(), m_jobsEnd}; }
    std::span<const BallIndex> candidates() const { return {m_candidates.data(), m_end}; }
    std::size_t memoryBytes() const { return bytesOf(m_candidates); }

private:
    static constexpr std::size_t mostCandidates = 256;
    static constexpr std::size_t spare = 80; ///< The rest of this job's cells and all of the next's.

    using Jobs = std::array<ScanJob, 24>;
    Jobs m_jobs;
    Jobs::iterator m_jobsEnd = m_jobs.begin();
    std::vector<BallIndex> m_candidates = std::vector<BallIndex>(mostCandidates + spare);
    BallIndex* m_end = m_candidates.data();
    std::uint32_t m_jobBegin = 0;
};

} // namespace carom::exact
