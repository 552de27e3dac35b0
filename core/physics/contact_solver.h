#pragma once

#include "core/scene/vec2.h"

#include <array>
#include <cstdint>
#include <vector>

namespace carom {

/// Finds the least impulses that stop the approach at several contacts at once and never pull, and the
/// friction that goes with them. That is a complementarity problem with Coulomb's law. At each contact:
///
///     approach' <= 0,    impulse >= 0,    approach' impulse = 0
///     |drag| <= friction impulse,    and slip' = 0 unless the drag is at that limit
///
/// A body's rim speed is its spin times its radius. A contact's slip is (va - vb) . perpendicular(normal)
/// plus both rim speeds.
class ContactSolver {
public:
    static constexpr std::uint32_t fixedBody = 0; ///< Stands for everything that cannot move.

    struct Row {
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        Vec2 normal;         ///< Unit, from a to b.
        double approach = 0; ///< The speed to take away.
        double slip = 0;     ///< Likewise, as far as friction can.
        double friction = 0;
        double impulse = 0; ///< The first guess, and then the answer.
        double drag = 0;    ///< The same for the friction impulse.
    };

    void clear();

    /// `inverseRimMass` is r^2 over the moment of inertia.
    std::uint32_t addBody(double inverseMass, double inverseRimMass = 0);
    void add(const Row& row);

    /// Projected Jacobi with mass splitting, sped up by Nesterov's method with restarts. Each sweep updates
    /// all contacts together, so a symmetric problem gets a symmetric answer in any order.
    ///
    /// Sweeps until no contact is out by more than the speed `tolerance`, and gives the number of sweeps. By
    /// default a few contacts may take thousands, and many take 50.
    std::size_t solve(double tolerance, std::size_t mostSweeps = 0);

    /// Projected Gauss-Seidel, sped up as conjugate gradients are (Silcowitz, Niebe and Erleben, 2010).
    ///
    /// Each contact in turn sees what the others have just been given. That needs far fewer
    /// sweeps in a deep pile, and gives up symmetry.
    std::size_t solveInTurn(double tolerance, std::size_t mostSweeps);

    /// Scales the impulses down if they would add kinetic energy, as an unfinished solve's can. `spare` has,
    /// per row, the approach that was left out of the one to take away.
    void forbidGain(const std::vector<double>& spare);

    const std::vector<Row>& rows() const { return rows_; }

    /// What the answer does.
    Vec2 changeOf(std::uint32_t body) const { return nodes_[body].change; }
    double rimChangeOf(std::uint32_t body) const { return nodes_[body].rimChange; }
    double approachChangeAt(const Row& row) const {
        return dot(changeOf(row.a) - changeOf(row.b), row.normal);
    }
    double slipChangeAt(const Row& row) const {
        return cross(row.normal, changeOf(row.a) - changeOf(row.b)) + rimChangeOf(row.a) + rimChangeOf(row.b);
    }

    /// The most that a unit impulse can change this contact's approach.
    double responseAt(const Row& row) const {
        return nodes_[row.a].contacts * nodes_[row.a].inverseMass +
               nodes_[row.b].contacts * nodes_[row.b].inverseMass;
    }

    std::size_t memoryBytes() const;

protected:
    enum class Unknowns : std::uint8_t { Impulses, Drags, Both };

    struct Node {
        Vec2 change;
        double rimChange = 0;
        double inverseMass = 0;
        double inverseRimMass = 0;
        double contacts = 0; ///< Sharing its mass among them keeps a sweep from overshooting.
    };

    /// Runs ahead of its row, by Nesterov's method.
    struct Guess {
        double impulse = 0;
        double drag = 0;
        double response = 0;
        double slipResponse = 0;
    };

    /// With Unknowns::Drags, the rows' impulses only set the limits of friction.
    template <Unknowns unknowns>
    std::size_t sweep(double tolerance, std::size_t mostSweeps);

    template <Unknowns unknowns, typename Impulses>
    void spread(const std::vector<Impulses>& impulses);

    std::size_t solveDrags(double tolerance);

    /// One unknown of `solveInTurn`.
    struct Course {
        double inverseResponse = 0;
        double step = 0;  ///< What its last sweep changed.
        double drift = 0; ///< The way that it has been going.
    };

    struct NodeCourse {
        Vec2 start; ///< Of this sweep.
        Vec2 drift;
        double rimStart = 0;
        double rimDrift = 0;
    };

    template <bool rough>
    double sweepInTurn(double memory);

    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::vector<Row> rows_;
    std::vector<Guess> guesses_;
    std::vector<std::array<Course, 2>> courses_; ///< Per row: its impulse and its drag.
    std::vector<NodeCourse> nodeCourses_;
    bool isRough_ = false;
};

} // namespace carom
