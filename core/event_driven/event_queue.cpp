#include "core/event_driven/event_queue.h"

namespace carom::exact {
namespace {

constexpr std::size_t eventsPerLayout = 12; ///< Per ball. Laying out the buckets reads every appointment.

constexpr std::size_t slicesPerEntry = 2;
constexpr Contact endMark{never, ~BallIndex{0}};

constexpr auto comesAfter = [](const Contact& a, const Contact& b) { return comesBefore(b, a); };

/// The mean time between the coming events, from the earliest quarter of them; 0 if there are none.
double eventSpacing(std::span<const Appointment> appointments, double now) {
    const auto comes = [](const Appointment& appointment) { return appointment.time < never; };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(appointments, comes));
    if (count == 0) {
        return 0;
    }
    const std::size_t stride = (count / 512) | 1U;
    std::vector<double> waits;
    std::size_t skip = 0;
    for (const Appointment& appointment : appointments) {
        if (comes(appointment) && appointment.time > now && skip-- == 0) {
            waits.push_back(appointment.time - now);
            skip = stride - 1;
        }
    }
    if (waits.empty()) {
        return 1; // Everything is due now, so any width will do.
    }
    const std::size_t rank = waits.size() / 4;
    std::ranges::nth_element(waits, waits.begin() + static_cast<std::ptrdiff_t>(rank));
    return std::clamp(waits[rank] / static_cast<double>(rank * stride + 1), 1e-300, 1e300);
}

} // namespace

void EventQueue::reset(std::span<const Appointment> appointments, double now) {
    m_appointments = appointments;
    // Larger buckets are cheaper to load, but more of what is added then falls into the current one.
    const double perBucket = std::clamp(std::sqrt(static_cast<double>(appointments.size())), 8.0, 1000.0);
    const double spacing = eventSpacing(appointments, now);
    m_start = now;
    m_bucketsPerTime = spacing > 0 ? 1 / (spacing * perBucket) : 1;
    m_bucketCount =
        spacing > 0 ? std::ceil(static_cast<double>(eventsPerLayout * appointments.size()) / perBucket) : 0;
    m_loadedUpTo = 0;
    m_takenSinceReset = 0;
    m_tails.assign(static_cast<std::size_t>(m_bucketCount), 0);
    m_chunks.clear();
    m_freeChunk = 0;
    sortFirst(0);
    m_late.clear();
    for (BallIndex ball = 0; ball < appointments.size(); ++ball) {
        if (const double place = placeOf(appointments[ball].time); place < m_bucketCount) {
            append(static_cast<std::uint32_t>(std::max(place, 0.0)), ball);
        }
    }
}

std::uint32_t EventQueue::startChunk(std::uint32_t previousEnd) {
    std::uint32_t start = 0;
    if (m_freeChunk != 0) {
        start = m_freeChunk - chunkWords;
        m_freeChunk = m_chunks[start];
    } else {
        start = static_cast<std::uint32_t>(m_chunks.size());
        m_chunks.resize(start + chunkWords);
    }
    m_chunks[start] = previousEnd;
    return start + 1;
}

void EventQueue::addLate(BallIndex ball) {
    m_late.push_back({m_appointments[ball].time, ball, m_appointments[ball].partner});
    std::ranges::push_heap(m_late, comesAfter);
}

Contact EventQueue::takeWithLate() {
    if (m_next < m_sortedEnd && comesBefore(*m_next, m_late.front())) {
        return *m_next++;
    }
    std::ranges::pop_heap(m_late, comesAfter);
    const Contact entry = m_late.back();
    m_late.pop_back();
    if (++m_takenSinceReset > 4 * eventsPerLayout * m_appointments.size()) {
        // Events have become far more frequent than the buckets were made for. Hold nothing more, so that
        // the next turn lays them out again.
        m_loadedUpTo = -never;
        m_bucketCount = -never;
        m_late.clear();
        m_next = m_sortedEnd;
    }
    return entry;
}

std::span<Contact> EventQueue::openBucket(double now, Work& work) {
    while (true) {
        if (m_loadedUpTo == m_bucketCount ||
            m_takenSinceReset > 4 * eventsPerLayout * m_appointments.size()) {
            reset(m_appointments, now);
            work -= static_cast<Work>(m_appointments.size() / 32);
            if (m_bucketCount == 0) {
                return {};
            }
        }
        if (const std::size_t count = loadBucket(); count > 0) {
            m_takenSinceReset += count;
            return {m_unsorted.data(), count};
        }
    }
}

std::size_t EventQueue::loadBucket() {
    const std::uint32_t tail = m_tails[static_cast<std::size_t>(m_loadedUpTo)];
    m_loadedUpTo += 1;
    std::size_t count = 0;
    for (std::uint32_t end = tail; end != 0;) {
        if (m_unsorted.size() < count + chunkWords) {
            m_unsorted.resize(2 * (count + chunkWords));
        }
        const std::uint32_t start = (end - 1) / chunkWords * chunkWords;
        if (m_chunks[start] != 0) {
            __builtin_prefetch(&m_chunks[m_chunks[start] - 1]);
            __builtin_prefetch(&m_chunks[m_chunks[start] - chunkWords]);
        }
        for (std::uint32_t word = start + 1; word < end; ++word) {
            __builtin_prefetch(&m_appointments[m_chunks[word]]);
        }
        for (std::uint32_t word = start + 1; word < end; ++word) {
            const BallIndex ball = m_chunks[word];
            const Appointment& appointment = m_appointments[ball];
            m_unsorted[count] = {appointment.time, ball, appointment.partner};
            count += placeOf(appointment.time) < m_loadedUpTo ? 1 : 0;
        }
        end = std::exchange(m_chunks[start], m_freeChunk);
        m_freeChunk = start + chunkWords;
    }
    return count;
}

/// Times are spread evenly over a bucket, so a counting sort leaves little for an insertion sort to do.
void EventQueue::sortFirst(std::size_t count) {
    m_sorted.resize(std::max(m_sorted.size(), count + 1));
    m_sorted[count] = endMark;
    m_next = m_sorted.data();
    m_sortedEnd = m_next + count;
    m_slices.resize(std::max(m_slices.size(), count));
    m_ranks.assign(slicesPerEntry * count + 1, 0);
    const auto slices = static_cast<double>(slicesPerEntry * count);
    const double bucket = m_loadedUpTo - 1;
    for (std::size_t k = 0; k < count; ++k) {
        m_slices[k] =
            static_cast<std::uint32_t>(std::max(placeOf(m_unsorted[k].time) - bucket, 0.0) * slices);
        ++m_ranks[m_slices[k]];
    }
    std::uint32_t total = 0;
    std::uint32_t sizes = 0;
    for (std::uint32_t& rank : m_ranks) {
        sizes |= rank;
        total += std::exchange(rank, total);
    }
    for (std::size_t k = 0; k < count; ++k) {
        m_sorted[m_ranks[m_slices[k]]++] = m_unsorted[k];
    }
    if (sizes >= 16) {
        std::ranges::sort(std::span(m_sorted.data(), count), comesBefore);
        return;
    }
    for (std::size_t k = 1; k < count; ++k) {
        for (std::size_t j = k; j > 0 && comesBefore(m_sorted[j], m_sorted[j - 1]); --j) {
            std::swap(m_sorted[j], m_sorted[j - 1]);
        }
    }
}

} // namespace carom::exact
