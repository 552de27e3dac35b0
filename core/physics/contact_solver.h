#pragma once

#include "core/scene/vec2.h"

#include <cstdint>
#include <vector>

namespace carom {

/// Finds the least impulses that stop the approach at several contacts at once, and never pull. Each sweep
/// updates all contacts together, so a symmetric problem gets a symmetric answer in any order.
class ContactSolver {
public:
    static constexpr std::uint32_t fixedBody = 0; ///< Stands for everything that cannot move.

    struct Row {
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        Vec2 normal;         ///< Unit, from a to b.
        double approach = 0; ///< The speed to take away.
        double impulse = 0;  ///< The answer.
    };

    void clear();
    std::uint32_t addBody(double inverseMass);
    void add(const Row& row) { rows_.push_back(row); }

    /// Sweeps until no contact is out by more than the speed `tolerance`, or it has taken too long. Gives
    /// the number of sweeps.
    std::size_t solve(double tolerance);

    const std::vector<Row>& rows() const { return rows_; }

    std::size_t memoryBytes() const;

protected:
    struct Node {
        double inverseMass = 0;
        double contacts = 0;
        Vec2 change; ///< Of its velocity, under the guesses.
    };

    struct Guess {
        double impulse = 0;  ///< Runs ahead of the row's, by Nesterov's method.
        double response = 0; ///< The most that a unit impulse can change the approach.
    };

    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::vector<Row> rows_;
    std::vector<Guess> guesses_;
};

} // namespace carom
