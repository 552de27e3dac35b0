#include "core/piecewise/gaps.h"

#include "core/physics/contact_law.h"
#include "core/scene/limits.h"

namespace carom::piecewise {
namespace {

enum class Part : std::uint8_t { Ball, Wall, Face, FirstEnd, SecondEnd, Link };

GapKey keyOf(BallIndex ball, Part part, std::uint32_t index) {
    return GapKey{ball} << 32 | static_cast<GapKey>(part) << 28 | index;
}

bool isEnd(const Gap& gap) {
    const auto part = static_cast<Part>(gap.key >> 28 & 15);
    return part == Part::FirstEnd || part == Part::SecondEnd;
}

class GapFinder {
public:
    GapFinder(const Mechanism& mechanism, double margin, std::span<const double> travel)
        : mechanism_(mechanism), model_(mechanism.model), margin_(margin), travel_(travel) {
        for (BallIndex ball = 0; ball < mechanism.movers.size(); ++ball) {
            if (mechanism.movers[ball].isPinned) {
                pinned_.push_back(ball);
            }
        }
    }

    NearGaps find() && {
        addPairs();
        for (std::uint32_t point = 1; point < mechanism_.points.size(); ++point) {
            addPinned(point);
            addWalls(point);
            addBarriers(point);
            addLinks(point);
        }
        return std::move(near_);
    }

private:
    double travelOf(std::uint32_t point) const { return travel_.empty() ? 0 : travel_[point]; }

    bool isNear(Gap& gap) const {
        gap.measure(mechanism_.separationOf(gap));
        const double touching = gap.isBetweenBalls() ? limits::touching * gap.reach : 0;
        return gap.width <= std::max(margin_, touching) + travelOf(gap.a) + travelOf(gap.b);
    }

    void offer(Gap gap) {
        if (isNear(gap) || gap.type == Gap::Type::Rod) {
            near_.gaps.push_back(gap);
        }
    }

    /// `other` is the ball's point, or 0 if it is pinned.
    void addBall(std::uint32_t point, BallIndex ball, std::uint32_t other) {
        const Mechanism::Point& own = mechanism_.points[point];
        const Model::Disk& disk = model_.disks[own.ball];
        const Vec2 centre = mechanism_.movers[ball].position;
        const double radius = model_.disks[ball].radius;
        const double far = 1.001 * (disk.radius + radius) + margin_ + travelOf(point) + travelOf(other);
        if (squaredLength(own.position - centre) <= far * far && mechanism_.points[other].body != own.body) {
            offer({{point, other, centre, {}, 1, disk.radius, radius},
                   keyOf(own.ball, Part::Ball, ball),
                   Gap::Type::Contact,
                   disk.radius + radius,
                   0,
                   restitutionBetween(model_.restitution.balls, disk.restitution,
                                      model_.disks[ball].restitution),
                   model_.friction.balls,
                   ball});
        }
    }

    /// Sweep and prune along x.
    void addPairs() {
        struct Extent {
            double low = 0;
            std::uint32_t point = 0;
            double high = 0;
            double y = 0;
        };
        std::vector<Extent> extents;
        for (std::uint32_t point = 1; point < mechanism_.points.size(); ++point) {
            const Mechanism::Point& own = mechanism_.points[point];
            const double reach = 1.001 * model_.disks[own.ball].radius + margin_ + travelOf(point);
            extents.push_back({own.position.x - reach, point, own.position.x + reach, own.position.y});
        }
        std::ranges::sort(extents, {},
                          [](const Extent& extent) { return std::pair(extent.low, extent.point); });
        for (auto a = extents.begin(); a != extents.end(); ++a) {
            for (auto b = a + 1; b != extents.end() && b->low <= a->high; ++b) {
                if (2 * std::abs(a->y - b->y) <= (a->high - a->low) + (b->high - b->low)) {
                    const auto [first, second] = std::minmax(a->point, b->point);
                    addBall(first, mechanism_.points[second].ball, second);
                }
            }
        }
    }

    void addPinned(std::uint32_t point) {
        for (const BallIndex ball : pinned_) {
            addBall(point, ball, 0);
        }
    }

    Gap boundaryGap(std::uint32_t point, Boundary boundary, Part part, std::uint32_t index,
                    Vec2 anchor) const {
        const BallIndex ball = mechanism_.points[point].ball;
        const Model::Disk& disk = model_.disks[ball];
        return {{point, 0, anchor, {}, 0, disk.radius},
                keyOf(ball, part, index),
                Gap::Type::Contact,
                disk.radius,
                0,
                restitutionBetween(model_.restitution.walls, disk.restitution),
                model_.friction.walls,
                noBall,
                boundary};
    }

    void addWalls(std::uint32_t point) {
        const Box& box = model_.boundaries.box();
        for (std::uint32_t side = 0; box.walls && side < allWalls.size(); ++side) {
            Gap gap = boundaryGap(point, {allWalls[side]}, Part::Wall, side,
                                  side % 2 == 0 ? Vec2{} : Vec2{box.width, box.height});
            gap.normal = -wallNormal(allWalls[side]);
            offer(gap);
        }
    }

