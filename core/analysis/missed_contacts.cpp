#include "core/analysis/missed_contacts.h"

#include "core/base/disk_grid.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

using BallPair = std::pair<BallIndex, BallIndex>;

/// How far each ball's velocity carries it in the tick, once gravity has added `gain` to it.
std::vector<Vec2> stridesOf(const Frame& before, double tickLength, Vec2 gain,
                            std::span<const Collision> handled) {
    std::vector<Vec2> strides;
    strides.reserve(before.balls.size());
    for (const BallState& ball : before.balls) {
        strides.push_back((ball.velocity + gain) * tickLength);
    }
    // A rule that goes ball by ball can strike a moving ball before its move.
    for (const Collision& collision : handled) {
        const CollisionSide& side = collision.b;
        if (collision.isPair() && side.position == before.balls[side.ball].position &&
            side.before + gain != Vec2{}) {
            strides[side.ball] = (side.after + gain) * tickLength;
        }
    }
    return strides;
}

/// The share of the tick after which a pair first touches, if it is apart at both ends and overlaps between.
std::optional<double> passThrough(Vec2 offset, Vec2 stride, double reach) {
    const double inner = reach * (1 - limits::touching);
    const double approach = -dot(offset, stride);
    if (!(approach > 0 && approach < squaredLength(stride)) || length(offset) < inner ||
        length(offset + stride) <= reach || !(std::abs(cross(offset, stride)) < inner * length(stride))) {
        return std::nullopt;
    }
    const double clearance = std::max(0.0, squaredLength(offset) - reach * reach);
    const double root = std::sqrt(std::max(0.0, approach * approach - squaredLength(stride) * clearance));
    return clearance / (approach + root);
}

/// Calls `visit(a, b)`, perhaps more than once, for each pair whose paths come near each other. The tick is
/// cut into slices in which a typical ball moves little, as seen from the mean motion.
template <typename Visit>
void forEachNearPair(const Scene& scene, const Frame& before, std::vector<Vec2> strides, Visit visit) {
    Vec2 mean;
    for (const Vec2 stride : strides) {
        mean += stride / static_cast<double>(strides.size());
    }
    double strideSum = 0;
    double radiusSum = 0;
    for (std::size_t i = 0; i < strides.size(); ++i) {
        strides[i] -= mean;
        strideSum += length(strides[i]);
        radiusSum += scene.balls[i].radius;
    }
    const double most = std::min(64.0, static_cast<double>(strides.size()) / 16);
    const int slices = 1 + static_cast<int>(std::min(most, strideSum / (8 * radiusSum)));

    std::vector<double> radii(strides.size());
    for (std::size_t i = 0; i < strides.size(); ++i) {
        radii[i] = scene.balls[i].radius + length(strides[i]) / (2 * slices);
    }
    for (int slice = 0; slice < slices; ++slice) {
        DiskGrid grid(radii, DiskGrid::Order::LargestFirst);
        for (const BallIndex a : grid.largestFirst()) {
            const Vec2 centre = before.balls[a].position + (slice + 0.5) / slices * strides[a];
            grid.forEachNear(centre, radii[a], [&](BallIndex b) { visit(std::min(a, b), std::max(a, b)); });
            grid.place(a, centre);
        }
    }
}

bool isBeyondAWall(Vec2 centre, const Box& box) {
    return box.walls && std::ranges::any_of(allWalls, [&](Wall w) { return wallGap(centre, 0, box, w) < 0; });
}

} // namespace

std::vector<MissedContact> missedContacts(const Scene& scene, const Frame& before, double tickLength,
                                          std::span<const Collision> handledInTick) {
    std::vector<BallPair> handled;
    for (const Collision& collision : handledInTick) {
        if (collision.isPair()) {
            handled.emplace_back(collision.a.ball, collision.b.ball);
        }
    }
    std::ranges::sort(handled);

    const std::vector<Vec2> strides =
        stridesOf(before, tickLength, scene.gravity * tickLength, handledInTick);
    std::vector<MissedContact> missed;
    forEachNearPair(scene, before, strides, [&](BallIndex a, BallIndex b) {
        const Vec2 fromA = before.balls[a].position;
        const Vec2 fromB = before.balls[b].position;
        const auto share = passThrough(fromB - fromA, strides[b] - strides[a],
                                       scene.balls[a].radius + scene.balls[b].radius);
        if (!share || std::ranges::binary_search(handled, BallPair(a, b))) {
            return;
        }
        const MissedContact contact{a, b, before.time + *share * tickLength, fromA + *share * strides[a],
                                    fromB + *share * strides[b]};
        if (!isBeyondAWall(contact.positionA, scene.box) && !isBeyondAWall(contact.positionB, scene.box)) {
            missed.push_back(contact);
        }
    });

    const auto pairOf = [](const MissedContact& contact) { return BallPair(contact.a, contact.b); };
    std::ranges::sort(missed, {}, pairOf);
    missed.erase(std::ranges::unique(missed, {}, pairOf).begin(), missed.end());
    return missed;
}

} // namespace carom
