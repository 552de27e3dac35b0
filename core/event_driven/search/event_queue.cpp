#include "core/event_driven/search/event_queue.h"

namespace carom::exact {
namespace {

constexpr std::size_t eventsPerLayout = 12; ///< Per ball. Laying out the buckets reads every pending event.

constexpr std::size_t slicesPerEntry = 2;
constexpr Contact endMark{never, ~BallIndex{0}};

constexpr auto comesAfter = [](const Contact& a, const Contact& b) { return comesBefore(b, a); };

/// The mean time between the coming events, from the earliest quarter of them; 0 if there are none.
double eventSpacing(std::span<const PendingEvent> events, double now) {
    const auto comes = [](const PendingEvent& event) { return event.time < never; };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(events, comes));
    if (count == 0) {
        return 0;
    }
    const std::size_t stride = (count / 512) | 1U;
    std::vector<double> waits;
    std::size_t skip = 0;
    for (const PendingEvent& event : events) {
        if (comes(event) && event.time > now && skip-- == 0) {
            waits.push_back(event.time - now);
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

void EventQueue::reset(std::span<const PendingEvent> events, double now) {
    pending_ = events;
    // Larger buckets are cheaper to load, but more of what is added then falls into the current one.
    const double perBucket = std::clamp(std::sqrt(static_cast<double>(events.size())), 8.0, 1000.0);
    const double spacing = eventSpacing(events, now);
    start_ = now;
    bucketsPerTime_ = spacing > 0 ? 1 / (spacing * perBucket) : 1;
    bucketCount_ =
        spacing > 0 ? std::ceil(static_cast<double>(eventsPerLayout * events.size()) / perBucket) : 0;
    loadedUpTo_ = 0;
    takenSinceReset_ = 0;
    tails_.assign(static_cast<std::size_t>(bucketCount_), 0);
    chunks_.clear();
    // Enough for a gas. Growing in the middle of a large run would be a noticeable pause.
    chunks_.reserve(2 * events.size() + tails_.size() * chunkWords);
    freeChunk_ = 0;
    sortFirst(0);
    late_.clear();
    for (BallIndex ball = 0; ball < events.size(); ++ball) {
        if (const double place = placeOf(events[ball].time); place < bucketCount_) {
            append(static_cast<std::uint32_t>(std::max(place, 0.0)), ball);
        }
    }
}

std::uint32_t EventQueue::startChunk(std::uint32_t previousEnd) {
    std::uint32_t start = 0;
    if (freeChunk_ != 0) {
        start = freeChunk_ - chunkWords;
        freeChunk_ = chunks_[start];
    } else {
        start = static_cast<std::uint32_t>(chunks_.size());
        chunks_.resize(start + chunkWords);
    }
    chunks_[start] = previousEnd;
    return start + 1;
}

void EventQueue::addLate(BallIndex ball) {
    late_.push_back({pending_[ball].time, ball, pending_[ball].partner});
    std::ranges::push_heap(late_, comesAfter);
}

Contact EventQueue::takeWithLate() {
    if (next_ < sortedEnd_ && comesBefore(*next_, late_.front())) {
        return *next_++;
    }
    std::ranges::pop_heap(late_, comesAfter);
    const Contact entry = late_.back();
    late_.pop_back();
    if (++takenSinceReset_ > 4 * eventsPerLayout * pending_.size()) {
        // Events have become far more frequent than the buckets were made for. Hold nothing more, so that
        // the next turn lays them out again.
        loadedUpTo_ = -never;
        bucketCount_ = -never;
        late_.clear();
        next_ = sortedEnd_;
    }
    return entry;
}

std::span<Contact> EventQueue::openBucket(double now, Work& work) {
    while (true) {
        if (loadedUpTo_ == bucketCount_ || takenSinceReset_ > 4 * eventsPerLayout * pending_.size()) {
            reset(pending_, now);
            work -= static_cast<Work>(pending_.size() / 32);
            if (bucketCount_ == 0) {
                return {};
            }
        }
        if (const std::size_t count = loadBucket(); count > 0) {
            takenSinceReset_ += count;
            return {unsorted_.data(), count};
        }
    }
}

std::size_t EventQueue::loadBucket() {
    const std::uint32_t tail = tails_[static_cast<std::size_t>(loadedUpTo_)];
    loadedUpTo_ += 1;
    std::size_t count = 0;
    for (std::uint32_t end = tail; end != 0;) {
        if (unsorted_.size() < count + chunkWords) {
            unsorted_.resize(2 * (count + chunkWords));
        }
        const std::uint32_t start = (end - 1) / chunkWords * chunkWords;
        if (chunks_[start] != 0) {
            __builtin_prefetch(&chunks_[chunks_[start] - 1]);
            __builtin_prefetch(&chunks_[chunks_[start] - chunkWords]);
        }
        for (std::uint32_t word = start + 1; word < end; ++word) {
            __builtin_prefetch(&pending_[chunks_[word]]);
        }
        for (std::uint32_t word = start + 1; word < end; ++word) {
            const BallIndex ball = chunks_[word];
            const PendingEvent& event = pending_[ball];
            unsorted_[count] = {event.time, ball, event.partner};
            count += placeOf(event.time) < loadedUpTo_ ? 1 : 0;
        }
        end = std::exchange(chunks_[start], freeChunk_);
        freeChunk_ = start + chunkWords;
    }
    return count;
}

/// Times are spread evenly over a bucket, so a counting sort leaves little for an insertion sort to do.
void EventQueue::sortFirst(std::size_t count) {
    sorted_.resize(std::max(sorted_.size(), count + 1));
    sorted_[count] = endMark;
    next_ = sorted_.data();
    sortedEnd_ = next_ + count;
    slices_.resize(std::max(slices_.size(), count));
    ranks_.assign(slicesPerEntry * count + 1, 0);
    const auto slices = static_cast<double>(slicesPerEntry * count);
    const double bucket = loadedUpTo_ - 1;
    for (std::size_t k = 0; k < count; ++k) {
        slices_[k] = static_cast<std::uint32_t>(std::max(placeOf(unsorted_[k].time) - bucket, 0.0) * slices);
        ++ranks_[slices_[k]];
    }
    std::uint32_t total = 0;
    std::uint32_t sizes = 0;
    for (std::uint32_t& rank : ranks_) {
        sizes |= rank;
        total += std::exchange(rank, total);
    }
    for (std::size_t k = 0; k < count; ++k) {
        sorted_[ranks_[slices_[k]]++] = unsorted_[k];
    }
    if (sizes >= 16) {
        std::ranges::sort(std::span(sorted_.data(), count), comesBefore);
        return;
    }
    for (std::size_t k = 1; k < count; ++k) {
        for (std::size_t j = k; j > 0 && comesBefore(sorted_[j], sorted_[j - 1]); --j) {
            std::swap(sorted_[j], sorted_[j - 1]);
        }
    }
}

} // namespace carom::exact
