#pragma once

#include "core/event_driven/bookkeeper.h"
#include "core/event_driven/resolve/cluster.h"
#include "core/event_driven/resolve/island.h"

namespace carom::exact {

/// Keeps balls that gravity presses together from sinking into each other. Held balls get a solved impulse at
/// regular ticks, and so make tiny hops; calm islands of them sleep. docs/model.md gives the rule.
class LastingContact {
public:
    explicit LastingContact(const World& world) : rests_(world.falls() ? world.bodies.size() : 0) {}

    /// Hands the ball's slow contacts, and its lump's, to the ticks.
    void hold(World& world, BallIndex ball, double time);

    /// If the ball sleeps, wakes and holds its island.
    void wake(World& world, BallIndex ball, double time, Bookkeeper& books);

    /// Does the tick that is due.
    void tick(World& world, ContactSearch& search, Bookkeeper& books, Work& work);

    /// Moves the balls whose records the calls above have changed to the end of a list.
    void handOverChanged(std::vector<BallIndex>& balls);

    /// How many balls an event should gather. In a pile, nearly all touch, but a blow reaches few of them. A
    /// blow that goes further makes another event at the same instant, which gathers twice as many.
    std::size_t gatherLimit(const World& world, const Contact& seed) const;
    void noteCut(const Cluster& cluster, double time);

    /// Takes the hops out of a sample at local `time`, and books the difference.
    void smooth(const World& world, double time, Frame& frame) const;

    void rebase(double time);
    std::size_t memoryBytes() const;

private:
    struct Sleepers {
        std::vector<BallIndex> balls;
        double mass = 0;
        double force = 0; ///< The sum of the sizes of what fixed things carry.
    };

    void noteKicks(World& world);
    bool isCalm(const World& world);
    void fallAsleep(World& world, Bookkeeper& books);

    std::vector<Rest> rests_; ///< Per ball; empty with no gravity.
    std::vector<BallIndex> held_;
    std::vector<BallIndex> changed_;
    std::vector<Sleepers> sleepers_;
    std::vector<std::uint32_t> vacantSleepers_;
    std::uint64_t ticks_ = 0;
    double lastTick_ = -never;
    Island island_; ///< Scratch.
};

} // namespace carom::exact
