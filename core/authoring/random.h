#pragma once

#include "core/scene/color.h"
#include "core/scene/vec2.h"

#include <utility>
#include <vector>

namespace carom {

/// SplitMix64, and values derived from it with arithmetic and square roots alone, so that one seed gives the
/// same bits on every platform. Never draw twice among one call's arguments: their order is unspecified.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31);
    }

    /// From 0 up to but not including 1.
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }

    /// From 0 to `count` - 1.
    std::uint64_t below(std::uint64_t count) { return next() % count; }
    std::size_t indexBelow(std::size_t count) { return static_cast<std::size_t>(below(count)); }

    /// -1 or 1.
    double sign() { return next() >> 63 != 0 ? -1 : 1; }

    /// Evenly spread over the unit disk, and never its centre.
    Vec2 inDisk();
    Vec2 unitVector() { return direction(inDisk()); }

    /// Two independent Gaussian values of deviation 1.
    Vec2 gaussianPair();

    /// Opaque, and strong enough to show on a light or a dark canvas.
    Color color();

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[indexBelow(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace carom
