#include "core/authoring/generators/placement.h"

#include "core/authoring/generators.h"
#include "core/authoring/generators/lattice.h"
#include "core/authoring/separation/relaxation.h"
#include "core/base/phrase.h"
#include "core/platform/system.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>
#include <queue>

namespace carom {
namespace {

/// The new balls come first, then the scene's own, which never move.
class Layout {
public:
    Layout(std::span<const Ball> balls, const Scene& scene, Random& random)
        : box_(scene.box), hasBarriers_(!scene.barriers.empty()), barriers_(scene.barriers), random_(random),
          count_(balls.size()), radii_(radiiOf(balls)), centres_(balls.size()) {
        for (const Ball& ball : scene.balls) {
            radii_.push_back(ball.radius);
            centres_.push_back(ball.position);
        }
    }

    Vec2 centre(std::size_t index) const { return centres_[index]; }

    /// Starts from a lattice and shakes it, which is quick and reaches the highest densities.
    bool meltLattice() {
        const double largest = *std::ranges::max_element(radii_);
        const auto sites = count_ == radii_.size() && !hasBarriers_
                               ? latticeSites(count_, largest, box_, random_)
                               : std::nullopt;
        if (!sites) {
            return false;
        }
        centres_ = *sites;
        indexFrom(0);
        const double spacing = std::sqrt(box_.width * box_.height / static_cast<double>(count_));
        const double stride = std::max(spacing - 1.85 * largest, 0.01 * largest);
        const std::size_t sweeps = std::clamp<std::size_t>(100'000 / count_, 2, 30);
        for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
            for (BallIndex i = 0; i < count_; ++i) {
                moveIfFree(i, centres_[i] + stride * random_.inDisk());
            }
        }
        return true;
    }

    /// Tries random places for each ball in turn, the largest first, then pushes apart any that overlap.
    bool scatter() {
        if (isHopeless()) {
            return false;
        }
        indexFrom(count_);
        std::vector<BallIndex> order(count_);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [this](BallIndex i) { return radii_[i]; });
        // A ball can be trapped among the scene's own. A new place frees it; in a general jam it does not.
        for (int round = 0; round < 8; ++round) {
            if (drop(order) || (!isOutOfRoom_ && relax(order))) {
                return true;
            }
            if (isOutOfRoom_ || order.size() > 30 + count_ / 20 || (round > 0 && radii_.size() > 20'000)) {
                break;
            }
        }
        return false;
    }

private:
    /// Whether the balls would cover more of the free area than a jumble of them can.
    bool isHopeless() const {
        double covered = 0;
        double free = box_.width * box_.height;
        for (std::size_t i = 0; i < radii_.size(); ++i) {
            const double area = std::numbers::pi * radii_[i] * radii_[i];
            if (i < count_) {
                covered += area;
            } else if (centres_[i] == keptInside(centres_[i], radii_[i], box_)) {
                free -= area;
            }
        }
        const auto [smallest, largest] = std::ranges::minmax(std::span(radii_).first(count_));
        return covered > (largest < 2 * smallest ? 0.83 : 0.86) * free;
    }

    /// How deep ball `i` would be in others at `place`, summed until that passes `enough`.
    double depthAt(BallIndex i, Vec2 place, double enough) const {
        double depth = 0;
        grid_.forEachNear(place, radii_[i], [&](BallIndex j) {
            const double reach = radii_[i] + radii_[j];
            if (const double squared = squaredLength(centres_[j] - place);
                j != i && squared < reach * reach) {
                depth += reach - std::sqrt(squared);
            }
            return depth < enough;
        });
        return depth;
    }

