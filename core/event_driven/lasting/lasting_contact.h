#pragma once

#include "core/event_driven/lasting/island_solver.h"
#include "core/event_driven/resolve/cluster.h"

#include <map>

namespace carom::exact {

/// Keeps balls that gravity presses together from sinking into each other. Each island of held balls gets
/// solved impulses at its own regular ticks, until it sleeps. docs/model.md gives the rule.
class LastingContact {
public:
    explicit LastingContact(const World& world) : rests_(world.falls() ? world.bodies.size() : 0) {}

    /// Hands the ball's slow contacts, and its lump's, to the ticks.
    void hold(World& world, BallIndex ball, double time);

    /// The same for a contact that was too slow to bounce.
    void hold(World& world, const Contact& contact);

    /// For a ball that World::isWorn: its contacts are dead from now on, up to at least `approach`.
    void pack(World& world, BallIndex ball, double approach, double time);

    /// If the ball sleeps, wakes and holds its island.
    void wake(World& world, BallIndex ball, double time, Bookkeeper& books);

    /// Puts the cluster's balls into their true state, so that an impact sees no hop. False if none changed.
    bool endHops(World& world, const Cluster& cluster, double time, Bookkeeper& books);

    /// Does the ticks that are due.
    void tick(World& world, ContactSearch& search, Bookkeeper& books, Work& work);

    /// Tells the world of the next tick, and moves the balls whose records have changed to the end of a list.
    void handOverChanged(World& world, std::vector<BallIndex>& balls);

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

    void schedule(World& world, BallIndex ball, double due);
    void endHop(World& world, BallIndex ball, double time, Bookkeeper& books);
    void tickIsland(World& world, BallIndex seed, double time, ContactSearch& search, Bookkeeper& books,
                    Work& work);
    void waitForPile(World& world, BallIndex inPile, double time);
    void holdOn(World& world, double time);
    bool isCalm(const World& world);
    void fallAsleep(World& world, Bookkeeper& books);

    std::vector<Rest> rests_;                      ///< Per ball; empty with no gravity.
    std::map<double, std::vector<BallIndex>> due_; ///< By the time of their tick. Hold::due says which count.
    std::vector<BallIndex> changed_;
    std::vector<Sleepers> sleepers_;
    std::vector<std::uint32_t> vacantSleepers_;
    bool hasTicked_ = false;

    // Scratch.
    Island island_;
    IslandSolver solver_;
};

} // namespace carom::exact
