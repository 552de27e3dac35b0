#pragma once

#include "core/authoring/random.h"
#include "core/authoring/separation/barrier_guard.h"
#include "core/base/disk_grid.h"

#include <functional>

namespace carom {

struct Disk {
    Vec2 centre;
    double radius = 0;
    bool fixed = false;
};

/// Pushes overlapping disks apart, one pair at a time, sweep after sweep. Only the disturbed part of a scene
/// costs time. Overlaps are measured as a share of the sum of two radii. Heaps must be spread out first.
class Relaxation {
public:
    /// `keepGoing` is asked before each sweep; both methods give up when it says no. The free disks must
    /// be clear of the `barriers`, and stay so.
    Relaxation(std::span<const Disk> disks, const Box& box, std::function<bool()> keepGoing = {},
               BarrierGuard barriers = BarrierGuard());

    /// Seeks the least sum of squared moves, by taking back any push that turns out to be needless (Dykstra's
    /// method). Exact, but slow on large clusters. Returns whether no overlap above `tolerance` is left.
    bool settleGently(double tolerance, int sweeps);

    /// Lets disks keep some of their motion from sweep to sweep, which loosens large jams much sooner and
    /// leaves small gaps. Gives up once `patience` sweeps bring little progress.
    bool loosen(double tolerance, int patience);

    /// Those that overlap another and are free to move.
    std::vector<BallIndex> stuckDisks() const;

    Vec2 centre(BallIndex disk) const { return bodies_[disk].centre; }
    void moveTo(BallIndex disk, Vec2 centre);

private:
    struct Body {
        Vec2 centre;
        double radius = 0;
        bool fixed = false;
        bool moved = false;
        bool pressed = false; ///< Pushed in the last sweep.
        bool awake = false;   ///< Its contacts are listed.
        bool stale = false;   ///< Its contacts are being listed again.
        Vec2 anchor;          ///< Where it was when they were.
        Vec2 previous;        ///< Its centre one sweep ago.
    };

    struct Contact {
        BallIndex a = 0;
        BallIndex b = 0;
        Vec2 push; ///< What this contact has moved b by and may still take back; a got the opposite.
    };

    struct Progress {
        double worst = 0;   ///< The deepest overlap.
        double squares = 0; ///< Of all overlaps.
    };

    bool beginSweep();
    void relist();
    void addContactsOf(BallIndex disk);
    double overlapOf(const Contact& contact) const;
    double worstOverlap();
    Vec2 normalOf(const Contact& contact);
    void pushApart(const Contact& contact, Vec2 push);
    Progress sweepWithMargin(double margin);
    void coast();

    Box box_;
    std::function<bool()> keepGoing_;
    BarrierGuard barriers_;
    Random random_{1};
    std::vector<Body> bodies_;
    DiskGrid grid_; ///< Of anchors.
    std::vector<BallIndex> awake_;
    std::vector<BallIndex> waking_;
    std::vector<Contact> contacts_; ///< Every pair with near anchors and at least one disk awake.
};

} // namespace carom
