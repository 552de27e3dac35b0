#include "core/physics/problems.h"

#include "core/base/disk_grid.h"
#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <tuple>

namespace carom {
namespace {

/// Each check returns whether there is room for more.
class ProblemList {
public:
    ProblemList(const Scene& scene, std::size_t most) : scene_(scene), boundaries_(scene), most_(most) {}

    bool hasRoom() const { return problems_.size() < most_; }

    bool checkWalls(BallIndex index) {
        const Ball& ball = scene_.balls[index];
        const double allowed = -allowedOverlap(scene_, ball.radius);
        boundaries_.forEachWithin(ball.position, ball.radius, allowed, [&](const Touch& touch) {
            if (touch.gap < allowed && !ball.pinned && !touch.boundary.isFarEnd && hasRoom()) {
                problems_.push_back({index, 0, touch.boundary.wall, -touch.gap, touch.boundary.barrier});
            }
        });
        return hasRoom();
    }

    bool checkPair(BallIndex a, BallIndex b) {
        const double reach = scene_.balls[a].radius + scene_.balls[b].radius;
        const double squared = squaredLength(scene_.balls[a].position - scene_.balls[b].position);
        if (squared < reach * reach) {
            const double depth = reach - std::sqrt(squared);
            // A pinned ball may be as small as a barrier's end.
            const Ball& first = scene_.balls[a];
            const Ball& second = scene_.balls[b];
            const double allowed = std::max(allowedOverlap(scene_, first.radius, second.radius),
                                            first.pinned    ? allowedOverlap(scene_, second.radius)
                                            : second.pinned ? allowedOverlap(scene_, first.radius)
                                                            : 0);
            if (depth > allowed && !(first.pinned && second.pinned) && hasRoom()) {
                problems_.push_back({std::min(a, b), std::max(a, b), Wall::None, depth});
            }
        }
        return hasRoom();
    }

    /// Checks each of `balls`, the largest first, against those placed before it. A heap then fills the list
    /// before any small ball has to search through it.
    void checkAmong(const std::vector<BallIndex>& balls, DiskGrid& grid) {
        for (const BallIndex a : balls) {
            const Ball& ball = scene_.balls[a];
            if (!checkWalls(a) ||
                !grid.forEachNear(ball.position, ball.radius, [&](BallIndex b) { return checkPair(a, b); })) {
                return;
            }
            grid.place(a, ball.position);
        }
    }

    std::vector<Problem> takeSorted() {
        std::ranges::sort(problems_, {},
                          [](const Problem& p) { return std::tuple(p.a, p.wall, p.b, p.barrier); });
        return std::move(problems_);
    }

private:
    const Scene& scene_;
    Boundaries boundaries_;
    std::size_t most_;
    std::vector<Problem> problems_;
};

/// Up to this many balls are quicker to check against all others than to index.
constexpr std::size_t fewBalls = 8;

void checkFew(ProblemList& list, const Scene& scene, std::span<const BallIndex> balls) {
    for (const BallIndex a : balls) {
        list.checkWalls(a);
    }
    for (BallIndex b = 0; b < scene.balls.size() && list.hasRoom(); ++b) {
        const bool chosen = std::ranges::find(balls, b) != balls.end();
        for (const BallIndex a : balls) {
            if (!chosen || a < b) {
                list.checkPair(a, b);
            }
        }
    }
}

void checkMany(ProblemList& list, const Scene& scene, std::span<const BallIndex> balls) {
    std::vector<bool> chosen(scene.balls.size());
    Vec2 low = scene.balls[balls.front()].position;
    Vec2 high = low;
    for (const BallIndex index : balls) {
        const Ball& ball = scene.balls[index];
        chosen[index] = true;
        low = {std::min(low.x, ball.position.x - ball.radius),
               std::min(low.y, ball.position.y - ball.radius)};
        high = {std::max(high.x, ball.position.x + ball.radius),
                std::max(high.y, ball.position.y + ball.radius)};
    }
    DiskGrid grid(radiiOf(scene.balls));
    std::vector<BallIndex> order = grid.largestFirst();
    std::erase_if(order, [&chosen](BallIndex index) { return !chosen[index]; });
    list.checkAmong(order, grid);

    for (BallIndex b = 0; b < scene.balls.size() && list.hasRoom(); ++b) {
        const Vec2 centre = scene.balls[b].position;
        const double radius = scene.balls[b].radius;
        if (!chosen[b] && centre.x + radius >= low.x && centre.x - radius <= high.x &&
            centre.y + radius >= low.y && centre.y - radius <= high.y) {
            grid.forEachNear(centre, radius, [&](BallIndex a) { return list.checkPair(a, b); });
        }
    }
}

} // namespace

double allowedOverlap(const SceneSettings& scene, double radius, double other) {
    const double smaller = other > 0 ? std::min(radius, other) : radius;
    return std::max(limits::touching * (radius + other),
                    scene.gravity != Vec2{} ? limits::restingOverlap * smaller : 0);
}

std::vector<Problem> findProblems(const Scene& scene, std::size_t most) {
    ProblemList list(scene, most);
    DiskGrid grid(radiiOf(scene.balls), DiskGrid::Order::LargestFirst);
    list.checkAmong(grid.largestFirst(), grid);
    return list.takeSorted();
}

std::vector<Problem> findProblemsOf(const Scene& scene, std::span<const BallIndex> balls, std::size_t most) {
    ProblemList list(scene, most);
    if (balls.size() <= fewBalls) {
        checkFew(list, scene, balls);
    } else {
        checkMany(list, scene, balls);
    }
    return list.takeSorted();
}

std::string nameAndId(const Ball& ball) {
    return std::to_string(ball.id) + (ball.name.empty() ? "" : " (" + ball.name + ")");
}

std::string nameAndId(const Barrier& barrier) {
    return nameAndId(Ball{.id = barrier.id, .name = barrier.name});
}

std::string sideName(Wall wall) {
    return wall == Wall::Left     ? phrase("Core", "left")
           : wall == Wall::Right  ? phrase("Core", "right")
           : wall == Wall::Bottom ? phrase("Core", "bottom")
                                  : phrase("Core", "top");
}

const char* sentenceFor(const Problem& problem, const Scene& scene) {
    if (problem.wall == Wall::Barrier) {
        return translatable("Catalog", "Ball %1 crosses barrier %2 by %3 m.");
    }
    if (problem.wall == Wall::None) {
        return translatable("Catalog", "Balls %1 and %2 overlap by %3 m.");
    }
    return problem.depth < 2 * scene.balls[problem.a].radius
               ? translatable("Catalog", "Ball %1 crosses the %2 by %3 m.")
               : translatable("Catalog", "Ball %1 lies beyond the %2 by %3 m.");
}

std::string describe(const Problem& problem, const Scene& scene) {
    const std::string other = problem.wall == Wall::None ? nameAndId(scene.balls[problem.b])
                              : problem.wall == Wall::Barrier
                                  ? nameAndId(scene.barriers[problem.barrier])
                                  : phrase("Core", "%1 wall").with(sideName(problem.wall));
    return phrase("Catalog", sentenceFor(problem, scene))
        .with(nameAndId(scene.balls[problem.a]), other, numberText(problem.depth, 3));
}

} // namespace carom
