#include "ui/tools/snapping.h"

#include "ui/style/number_format.h"
#include "ui/workspace/arrange.h"

#include <algorithm>

namespace carom {
namespace {

enum Pull : std::uint8_t { GridPull = 1, AlignmentPull = 3, ContactPull = 7 };

/// Where the centre may lie: on the line `centre.*axis`, or with no axis, on a circle.
struct Locus {
    Pull pull = GridPull;
    Axis axis = nullptr;
    Vec2 centre;
    double radius = 0;
    Vec2 towardsWall;

    Vec2 nearestTo(Vec2 point) const {
        if (axis == nullptr) {
            return centre + direction(point - centre) * radius;
        }
        point.*axis = centre.*axis;
        return point;
    }
};

Axis otherAxis(Axis axis) {
    return axis == &Vec2::x ? &Vec2::y : &Vec2::x;
}

std::optional<Vec2> crossingNear(const Locus& a, const Locus& b, Vec2 wanted) {
    if (a.axis == nullptr && b.axis != nullptr) {
        return crossingNear(b, a, wanted);
    }
    if (a.axis != nullptr && b.axis != nullptr) {
        return a.axis == b.axis ? std::nullopt : std::optional(a.nearestTo(b.nearestTo(wanted)));
    }
    // The crossings lie either side of a foot point; rounding may hide a tangent, hence the allowance.
    Vec2 foot;
    Vec2 across;
    if (a.axis != nullptr) {
        foot = a.nearestTo(b.centre);
        across.*otherAxis(a.axis) = 1;
    } else {
        const double apart = length(a.centre - b.centre);
        const Vec2 along = direction(a.centre - b.centre);
        foot = b.centre + along * ((apart * apart + b.radius * b.radius - a.radius * a.radius) / (2 * apart));
        across = perpendicular(along);
    }
    const double squared = b.radius * b.radius - squaredLength(foot - b.centre);
    if (!(squared > -1e-12 * b.radius * b.radius)) {
        return std::nullopt;
    }
    return foot + across * std::copysign(std::sqrt(std::max(0.0, squared)), dot(wanted - foot, across));
}

/// `obstacles` gets the contact circles of all balls within reach.
std::vector<Locus> lociNear(const SnapContext& context, Vec2 wanted, double radius,
                            std::vector<Locus>& obstacles) {
    const Scene& scene = context.scene;
    for (BallIndex i = 0; i < scene.balls.size() && obstacles.size() < 200; ++i) {
        const double reach = scene.balls[i].radius + radius + 2 * context.tolerance;
        const Vec2 centre = context.frame.balls[i].position;
        if (squaredLength(centre - wanted) <= reach * reach &&
            !std::ranges::binary_search(context.ignored, i)) {
            obstacles.push_back({ContactPull, nullptr, centre, scene.balls[i].radius + radius});
        }
    }
    std::vector<Locus> loci = obstacles;
    for (const Axis axis : {&Vec2::x, &Vec2::y}) {
        if (scene.box.walls) {
            Vec2 outward;
            outward.*axis = 1;
            loci.push_back({ContactPull, axis, {radius, radius}, 0, -outward});
            loci.push_back(
                {ContactPull, axis, {scene.box.width - radius, scene.box.height - radius}, 0, outward});
        }
        for (const BallIndex i : context.alignWith) {
            if (!std::ranges::binary_search(context.ignored, i)) {
                loci.push_back({AlignmentPull, axis, context.frame.balls[i].position});
            }
        }
        if (context.gridStep > 0) {
            loci.push_back(
                {GridPull,
                 axis,
                 {nearestMultiple(wanted.x, context.gridStep), nearestMultiple(wanted.y, context.gridStep)}});
        }
    }
    std::erase_if(loci, [&](const Locus& locus) {
        return length(locus.nearestTo(wanted) - wanted) > context.tolerance;
    });
    return loci;
}

Guide guideOf(const Locus& locus, Vec2 place, double radius) {
    if (locus.pull == ContactPull) {
        return {Guide::Kind::Contact,
                place +
                    (locus.axis != nullptr ? locus.towardsWall : direction(locus.centre - place)) * radius,
                {}};
    }
    Vec2 along;
    along.*otherAxis(locus.axis) = 1.6 * radius;
    return locus.pull == AlignmentPull ? Guide{Guide::Kind::Line, locus.centre, place}
                                       : Guide{Guide::Kind::Line, place - along, place + along};
}

} // namespace

Snapped snapPosition(const SnapContext& context, Vec2 wanted, double radius) {
    // Digits finer than a pixel were never meant.
    const double finest = roundUpNicely(context.tolerance / 14);
    wanted = {nearestMultiple(wanted.x, finest), nearestMultiple(wanted.y, finest)};
    const bool onLine = context.scene.view.oneDimensional;
    if (onLine) {
        wanted.y = context.scene.box.height / 2;
    }
    std::vector<Locus> obstacles;
    const std::vector<Locus> loci = lociNear(context, wanted, radius, obstacles);

    Snapped best{wanted, {}};
    double bestScore = 0;
    const auto consider = [&](std::optional<Vec2> place, std::initializer_list<const Locus*> met) {
        if (!place || length(*place - wanted) > 2 * context.tolerance) {
            return;
        }
        double score = -0.4 * length(*place - wanted) / context.tolerance;
        for (const Locus* locus : met) {
            score += static_cast<double>(locus->pull);
        }
        const auto isInside = [&](const Locus& ball) {
            return length(*place - ball.centre) < ball.radius * (1 - 1e-9);
        };
        if (score > bestScore && std::ranges::none_of(obstacles, isInside)) {
            bestScore = score;
            best = {*place, {}};
            for (const Locus* locus : met) {
                best.guides.push_back(guideOf(*locus, *place, radius));
            }
        }
    };
    for (auto first = loci.begin(); first != loci.end(); ++first) {
        if (onLine) {
            consider(crossingNear({GridPull, &Vec2::y, wanted}, *first, wanted), {&*first});
            continue;
        }
        consider(first->nearestTo(wanted), {&*first});
        for (auto second = first + 1; second != loci.end(); ++second) {
            consider(crossingNear(*first, *second, wanted), {&*first, &*second});
        }
    }
    return best;
}

Snapped snapArrow(const SnapContext& context, Vec2 centre, Vec2 arrow) {
    const double size = length(arrow);
    // A short arrow would otherwise snap from any angle.
    double bestMiss = std::min(context.tolerance, 0.09 * size);
    Snapped best{arrow, {}};
    for (const BallIndex i : context.alignWith) {
        const Vec2 target = context.frame.balls[i].position;
        const double miss = length(direction(target - centre) * size - arrow);
        if (miss < bestMiss && target != centre) {
            bestMiss = miss;
            best = {direction(target - centre) * size,
                    {{Guide::Kind::Line, centre, target}, {Guide::Kind::Contact, target, {}}}};
        }
    }
    const Vec2 stepped = unitAtDegrees(15 * std::round(degreesOf(arrow) / 15)) * size;
    if (best.guides.empty() && length(stepped - arrow) < bestMiss) {
        best = {stepped, {{Guide::Kind::Line, centre, centre + stepped * 1.6}}};
    }
    return best;
}

} // namespace carom
