#include "ui/workspace/arrange.h"

#include "core/physics/problems.h"
#include "ui/document/scene_edit.h"

#include <algorithm>

namespace carom {

void Bounds::include(Vec2 centre, double radius) {
    low = {std::min(low.x, centre.x - radius), std::min(low.y, centre.y - radius)};
    high = {std::max(high.x, centre.x + radius), std::max(high.y, centre.y + radius)};
}

Bounds boundsOf(std::span<const Ball> balls) {
    Bounds bounds{balls.front().position, balls.front().position};
    for (const Ball& ball : balls) {
        bounds.include(ball.position, ball.radius);
    }
    return bounds;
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

void mirror(std::span<Ball> balls, Axis axis) {
    const double middle = boundsOf(balls).centre().*axis;
    for (Ball& ball : balls) {
        ball.position.*axis = 2 * middle - ball.position.*axis;
        ball.velocity.*axis = 0 - ball.velocity.*axis; // Not the unary minus, which gives -0.
    }
}

void reverseVelocities(std::span<Ball> balls) {
    for (Ball& ball : balls) {
        ball.velocity = Vec2{} - ball.velocity;
    }
}

void moveClearOf(std::span<Ball> copies, Scene scene) {
    const Bounds bounds = boundsOf(copies);
    const Vec2 size = bounds.high - bounds.low;
    const int reach = scene.balls.size() + copies.size() > 5'000 ? 1 : 8;
    std::vector<Vec2> shifts{{}};
    for (int step = 1; step <= reach; ++step) {
        for (const Vec2 way : {Vec2{size.x, 0}, Vec2{-size.x, 0}, Vec2{0, -size.y}, Vec2{0, size.y}}) {
            if (way.y == 0 || !scene.view.oneDimensional) {
                shifts.push_back(way * step);
            }
        }
    }
    const std::size_t first = scene.balls.size();
    scene.balls.insert(scene.balls.end(), copies.begin(), copies.end());
    const std::vector<BallIndex> added = indexRange(first, copies.size());
    const auto isFree = [&](Vec2 shift) {
        for (std::size_t k = 0; k < copies.size(); ++k) {
            scene.balls[first + k].position = copies[k].position + shiftWithinWalls(shift, bounds, scene.box);
        }
        return std::ranges::none_of(findProblemsOf(scene, added),
                                    [first](const Problem& problem) { return problem.a < first; });
    };
    const auto found = std::ranges::find_if(shifts, isFree);
    const double nudge = copies.front().radius / 2;
    const Vec2 shift =
        shiftWithinWalls(found != shifts.end() ? *found : Vec2{nudge, -nudge}, bounds, scene.box);
    for (Ball& ball : copies) {
        ball.position += shift;
    }
}

} // namespace carom
