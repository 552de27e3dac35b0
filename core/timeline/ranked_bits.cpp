#include "core/timeline/ranked_bits.h"

#include <algorithm>
#include <bit>

namespace carom {
namespace {

std::uint64_t lowBits(std::uint64_t word, std::uint64_t count) {
    return count >= 64 ? word : word & ((std::uint64_t{1} << count) - 1);
}

} // namespace

void RankedBits::push(bool bit) {
    if (size_ % 64 == 0) {
        words_.push_back({0, ones_});
    }
    words_.back().bits |= std::uint64_t{bit} << (size_ % 64);
    ones_ += std::uint64_t{bit};
    ++size_;
}

std::uint64_t RankedBits::onesIn(std::uint64_t count) const {
    if (count >= size_) {
        return ones_;
    }
    const Word& word = words_[static_cast<std::size_t>(count / 64)];
    return word.onesBefore + std::popcount(lowBits(word.bits, count % 64));
}

std::uint64_t RankedBits::placeOfOne(std::uint64_t rank) const {
    const auto word = std::prev(std::ranges::upper_bound(words_, rank, {}, &Word::onesBefore));
    std::uint64_t bits = word->bits;
    for (std::uint64_t skipped = word->onesBefore; skipped < rank; ++skipped) {
        bits &= bits - 1;
    }
    return (word - words_.begin()) * 64 + std::countr_zero(bits);
}

RankedBits RankedBits::mapped(bool forOnes, bool forZeros) const {
    RankedBits result;
    result.size_ = size_;
    result.words_.reserve(words_.size());
    for (const Word& word : words_) {
        const std::uint64_t bits = lowBits((forOnes ? word.bits : 0) | (forZeros ? ~word.bits : 0),
                                           size_ - 64 * result.words_.size());
        result.words_.push_back({bits, result.ones_});
        result.ones_ += std::popcount(bits);
    }
    return result;
}

} // namespace carom