    void addBarriers(std::uint32_t point) {
        const Mechanism::Point& own = mechanism_.points[point];
        std::vector<std::uint32_t> near;
        model_.segmentTree.forEachNear(own.position,
                                       model_.disks[own.ball].radius + margin_ + travelOf(point),
                                       [&near](std::uint32_t index) { near.push_back(index); });
        std::ranges::sort(near);
        for (const std::uint32_t index : near) {
            addSegment(point, index);
        }
    }

    void addSegment(std::uint32_t point, std::uint32_t index) {
        const Model::Segment& segment = model_.segments[index];
        const Vec2 centre = mechanism_.points[point].position;
        const Boundary boundary{Wall::Barrier, segment.barrier};
        Gap face = boundaryGap(point, boundary, Part::Face, index,
                               segment.radius > 0 ? segment.centre : segment.ends[0]);
        if (segment.radius > 0) {
            face.sign = length(centre - segment.centre) < segment.radius ? -1 : 1;
            face.reach = segment.radius + face.sign * face.reach;
        } else {
            face.normal = perpendicular(segment.inwards[0]) *
                          (cross(segment.inwards[0], centre - segment.ends[0]) < 0 ? -1 : 1);
        }
        // A ball that is too large for an arc's inside can only meet its ends.
        const bool fits = face.reach > limits::touching * face.rimA;
        if (fits && !isNear(face)) {
            return;
        }
        bool isBeside = fits;
        for (const std::size_t end : {0, 1}) {
            const bool isInside = dot(segment.inwards[end], centre - segment.ends[end]) >= 0;
            isBeside = isBeside && isInside;
            near_.thresholds.push_back(
                {point, segment.ends[end], segment.inwards[end] * (isInside ? 1 : -1)});
        }
        if (isBeside) {
            near_.gaps.push_back(face);
            return;
        }
        for (const std::size_t end : {0, 1}) {
            Gap gap = boundaryGap(point, boundary, end == 0 ? Part::FirstEnd : Part::SecondEnd, index,
                                  segment.ends[end]);
            gap.sign = 1;
            offer(gap);
        }
    }

    void addLinks(std::uint32_t point) {
        for (const std::uint32_t index : model_.disks[mechanism_.points[point].ball].ties) {
            const Model::Tie& tie = model_.ties[index];
            std::optional<Line> line = mechanism_.lineBetween(tie.ball, tie.other, tie.anchor);
            if (line && line->a == point && (tie.kind == LinkKind::String || tie.kind == LinkKind::Rod)) {
                line->sign = -1;
                offer({*line,
                       keyOf(0, Part::Link, index),
                       tie.kind == LinkKind::Rod ? Gap::Type::Rod : Gap::Type::String,
                       tie.length,
                       0,
                       tie.restitution,
                       0,
                       mechanism_.points[point].ball == tie.ball ? tie.other : tie.ball,
                       {tie.other == noBall ? Wall::Anchor : Wall::None, index}});
            }
        }
    }

    const Mechanism& mechanism_;
    const Model& model_;
    double margin_;
    std::span<const double> travel_;
    std::vector<BallIndex> pinned_;
    NearGaps near_;
};

} // namespace

void Gap::measure(Vec2 separation) {
    if (sign == 0) {
        width = dot(normal, separation) - reach;
        return;
    }
    width = sign * (length(separation) - reach);
    normal = sign * direction(separation);
}

NearGaps gapsNear(const Mechanism& mechanism, double margin, std::span<const double> travel) {
    mechanism.books.work -= static_cast<std::int64_t>(1 + mechanism.balls.size() / 2);
    return GapFinder(mechanism, margin, travel).find();
}

bool isShielded(const Gap& gap, std::span<const Gap> touched) {
    return isEnd(gap) && std::ranges::any_of(touched, [&gap](const Gap& face) {
               if (face.a != gap.a || face.type != Gap::Type::Contact || face.other != noBall ||
                   face.key == gap.key) {
                   return false;
               }
               const Vec2 offset = gap.anchor - face.anchor;
               const double near = limits::touching * gap.reach;
               if (isEnd(face)) {
                   return face.key < gap.key &&
                          length(offset) <= near; // Two ends at one joint are one corner.
               }
               return std::abs(face.sign == 0
                                   ? dot(face.normal, offset)
                                   : length(offset) - (face.reach - face.sign * face.rimA)) <= near;
           });
}

// Between points, the width is taken as sign (d^2 - reach^2) / (2 reach), which is a polynomial.
double closingTime(const Gap& gap, const Path& separation, int degree, double span, double hair) {
    Polynomial width{.degree = degree};
    if (gap.sign == 0) {
        for (int k = 1; k <= degree; ++k) {
            width[k] = dot(gap.normal, separation[k]);
        }
        width[0] = gap.width;
    } else {
        width = squaredLengthOf(separation, degree);
        for (int k = 1; k <= width.degree; ++k) {
            width[k] *= gap.sign / (2 * gap.reach);
        }
        width[0] = gap.width * (1 + gap.sign * gap.width / (2 * gap.reach));
    }
    const double time = firstCrossing(width, span, std::max(hair, 1e-15 * gap.reach));
    // From far off the square has lost digits. Stop short, and aim again from there.
    return gap.sign > 0 && gap.width > 100 * gap.reach ? 0.99 * time : time;
}

} // namespace carom::piecewise
