#include "core/base/disk_grid.h"
#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/physics/link_problems.h"
#include "core/physics/problems.h"

#include <algorithm>
#include <iterator>

namespace carom {
namespace {

/// A row with less slack than this share of a radius makes millions of collisions.
constexpr double tightSlack = 1e-3;

bool isNear(const Ball& ball, const Box& box, Wall wall) {
    return wallGap(ball.position, ball.radius, box, wall) < tightSlack * ball.radius;
}

/// The ball that all but touches `ball`, straight ahead along the unit vector `axis`.
const Ball* nextInRow(const Scene& scene, const DiskGrid& grid, const Ball& ball, Vec2 axis) {
    const Ball* next = nullptr;
    const double allowance = tightSlack * ball.radius;
    grid.forEachNear(ball.position + axis * ball.radius, allowance, [&](BallIndex index) {
        const Ball& other = scene.balls[index];
        const Vec2 offset = other.position - ball.position;
        const double reach = ball.radius + other.radius;
        if (dot(offset, axis) > 0 && std::abs(dot(offset, axis) - reach) < allowance &&
            length(offset) - reach < allowance) {
            next = &other;
        }
        return next == nullptr;
    });
    return next;
}

std::string wedgeText(const Ball& first, const Ball& last, std::size_t count, Wall from, Wall to) {
    const std::string who =
        count == 1
            ? phrase("Core", "Ball %1").with(labelOf(first))
            : phrase("Core", "The row of %1 balls from %2 to %3").with(count, labelOf(first), labelOf(last));
    return phrase("Core", "%1 is wedged between the %2 and %3 walls: motion in that direction will lock and "
                          "lose its energy, or make millions of collisions.")
        .with(who, sideName(from), sideName(to));
}

DiskGrid gridOfAll(const Scene& scene) {
    DiskGrid grid(radiiOf(scene.balls));
    for (BallIndex i = 0; i < scene.balls.size(); ++i) {
        grid.place(i, scene.balls[i].position);
    }
    return grid;
}

/// Whether a row from the wall gets past a thin strip along it. That spares a large gas the full search.
bool anyRowGetsFar(const Scene& scene, Wall from, Vec2 axis, double span) {
    const double depth = span / 64;
    const auto gapOf = [&](const Ball& ball) { return wallGap(ball.position, ball.radius, scene.box, from); };
    Scene strip{scene.settings(), {.barriers = scene.barriers}};
    std::ranges::copy_if(scene.balls, std::back_inserter(strip.balls),
                         [&](const Ball& ball) { return gapOf(ball) < depth; });
    if (!findProblems(strip, 1).empty()) {
        return false;
    }
    const DiskGrid grid = gridOfAll(strip);
    for (const Ball& first : strip.balls) {
        for (const Ball* ball = isNear(first, scene.box, from) ? &first : nullptr; ball != nullptr;
             ball = nextInRow(strip, grid, *ball, axis)) {
            if (gapOf(*ball) + (2 + tightSlack) * ball->radius >= depth) {
                return true;
            }
        }
    }
    return false;
}

/// The first row that fills the box between these opposite walls.
std::optional<std::string> findWedgedRow(const Scene& scene, Wall from, Wall to) {
    const auto anyNear = [&scene](Wall wall) {
        return std::ranges::any_of(scene.balls, [&](const Ball& b) { return isNear(b, scene.box, wall); });
    };
    const Vec2 axis = wallNormal(to);
    const double span = dot(axis, {scene.box.width, scene.box.height});
    // Overlapping balls form no rows, and a heap of them would be slow to search.
    if (!scene.box.walls || !anyNear(from) || !anyRowGetsFar(scene, from, axis, span) || !anyNear(to) ||
        !findProblems(scene, 1).empty()) {
        return std::nullopt;
    }
    const DiskGrid grid = gridOfAll(scene);
    for (const Ball& first : scene.balls) {
        if (!isNear(first, scene.box, from)) {
            continue;
        }
        double slack = span;
        double largestRadius = 0;
        std::size_t count = 0;
        const Ball* last = &first;
        for (const Ball* ball = &first; ball != nullptr; ball = nextInRow(scene, grid, *ball, axis)) {
            slack -= 2 * ball->radius;
            largestRadius = std::max(largestRadius, ball->radius);
            last = ball;
            ++count;
        }
        if (isNear(*last, scene.box, to) && slack < tightSlack * largestRadius) {
            return wedgeText(first, *last, count, from, to);
        }
    }
    return std::nullopt;
}

std::optional<std::string> findTunnellingBall(const Scene& scene) {
    if (scene.rule == exactRuleName || scene.balls.size() < 2) {
        return std::nullopt;
    }
    for (const Ball& ball : scene.balls) {
        const double stride = length(ball.velocity) * scene.frameStep;
        if (stride > 2 * ball.radius) {
            return phrase("Core", "Ball %1 moves %2 m in a tick, more than its own width, so this rule may "
                                  "let it pass through others.")
                .with(labelOf(ball), numberText(stride, 3));
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> findWarnings(const Scene& scene) {
    std::vector<std::string> warnings = findIdleKeys(scene);
    for (const auto& warning : {findWedgedRow(scene, Wall::Left, Wall::Right),
                                findWedgedRow(scene, Wall::Bottom, Wall::Top), findTunnellingBall(scene)}) {
        if (warning) {
            warnings.push_back(*warning);
        }
    }
    return warnings;
}

} // namespace carom
