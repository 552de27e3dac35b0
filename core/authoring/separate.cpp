#include "core/authoring/separate.h"

#include "core/authoring/separation/relaxation.h"
#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/physics/problems.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

/// The overlap that may remain, as a share of the radii: just above what rounding allows in the largest box.
constexpr double tolerance = 1e-8;

using Checkpoint = std::function<bool()>;

[[noreturn]] void refuse(const std::string& why) {
    throw CannotSeparate(
        phrase("Core", "The balls cannot be separated: %1. Enlarge the box or remove some balls.").with(why));
}

bool lieOnOneLine(const Scene& scene) {
    const double y = scene.balls.front().position.y;
    return std::ranges::all_of(scene.balls, [y](const Ball& ball) {
        return std::abs(ball.position.y - y) <= limits::touching * ball.radius;
    });
}

/// On a line the least squared moves have a closed form: neighbours that overlap merge into a touching block
/// that sits at the mean of where its members want it.
void separateBetween(double low, double high, std::vector<Disk>& disks, std::span<const BallIndex> order) {
    struct Block {
        std::size_t first;
        double count;
        double width;
        double wanted; ///< The mean place for its left edge.
        double left;
    };
    const auto placed = [low, high](Block block) {
        block.left = std::max(low, std::min(block.wanted, high - block.width));
        return block;
    };
    std::vector<Block> blocks;
    for (std::size_t k = 0; k < order.size(); ++k) {
        const Disk& disk = disks[order[k]];
        Block block = placed({k, 1, 2 * disk.radius, disk.centre.x - disk.radius, 0});
        while (!blocks.empty() && blocks.back().left + blocks.back().width - block.left >
                                      limits::touching * disks[order[block.first]].radius) {
            const Block& before = blocks.back();
            const double count = before.count + block.count;
            const double wanted =
                (before.wanted * before.count + (block.wanted - before.width) * block.count) / count;
            block = placed({before.first, count, before.width + block.width, wanted, 0});
            blocks.pop_back();
        }
        blocks.push_back(block);
    }

    for (const Block& block : blocks) {
        if (block.width > (high - low) * (1 + 1e-12) && block.count > 1) {
            refuse((low > 0 ? phrase("Core",
                                     "in a row they are %1 m long, and the box is %2 m wide where they are")
                            : phrase("Core", "in a row they are %1 m long, and the box is %2 m wide"))
                       .with(numberText(block.width), numberText(high - low)));
        }
        double edge = block.left;
        for (std::size_t k = 0; k < static_cast<std::size_t>(block.count); ++k) {
            Disk& disk = disks[order[block.first + k]];
            if (std::abs(edge + disk.radius - disk.centre.x) > tolerance * disk.radius) {
                disk.centre.x = edge + disk.radius;
            }
            edge += 2 * disk.radius;
        }
    }
}

/// Pinned balls and barriers cut the line into stretches. Each ball stays in the one that it is nearest to.
void separateOnLine(std::vector<Disk>& disks, const Scene& scene) {
    auto blocked =
        barriersAlongLine(scene.barriers, disks.front().centre.y, std::ranges::max(radiiOf(scene.balls)));
    std::vector<BallIndex> order;
    for (BallIndex i = 0; i < disks.size(); ++i) {
        if (disks[i].fixed) {
            blocked.emplace_back(disks[i].centre.x - disks[i].radius, disks[i].centre.x + disks[i].radius);
        } else {
            order.push_back(i);
        }
    }
    std::ranges::sort(blocked);
    std::ranges::stable_sort(order, {}, [&disks](BallIndex i) { return disks[i].centre.x; });

    const double end = scene.box.walls ? scene.box.width : never;
    double low = scene.box.walls ? 0 : -never;
    auto first = order.begin();
    for (std::size_t k = 0; k < blocked.size() && blocked[k].first < end;) {
        auto [from, to] = blocked[k];
        for (; k < blocked.size() && blocked[k].first <= to; ++k) {
            to = std::max(to, blocked[k].second);
        }
        const double middle = to >= end ? never : (from <= low ? -never : (from + to) / 2);
        const auto last =
            std::find_if(first, order.end(), [&](BallIndex i) { return disks[i].centre.x >= middle; });
        separateBetween(low, from, disks, {first, last});
        first = last;
        low = std::max(low, to);
    }
    separateBetween(low, end, disks, {first, order.end()});
}