    /// Puts each ball at the best of some random places. Returns whether all found a free one.
    bool drop(const std::vector<BallIndex>& balls) {
        const std::size_t tries = std::clamp<std::size_t>(100'000 / balls.size(), 8, 2000);
        bool allFree = true;
        for (const BallIndex i : balls) {
            double least = std::numeric_limits<double>::max();
            for (std::size_t attempt = 0; attempt < tries && least > 0 && !isOutOfRoom_; ++attempt) {
                const Vec2 place = randomPlace(radii_[i]);
                if (const double depth = depthAt(i, place, least); depth < least) {
                    least = depth;
                    centres_[i] = place;
                }
            }
            if (isOutOfRoom_) {
                return false;
            }
            grid_.place(i, centres_[i]);
            allFree = allFree && least == 0;
        }
        return allFree;
    }

    /// On failure, `stuck` gets the balls that still overlap.
    bool relax(std::vector<BallIndex>& stuck) {
        // In strips across the box, so that neighbours are near in memory too.
        const double strip = 8 * std::sqrt(box_.width * box_.height / static_cast<double>(radii_.size()));
        std::vector<std::tuple<double, double, BallIndex>> order;
        order.reserve(radii_.size());
        for (BallIndex i = 0; i < radii_.size(); ++i) {
            order.emplace_back(std::floor(centres_[i].y / strip), centres_[i].x, i);
        }
        std::ranges::sort(order);
        const auto ballAt = [&order](BallIndex k) { return std::get<BallIndex>(order[k]); };
        std::vector<Disk> disks;
        disks.reserve(order.size());
        for (BallIndex k = 0; k < order.size(); ++k) {
            disks.push_back({centres_[ballAt(k)], radii_[ballAt(k)], ballAt(k) >= count_});
        }

        const auto keepGoing = [] {
            return platform::giveWay()
                       ? true
                       : throw CannotGenerate(phrase("Core", "The search for room was stopped."));
        };
        Relaxation relaxation(disks, {box_.width, box_.height, true}, keepGoing, barriers_);
        const bool done = relaxation.loosen(0, count_ < 2000 ? 100 : 40);
        for (BallIndex k = 0; k < order.size(); ++k) {
            centres_[ballAt(k)] = relaxation.centre(k);
        }
        if (!done) {
            indexFrom(0);
            stuck = relaxation.stuckDisks();
            std::ranges::transform(stuck, stuck.begin(), ballAt);
        }
        return done || stuck.empty();
    }

    void indexFrom(std::size_t first) {
        grid_ = DiskGrid(radii_);
        for (auto i = static_cast<BallIndex>(first); i < radii_.size(); ++i) {
            grid_.place(i, centres_[i]);
        }
    }

    Vec2 randomPlace(double radius) {
        for (int attempt = 0; attempt < 10'000; ++attempt) {
            const Vec2 place{random_.uniform(radius, box_.width - radius),
                             random_.uniform(radius, box_.height - radius)};
            if (barriers_.isClear(place, radius)) {
                return place;
            }
        }
        isOutOfRoom_ = true;
        return {};
    }

    bool moveIfFree(BallIndex i, Vec2 to) {
        const double radius = radii_[i];
        const bool free = to.x >= radius && to.x <= box_.width - radius && to.y >= radius &&
                          to.y <= box_.height - radius && grid_.forEachNear(to, radius, [&](BallIndex j) {
                              const double reach = radius + radii_[j];
                              return j == i || squaredLength(centres_[j] - to) >= reach * reach;
                          });
        if (free) {
            centres_[i] = to;
            grid_.place(i, to);
        }
        return free;
    }

    Box box_;
    bool hasBarriers_;
    BarrierGuard barriers_;
    Random& random_;
    std::size_t count_;
    std::vector<double> radii_;
    std::vector<Vec2> centres_;
    DiskGrid grid_;
    bool isOutOfRoom_ = false; ///< The barriers left a ball no place.
};

/// A free part of the middle line, and the new balls that it is to hold.
struct Stretch {
    double start = 0;
    double slack = 0; ///< Its length less theirs.
    std::vector<Ball*> balls;
};

std::vector<Stretch> freeStretches(const Scene& scene, double largestRadius) {
    auto blocked = barriersAlongLine(scene.barriers, scene.box.height / 2, largestRadius);
    std::erase_if(blocked, [&](const auto& range) { return range.first >= scene.box.width; });
    blocked.emplace_back(scene.box.width, scene.box.width);
    for (const Ball& ball : scene.balls) {
        if (std::abs(ball.position.y - scene.box.height / 2) < ball.radius + largestRadius &&
            ball.position.x - ball.radius < scene.box.width) {
            blocked.emplace_back(ball.position.x - ball.radius, ball.position.x + ball.radius);
        }
    }
    std::ranges::sort(blocked);
    std::vector<Stretch> stretches;
    double start = 0;
    for (const auto& [from, to] : blocked) {
        stretches.push_back({start, from - start});
        start = std::max(start, to);
    }
    return stretches;
}

bool placeOnLine(std::span<Ball> balls, const Scene& scene, Random& random) {
    std::vector<Ball*> bySize;
    for (Ball& ball : balls) {
        bySize.push_back(&ball);
    }
    std::ranges::stable_sort(bySize, std::greater{}, &Ball::radius);
    std::vector<Stretch> stretches = freeStretches(scene, bySize.front()->radius);

    std::priority_queue<std::pair<double, std::size_t>> roomiest;
    for (std::size_t k = 0; k < stretches.size(); ++k) {
        roomiest.emplace(stretches[k].slack, k);
    }
    for (Ball* ball : bySize) {
        const std::size_t k = roomiest.top().second;
        roomiest.pop();
        stretches[k].slack -= 2 * ball->radius;
        if (stretches[k].slack < -1e-9 * ball->radius) {
            return false;
        }
        stretches[k].balls.push_back(ball);
        roomiest.emplace(stretches[k].slack, k);
    }

    for (Stretch& stretch : stretches) {
        random.shuffle(stretch.balls);
        std::vector<double> slackBefore(stretch.balls.size());
        std::ranges::generate(slackBefore, [&] { return random.uniform(0, stretch.slack); });
        std::ranges::sort(slackBefore);
        double edge = stretch.start;
        for (std::size_t k = 0; k < stretch.balls.size(); ++k) {
            Ball& ball = *stretch.balls[k];
            ball.position = {edge + slackBefore[k] + ball.radius, scene.box.height / 2};
            edge += 2 * ball.radius;
        }
    }
    return true;
}

} // namespace

bool placeAtRandom(std::span<Ball> balls, const Scene& scene, Random& random) {
    if (scene.view.oneDimensional) {
        return placeOnLine(balls, scene, random);
    }
    Layout layout(balls, scene, random);
    if (!layout.meltLattice() && !layout.scatter()) {
        return false;
    }
    for (std::size_t i = 0; i < balls.size(); ++i) {
        balls[i].position = layout.centre(i);
    }
    return true;
}

} // namespace carom
