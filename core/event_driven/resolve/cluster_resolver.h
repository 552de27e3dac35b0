#pragma once

#include "core/event_driven/bookkeeper.h"
#include "core/event_driven/resolve/lock.h"
#include "core/event_driven/resolve/max_tree.h"
#include "core/physics/contact_law.h"

namespace carom::exact {

/// Resolves an event of several contacts in waves, fastest first, and locks those that will not settle.
/// docs/model.md gives the rule. It is a plain value, so a run can be paused and cloned inside an event.
class ClusterResolver {
public:
    /// The records of the cluster's balls are at the time of the event.
    ClusterResolver(Cluster cluster, const World& world);

    /// False if the work ran out first. The world and the ledger agree whenever it returns.
    bool run(World& world, Bookkeeper& books, Work& work);

    const Cluster& cluster() const { return cluster_; }
    bool hasLocked() const { return locks_ > 0; }

    /// 0 once it has settled. Under gravity it ends early when a ball is worn.
    double fastestApproach() const { return speeds_.largest(); }
    std::size_t memoryBytes() const;

private:
    /// A link that fires in the current wave.
    struct Blow {
        std::uint32_t link = 0;
        std::size_t place = 0; ///< In `law_`.
        double speed = 0;
        double restitution = 1;
    };

    std::span<const std::uint32_t> linksOf(std::uint32_t ball) const;
    void measure(std::uint32_t index);
    void setVelocity(std::uint32_t ball, Vec2 velocity, double greaterSpeed);
    bool isSettled() const;
    void fireWave(World& world, Bookkeeper& books, Work& work);
    void widenWave();
    void collectGroup(std::uint32_t first, const World& world);
    void notePaces(const World& world);
    void fireGroup(World& world, Bookkeeper& books, Work& work);
    bool explode(World& world, Bookkeeper& books);
    void store(std::uint32_t ball, World& world);
    void considerLock(World& world, Bookkeeper& books);
    void applyLock(const LockResult& lock, World& world, Bookkeeper& books);
    void book(Collision& collision, const Cluster::Link& link, const World& world, Bookkeeper& books) const;

    Cluster cluster_;
    /// Per ball, and a zero for the walls. The world's records follow once a wave has been booked.
    std::vector<Vec2> velocities_;
    std::vector<double> paces_;              ///< Likewise: the pace that this event has given it.
    std::vector<double> rims_;               ///< Likewise.
    double slowest_;                         ///< Under gravity, an approach up to this is rounding.
    double fastestBlow_ = 0;                 ///< The greatest approach so far.
    double hardestBlow_ = 0;                 ///< The greatest share.
    std::vector<std::uint32_t> linksByBall_; ///< The links of each ball in turn.
    std::vector<std::uint32_t> linksEnd_;    ///< Where each ball's end.
    MaxTree speeds_;                         ///< Per link: how fast it closes, or 0 if that is negligible.
    std::vector<std::uint64_t> lastFired_;   ///< Per link: the wave, counted from 1, or 0.
    std::uint64_t waves_ = 0;
    std::uint64_t effort_ = 0; ///< Waves, and what their solves cost in the same measure.
    std::uint64_t roundEnd_;   ///< The wave after which a lock is next considered.
    std::uint64_t roundsSinceLock_ = 0;
    int locks_ = 0;
    bool isWorn_ = false;
    std::optional<LockProjection> projection_;

    // Scratch for one wave.
    std::vector<std::uint32_t> wave_;
    std::vector<std::uint8_t> waiting_; ///< Per link: in the wave, but in no group yet.
    std::vector<Blow> group_;
    std::vector<std::uint32_t> groupBalls_;
    std::vector<std::uint32_t> inGroup_; ///< Per ball: its body in `law_`, or 0, as for the walls.
    Wave law_;
};

} // namespace carom::exact
