#pragma once

#include "core/piecewise/algebra/rows.h"
#include "core/piecewise/algebra/series.h"
#include "core/piecewise/books.h"

namespace carom::piecewise {

/// The sizes by which an island judges what is small.
struct Scale {
    double length = 0;
    double speed = 0;
    double acceleration = 0;
    double time = 0;
};

/// The line along which something acts between two points of a Mechanism. Point 0 stands for all that is
/// fixed.
struct Line {
    std::uint32_t a = 0; ///< Never 0.
    std::uint32_t b = 0;
    Vec2 anchor;     ///< Where `b` is, if it is 0.
    Vec2 normal;     ///< The way in which a positive amount moves `a`.
    double sign = 0; ///< The normal is this times the direction from b to a. With 0 it never turns.
    double rimA = 0; ///< How far from each centre friction acts.
    double rimB = 0;
};

/// The free balls of one island as rigid bodies, at one instant. It keeps the movers up to date.
class Mechanism {
public:
    struct Point {
        BallIndex ball = noBall;
        std::uint32_t body = 0;
        Vec2 position;
        Vec2 arm; ///< From its body's centre of mass, if that tumbles.
    };

    struct Body {
        std::uint32_t firstPoint = 0;
        std::uint32_t points = 0;
        bool tumbles = false;
    };

    /// `island` is sorted. The other arguments must outlast the mechanism.
    Mechanism(const Model& model, std::vector<Mover>& movers, Books& books, std::vector<BallIndex> island,
              Instant now);

    /// Call when balls have stuck, parted or been pinned. Each body keeps its momentum and angular momentum.
    void rebuild();

    /// Call when the speeds have changed much.
    void measure();

    /// 0 for a ball that is pinned, or not in the island.
    std::uint32_t pointOf(BallIndex ball) const;

    /// A line between two balls, or a ball and `anchor`, turned so that `a` is free. Nothing if neither can
    /// move against the other.
    std::optional<Line> lineBetween(BallIndex ball, BallIndex other, Vec2 anchor) const;

    Vec2 separationOf(const Line& line) const {
        return points[line.a].position - (line.b == 0 ? line.anchor : points[line.b].position);
    }

    /// The speed along the normal, or the slip across it.
    Row rowOf(const Line& line, bool isAcross = false) const;

    Vec2 velocityOf(std::uint32_t point) const;
    CollisionSide sideOf(BallIndex ball) const;
    double energy() const { return energyOf(model, balls, movers); }

    /// Gives the rows' unknown amounts as impulses, times `factor`, and books them. `change` is what they do.
    /// Gives the energy that is lost.
    double kick(std::span<const Row> rows, const PerFreedom& change, double factor);

    /// The same, with a factor of 1 unless that would add energy.
    double kickWithoutGain(std::span<const Row> rows, const PerFreedom& change);

    /// Moves the bodies, and books the energy of that.
    void shift(const PerFreedom& change);

    /// Twice the kinetic energy that a change of velocity has on its own.
    double squaredSizeOf(const PerFreedom& change) const;

    /// The fastest that a change of velocity moves a rim.
    double speedOf(const PerFreedom& change) const;

    Relaxation solve(std::span<Row> rows, int mostSweeps = 4000, double near = 0) const;

    const Model& model;
    std::vector<Mover>& movers;
    Books& books;
    Instant now;
    std::vector<BallIndex> balls; ///< Sorted. Ball k is point k + 1.
    std::vector<Point> points;
    std::vector<Body> bodies; ///< Body 0 is fixed.
    PerFreedom velocities;
    PerFreedom masses;
    PerFreedom inverseMasses;
    Scale scale;
    mutable double strain = 0; ///< What its solves and rattles have added. See tolerances::mostStrain.

private:
    void storeVelocities();
};

} // namespace carom::piecewise
