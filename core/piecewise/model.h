#pragma once

#include "core/physics/boundaries.h"
#include "core/physics/frame.h"

namespace carom::piecewise {

inline constexpr BallIndex noBall = ~BallIndex{0};

/// All that never changes in a run. Lengths are in metres and masses in kilograms. Times are in a unit that
/// suits the scene, so that the high powers of a series do not overflow.
struct Model {
    explicit Model(const Scene& scene);

    struct Disk {
        double radius = 0;
        double mass = 0;
        double moment = 0; ///< Of inertia.
        std::optional<double> restitution;
        std::vector<std::uint32_t> ties; ///< Its places in `ties` and `shoves`.
        std::vector<std::uint32_t> shoves;
    };

    /// A Link, by the places of its balls.
    struct Tie {
        LinkKind kind = LinkKind::String;
        BallIndex ball = 0;
        BallIndex other = noBall;
        Vec2 anchor;
        double length = 0;
        double stiffness = 0;
        double restitution = 0;
    };

    /// A Push, likewise.
    struct Shove {
        BallIndex ball = 0;
        BallIndex other = noBall;
        Vec2 impulse;
        double start = 0;
        double end = 0;
    };

    /// A straight barrier, or an arc of under half a turn that runs anticlockwise.
    struct Segment {
        std::uint32_t barrier = 0;
        std::array<Vec2, 2> ends;
        std::array<Vec2, 2> inwards; ///< Unit, along it from each end.
        Vec2 centre;
        double radius = 0; ///< 0 if it is straight.
    };

    double rate = 1; ///< Units of time in a second. A power of two, so that converting is exact.
    std::vector<Disk> disks;
    std::vector<Tie> ties;
    std::vector<Shove> shoves;
    std::vector<Segment> segments;
    AreaTree segmentTree;
    Boundaries boundaries;
    Vec2 gravity;
    Restitution restitution;
    Friction friction;
    bool sticking = false;
    bool tumbling = false;
    bool rolling = false;
    double tableDrag = 0;   ///< The deceleration of sliding on the table.
    double rollingDrag = 0; ///< And of rolling.
};

/// A ball at one instant, in the Model's units.
struct Mover {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration; ///< Just before this instant.
    double spin = 0;
    Vec2 roll;
    double angle = 0;
    double storedEnergy = 0;
    BallIndex leader = 0; ///< The first of the balls that it is stuck to.
    bool isStuck = false;
    bool isPinned = false;
};

std::vector<Mover> startingMovers(const Model& model, const Scene& scene);

/// Makes one body of those of `balls` that are marked as stuck, touch and move as one. The rest are unmarked.
void formBodies(const Model& model, std::span<const BallIndex> balls, std::vector<Mover>& movers);

/// Kinetic, potential and in springs, of these balls and their links.
double energyOf(const Model& model, std::span<const BallIndex> balls, const std::vector<Mover>& movers);

} // namespace carom::piecewise
