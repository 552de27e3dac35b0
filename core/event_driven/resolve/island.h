#pragma once

#include "core/event_driven/bookkeeper.h"
#include "core/event_driven/search/contact_search.h"

#include <functional>

namespace carom::exact {

/// What lasting contact remembers of a ball.
struct Rest {
    /// What a contact carried in the last tick, from which the next solve starts.
    struct Support {
        Partner partner = nobody;
        double impulse = 0;
        double drag = 0;
    };

    std::vector<Support> supports; ///< Of two free balls, the one with the lower index keeps theirs.
    Vec2 hop;                      ///< The change of velocity that sampling smooths away.
    double rimHop = 0;
    Vec2 anchor; ///< It has stayed near here for `calmTicks`.
    std::uint32_t calmTicks = 0;
    std::uint32_t sleepers = 0; ///< Which list it is on, while it sleeps.
    std::uint32_t crowd = 0;    ///< The size of its last island.
    std::uint32_t body = 0;     ///< In that island's solver.
    std::uint64_t joinedIn = 0; ///< The last tick in which it joined an island.
    std::uint64_t lookedIn = 0; ///< The last in which its contacts were collected.
    std::uint64_t kickedIn = 0; ///< The last in which it was carried.
    double cutTime = -never;    ///< Of the last event that had it and was cut short.
    std::uint32_t cutAt = 0;
};

/// The balls that lean on each other in one tick, and their solve.
class Island {
public:
    struct Tick {
        World& world;
        std::vector<Rest>& rests;
        double time = 0;
        std::uint64_t number = 0;
    };

    struct Kick {
        Vec2 velocity;
        double rim = 0;
        bool isCarried = false; ///< A contact gave it an impulse that counts.
    };

    /// Collects all that is joined to `seed` by slow contacts. `admit` hears of each ball first, and must see
    /// that it is awake.
    void gather(const Tick& tick, BallIndex seed, ContactSearch& search,
                const std::function<void(BallIndex)>& admit);

    /// Gives the impulses that keep every gap from closing by the next tick. Each step gives its cost.
    Work support(World& world, std::vector<Rest>& rests, Bookkeeper& books);

    /// Shifts overlapping balls apart. Done by velocity, that would make piles jitter.
    Work mendOverlaps(World& world, Bookkeeper& books);

    const std::vector<BallIndex>& balls() const { return balls_; }
    Kick kickOf(const Rest& rest) const { return kicks_[rest.body]; }
    bool slips() const { return slips_; } ///< At a rough contact, faster than the rest speed.
    double fixedPush() const { return fixedPush_; }

    std::size_t memoryBytes() const {
        return solver_.memoryBytes() + bytesOf(balls_, leaders_, contacts_, near_, spare_, kicks_);
    }

private:
    struct Leaning {
        BallIndex ball = 0;
        Partner partner = nobody;
        std::uint32_t a = 0; ///< Bodies in the solver.
        std::uint32_t b = 0;
        Vec2 normal;
        double gap = 0;
        double impact = 0; ///< Its approach, if that is so fast that it will be a collision.
    };

    void addLump(const Tick& tick, BallIndex ball);
    void addContactsOf(const Tick& tick, BallIndex ball, ContactSearch& search,
                       const std::function<void(BallIndex)>& admit);
    void loadSolver(const World& world, const std::vector<Rest>& rests);

    std::vector<BallIndex> balls_;
    std::vector<BallIndex> leaders_; ///< Of the solver's bodies from 1 on.
    std::vector<Leaning> contacts_;
    std::vector<BallIndex> near_;
    std::vector<double> spare_; ///< Per contact: the approach that its gap allows.
    std::vector<Kick> kicks_;   ///< Per body.
    ContactSolver solver_;
    bool slips_ = false;
    double fixedPush_ = 0;
};

} // namespace carom::exact
