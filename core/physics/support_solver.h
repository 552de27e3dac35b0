#pragma once

#include "core/physics/contact_solver.h"

namespace carom {

/// Finds the impulses of one tick of lasting contact, and works on until the contacts hold.
///
/// Sweeps converge slowly where a light ball carries a heavy one. So where they do not suffice, such a ball
/// gets more inertia, but no more weight (mass scaling):
///
///     M (change + fallen) = m fallen + impulses,      m <= M <= load / (loadPerInertia |change + fallen|)
///
/// with `fallen` the velocity that gravity has added. At rest that changes no force. In motion it changes
/// the forces on the ball by a small share of its load.
class SupportSolver : private ContactSolver {
public:
    using ContactSolver::add;
    using ContactSolver::approachChangeAt;
    using ContactSolver::rimChangeOf;
    using ContactSolver::rows;
    using ContactSolver::slipChangeAt;

    struct Plan {
        bool inTurn = false;    ///< Gauss-Seidel, which is quicker than Jacobi and gives up symmetry.
        double tolerance = 0;   ///< A speed: no sweep is needed once the contacts are this near.
        std::size_t sweeps = 0; ///< Of the first round. Each later round has twice as many.
        double allowed = 0;     ///< A speed: another round follows while a contact is out by more.
    };

    void clear();

    /// `inertia` is what `inertiaFor` gave in the last tick, or 0.
    void addBody(double mass, double inverseRimMass, Vec2 fallen, double inertia);

    /// Gives the number of sweeps. `spare` has, per row, the approach that was left out of the one to take.
    std::size_t support(const Plan& plan, const std::vector<double>& spare);

    Vec2 kickOf(std::uint32_t body) const { return changeOf(body) + bodies_[body].lift + shared_; }

    /// What the fixed things gave, beyond the rows' impulses.
    Vec2 fromFixed() const { return fromFixed_; }

    /// For the next tick, or 0 if its mass will do.
    double inertiaFor(std::uint32_t body) const;

    /// The speed by which the worst contact is still out.
    double error() const { return error_; }

    std::size_t memoryBytes() const {
        return ContactSolver::memoryBytes() + bodies_.capacity() * sizeof(Mass);
    }

private:
    struct Mass {
        double mass = 0;
        double inertia = 0;
        Vec2 fallen;
        Vec2 lift; ///< Takes back what gravity gave to the added inertia. The rows have it in their speeds.
        double load = 0;
    };

    double worstError() const;
    void measureLoads();
    double wantedInertia(std::uint32_t body) const;
    void setInertias();
    void returnMomentum();

    std::vector<Mass> bodies_ = std::vector<Mass>(1);
    double heaviest_ = 0;
    bool isScaled_ = false;
    Vec2 shared_; ///< A velocity that the whole island gets.
    Vec2 fromFixed_;
    double error_ = 0;
};

} // namespace carom
