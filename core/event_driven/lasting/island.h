#pragma once

#include "core/event_driven/lasting/rest.h"
#include "core/event_driven/search/contact_search.h"

#include <functional>

namespace carom::exact {

/// The balls that lean on each other at one tick, and their contacts. Nothing outside it has a say in how
/// they are treated.
class Island {
public:
    enum class Kind : std::uint8_t {
        Lasting,  ///< The tick keeps it from closing.
        Doubtful, ///< It approaches slowly, and is lasting only if something presses it.
        Impact,   ///< It will be a collision.
    };

    struct Leaning {
        BallIndex ball = 0; ///< Of two free balls, the one with the lower index.
        Partner partner = nobody;
        std::uint32_t a = 0; ///< Bodies in the solver.
        std::uint32_t b = 0;
        Vec2 normal;
        double gap = 0;
        double approach = 0;
        double radius = 0; ///< The smaller free one.
        Kind kind = Kind::Lasting;
        float curvature = 0; ///< See Touch. A double would not fit in the cache line.
    };

    struct Tick {
        World& world;
        std::vector<Rest>& rests;
        ContactSearch& search;
        double time = 0;

        /// Hears of each ball first, and must see that it is awake. False ends the gathering.
        std::function<bool(BallIndex)> admit;
    };

    /// Collects all that is joined to `seed` by slow contacts, and brings it to the present. False if a ball
    /// was not admitted.
    bool gather(const Tick& tick, BallIndex seed);

    std::size_t memoryBytes() const { return bytesOf(balls, leaders, contacts, near_, lookedIn_); }

    std::vector<BallIndex> balls;
    std::vector<BallIndex> leaders; ///< Of the solver's bodies from 1 on.
    std::vector<Leaning> contacts;
    bool isPile = false;
    bool isPacked = false; ///< One of its balls is.
    double smallestRadius = 0;
    double tickLength = 0;

private:
    bool addLump(const Tick& tick, BallIndex ball);
    void addBoundariesOf(const Tick& tick, BallIndex ball);
    void listNeighboursOf(const Tick& tick, BallIndex ball);
    bool addNeighboursOf(const Tick& tick, BallIndex ball);
    void chooseTick(const Tick& tick);
    void shortenTickForCurves(const Tick& tick);

    std::vector<BallIndex> near_;
    std::uint64_t number_ = 0;            ///< Counts the islands.
    std::vector<std::uint64_t> lookedIn_; ///< Per ball: the last in which its contacts were collected.
};

} // namespace carom::exact
