#include "core/authoring/separation/barrier_guard.h"

#include "core/scene/limits.h"

#include <algorithm>

namespace carom {

Vec2 keptInside(Vec2 centre, double radius, const Box& box) {
    const auto kept = [radius](double value, double side) {
        return 2 * radius >= side ? side / 2 : std::min(std::max(value, radius), side - radius);
    };
    return {kept(centre.x, box.width), kept(centre.y, box.height)};
}

BarrierGuard::BarrierGuard(const std::vector<Barrier>& barriers) : barriers_(Box{.walls = false}, barriers) {}

bool BarrierGuard::isClear(Vec2 centre, double radius) const {
    bool clear = true;
    barriers_.forEachWithin(centre, radius, -limits::touching * radius, [&](const Touch&) { clear = false; });
    return clear;
}

std::optional<Vec2> BarrierGuard::pushedClear(Vec2 centre, double radius, const Box& box) const {
    constexpr int mostPushes = 200; // In a sharp corner each undoes most of the one before.
    for (int push = 0; push < mostPushes; ++push) {
        Touch deepest;
        barriers_.forEachWithin(centre, radius, -limits::touching * radius, [&](const Touch& touch) {
            deepest = touch.gap < deepest.gap ? touch : deepest;
        });
        if (deepest.gap == 0) {
            return centre;
        }
        centre += deepest.gap * deepest.normal;
        centre = box.walls ? keptInside(centre, radius, box) : centre;
    }
    return std::nullopt;
}

Vec2 BarrierGuard::slid(Vec2 from, Vec2 to, double radius, const Box& box) const {
    if (!barriers_.hasBarriers()) {
        return to;
    }
    const int steps = 1 + static_cast<int>(std::min(2 * length(to - from) / radius, 64.0));
    const Vec2 step = (to - from) / steps;
    for (int k = 0; k < steps; ++k) {
        const Vec2 next = box.walls ? keptInside(from + step, radius, box) : from + step;
        from = pushedClear(next, radius, box).value_or(from);
    }
    return from;
}

std::vector<std::pair<double, double>> barriersAlongLine(const std::vector<Barrier>& barriers, double y,
                                                         double reach) {
    reach *= 1 - limits::touching;
    std::vector<std::pair<double, double>> blocked;
    for (const Barrier& barrier : barriers) {
        if (const BarrierShape shape(barrier); shape.arc()) {
            constexpr int pieces = 256;
            const auto isNear = [&](const Bounds& area) {
                return area.high.y > y - reach && area.low.y < y + reach;
            };
            for (int piece = 0; piece < pieces && isNear(shape.area()); ++piece) {
                if (const Bounds area = shape.areaOfPiece(piece, pieces); isNear(area)) {
                    blocked.emplace_back(area.low.x, area.high.x);
                }
            }
            continue;
        }
        const auto [low, high] = std::minmax(barrier.from.y, barrier.to.y);
        if (high <= y - reach || low >= y + reach) {
            continue;
        }
        const Vec2 span = barrier.to - barrier.from;
        const auto cut = [&](Vec2 end) {
            return span.y == 0 ? end.x
                               : end.x + (std::clamp(end.y, y - reach, y + reach) - end.y) / span.y * span.x;
        };
        blocked.push_back(std::minmax({cut(barrier.from), cut(barrier.to)}));
    }
    return blocked;
}

} // namespace carom
