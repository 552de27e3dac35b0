#include "core/physics/contact_law.h"

#include <utility>

namespace carom {

void Wave::clear() {
    ContactSolver::clear();
    outcomes_.clear();
}

void Wave::add(const Row& contact, double restitution) {
    ContactSolver::add(contact);
    outcomes_.push_back({restitution});
}

/// Often, stopping the fastest contact turns all the others away. Seeing that at once saves many sweeps.
bool Wave::isOneEnough() {
    Row& first = *std::ranges::max_element(rows_, {}, &Row::approach);
    const double share = 1 / (nodes_[first.a].inverseMass + nodes_[first.b].inverseMass) * first.approach;
    const auto changeAt = [&](std::uint32_t body) {
        const double sign = body == first.b ? 1 : body == first.a ? -1 : 0;
        return sign * nodes_[body].inverseMass * (share * first.normal);
    };
    const bool isEnough = std::ranges::all_of(rows_, [&](const Row& row) {
        return &row == &first || row.approach + dot(changeAt(row.a) - changeAt(row.b), row.normal) <
                                     -tolerance::needlessBlow * first.approach;
    });
    first.impulse = isEnough ? share : 0;
    return isEnough;
}

std::size_t Wave::fire() {
    std::size_t cost = 0;
    const double fastest = std::ranges::max(rows_, {}, &Row::approach).approach;
    const bool isRough = std::exchange(isRough_, false); // Friction comes afterwards.
    if (!isOneEnough()) {
        cost = solve(tolerance::waveSolved * fastest) * rows_.size() / 16 + rows_.size();
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            rows_[k].impulse =
                rows_[k].impulse * guesses_[k].response > tolerance::needlessBlow * fastest ? shareOf(k) : 0;
        }
    }
    for (Node& node : nodes_) {
        node.change = {}; // From here on, the momentum that the shares give it.
    }
    double wanted = 0;
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const Row& row = rows_[k];
        nodes_[row.a].change -= row.impulse * row.normal;
        nodes_[row.b].change += row.impulse * row.normal;
        wanted += row.impulse * row.approach * (1 + outcomes_[k].restitution);
    }
    double response = 0;
    for (const Node& node : nodes_) {
        response += squaredLength(node.change) * node.inverseMass;
    }
    // For one contact this is 1 + e. Working it out all the same keeps rounding from leaning one way, which
    // would add up over the millions of waves that a heavy ball can take.
    scale_ = response > 0 ? wanted / response : 0;
    for (Node& node : nodes_) {
        node.change = scale_ * node.inverseMass * node.change;
    }
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        outcomes_[k].energyLost = impulseOf(k) * rows_[k].approach * (1 - outcomes_[k].restitution) / 2;
    }
    return isRough ? cost + rub(tolerance::waveSolved * fastest) * rows_.size() / 16 : cost;
}

/// The friction impulses that leave the least kinetic energy. None at all is among those allowed, so they
/// cannot add any.
std::size_t Wave::rub(double near) {
    for (Row& row : rows_) {
        row.slip += slipChangeAt(row);
        row.friction *= scale_;
    }
    struck_.resize(nodes_.size());
    std::ranges::transform(nodes_, struck_.begin(), &Node::change);
    const std::size_t sweeps = solveDrags(near);
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const Row& row = rows_[k];
        outcomes_[k].energyLost += row.drag * (row.slip + slipChangeAt(row) / 2);
        outcomes_[k].slides = row.drag != 0 && std::abs(row.drag) == row.friction * row.impulse;
    }
    for (std::size_t body = 0; body < nodes_.size(); ++body) {
        nodes_[body].change += struck_[body];
    }
    return sweeps;
}

} // namespace carom
