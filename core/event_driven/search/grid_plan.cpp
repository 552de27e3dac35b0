#include "core/event_driven/search/grid_plan.h"

#include <algorithm>
#include <bit>

namespace carom::exact {
namespace {

// Neighbours are the others in a ball's nine cells. More of them make each scan dearer, and fewer mean
// smaller cells and so more crossings, which are most of the work in a thin gas.
constexpr double denseNeighbours = 4.5;
constexpr double thinNeighbours = 12;
constexpr double mostNeighbours = 70; ///< Past this, a second size class is cheaper.
constexpr double radiusPerClass = 5;  ///< The span of radii in a class that is split off.
constexpr std::uint64_t goldenRatio = 0x9e37'79b9'7f4a'7c15;

std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 32)) * goldenRatio;
    return (value ^ (value >> 29)) * goldenRatio;
}

/// The balls in a range of radii, and a fair sample of where they are.
class SizeClass {
public:
    SizeClass(const World& world, double time, double above, double upTo) {
        // A sample of 16 sqrt(n) holds about a thousand pairs of neighbours, however large n is.
        const auto inRange = [=](const Body& body) { return body.radius > above && body.radius <= upTo; };
        count_ = static_cast<std::size_t>(std::ranges::count_if(world.bodies, inRange));
        const double share = 16 / std::sqrt(static_cast<double>(count_) + 1);
        std::uint64_t index = 0;
        for (const Body& body : world.bodies) {
            ++index;
            if (inRange(body)) {
                largestRadius_ = std::max(largestRadius_, body.radius);
                if (static_cast<double>(scramble(index) >> 40) * 0x1p-24 < share) {
                    sample_.push_back(world.positionAt(body, time));
                }
            }
        }
        gap_ = world.widestMargin(largestRadius_);
    }

    std::size_t count() const { return count_; }
    double largestRadius() const { return largestRadius_; }
    double smallestCell() const { return 2 * largestRadius_ * cellMargin + gap_; }

    /// How many others a ball has in its nine cells, on average.
    double neighboursAt(double cellSize) const {
        struct Tally {
            std::uint64_t key = 0;
            std::size_t count = 0;
        };
        std::vector<Tally> tallies(std::bit_ceil(2 * sample_.size() + 2));
        const int shift = 64 - std::countr_zero(tallies.size());
        const auto block = [cellSize](double x) {
            return std::bit_cast<std::uint64_t>(std::floor(x / (3 * cellSize)));
        };
        std::size_t pairs = 0;
        for (const Vec2 position : sample_) {
            const std::uint64_t key = scramble(scramble(block(position.x)) + block(position.y));
            auto slot = static_cast<std::size_t>(key >> shift);
            while (tallies[slot].count != 0 && tallies[slot].key != key) {
                slot = (slot + 1) & (tallies.size() - 1);
            }
            tallies[slot].key = key;
            pairs += tallies[slot].count++;
        }
        const auto sampled = static_cast<double>(std::max<std::size_t>(sample_.size(), 1));
        return 2 * static_cast<double>(pairs * count_) / (sampled * sampled);
    }

    /// The largest cells, up to `limit`, that give a ball no more than the ideal number of neighbours.
    LevelPlan plan(double limit) const {
        std::vector<double> distances{0};
        for (const Vec2 position : sample_) {
            distances.push_back(std::max(std::abs(position.x), std::abs(position.y)));
        }
        const auto most = distances.begin() + static_cast<std::ptrdiff_t>(distances.size() * 9 / 10);
        std::ranges::nth_element(distances, most);
        double low = std::max(smallestCell(), 4 * *most / farthestCell);
        double high = std::min(limit, *most);
        while (high > 1.04 * low) {
            const double middle = std::sqrt(low) * std::sqrt(high);
            const double ideal = std::clamp(4 * middle / smallestCell(), denseNeighbours, thinNeighbours);
            (neighboursAt(middle) > ideal ? high : low) = middle;
        }
        return {largestRadius_, low, count_, gap_};
    }

private:
    double gap_ = 0;
    std::size_t count_ = 0;
    double largestRadius_ = 0;
    std::vector<Vec2> sample_;
};

} // namespace

std::vector<LevelPlan> planGrid(const World& world, double time) {
    std::vector<LevelPlan> levels;
    for (double upTo = never;;) {
        const SizeClass rest(world, time, 0, upTo);
        upTo = rest.largestRadius() / radiusPerClass;
        if (upTo < world.smallestRadius || rest.neighboursAt(rest.smallestCell()) <= mostNeighbours) {
            levels.push_back(rest.plan(never));
            break;
        }
        // A large ball looks at all the small ones around its cell, so that cell is kept tight.
        levels.push_back(SizeClass(world, time, upTo, rest.largestRadius()).plan(0));
    }
    std::ranges::reverse(levels);
    for (LevelPlan& level : levels) {
        level.cellSize = std::max(level.cellSize, levels.front().cellSize);
    }
    return levels;
}

bool areAlike(const std::vector<LevelPlan>& first, const std::vector<LevelPlan>& second) {
    return std::ranges::equal(first, second, [](const LevelPlan& a, const LevelPlan& b) {
        return a.ballCount == b.ballCount &&
               std::max(a.cellSize, b.cellSize) < 1.25 * std::min(a.cellSize, b.cellSize);
    });
}

} // namespace carom::exact
