#pragma once

#include "core/recording/audit/motion/motion.h"
#include "core/recording/audit/near_pairs.h"

namespace carom::audit {

/// What one ball did from one frame to the next.
struct Mover {
    BallIndex ball = 0;
    double radius = 0;
    Vec2 from;
    Vec2 to;
    Vec2 before; ///< The velocity that it would have ended with, had it met nothing new.
    Vec2 after;
    Vec2 support; ///< The part of `before` that a lasting force gave.
    double positionNoise = 0;
    double noiseBefore = 0;
    double noiseAfter = 0;
    double freeSince = 0; ///< When it last appeared, or was turned, held or shifted.

    bool isTurned = false;
    bool isHeld = false;    ///< By a lasting force, such as the floor's.
    bool isFixed = false;   ///< It never moves.
    bool isSure = true;     ///< Its velocities are those of whole flights.
    bool wasFree = false;   ///< In the step before.
    bool isCrowded = false; ///< Not all its neighbours are known.

    // Of pairs of which one is turned:
    std::uint16_t touches = 0;          ///< How many balls it may have touched.
    std::uint16_t turnedNeighbours = 0; ///< How many turned balls were near enough for any path to reach.

    std::uint16_t overlaps = 0; ///< With how many balls it is in `Step::overlapping`.

    Vec2 kick() const { return after - before; }
    double kickNoise() const { return length({noiseBefore, noiseAfter}); }
    double topSpeed() const { return std::sqrt(std::max(squaredLength(before), squaredLength(after))); }
};

/// From one frame to the next. Pairs index `movers`, and have the lower ball first.
struct Step {
    std::size_t frame = 0; ///< The later one.
    double start = 0;
    double duration = 0;
    std::vector<Mover> movers;          ///< The balls that are in both frames.
    std::vector<std::uint32_t> turned;  ///< Those that are.
    std::vector<IndexPair> touching;    ///< May have touched, and one is turned or in a row with one that is.
    std::vector<IndexPair> apart;       ///< Both are turned and near, but did not touch.
    std::vector<IndexPair> passing;     ///< Neither is turned, and they went deepest into each other.
    std::vector<IndexPair> overlapping; ///< At the end, and one is turned or held.

    /// Nothing but the other can have turned either, as far as balls go.
    bool isLone(IndexPair pair) const;
};

/// Goes through a recording step by step. Both arguments outlive it.
class StepScanner {
public:
    StepScanner(const Recording& recording, const Motion& motion);

    /// False after the last.
    bool advance();
    const Step& step() const { return step_; }

    /// Null if the ball is not in both frames.
    const Mover* moverOf(BallIndex ball) const;

    double fractionDone() const;

    /// Of two balls in any frame so far.
    double deepestOverlap() const { return deepestOverlap_; }

private:
    struct BallMemory {
        RowIndex row = noRow;
        std::uint32_t mover = 0;
        double freeSince = 0;
        Vec2 lastKick; ///< Beside the law of flight; zero if it was free.
        bool wasHeld = false;
    };

    void addMover(RowIndex row, BallIndex ball, BallMemory& memory);
    void weighKick(Mover& mover, RowIndex row, BallMemory& memory) const;
    void sortPair(IndexPair pair);
    void followRows();
    bool mayTouch(const Mover& a, const Mover& b) const;

    const Recording& recording_;
    const Motion& motion_;
    double gravity_;
    double deepestOverlap_ = 0;
    std::vector<BallMemory> memories_;
    Step step_;
    std::vector<Disk> disks_;
    std::vector<IndexPair> near_;
    std::vector<IndexPair> resting_; ///< Unturned pairs that touch and move as one.
};

} // namespace carom::audit
