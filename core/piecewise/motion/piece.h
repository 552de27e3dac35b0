#pragma once

#include "core/piecewise/motion/motion.h"

namespace carom::piecewise {

/// How an island has been faring. Islands that join take the worse of each.
struct Condition {
    double strain = 0; ///< See tolerances::mostStrain.
    int ticksLeft = 0;
    int calmTicks = 0;
    double lastSpan = 0;
    bool isInTicks = false;
    bool isFresh = false; ///< The run has only just started, so its gaps are as a person left them.
};

/// The motion of an island from one of its events to the next, as polynomials in the time since `start`.
struct Piece {
    struct Course {
        Path path{};
        Series spin{};
        Path roll{};
        int degree = 0; ///< Of the path, with no trailing zeros.
    };

    struct Load {
        GapKey key = 0;
        Series force{};
        Series drag{};
    };

    /// Of balls that stay as they are, spin and all. Fixed things bear what acts on them.
    static Piece atRest(const Model& model, const std::vector<Mover>& movers, std::vector<BallIndex> balls,
                        Instant now);

    /// Has no end yet.
    static Piece of(const Mechanism& mechanism, const Loads& loads, const Motion& motion);

    /// Brings its balls' movers, which are as at its start, and the ledger to `time` after that.
    void play(const Model& model, double time, std::vector<Mover>& movers, Ledger& ledger) const;

    /// How far the ball can get from where it starts within `span`.
    double travelOf(std::size_t place, double span) const;

    std::size_t memoryBytes() const {
        return sizeof(Piece) + courses.size() * (sizeof(Course) + sizeof(BallIndex)) +
               loads.size() * sizeof(Load);
    }

    Instant start;
    Instant end{never};
    std::vector<BallIndex> balls; ///< Sorted.
    std::vector<Course> courses;  ///< Per ball.
    std::vector<Load> loads;
    int degree = 0; ///< Of all but the paths.
    Series lossRate{};
    Path fixedForce{};
    Path outsideForce{};
    Series wallPush{};
    double hair = 0;  ///< For its gaps.
    double drain = 0; ///< Of the strain, per unit of time.
    Condition condition;
};

/// The next start or end of a push on one of these balls.
Instant nextPushOn(const Model& model, std::span<const BallIndex> balls, Instant now);

} // namespace carom::piecewise