void requireRoom(const Scene& scene) {
    double area = 0;
    for (const Ball& ball : scene.balls) {
        area += ball.pinned ? 0 : std::numbers::pi * ball.radius * ball.radius;
    }
    const auto [smallest, largest] = std::ranges::minmax(radiiOf(scene.balls));
    const double densest =
        smallest > 0.75 * largest ? 0.907 : 1; // Like sizes pack no better than a honeycomb.
    const double share = area / (scene.box.width * scene.box.height);
    if (scene.box.walls && share > densest) {
        refuse(phrase("Core", "they would cover %1% of the box").with(numberText(100 * share, 3)));
    }
}

/// Moves each disk that is buried under several others, or wedged among barriers, to a roomy place nearby.
/// That leaves every disk with few neighbours, where a heap would have as many pairs as the square of its
/// size.
void spreadHeaps(std::vector<Disk>& disks, const Scene& scene, const BarrierGuard& barriers,
                 const Checkpoint& checkpoint) {
    DiskGrid grid(radiiOf(scene.balls), DiskGrid::Order::LargestFirst);
    const auto isRoomy = [&](Vec2 centre, double radius, double cover) { // `cover` is in diameters.
        return barriers.isClear(centre, radius) && grid.forEachNear(centre, radius, [&](BallIndex other) {
            const double depth = radius + disks[other].radius - length(disks[other].centre - centre);
            cover -= std::clamp(depth / (2 * radius), 0.0, 1.0);
            return cover > 0;
        });
    };
    std::vector<BallIndex> buried;
    std::size_t steps = 0;
    for (const BallIndex i : grid.largestFirst()) {
        if (disks[i].fixed || isRoomy(disks[i].centre, disks[i].radius, 2.2)) {
            grid.place(i, disks[i].centre);
        } else {
            buried.push_back(i);
        }
        if (++steps % 4096 == 0) {
            checkpoint();
        }
    }

    Random random(1);
    const Box& box = scene.box;
    for (const BallIndex i : buried) {
        Disk& disk = disks[i];
        const Vec2 home = disk.centre;
        double cover = 0.3;
        for (double distance = disk.radius;;
             distance += random.uniform() * (0.06 * distance + 0.2 * disk.radius)) {
            disk.centre = home + distance * random.unitVector();
            if (box.walls && distance > std::max(box.width, box.height)) {
                disk.centre = {random.uniform(0, box.width), random.uniform(0, box.height)};
                cover *= 1.05;
            }
            if (std::isinf(cover)) {
                refuse(
                    phrase("Core", "the barriers leave no room for ball %1").with(labelOf(scene.balls[i])));
            }
            if (box.walls) {
                disk.centre = keptInside(disk.centre, disk.radius, box);
            }
            if (isRoomy(disk.centre, disk.radius, cover)) {
                break;
            }
        }
        grid.place(i, disk.centre);
        if (++steps % 256 == 0) {
            checkpoint();
        }
    }
}

/// Slides each moved disk straight back towards where it was, for as far as it is free to.
void drawBack(std::vector<Disk>& disks, const Scene& scene, const BarrierGuard& barriers,
              const Checkpoint& checkpoint) {
    DiskGrid grid(radiiOf(scene.balls));
    for (BallIndex i = 0; i < disks.size(); ++i) {
        grid.place(i, disks[i].centre);
    }
    for (int sweep = 0; sweep < 8 && checkpoint(); ++sweep) {
        for (BallIndex i = 0; i < disks.size(); ++i) {
            Disk& disk = disks[i];
            Vec2 home = scene.balls[i].position;
            if (disk.centre == home) {
                continue;
            }
            home = scene.box.walls ? keptInside(home, disk.radius, scene.box) : home;
            const Vec2 way = direction(home - disk.centre);
            const double whole = length(home - disk.centre);
            double free = std::min(whole, disk.radius);
            grid.forEachNear(disk.centre, disk.radius + free, [&](BallIndex j) {
                const Vec2 offset = disks[j].centre - disk.centre;
                const double reach = disk.radius + disks[j].radius;
                const double across = cross(offset, way);
                if (dot(offset, way) > 0 && std::abs(across) < reach) {
                    free = std::min(free, dot(offset, way) - std::sqrt(reach * reach - across * across));
                }
            });
            const Vec2 nearer = free == whole ? home : disk.centre + std::max(free, 0.0) * way;
            disk.centre = barriers.isClear(nearer, disk.radius) ? nearer : disk.centre;
            grid.place(i, disk.centre);
        }
    }
}

