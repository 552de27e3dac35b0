#pragma once

#include "core/event_driven/world.h"

namespace carom::exact {

/// Finds the next contact however far off it is, or shows that none will come. It takes about n log n for
/// balls that fly apart or together, where a grid would have to follow them cell by cell for ever.
///
/// Balls are grouped in a tree by place. Two groups are compared only if the boxes that bound their places
/// and velocities can meet before the best contact so far. They all fall alike, so gravity drops out. Balls
/// that keep still are in a tree of their own.
class HorizonSearch {
public:
    /// No contact may come before `start`. The world must not change while the search lasts.
    HorizonSearch(const World& world, double start);

    /// False if the work ran out first.
    bool run(Work& work);

    /// Its time is `never` if there is none.
    Contact result() const { return best_; }

    std::size_t memoryBytes() const { return sizeof(*this) + bytesOf(balls_, groups_, pairs_); }

private:
    /// Along one axis, a group lies between low + slowest * t and high + fastest * t.
    struct Sweep {
        double low = never;
        double high = -never;
        double slowest = never;
        double fastest = -never;
    };

    struct Group {
        std::uint32_t begin = 0; ///< A range of `balls_`.
        std::uint32_t end = 0;
        std::uint32_t halves = 0; ///< The first of its two halves, once it has been split.
        std::array<Sweep, 2> axes;

        std::uint32_t size() const { return end - begin; }
    };

    void addGroup(std::uint32_t begin, std::uint32_t end);
    std::uint32_t halvesOf(std::uint32_t index, Work& work);
    bool canMeet(const Group& first, const Group& second) const;
    void compareBalls(const Group& first, const Group& second);
    void consider(const Contact& contact);

    const World& world_;
    double start_;
    Contact best_;
    std::vector<BallIndex> balls_;
    std::vector<Group> groups_;
    std::vector<std::array<std::uint32_t, 2>> pairs_; ///< Of groups still to compare.
};

} // namespace carom::exact
