#include "core/catalog/placement.h"

#include "core/catalog/lattice.h"
#include "core/catalog/relaxation.h"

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
        : m_box(scene.box), m_random(random), m_count(balls.size()), m_radii(radiiOf(balls)),
          m_centres(balls.size()) {
        for (const Ball& ball : scene.balls) {
            m_radii.push_back(ball.radius);
            m_centres.push_back(ball.position);
        }
    }

    Vec2 centre(std::size_t index) const { return m_centres[index]; }

    /// Starts from a lattice and shakes it, which is quick and reaches the highest densities.
    bool meltLattice() {
        const double largest = *std::ranges::max_element(m_radii);
        const auto sites =
            m_count == m_radii.size() ? latticeSites(m_count, largest, m_box, m_random) : std::nullopt;
        if (!sites) {
            return false;
        }
        m_centres = *sites;
        indexFrom(0);
        const double spacing = std::sqrt(m_box.width * m_box.height / static_cast<double>(m_count));
        const double stride = std::max(spacing - 1.85 * largest, 0.01 * largest);
        const std::size_t sweeps = std::clamp<std::size_t>(100'000 / m_count, 2, 30);
        for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
            for (BallIndex i = 0; i < m_count; ++i) {
                moveIfFree(i, m_centres[i] + stride * m_random.inDisk());
            }
        }
        return true;
    }

    /// Tries random places for each ball in turn, the largest first, then pushes apart any that overlap.
    bool scatter() {
        if (isHopeless()) {
            return false;
        }
        indexFrom(m_count);
        std::vector<BallIndex> order(m_count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [this](BallIndex i) { return m_radii[i]; });
        // A ball can be trapped among the scene's own. A new place frees it; in a general jam it does not.
        for (int round = 0; round < 8; ++round) {
            if (drop(order) || relax(order)) {
                return true;
            }
            if (order.size() > 30 + m_count / 20 || (round > 0 && m_radii.size() > 20'000)) {
                break;
            }
        }
        return false;
    }

private:
    /// Whether the balls would cover more of the free area than a jumble of them can.
    bool isHopeless() const {
        double covered = 0;
        double free = m_box.width * m_box.height;
        for (std::size_t i = 0; i < m_radii.size(); ++i) {
            const double area = std::numbers::pi * m_radii[i] * m_radii[i];
            if (i < m_count) {
                covered += area;
            } else if (m_centres[i] == keptInside(m_centres[i], m_radii[i], m_box)) {
                free -= area;
            }
        }
        const auto [smallest, largest] = std::ranges::minmax(std::span(m_radii).first(m_count));
        return covered > (largest < 2 * smallest ? 0.83 : 0.86) * free;
    }

    /// How deep ball `i` would be in others at `place`, summed until that passes `enough`.
    double depthAt(BallIndex i, Vec2 place, double enough) const {
        double depth = 0;
        m_grid.forEachNear(place, m_radii[i], [&](BallIndex j) {
            const double reach = m_radii[i] + m_radii[j];
            if (const double squared = squaredLength(m_centres[j] - place);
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
            for (std::size_t attempt = 0; attempt < tries && least > 0; ++attempt) {
                const Vec2 place = randomPlace(m_radii[i]);
                if (const double depth = depthAt(i, place, least); depth < least) {
                    least = depth;
                    m_centres[i] = place;
                }
            }
            m_grid.place(i, m_centres[i]);
            allFree = allFree && least == 0;
        }
        return allFree;
    }

    /// On failure, `stuck` gets the balls that still overlap.
    bool relax(std::vector<BallIndex>& stuck) {
        // In strips across the box, so that neighbours are near in memory too.
        const double strip = 8 * std::sqrt(m_box.width * m_box.height / static_cast<double>(m_radii.size()));
        std::vector<std::tuple<double, double, BallIndex>> order;
        order.reserve(m_radii.size());
        for (BallIndex i = 0; i < m_radii.size(); ++i) {
            order.emplace_back(std::floor(m_centres[i].y / strip), m_centres[i].x, i);
        }
        std::ranges::sort(order);
        const auto ballAt = [&order](BallIndex k) { return std::get<BallIndex>(order[k]); };
        std::vector<Disk> disks;
        disks.reserve(order.size());
        for (BallIndex k = 0; k < order.size(); ++k) {
            disks.push_back({m_centres[ballAt(k)], m_radii[ballAt(k)], ballAt(k) >= m_count});
        }

        Relaxation relaxation(disks, {m_box.width, m_box.height, true});
        const bool done = relaxation.loosen(0, m_count < 2000 ? 100 : 40);
        for (BallIndex k = 0; k < order.size(); ++k) {
            m_centres[ballAt(k)] = relaxation.centre(k);
        }
        if (!done) {
            indexFrom(0);
            stuck = relaxation.stuckDisks();
            std::ranges::transform(stuck, stuck.begin(), ballAt);
        }
        return done || stuck.empty();
    }

    void indexFrom(std::size_t first) {
        m_grid = DiskGrid(m_radii);
        for (auto i = static_cast<BallIndex>(first); i < m_radii.size(); ++i) {
            m_grid.place(i, m_centres[i]);
        }
    }

    Vec2 randomPlace(double radius) {
        return {m_random.uniform(radius, m_box.width - radius),
                m_random.uniform(radius, m_box.height - radius)};
    }

    bool moveIfFree(BallIndex i, Vec2 to) {
        const double radius = m_radii[i];
        const bool free = to.x >= radius && to.x <= m_box.width - radius && to.y >= radius &&
                          to.y <= m_box.height - radius && m_grid.forEachNear(to, radius, [&](BallIndex j) {
                              const double reach = radius + m_radii[j];
                              return j == i || squaredLength(m_centres[j] - to) >= reach * reach;
                          });
        if (free) {
            m_centres[i] = to;
            m_grid.place(i, to);
        }
        return free;
    }

    Box m_box;
    Random& m_random;
    std::size_t m_count;
    std::vector<double> m_radii;
    std::vector<Vec2> m_centres;
    DiskGrid m_grid;
};

/// A free part of the middle line, and the new balls that it is to hold.
struct Stretch {
    double start = 0;
    double slack = 0; ///< Its length less theirs.
    std::vector<Ball*> balls;
};

std::vector<Stretch> freeStretches(const Scene& scene, double largestRadius) {
    std::vector<std::pair<double, double>> blocked{{scene.box.width, scene.box.width}};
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
