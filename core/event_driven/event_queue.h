#pragma once

#include "core/event_driven/appointment.h"

namespace carom::exact {

/// Gives appointments in the order of `comesBefore`, at a cost that does not grow with their number.
///
/// The near future is cut into buckets of equal width, each an unsorted list of balls. A bucket is sorted
/// when its turn comes. Nothing is ever removed: an entry that no longer matches its ball's appointment is
/// passed over. When the buckets run out they are laid out afresh, to a width that suits the appointments.
class EventQueue {
public:
    /// Starts over from these appointments, which outlive the queue. None is much before `now`.
    void reset(std::span<const Appointment> appointments, double now);

    /// Call whenever a ball's appointment has changed.
    void add(BallIndex ball, double time) {
        const double place = placeOf(time);
        if (place < m_loadedUpTo) [[unlikely]] {
            addLate(ball);
        } else if (place < m_bucketCount) [[likely]] {
            append(static_cast<std::uint32_t>(place), ball);
        }
    }

    bool isBucketDone() const { return m_next == m_sortedEnd && m_late.empty(); }

    /// Moves on to the next bucket that has appointments, and hands them over unsorted, perhaps some twice.
    /// The caller keeps those that it wants in order at the front, for `sortFirst`, and `add`s the rest once
    /// it has renewed them. Empty when no ball has an appointment.
    std::span<Contact> openBucket(double now, Work& work);
    void sortFirst(std::size_t count);

    /// Takes the current bucket's first entry.
    Contact take() {
        if (m_late.empty()) [[likely]] {
            return *m_next++;
        }
        return takeWithLate();
    }

    bool isCurrent(const Contact& entry) const {
        const Appointment& appointment = m_appointments[entry.ball];
        return appointment.time == entry.time && appointment.partner == entry.partner;
    }

    /// Drops the next entry if it is one of these balls', which are about to be renewed.
    void skipIfNext(BallIndex a, BallIndex b) { m_next += int{m_next->ball == a} | int{m_next->ball == b}; }

    /// The entry that is likely to be taken after `distance` others, or null.
    const Contact* upcoming(std::ptrdiff_t distance) const {
        return m_sortedEnd - m_next > distance ? m_next + distance : nullptr;
    }

    std::size_t memoryBytes() const {
        return bytesOf(m_tails, m_chunks, m_sorted, m_unsorted, m_slices, m_ranks, m_late);
    }

private:
    /// A bucket is a chain of chunks in `m_chunks`. A chunk's first word is where the one before it ends.
    static constexpr std::uint32_t chunkWords = 32;

    double placeOf(double time) const { return (time - m_start) * m_bucketsPerTime; }

    void append(std::uint32_t bucket, BallIndex ball) {
        std::uint32_t tail = m_tails[bucket];
        if (tail % chunkWords == 0) [[unlikely]] {
            tail = startChunk(tail);
        }
        m_chunks[tail] = ball;
        m_tails[bucket] = tail + 1;
    }

    std::uint32_t startChunk(std::uint32_t previousEnd);
    void addLate(BallIndex ball);
    Contact takeWithLate();
    std::size_t loadBucket();

    std::span<const Appointment> m_appointments;
    double m_start = 0;
    double m_bucketsPerTime = 1;
    double m_bucketCount = 0; ///< 0 when no ball had an appointment.
    double m_loadedUpTo = 0;  ///< The number of buckets whose turn has come.
    std::size_t m_takenSinceReset = 0;

    std::vector<std::uint32_t> m_tails; ///< Per bucket: where its last chunk ends, or 0.
    LargeVector<std::uint32_t> m_chunks;
    std::uint32_t m_freeChunk = 0; ///< Where the first unused chunk ends, or 0.

    std::vector<Contact> m_sorted; ///< The current bucket, and an end mark.
    const Contact* m_next = nullptr;
    const Contact* m_sortedEnd = nullptr;
    std::vector<Contact> m_late; ///< A heap of what was added to it after it was sorted.

    std::vector<Contact> m_unsorted;     ///< Scratch.
    std::vector<std::uint32_t> m_slices; ///< Scratch.
    std::vector<std::uint32_t> m_ranks;  ///< Scratch.
};

} // namespace carom::exact
