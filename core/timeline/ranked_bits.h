#pragma once

#include <cstdint>
#include <vector>

namespace carom {

/// A growing list of bits that counts and finds its ones quickly, in two bits of memory for each.
class RankedBits {
public:
    void push(bool bit);

    std::uint64_t size() const { return size_; }
    std::uint64_t ones() const { return ones_; }

    /// The ones among the first `count` bits.
    std::uint64_t onesIn(std::uint64_t count) const;

    /// Where the one with `rank` ones before it is. Needs rank < ones().
    std::uint64_t placeOfOne(std::uint64_t rank) const;

    /// A copy with each one replaced by `forOnes` and each zero by `forZeros`.
    RankedBits mapped(bool forOnes, bool forZeros) const;

private:
    struct Word {
        std::uint64_t bits = 0;
        std::uint64_t onesBefore = 0;
    };

    std::vector<Word> words_;
    std::uint64_t size_ = 0;
    std::uint64_t ones_ = 0;
};

} // namespace carom
