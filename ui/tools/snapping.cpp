#include "ui/tools/snapping.h"

#include "core/physics/arc.h"
#include "core/physics/boundaries.h"
#include "ui/text/number_format.h"
#include "ui/workspace/arrange.h"

#include <algorithm>

namespace carom {
namespace {

enum Pull : std::uint8_t {
    AnglePull = 6,
    GridPull = 10,
    AlignmentPull = 30,
    ContactPull = 70,
    JointPull = 200
};

/// Where a point may lie: on a line through `centre`, or with nothing `along`, on a circle about it.
struct Locus {
    Pull pull = GridPull;
    Vec2 centre;
    Vec2 along; ///< Unit.
    double radius = 0;
    Vec2 towardsWall;
    const Barrier* barrier = nullptr; ///< If set, it ends where the disk would leave that.
    bool isHollow = false;            ///< A circle whose wall is outside of it.

    bool isLine() const { return along != Vec2{}; }

    /// Exact for a level or upright line.
    Vec2 nearestTo(Vec2 point) const {
        if (!isLine()) {
            return centre + direction(point - centre) * radius;
        }
        if (along.x == 0 || along.y == 0) {
            return along.x == 0 ? Vec2{centre.x, point.y} : Vec2{point.x, centre.y};
        }
        return centre + along * dot(point - centre, along);
    }
};

constexpr std::array<Vec2, 2> bothAxes{{{0, 1}, {1, 0}}};

double distanceFrom(const Barrier& barrier, Vec2 point) {
    return length(point - nearestPointOn(barrier, point));
}

std::optional<Vec2> crossingOfLines(const Locus& a, const Locus& b) {
    const double sine = cross(a.along, b.along);
    if (std::abs(sine) < 1e-9) {
        return std::nullopt;
    }
    const Vec2 point = a.centre + a.along * (cross(b.centre - a.centre, b.along) / sine);
    return a.along.x * a.along.y == 0 ? a.nearestTo(b.nearestTo(point)) : b.nearestTo(point);
}

std::optional<Vec2> crossingNear(const Locus& a, const Locus& b, Vec2 wanted) {
    if (b.isLine()) {
        return a.isLine() ? crossingOfLines(a, b) : crossingNear(b, a, wanted);
    }
    // The crossings lie either side of a foot point; rounding may hide a tangent, hence the allowance.
    Vec2 foot = a.nearestTo(b.centre);
    Vec2 across = a.along;
    if (!a.isLine()) {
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

/// The nearest first, and no more than are quick to weigh against each other.
std::vector<const Barrier*> barriersNear(const SnapContext& context, Vec2 point, double reach) {
    std::vector<const Barrier*> near;
    for (ObjectIndex i = 0; i < context.scene.barriers.size(); ++i) {
        if (distanceFrom(context.scene.barriers[i], point) <= reach &&
            !std::ranges::binary_search(context.ignoredBarriers, i)) {
            near.push_back(&context.scene.barriers[i]);
        }
    }
    std::ranges::stable_sort(near, {},
                             [point](const Barrier* barrier) { return distanceFrom(*barrier, point); });
    near.resize(std::min<std::size_t>(near.size(), 40));
    return near;
}

/// Digits finer than a pixel were never meant.
Vec2 withoutNoise(const SnapContext& context, Vec2 point) {
    const double finest = roundUpNicely(context.tolerance / 14);
    return {nearestMultiple(point.x, finest), nearestMultiple(point.y, finest)};
}

/// Weighs all that attracts a disk near one place. A barrier's end is a disk with no radius.
class Magnet {
public:
    Magnet(const SnapContext& context, Vec2 wanted, double radius)
        : context_(context), wanted_(wanted), radius_(radius),
          barriers_(barriersNear(context, wanted, radius + 2 * context.tolerance)), best_{wanted, {}} {
        addWallsAndGrid();
        for (const Barrier* barrier : barriers_) {
            if (const std::optional<Arc> arc = arcOf(*barrier)) {
                const bool isInside = length(wanted - arc->centre) < arc->radius && radius < arc->radius;
                add({ContactPull,
                     arc->centre,
                     {},
                     arc->radius + (isInside ? -radius : radius),
                     {},
                     barrier,
                     isInside});
            } else {
                const Vec2 along = direction(barrier->to - barrier->from);
                const Vec2 out = perpendicular(along) * (cross(along, wanted - barrier->from) < 0 ? -1 : 1);
                add({ContactPull, barrier->from + out * radius, along, 0, -out, barrier});
            }
            if (radius > 0) {
                add({ContactPull, barrier->from, {}, radius});
                add({ContactPull, barrier->to, {}, radius});
            }
        }
    }

    void add(const Locus& locus) {
        if (length(locus.nearestTo(wanted_) - wanted_) <= context_.tolerance) {
            loci_.push_back(locus);
        }
    }

    void addBalls() {
        const Scene& scene = context_.scene;
        for (BallIndex i = 0; i < scene.balls.size() && balls_.size() < 200; ++i) {
            const double reach = scene.balls[i].radius + radius_ + 2 * context_.tolerance;
            const Vec2 centre = context_.frame.balls[i].position;
            if (squaredLength(centre - wanted_) <= reach * reach &&
                !std::ranges::binary_search(context_.ignored, i)) {
                add(balls_.emplace_back(Locus{ContactPull, centre, {}, scene.balls[i].radius + radius_}));
            }
        }
        for (const BallIndex i : context_.alignWith) {
            if (!std::ranges::binary_search(context_.ignored, i)) {
                for (const Vec2 along : bothAxes) {
                    add({AlignmentPull, context_.frame.balls[i].position, along});
                }
            }
        }
    }

    /// With something `along`, the place stays on that line through the wanted one.
    Snapped choose(Vec2 along = {}) {
        for (auto first = loci_.begin(); first != loci_.end(); ++first) {
            if (along != Vec2{}) {
                consider(crossingNear({GridPull, wanted_, along}, *first, wanted_), {&*first});
                continue;
            }
            consider(first->nearestTo(wanted_), {&*first});
            for (auto second = first + 1; second != loci_.end(); ++second) {
                consider(crossingNear(*first, *second, wanted_), {&*first, &*second});
            }
        }
        return best_;
    }

private:
    void addWallsAndGrid() {
        const Box& box = context_.scene.box;
        const double step = context_.gridStep;
        for (const Vec2 along : bothAxes) {
            const Vec2 outward{along.y, along.x};
            if (box.walls) {
                add({ContactPull, {radius_, radius_}, along, 0, -outward});
                add({ContactPull, {box.width - radius_, box.height - radius_}, along, 0, outward});
            }
            if (step > 0) {
                add({GridPull, {nearestMultiple(wanted_.x, step), nearestMultiple(wanted_.y, step)}, along});
            }
        }
    }

    bool isFree(Vec2 place) const {
        const auto isInBall = [&](const Locus& ball) {
            return length(place - ball.centre) < ball.radius * (1 - 1e-9);
        };
        const auto crosses = [&](const Barrier* barrier) {
            return distanceFrom(*barrier, place) < radius_ * (1 - 1e-9);
        };
        return std::ranges::none_of(balls_, isInBall) && std::ranges::none_of(barriers_, crosses);
    }

    void consider(std::optional<Vec2> place, std::initializer_list<const Locus*> met) {
        const double tolerance = context_.tolerance;
        if (!place || length(*place - wanted_) > 2 * tolerance) {
            return;
        }
        double strength = -4 * length(*place - wanted_) / tolerance;
        for (const Locus* locus : met) {
            if (locus->barrier != nullptr &&
                distanceFrom(*locus->barrier, *place) > radius_ + 1e-7 * tolerance) {
                return;
            }
            strength += static_cast<double>(locus->pull);
        }
        if (strength > best_.strength && isFree(*place)) {
            best_ = {*place, {}, strength};
            for (const Locus* locus : met) {
                best_.guides.push_back(guideOf(*locus, *place));
            }
        }
    }

    Guide guideOf(const Locus& locus, Vec2 place) const {
        if (locus.pull == ContactPull) {
            const Vec2 way = locus.isLine() ? locus.towardsWall : direction(locus.centre - place);
            return {Guide::Kind::Contact, place + way * (locus.isHollow ? -radius_ : radius_), {}};
        }
        const Vec2 reach = locus.along * (radius_ > 0 ? 1.6 * radius_ : 4 * context_.tolerance);
        return locus.pull == AlignmentPull && radius_ > 0
                   ? Guide{Guide::Kind::Line, locus.centre, place}
                   : Guide{Guide::Kind::Line, place - reach, place + reach};
    }

    const SnapContext& context_;
    Vec2 wanted_;
    double radius_;
    std::vector<const Barrier*> barriers_;
    std::vector<Locus> balls_; ///< The contact circles of all within reach.
    std::vector<Locus> loci_;
    Snapped best_;
};

Vec2 nearestFifteenDegrees(Vec2 way) {
    return unitAtDegrees(15 * std::round(degreesOf(way) / 15));
}

} // namespace

Vec2 clearOfBarriers(const SnapContext& context, Vec2 wanted, double radius) {
    constexpr int mostRounds = 2000; // Each climbs a little way out of a narrow corner.
    const std::vector<const Barrier*> near = barriersNear(context, wanted, 4 * radius);
    Vec2 place = wanted;
    for (int round = 0; round < mostRounds; ++round) {
        const auto crossed = std::ranges::find_if(near, [&](const Barrier* barrier) {
            return distanceFrom(*barrier, place) < radius * (1 - 1e-10);
        });
        if (crossed == near.end()) {
            return length(place - wanted) <= 3 * radius ? place : wanted;
        }
        const Vec2 foot = nearestPointOn(**crossed, place);
        Vec2 out = place - foot;
        if (length(out) < 1e-9 * radius) { // Dead on it: the upper side.
            out = perpendicular((*crossed)->to - (*crossed)->from);
            out = out.y < 0 ? -out : out;
        }
        place = withinWalls(foot + direction(out) * radius, radius, context.scene.box);
    }
    return wanted;
}

Snapped snapPosition(const SnapContext& context, Vec2 wanted, double radius) {
    const bool onLine = context.scene.view.oneDimensional;
    const auto held = [&](Vec2 point) {
        return onLine ? Vec2{point.x, context.scene.box.height / 2} : point;
    };
    Magnet magnet(context, held(clearOfBarriers(context, held(withoutNoise(context, wanted)), radius)),
                  radius);
    magnet.addBalls();
    return magnet.choose(onLine ? Vec2{1, 0} : Vec2{});
}

Snapped snapEnd(const SnapContext& context, Vec2 wanted, std::optional<Vec2> other) {
    wanted = withoutNoise(context, wanted);
    if (other && context.scene.view.oneDimensional) {
        return Magnet(context, {other->x, wanted.y}, 0).choose({0, 1});
    }
    Snapped joint;
    double bestMiss = 1.3 * context.tolerance;
    for (const Barrier* barrier : barriersNear(context, wanted, bestMiss)) {
        for (const Vec2 end : {barrier->from, barrier->to}) {
            if (length(end - wanted) < bestMiss) {
                bestMiss = length(end - wanted);
                joint = {end, {{Guide::Kind::Contact, end, {}}}, JointPull};
            }
        }
    }
    if (joint.strength > 0) {
        return joint;
    }
    Magnet magnet(context, wanted, 0);
    if (other) {
        const Vec2 along = nearestFifteenDegrees(wanted - *other);
        magnet.add({along.x * along.y == 0 ? AlignmentPull : AnglePull, *other, along});
    }
    return magnet.choose();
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
    const Vec2 stepped = nearestFifteenDegrees(arrow) * size;
    if (best.guides.empty() && length(stepped - arrow) < bestMiss) {
        best = {stepped, {{Guide::Kind::Line, centre, centre + stepped * 1.6}}};
    }
    return best;
}

} // namespace carom
