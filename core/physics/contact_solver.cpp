#include "core/physics/contact_solver.h"

#include <algorithm>

namespace carom {

void ContactSolver::clear() {
    nodes_.assign(1, {});
    rows_.clear();
}

std::uint32_t ContactSolver::addBody(double inverseMass) {
    nodes_.push_back({inverseMass});
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

std::size_t ContactSolver::solve(double tolerance) {
    for (const Row& row : rows_) {
        nodes_[row.a].contacts += 1;
        nodes_[row.b].contacts += 1;
    }
    // Sharing each body's mass among its contacts keeps a sweep from overshooting.
    guesses_.clear();
    for (const Row& row : rows_) {
        const Node& a = nodes_[row.a];
        const Node& b = nodes_[row.b];
        guesses_.push_back({row.impulse, a.contacts * a.inverseMass + b.contacts * b.inverseMass});
    }

    const std::size_t mostSweeps = std::max<std::size_t>(50, 20'000 / (rows_.size() + 1));
    double run = 0; // Sweeps since the last that went uphill.
    for (std::size_t sweep = 1; sweep <= mostSweeps; ++sweep) {
        for (Node& node : nodes_) {
            node.change = {};
        }
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            const Vec2 push = guesses_[k].impulse * rows_[k].normal;
            nodes_[rows_[k].a].change -= nodes_[rows_[k].a].inverseMass * push;
            nodes_[rows_[k].b].change += nodes_[rows_[k].b].inverseMass * push;
        }
        const double lead = run / (run + 3);
        double worst = 0;
        double uphill = 0;
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            Row& row = rows_[k];
            Guess& guess = guesses_[k];
            const double left = row.approach + dot(nodes_[row.a].change - nodes_[row.b].change, row.normal);
            const double impulse = std::max(0.0, guess.impulse + left / guess.response);
            const double error = (guess.impulse - impulse) * guess.response;
            worst = std::max(worst, std::abs(error));
            uphill += error * (impulse - row.impulse);
            guess.impulse = impulse + lead * (impulse - row.impulse);
            row.impulse = impulse;
        }
        if (worst <= tolerance) {
            return sweep;
        }
        run = uphill > 0 ? 0 : run + 1;
        for (std::size_t k = 0; run == 0 && k < rows_.size(); ++k) {
            guesses_[k].impulse = rows_[k].impulse;
        }
    }
    return mostSweeps;
}

std::size_t ContactSolver::memoryBytes() const {
    return nodes_.capacity() * sizeof(Node) + rows_.capacity() * sizeof(Row) +
           guesses_.capacity() * sizeof(Guess);
}

} // namespace carom
