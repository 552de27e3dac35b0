#include "core/catalog/placement.h"

#include "core/catalog/lattice.h"
#include "core/scene/disk_grid.h"

#include <algorithm>
#include <numeric>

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

    /// Tries random places for each ball in turn, the largest first.
    bool scatter() {
        indexFrom(m_count);
        std::vector<BallIndex> order(m_count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [this](BallIndex i) { return m_radii[i]; });
        std::size_t triesLeft = 20'000 + 20 * m_count;
        for (const BallIndex i : order) {
            while (!moveIfFree(i, randomPlace(m_radii[i]))) {
                if (--triesLeft == 0) {
                    return false;
                }
            }
        }
        return true;
    }

private:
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

} // namespace

bool placeAtRandom(std::span<Ball> balls, const Scene& scene, Random& random) {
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
