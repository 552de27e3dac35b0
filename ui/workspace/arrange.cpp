#include "ui/workspace/arrange.h"

#include "core/physics/problems.h"
#include "ui/document/scene_edit.h"

#include <algorithm>
#include <set>

namespace carom {
namespace {

/// Where copies may go, the nearest first. Places that a wall cuts short come last.
std::vector<Vec2> shiftsToTry(const Bounds& bounds, const Scene& scene) {
    const double least = std::min(scene.box.width, scene.box.height) / 10; // For a level or upright barrier.
    Vec2 size = bounds.high - bounds.low;
    size = {size.x > 0 ? size.x : least, size.y > 0 ? size.y : least};
    const int reach = scene.balls.size() + scene.barriers.size() > 5'000 ? 1 : 8;
    std::vector<Vec2> shifts;
    for (int step = 1; step <= reach; ++step) {
        for (const Vec2 way : {Vec2{size.x, 0}, Vec2{-size.x, 0}, Vec2{0, -size.y}, Vec2{0, size.y}}) {
            if (way.y == 0 || !scene.view.oneDimensional) {
                shifts.push_back(way * step);
            }
        }
    }
    const auto allowed = [&](Vec2 shift) { return shiftWithinWalls(shift, bounds, scene.box); };
    std::ranges::stable_partition(shifts, [&](Vec2 shift) { return allowed(shift) == shift; });
    shifts.insert(shifts.begin(), Vec2{});
    std::ranges::transform(shifts, shifts.begin(), allowed);
    return shifts;
}

/// Whether a barrier from `first` on hides one before it.
bool hidesABarrier(const Scene& scene, std::size_t first) {
    const double grain = 1e-6 * std::max(scene.box.width, scene.box.height);
    const auto placeOf = [grain](const Barrier& barrier) {
        return std::array{std::round(barrier.from.x / grain), std::round(barrier.from.y / grain),
                          std::round(barrier.to.x / grain), std::round(barrier.to.y / grain)};
    };
    std::set<std::array<double, 4>> places;
    for (const Barrier& barrier : std::span(scene.barriers).subspan(first)) {
        places.insert(placeOf(barrier));
    }
    return std::ranges::any_of(std::span(scene.barriers).first(first),
                               [&](const Barrier& barrier) { return places.contains(placeOf(barrier)); });
}

} // namespace

void Things::shift(Vec2 by) {
    for (Ball& ball : balls) {
        ball.position += by;
    }
    for (Barrier& barrier : barriers) {
        barrier.from += by;
        barrier.to += by;
    }
}

Bounds boundsOf(std::span<const Ball> balls) {
    Bounds bounds{balls.front().position, balls.front().position};
    for (const Ball& ball : balls) {
        bounds.include(ball.position, ball.radius);
    }
    return bounds;
}

Bounds boundsIn(const Box& box, const Things& things) {
    Bounds bounds = things.balls.empty() ? Bounds{{never, never}, {-never, -never}} : boundsOf(things.balls);
    for (const Barrier& barrier : things.barriers) {
        for (const Vec2 end : {barrier.from, barrier.to}) {
            bounds.include(withinWalls(end, 0, box), 0);
        }
    }
    return bounds;
}

Vec2 withinWalls(Vec2 centre, double radius, const Box& box) {
    if (!box.walls) {
        return centre;
    }
    return {std::max(radius, std::min(centre.x, box.width - radius)),
            std::max(radius, std::min(centre.y, box.height - radius))};
}

Vec2 shiftWithinWalls(Vec2 shift, const Bounds& bounds, const Box& box) {
    if (!box.walls) {
        return shift;
    }
    return {std::max(-bounds.low.x, std::min(shift.x, box.width - bounds.high.x)),
            std::max(-bounds.low.y, std::min(shift.y, box.height - bounds.high.y))};
}

void align(std::span<Ball> balls, Axis axis, Edge edge) {
    const Bounds bounds = boundsOf(balls);
    const Vec2 line = edge == Edge::Low ? bounds.low : (edge == Edge::High ? bounds.high : bounds.centre());
    for (Ball& ball : balls) {
        ball.position.*axis = line.*axis - static_cast<int>(edge) * ball.radius;
    }
}

void distribute(std::span<Ball> balls, Axis axis) {
    std::vector<Ball*> order;
    double diameters = 0;
    for (Ball& ball : balls) {
        order.push_back(&ball);
        diameters += 2 * ball.radius;
    }
    std::ranges::stable_sort(order, {}, [axis](const Ball* ball) { return ball->position.*axis; });
    const double span = order.back()->position.*axis + order.back()->radius - order.front()->position.*axis +
                        order.front()->radius;
    for (std::size_t k = 1; k + 1 < order.size(); ++k) {
        const double gap = (span - diameters) / static_cast<double>(order.size() - 1);
        order[k]->position.*axis =
            order[k - 1]->position.*axis + order[k - 1]->radius + gap + order[k]->radius;
    }
}

void mirror(Things& things, Axis axis) {
    const double middle = boundsIn({.walls = false}, things).centre().*axis;
    for (Ball& ball : things.balls) {
        ball.position.*axis = 2 * middle - ball.position.*axis;
        ball.velocity.*axis = 0 - ball.velocity.*axis; // Not the unary minus, which gives -0.
        ball.spin = 0 - ball.spin;
        ball.angle = 0 - ball.angle;
    }
    for (Barrier& barrier : things.barriers) {
        barrier.from.*axis = 2 * middle - barrier.from.*axis;
        barrier.to.*axis = 2 * middle - barrier.to.*axis;
    }
}

void reverseVelocities(std::span<Ball> balls) {
    for (Ball& ball : balls) {
        ball.velocity = Vec2{} - ball.velocity;
        ball.spin = 0 - ball.spin;
    }
}

void stopIfPinned(Ball& ball) {
    if (ball.pinned) {
        ball.velocity = {};
        ball.spin = 0;
    }
}

void moveClearOf(Things& copies, Scene scene) {
    const Bounds bounds = boundsIn(scene.box, copies);
    const std::size_t firstBall = scene.balls.size();
    const std::size_t firstBarrier = scene.barriers.size();
    const auto put = [&](const Things& things) {
        scene.balls.resize(firstBall);
        scene.barriers.resize(firstBarrier);
        std::ranges::copy(things.balls, std::back_inserter(scene.balls));
        std::ranges::copy(things.barriers, std::back_inserter(scene.barriers));
    };
    const auto isOldWithNew = [&](const Problem& problem) {
        const bool withNew = problem.wall == Wall::Barrier ? problem.barrier >= firstBarrier
                             : problem.wall == Wall::None  ? problem.b >= firstBall
                                                           : problem.a >= firstBall;
        return withNew != (problem.a >= firstBall);
    };
    const auto isFree = [&](Vec2 shift) {
        Things moved = copies;
        moved.shift(shift);
        put(moved);
        for (Ball& ball : scene.balls) {
            ball.pinned = false; // Pins may overlap, but a copy that hides one would go unnoticed.
        }
        return !hidesABarrier(scene, firstBarrier) &&
               std::ranges::none_of(copies.barriers.empty()
                                        ? findProblemsOf(scene, indexRange(firstBall, copies.balls.size()))
                                        : findProblems(scene),
                                    isOldWithNew);
    };
    put(copies);
    const std::vector<Vec2> shifts = shiftsToTry(bounds, scene);
    const auto found = std::ranges::find_if(shifts, isFree);
    const double nudge = copies.balls.empty() ? scene.box.width / 50 : copies.balls.front().radius / 2;
    copies.shift(found != shifts.end() ? *found : shiftWithinWalls({nudge, -nudge}, bounds, scene.box));
}

} // namespace carom
