#pragma once

#include "core/event_driven/resolve/cluster.h"

namespace carom::exact {

/// What a lock does to a cluster.
struct LockResult {
    std::vector<Vec2> velocities; ///< Per ball, and a zero for the walls.
    std::vector<std::uint32_t> links;
    std::vector<double> impulses; ///< Per entry of `links`.
    Vec2 wedgeImpulse;            ///< What else fixed things gave the balls.
};

/// Takes away all motion along some links, with the least change that will do it: a mass-weighted projection,
/// by conjugate gradients. Each iteration lowers the kinetic energy, so stopping early is safe.
///
///     v' = v - W J' x,   where   J W J' x = J v
///
/// J gives the links' approaches from the velocities, and W holds the inverse masses.
class LockProjection {
public:
    /// `tolerance` is the speed along a link that counts as none.
    LockProjection(const Cluster& cluster, std::vector<Vec2> velocities, std::vector<std::uint32_t> links,
                   double tolerance);

    /// One iteration. True when there is nothing left to gain.
    bool iterate(const Cluster& cluster);

    const LockResult& result() const { return result_; }

    std::size_t memoryBytes() const {
        return bytesOf(result_.velocities, result_.links, result_.impulses, direction_, pushes_);
    }

private:
    LockResult result_;
    double tolerance_;
    std::size_t iterationsLeft_;
    double residual_ = never;
    std::vector<double> direction_; ///< An impulse per link.
    std::vector<Vec2> pushes_;      ///< What those impulses give each ball.
};

/// The last resort: every ball takes the velocity of the centre of mass, less any part into a touching wall.
/// Where that cannot be found, as in a wedge with all but parallel sides, they stop.
LockResult moveAsOne(const Cluster& cluster, std::span<const Vec2> velocities);

/// The kinetic energy that the cluster loses in going from `before` to `after`.
double energyDrop(const Cluster& cluster, std::span<const Vec2> before, std::span<const Vec2> after);

} // namespace carom::exact
