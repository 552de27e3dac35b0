#include "core/physics/contact_law.h"

namespace carom {
namespace {

constexpr double needless = 1e-9; ///< Of the fastest approach.

} // namespace

void Wave::clear() {
    ContactSolver::clear();
    restitutions_.clear();
}

void Wave::add(const Row& contact, double restitution) {
    ContactSolver::add(contact);
    restitutions_.push_back(restitution);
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
        return &row == &first ||
               row.approach + dot(changeAt(row.a) - changeAt(row.b), row.normal) < -needless * first.approach;
    });
    first.impulse = isEnough ? share : 0;
    return isEnough;
}

std::size_t Wave::fire() {
    std::size_t cost = 0;
    if (!isOneEnough()) {
        const double fastest = std::ranges::max(rows_, {}, &Row::approach).approach;
        cost = solve(1e-13 * fastest) * rows_.size() / 16 + rows_.size();
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            rows_[k].impulse = rows_[k].impulse * guesses_[k].response > needless * fastest ? shareOf(k) : 0;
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
        wanted += row.impulse * row.approach * (1 + restitutions_[k]);
    }
    double response = 0;
    for (const Node& node : nodes_) {
        response += squaredLength(node.change) * node.inverseMass;
    }
    // For one contact this is 1 + e. Working it out all the same keeps rounding from leaning one way, which
    // would add up over the millions of waves that a heavy ball can take.
    scale_ = response > 0 ? wanted / response : 0;
    return cost;
}

} // namespace carom
