#pragma once

#include "core/physics/contact_solver.h"
#include "core/physics/tolerances.h"

#include <algorithm>
#include <optional>

namespace carom {

/// Newton's law for a lone contact, in N s. A wall adds nothing to `inverseMassSum`.
///
///     J = (1 + e) u / (1/ma + 1/mb)
constexpr double impulseFor(double approachSpeed, double restitution, double inverseMassSum) {
    return (1 + restitution) * approachSpeed / inverseMassSum;
}

/// The kinetic energy that this impulse takes, in joules.
///
///     loss = (1 - e^2) u^2 / (2 (1/ma + 1/mb))
constexpr double energyLostFor(double approachSpeed, double restitution, double inverseMassSum) {
    return (1 - restitution * restitution) * approachSpeed * approachSpeed / (2 * inverseMassSum);
}

/// A ball's own restitution replaces the scene's. Of two, the smaller counts.
inline double restitutionBetween(double ofScene, std::optional<double> a, std::optional<double> b = {}) {
    return a || b ? std::min(a.value_or(1), b.value_or(1)) : ofScene;
}

/// The restitution that keeps an inelastic cluster from colliding without end: the contact parts at a
/// thousandth of its balls' recent pace or more, but never faster than it came.
inline double flooredRestitution(double restitution, double approachSpeed, double pace) {
    return restitution == 1
               ? 1
               : std::max(restitution, std::min(1.0, tolerance::partingFloor * pace / approachSpeed));
}

/// Bounces a lone pair, and gives the impulse as a multiple of `axis`, which runs along the normal and may
/// have any length. A unit normal would be a hair too long more often than too short, and make energy creep.
inline double bouncePair(Vec2& a, Vec2& b, double inverseMassA, double inverseMassB, Vec2 axis,
                         double restitution) {
    const Vec2 kickA = inverseMassA * axis;
    const Vec2 kickB = inverseMassB * axis;
    const double push = impulseFor(dot(a - b, axis), restitution, dot(kickA, axis) + dot(kickB, axis));
    a -= push * kickA;
    b += push * kickB;
    return push;
}

/// Not by way of the impulse, so that an elastic wall keeps the speed to the bit.
constexpr Vec2 bouncedOffFixed(Vec2 velocity, Vec2 normal, double restitution) {
    const double speed = dot(velocity, normal);
    return velocity - speed * normal - restitution * speed * normal;
}

struct Rubbing {
    double impulse = 0;
    double energyLost = 0;
    bool slides = false;
};

/// Coulomb friction on a lone contact: it stops the slip if `limit` allows. A unit impulse takes `response`
/// off it.
inline Rubbing rubbingFor(double slip, double response, double limit) {
    const double impulse = std::clamp(slip / response, -limit, limit);
    return {impulse, impulse * (slip - impulse * response / 2), std::abs(impulse) == limit};
}

/// The impulse that adds `energy` to a contact that parts at `partingSpeed`. `response` is how much a unit
/// impulse adds to that speed.
///
///     energy = J parting + J^2 response / 2
inline double impulseThatAdds(double energy, double partingSpeed, double response) {
    const double root = std::sqrt(partingSpeed * partingSpeed + 2 * response * energy);
    return partingSpeed > 0 ? 2 * energy / (partingSpeed + root) : (root - partingSpeed) / response;
}

/// Contacts that fire together. Each gets the share that would just stop them all, times one common scale,
/// which keeps symmetry, momentum and, at restitution 1, energy. Friction then takes what slip it can.
///
///     scale = sum over contacts of share approach (1 + e) / sum over bodies of |its shares|^2 / m
class Wave : private ContactSolver {
public:
    using ContactSolver::addBody;
    using ContactSolver::changeOf;
    using ContactSolver::memoryBytes;
    using ContactSolver::rimChangeOf;

    void clear();
    void add(const Row& contact, double restitution);

    /// Gives the cost, in contacts fired alone.
    std::size_t fire();

    /// 0 for a contact that the others made needless.
    double shareOf(std::size_t contact) const { return rows_[contact].impulse; }
    double impulseOf(std::size_t contact) const { return scale_ * shareOf(contact); }
    double dragOf(std::size_t contact) const { return rows_[contact].drag; }
    double energyLostAt(std::size_t contact) const { return outcomes_[contact].energyLost; }
    bool slides(std::size_t contact) const { return outcomes_[contact].slides; }

private:
    struct Outcome {
        double restitution = 1;
        double energyLost = 0;
        bool slides = false; ///< Friction was not enough to stop the slip.
    };

    bool isOneEnough();
    std::size_t rub(double near);

    std::vector<Outcome> outcomes_;
    std::vector<Vec2> struck_; ///< Per body: its change before friction.
    double scale_ = 0;
};

} // namespace carom
