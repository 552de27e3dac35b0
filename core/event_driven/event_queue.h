#pragma once

#include "core/event_driven/cell_grid.h"

namespace carom::exact {

/// A ball's one pending event: its first contact, or leaving its cell if that comes sooner.
struct alignas(32) Appointment {
    static constexpr std::uint32_t stampMask = (1U << 30) - 1;

    double time = never;
    double contactTime = never;
    Partner partner = nobody;
    std::uint32_t partnerStamp : 30 = 0; ///< The partner's stamp when the contact was predicted.
    std::uint32_t exit : 2 = 0;          ///< Of the cell: left, right, bottom or top.
    CellAddress cell;

    bool isCrossing() const { return time < contactTime; }
};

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
    void add(BallIndex ball) {
        const Appointment& appointment = m_appointments[ball];
        const double place = placeOf(appointment.time);
        if (place < m_loadedUpTo) {
            addLate({appointment.time, ball, appointment.partner});
        } else if (place < m_bucketCount) {
            append(static_cast<std::uint32_t>(place), ball);
        }
    }

    /// Takes the first appointment. Its time is `never` if there is none.
    Contact take(double now, Work& work) {
        while (true) {
            Contact entry;
            if (m_late.empty() && m_next < m_sortedCount) [[likely]] {
                entry = m_sorted[m_next++];
            } else if (!takeSlowly(now, work, entry)) {
                return {};
            }
            const Appointment& appointment = m_appointments[entry.ball];
            if (appointment.time == entry.time && appointment.partner == entry.partner) [[likely]] {
                return entry;
            }
        }
    }

    /// The entry that is likely to be taken after `distance` others, or null.
    const Contact* upcoming(std::size_t distance) const {
        return m_next + distance < m_sortedCount ? &m_sorted[m_next + distance] : nullptr;
    }

    std::size_t memoryBytes() const {
        return bytesOf(m_tails, m_chunks, m_sorted, m_unsorted, m_ranks, m_late);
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
    void addLate(const Contact& entry);
    bool takeSlowly(double now, Work& work, Contact& entry);
    void loadBucket();
    void sortLoaded(std::size_t count, double bucket);

    std::span<const Appointment> m_appointments;
    double m_start = 0;
    double m_bucketsPerTime = 1;
    double m_bucketCount = 0; ///< 0 when no ball had an appointment.
    double m_loadedUpTo = 0;  ///< The number of buckets whose turn has come.
    std::size_t m_takenSinceReset = 0;

    std::vector<std::uint32_t> m_tails; ///< Per bucket: where its last chunk ends, or 0.
    LargeVector<std::uint32_t> m_chunks;
    std::uint32_t m_freeChunk = 0; ///< Where the first unused chunk ends, or 0.

    std::vector<Contact> m_sorted; ///< The current bucket.
    std::size_t m_sortedCount = 0;
    std::size_t m_next = 0;
    std::vector<Contact> m_late; ///< A heap of what was added to it after it was sorted.

    std::vector<Contact> m_unsorted;    ///< Scratch.
    std::vector<std::uint32_t> m_ranks; ///< Scratch.
};

} // namespace carom::exact
