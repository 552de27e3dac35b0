#pragma once

#include "core/event_driven/bookkeeper.h"
#include "core/event_driven/lasting/island.h"
#include "core/physics/support_solver.h"

namespace carom::exact {

/// Does one tick of an island. Each step gives its cost.
class IslandSolver {
public:
    /// What the last tick found.
    struct Outcome {
        bool isCarried = false;  ///< A contact gave an impulse that counts.
        std::size_t stacked = 0; ///< Contacts between free balls that did.
        double slip = 0;         ///< The fastest, at a rough contact that did.
        double error = 0;        ///< The speed by which the worst contact is still out.
        double fixedForce = 0;   ///< The sum of the sizes of what fixed things carry.
        bool isOnCurve = false;  ///< It has a lasting contact with an arc, even one that gave nothing.
        double parting = 0;      ///< The fastest that such a contact needs to follow its curve.
    };

    /// Gives the impulses that keep every lasting contact from closing by the next tick.
    Work support(Island& island, const Island::Tick& tick, Bookkeeper& books);

    /// Shifts overlapping balls apart. Done by velocity, that would make piles jitter.
    Work mendOverlaps(const Island& island, World& world, Bookkeeper& books);

    const Outcome& outcome() const { return outcome_; }
    bool isStacked(const Rest& rest) const { return roles_[rest.body].isStacked; }

    std::size_t memoryBytes() const {
        return solver_.memoryBytes() + mender_.memoryBytes() + bytesOf(spare_, roles_, partings_);
    }

private:
    struct Role {
        double span = 0;   ///< The time whose weight this tick carries.
        double waited = 0; ///< Since its last tick, in ticks, up to 1.
        bool isCarried = false;
        bool isStacked = false;
    };

    std::size_t solve(const Island& island, const Island::Tick& tick);
    std::size_t solveOnce(const Island& island, const Island::Tick& tick, bool followsCurves);
    bool gainsOnCurves(const Island& island, const World& world) const;
    void settleDoubts(Island& island, const World& world) const;
    void keepSupports(const Island& island, World& world, Bookkeeper& books);
    void kick(const Island& island, const Island::Tick& tick, Bookkeeper& books);

    SupportSolver solver_;
    ContactSolver mender_;
    std::vector<double> spare_;                            ///< Per contact: the approach that it may keep.
    std::vector<Role> roles_;                              ///< Per body.
    std::vector<std::pair<std::size_t, double>> partings_; ///< The contacts on curves, and what each needs.
    Outcome outcome_;
};

} // namespace carom::exact
