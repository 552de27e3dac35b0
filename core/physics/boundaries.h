#pragma once

#include "core/physics/area_tree.h"
#include "core/physics/barrier_shape.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace carom {

/// One of the things that never move.
struct Boundary {
    Wall wall = Wall::None;
    std::uint32_t barrier = 0; ///< Its place in the scene's list, where `wall` is Wall::Barrier.
    bool isFarEnd = false;     ///< A disk can lie on both ends of an arc. This is the second contact.

    friend auto operator<=>(const Boundary&, const Boundary&) = default;
};

/// How a disk lies against a boundary.
struct Touch {
    Boundary boundary;
    Vec2 normal;    ///< Unit, from the disk towards it.
    double gap = 0; ///< From the rim; negative where it crosses.

    /// Of the path on which the centre slides along it, 1/m: positive on the hollow side of an arc, negative
    /// on the other, and 0 at anything else.
    double curvature = 0;
};

/// How hard a flight is pressed on a boundary, as an acceleration. The hollow side of an arc adds v^2 / L.
/// Where the path turns faster than `fastestTurn` (rad per unit of time) ticks are shorter, and the result
/// is less by as much.
inline double pullTowards(const Touch& touch, const Flight& flight, double fastestTurn) {
    const double pull = dot(flight.acceleration, touch.normal);
    if (touch.curvature <= 0) [[likely]] {
        return pull;
    }
    const double speed = std::abs(cross(touch.normal, flight.velocity));
    const double turn = speed * touch.curvature;
    return std::max(pull, (pull + speed * turn) * (turn > fastestTurn ? fastestTurn / turn : 1));
}

/// Which meetings are too slow to count. `pull` is what `pullTowards` gives.
struct Slowest {
    double rounding = 0;                               ///< Up to this, unless gravity presses the contact.
    std::function<double(Boundary, double pull)> dead; ///< Below this in any case, if it is given.
    double fastestTurn = 0; ///< 0 where there are no ticks, and so nothing presses.

    bool counts(Boundary boundary, double approach, double pull) const {
        return (pull > 0 || approach > rounding) && (!dead || approach >= dead(boundary, pull));
    }
};

struct BoundaryHit {
    double time = never;
    Boundary boundary;
};

/// The barriers that are worth a look, by their places in the scene's list. It affects speed only.
using Shortlist = std::optional<std::span<const std::uint32_t>>;
inline constexpr Shortlist allBarriers;

Vec2 nearestPointOn(const Barrier& barrier, Vec2 point);

/// Of the boundary on its own.
Touch touchOf(const Scene& scene, Boundary boundary, Vec2 centre, double radius);

/// The shapes of a scene that never move. Copies share the barriers.
///
/// Where barriers join, an end that another barrier shields from a disk is no corner to catch on: the disk
/// meets it along the face. A wall shields the end of an arc likewise.
class Boundaries {
public:
    Boundaries(const Box& box, const std::vector<Barrier>& barriers);
    explicit Boundaries(const Scene& scene) : Boundaries(scene.box, scene.barriers) {}

    /// Spares each hit on a free end the search for a joint. It changes no result, and pays only in a run.
    void measureClearances();

    const Box& box() const { return box_; }

    bool hasBarriers() const { return barriers_ != nullptr; }

    bool hasArcs() const { return hasArcs_; }

    Vec2 normalOf(Boundary boundary, Vec2 centre) const {
        return boundary.wall == Wall::Barrier ? touchOfBarrier(boundary, centre, 0).normal
                                              : wallNormal(boundary.wall);
    }

    /// See Touch::curvature.
    double curvatureOf(Boundary boundary, Vec2 centre, double radius) const {
        return hasArcs_ && boundary.wall == Wall::Barrier ? touchOfBarrier(boundary, centre, radius).curvature
                                                          : 0;
    }

    /// The greatest curvature that a disk can find inside any arc whose gap to it is at most `margin`.
    double sharpestCurveWithin(Vec2 centre, double radius, double margin) const;

    /// Whether a barrier runs between two centres, so that their disks cannot touch.
    bool separates(Vec2 a, Vec2 b) const { return hasBarriers() && crossesBarrier(a, b); }

    /// Calls `visit(touch)` for each boundary whose gap to the disk is at most `margin`, in their order.
    template <typename Visit>
    void forEachWithin(Vec2 centre, double radius, double margin, Visit visit,
                       const Shortlist& near = allBarriers) const {
        const std::array distances{centre.x, box_.width - centre.x, centre.y, box_.height - centre.y};
        for (std::size_t side = 0; box_.walls && side < distances.size(); ++side) {
            if (const double gap = distances[side] - radius; gap <= margin) {
                visit(Touch{{allWalls[side]}, wallNormal(allWalls[side]), gap});
            }
        }
        if (hasBarriers()) [[unlikely]] {
            std::ranges::for_each(barriersWithin(centre, radius, margin, near), visit);
        }
    }

    /// The next wall that a weightless disk meets faster than `slowest`, if its flight begins at `start`.
    BoundaryHit firstWall(const Flight& flight, double start, double radius, double slowest) const {
        const auto along = [&](double position, double velocity, double side) {
            const std::array room{position, side - position}; // Indexed, as a branch would mispredict.
            return start + timeToLine(room[velocity > 0 ? 1 : 0] - radius, std::abs(velocity), slowest);
        };
        const double timeX = along(flight.position.x, flight.velocity.x, box_.width);
        const double timeY = along(flight.position.y, flight.velocity.y, box_.height);
        const std::array sides{allWalls[flight.velocity.x > 0 ? 1 : 0],
                               allWalls[flight.velocity.y > 0 ? 3 : 2]};
        return box_.walls ? BoundaryHit{std::min(timeX, timeY), {sides[timeY < timeX ? 1 : 0]}}
                          : BoundaryHit{};
    }

    /// The same under gravity.
    BoundaryHit firstWallFalling(const Flight& flight, double start, double radius,
                                 const Slowest& slowest) const;

    /// A hit after the time `horizon` may be left out.
    BoundaryHit firstBarrier(const Flight& flight, double start, double radius, const Slowest& slowest,
                             double horizon, const Shortlist& near) const;

    /// Rectangles no wider than `size` that cover each barrier in turn. Empty if it takes more than `most`.
    std::vector<AreaTree::Item> piecesOfBarriers(double size, std::size_t most) const;

private:
    struct Barriers {
        std::vector<BarrierShape> list;
        AreaTree tree;
    };

    bool crossesBarrier(Vec2 a, Vec2 b) const;
    Touch touchOfBarrier(Boundary boundary, Vec2 centre, double radius) const;
    std::optional<Vec2> shieldOf(std::uint32_t index, Vec2 end, Vec2 centre) const;
    std::vector<Touch> barriersWithin(Vec2 centre, double radius, double margin, const Shortlist& near) const;
    BoundaryHit meetBarrier(std::uint32_t index, const Flight& flight, double start, double radius,
                            const Slowest& slowest, double limit) const;

    Box box_;
    bool hasArcs_ = false;
    std::shared_ptr<const Barriers> barriers_; ///< Null when there are none.

    /// Per barrier, once measured: no other comes this near either end. 0 at a joint.
    std::shared_ptr<const std::vector<double>> clearances_;
};

} // namespace carom