void separateInPlane(std::vector<Disk>& disks, const Scene& scene, const Checkpoint& checkpoint) {
    requireRoom(scene);
    const BarrierGuard barriers(scene.barriers);
    for (Disk& disk : disks) {
        if (!disk.fixed) {
            disk.centre = barriers.pushedClear(disk.centre, disk.radius, scene.box).value_or(disk.centre);
        }
    }
    spreadHeaps(disks, scene, barriers, checkpoint);
    Relaxation relaxation(disks, scene.box, checkpoint, barriers);
    const std::size_t crowd = findProblems(scene, 20'000).size();
    const bool settled = relaxation.settleGently(tolerance, crowd < 500 ? 2000 : crowd < 20'000 ? 200 : 20);

    // A jam may be one bad arrangement among good ones, such as a straight row from wall to wall.
    Random random(2);
    const int shakes = disks.size() < 200 ? 40 : disks.size() < 5000 ? 6 : 2;
    for (int shake = 1; !settled && !relaxation.loosen(tolerance, 200); ++shake) {
        if (shake > shakes) {
            refuse(phrase("Core", "no arrangement was found in which they fit"));
        }
        for (const BallIndex i : relaxation.stuckDisks()) {
            const double size = std::min(0.02 * shake * shake, 2.0) * disks[i].radius;
            relaxation.moveTo(i, relaxation.centre(i) + size * random.inDisk());
        }
    }
    for (BallIndex i = 0; i < disks.size(); ++i) {
        disks[i].centre = relaxation.centre(i);
    }
    if (!settled) {
        drawBack(disks, scene, barriers, checkpoint);
    }
}

} // namespace

std::size_t separate(Scene& scene, const std::function<bool()>& keepGoing) {
    if (findProblems(scene, 1).empty()) {
        return 0;
    }
    const Checkpoint checkpoint = [&keepGoing] {
        if (keepGoing && !keepGoing()) {
            throw CannotSeparate(phrase("Core", "Separating the balls was cancelled."));
        }
        return true;
    };
    checkpoint();

    const bool onLine = scene.view.oneDimensional && lieOnOneLine(scene);
    std::vector<Disk> disks;
    disks.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        const Vec2 inside = keptInside(ball.position, ball.radius, scene.box);
        const bool outside = scene.box.walls && !ball.pinned &&
                             length(inside - ball.position) > limits::touching * ball.radius;
        disks.push_back({outside ? Vec2{onLine ? ball.position.x : inside.x, inside.y} : ball.position,
                         ball.radius, ball.pinned});
    }
    if (onLine) {
        separateOnLine(disks, scene);
    } else {
        separateInPlane(disks, scene, checkpoint);
    }

    const auto swapPlaces = [&] {
        std::size_t changed = 0;
        for (std::size_t i = 0; i < disks.size(); ++i) {
            changed += scene.balls[i].position == disks[i].centre ? 0 : 1;
            std::swap(scene.balls[i].position, disks[i].centre);
        }
        return changed;
    };
    const std::size_t moved = swapPlaces();
    if (!findProblems(scene, 1)
             .empty()) { // A ball wider than the box, or so far away that no small move counts.
        swapPlaces();
        refuse(phrase("Core", "no arrangement was found in which they fit"));
    }
    return moved;
}

} // namespace carom
