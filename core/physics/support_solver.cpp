#include "core/physics/support_solver.h"

#include "core/physics/tolerances.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t mostSweepsToHold = 4000;

} // namespace

void SupportSolver::clear() {
    ContactSolver::clear();
    bodies_.assign(1, {});
    heaviest_ = 0;
    isScaled_ = false;
}

void SupportSolver::addBody(double mass, double inverseRimMass, Vec2 fallen, double inertia) {
    ContactSolver::addBody(1 / mass, inverseRimMass);
    bodies_.push_back({mass, std::max(mass, inertia), fallen});
    heaviest_ = std::max(heaviest_, mass);
    isScaled_ = isScaled_ || inertia > mass;
}

std::size_t SupportSolver::support(const Plan& plan, const std::vector<double>& spare) {
    std::size_t sweeps = 0;
    for (std::size_t round = plan.sweeps;; round *= 2) {
        setInertias();
        const std::size_t done =
            plan.inTurn ? solveInTurn(plan.tolerance, round) : solve(plan.tolerance, round);
        sweeps += done;
        error_ = worstError();
        if (error_ <= plan.allowed || done < round || sweeps >= mostSweepsToHold) {
            break;
        }
        measureLoads();
        for (std::uint32_t body = 1; body < bodies_.size(); ++body) {
            Mass& mass = bodies_[body];
            mass.inertia = std::max(mass.inertia, wantedInertia(body));
            isScaled_ = isScaled_ || mass.inertia > mass.mass;
        }
    }
    forbidGain(spare);

    shared_ = fromFixed_ = {};
    if (isScaled_) {
        measureLoads();
        returnMomentum();
    }
    return sweeps;
}

/// The momentum that the added inertia took goes back to the fixed things, in the directions in which they
/// push. In any other, moving the whole island changes no contact.
void SupportSolver::returnMomentum() {
    Vec2 taken;
    double total = 0;
    for (std::uint32_t body = 1; body < bodies_.size(); ++body) {
        const Mass& mass = bodies_[body];
        taken += (mass.inertia - mass.mass) * changeOf(body) - mass.mass * mass.lift;
        total += mass.mass;
    }
    Vec2 normal;
    for (const Row& row : rows_) {
        if (row.b == fixedBody && row.impulse > 0) {
            if (row.friction > 0 || std::abs(cross(normal, row.normal)) > tolerance::sameWay) {
                fromFixed_ = -taken;
                return;
            }
            normal = row.normal;
        }
    }
    fromFixed_ = -dot(taken, normal) * normal;
    shared_ = (taken + fromFixed_) / total;
}

double SupportSolver::inertiaFor(std::uint32_t body) const {
    return isScaled_ ? wantedInertia(body) : 0;
}

double SupportSolver::worstError() const {
    double worst = 0;
    for (const Row& row : rows_) {
        const double approach = row.approach + approachChangeAt(row);
        worst = std::max(worst, row.impulse > 0 ? std::abs(approach) : approach);
    }
    return worst;
}

void SupportSolver::measureLoads() {
    for (Mass& mass : bodies_) {
        mass.load = 0;
    }
    for (const Row& row : rows_) {
        bodies_[row.a].load += row.impulse;
        bodies_[row.b].load += row.impulse;
    }
}

double SupportSolver::wantedInertia(std::uint32_t body) const {
    const Mass& mass = bodies_[body];
    const double change = std::max(length(mass.fallen), length(changeOf(body) + mass.lift + mass.fallen));
    return std::min(heaviest_, mass.load / change) / tolerance::loadPerInertia;
}

void SupportSolver::setInertias() {
    if (!isScaled_) {
        return;
    }
    const auto lift = [this](double sign) {
        for (Row& row : rows_) {
            const Vec2 closing = sign * (bodies_[row.a].lift - bodies_[row.b].lift);
            row.approach += dot(closing, row.normal);
            row.slip += cross(row.normal, closing);
        }
    };
    lift(-1);
    for (std::uint32_t body = 1; body < bodies_.size(); ++body) {
        Mass& mass = bodies_[body];
        Node& node = nodes_[body];
        node.inverseRimMass /= node.inverseMass * mass.inertia;
        node.inverseMass = 1 / mass.inertia;
        mass.lift = (mass.mass / mass.inertia - 1) * mass.fallen;
    }
    lift(1);
}

} // namespace carom
