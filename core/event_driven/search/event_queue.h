#pragma once

#include "core/event_driven/search/pending_event.h"

namespace carom::exact {

/// Gives pending events in the order of `comesBefore`, at a cost that does not grow with their number.
///
/// The near future is cut into buckets of equal width, each an unsorted list of balls. A bucket is sorted
/// when its turn comes. Nothing is ever removed: an entry that no longer matches its ball's pending event is
/// passed over. When the buckets run out they are laid out afresh, to a width that suits the pending events.
class EventQueue {
public:
    /// Starts over from these pending events, which outlive the queue. None is much before `now`.
    void reset(std::span<const PendingEvent> events, double now);

    /// Call whenever a ball's pending event has changed.
    void add(BallIndex ball, double time) {
        const double place = placeOf(time);
        if (place < loadedUpTo_) [[unlikely]] {
            addLate(ball);
        } else if (place < bucketCount_) [[likely]] {
            append(static_cast<std::uint32_t>(place), ball);
        }
    }

    bool isBucketDone() const { return next_ == sortedEnd_ && late_.empty(); }

    /// Moves on to the next bucket that has pending events, and hands them over unsorted, perhaps some twice.
    /// The caller keeps those that it wants in order at the front, for `sortFirst`, and `add`s the rest once
    /// it has renewed them. Empty when no ball has a pending event.
    std::span<Contact> openBucket(double now, Work& work);
    void sortFirst(std::size_t count);

    /// Takes the current bucket's first entry.
    Contact take() {
        if (late_.empty()) [[likely]] {
            return *next_++;
        }
        return takeWithLate();
    }

    bool isCurrent(const Contact& entry) const {
        const PendingEvent& event = pending_[entry.ball];
        return event.time == entry.time && event.partner == entry.partner;
    }

    /// Drops the next entry if it is one of these balls', which are about to be renewed.
    void skipIfNext(BallIndex a, BallIndex b) { next_ += int{next_->ball == a} | int{next_->ball == b}; }

    /// The entry that is likely to be taken after `distance` others, or null.
    const Contact* upcoming(std::ptrdiff_t distance) const {
        return sortedEnd_ - next_ > distance ? next_ + distance : nullptr;
    }

    std::size_t memoryBytes() const {
        return bytesOf(tails_, chunks_, sorted_, unsorted_, slices_, ranks_, late_);
    }

private:
    /// A bucket is a chain of chunks in `chunks_`. A chunk's first word is where the one before it ends.
    static constexpr std::uint32_t chunkWords = 32;

    double placeOf(double time) const { return (time - start_) * bucketsPerTime_; }

    void append(std::uint32_t bucket, BallIndex ball) {
        std::uint32_t tail = tails_[bucket];
        if (tail % chunkWords == 0) [[unlikely]] {
            tail = startChunk(tail);
        }
        chunks_[tail] = ball;
        tails_[bucket] = tail + 1;
    }

    std::uint32_t startChunk(std::uint32_t previousEnd);
    void addLate(BallIndex ball);
    Contact takeWithLate();
    std::size_t loadBucket();

    std::span<const PendingEvent> pending_;
    double start_ = 0;
    double bucketsPerTime_ = 1;
    double bucketCount_ = 0; ///< 0 when no ball had a pending event.
    double loadedUpTo_ = 0;  ///< The number of buckets whose turn has come.
    std::size_t takenSinceReset_ = 0;

    std::vector<std::uint32_t> tails_; ///< Per bucket: where its last chunk ends, or 0.
    LargeVector<std::uint32_t> chunks_;
    std::uint32_t freeChunk_ = 0; ///< Where the first unused chunk ends, or 0.

    std::vector<Contact> sorted_; ///< The current bucket, and an end mark.
    const Contact* next_ = nullptr;
    const Contact* sortedEnd_ = nullptr;
    std::vector<Contact> late_; ///< A heap of what was added to it after it was sorted.

    std::vector<Contact> unsorted_;     ///< Scratch.
    std::vector<std::uint32_t> slices_; ///< Scratch.
    std::vector<std::uint32_t> ranks_;  ///< Scratch.
};

} // namespace carom::exact
