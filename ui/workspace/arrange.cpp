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
    const int reach = countOf(scene) > 5'000 ? 1 : 8;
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

/// Whether one of `copies`, other than a ball, lies just where one of `others` does.
bool hidesAnother(const SceneObjects& copies, const SceneObjects& others, const Box& box) {
    const double resolution = 1e-6 * std::max(box.width, box.height);
    bool hides = false;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const auto placeOf = [&](const Object& object) {
            std::vector<double> place;
            table.forEachPoint(object, [&](Vec2 point) {
                place.insert(place.end(),
                             {std::round(point.x / resolution), std::round(point.y / resolution)});
            });
            return place;
        };
        if (!std::is_same_v<Object, Ball> && !(copies.*table.list).empty()) {
            std::set<std::vector<double>> places;
            std::ranges::transform(copies.*table.list, std::inserter(places, places.end()), placeOf);
            places.erase(std::vector<double>());
            hides = hides || std::ranges::any_of(others.*table.list, [&](const Object& other) {
                        return places.contains(placeOf(other));
                    });
        }
    });
    return hides;
}

} // namespace

void shift(SceneObjects& objects, Vec2 by) {
    forEachKind([&](auto table) {
        for (auto& object : objects.*table.list) {
            table.forEachPoint(object, [by](Vec2& point) { point += by; });
        }
    });
}

Bounds boundsOf(std::span<const Ball> balls) {
    Bounds bounds{balls.front().position, balls.front().position};
    for (const Ball& ball : balls) {
        bounds.include(ball.position, ball.radius);
    }
    return bounds;
}

Bounds boundsIn(const Box& box, const SceneObjects& objects) {
    Bounds bounds{{never, never}, {-never, -never}};
    forEachKind([&](auto table) {
        for (const auto& object : objects.*table.list) {
            const double radius = table.radiusOf(object);
            table.forEachPoint(object, [&](Vec2 point) {
                bounds.include(radius > 0 ? point : withinWalls(point, 0, box), radius);
            });
        }
    });
    return bounds.low.x <= bounds.high.x ? bounds : Bounds();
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

void mirror(SceneObjects& objects, Axis axis) {
    const double middle = boundsIn({.walls = false}, objects).centre().*axis;
    forEachKind([&](auto table) {
        for (auto& object : objects.*table.list) {
            table.forEachPoint(object, [&](Vec2& point) { point.*axis = 2 * middle - point.*axis; });
            table.mirror(object, axis);
        }
    });
}

void reverseVelocities(std::span<Ball> balls) {
    for (Ball& ball : balls) {
        ball.velocity = Vec2{} - ball.velocity;
        ball.spin = 0 - ball.spin;
        ball.roll = Vec2{} - ball.roll;
    }
}

void stopIfPinned(Ball& ball) {
    if (ball.pinned) {
        ball.velocity = {};
        ball.spin = 0;
        ball.roll = {};
    }
}

void moveClearOf(SceneObjects& copies, Scene scene) {
    const Bounds bounds = boundsIn(scene.box, copies);
    const std::size_t firstBall = scene.balls.size();
    const std::size_t firstBarrier = scene.barriers.size();
    const Selection old = Selection::allOf(scene);
    const auto put = [&](const SceneObjects& objects) {
        forEachKind([&]<typename Object>(KindTable<Object> table) {
            (scene.*table.list).resize(old.of(kindOf<Object>).size());
            std::ranges::copy(objects.*table.list, std::back_inserter(scene.*table.list));
        });
    };
    const auto isOldWithNew = [&](const Problem& problem) {
        const bool withNew = problem.wall == Wall::Barrier ? problem.barrier >= firstBarrier
                             : problem.wall == Wall::None  ? problem.b >= firstBall
                                                           : problem.a >= firstBall;
        return withNew != (problem.a >= firstBall);
    };
    const auto isFree = [&](Vec2 by) {
        SceneObjects moved = copies;
        shift(moved, by);
        put({});
        if (hidesAnother(moved, scene, scene.box)) {
            return false;
        }
        put(moved);
        for (Ball& ball : scene.balls) {
            ball.pinned = false; // Pins may overlap, but a copy that hides one would go unnoticed.
        }
        return std::ranges::none_of(countOf(copies) == copies.balls.size()
                                        ? findProblemsOf(scene, indexRange(firstBall, copies.balls.size()))
                                        : findProblems(scene),
                                    isOldWithNew);
    };
    put(copies);
    const std::vector<Vec2> shifts = shiftsToTry(bounds, scene);
    const auto found = std::ranges::find_if(shifts, isFree);
    const double nudge = copies.balls.empty() ? scene.box.width / 50 : copies.balls.front().radius / 2;
    shift(copies, found != shifts.end() ? *found : shiftWithinWalls({nudge, -nudge}, bounds, scene.box));
}

} // namespace carom
