#pragma once

#include "core/timeline/collision_filter.h"
#include "core/timeline/cursor.h"

namespace carom {

enum class Direction : std::uint8_t { Forward, Back };

/// Looks for the nearest collision that passes a filter, with a simulator of its own, a slice at a time.
class CollisionSearch {
public:
    enum class State : std::uint8_t { Searching, Found, NoneExists, GaveUp, Failed };

    /// Searches the collisions after index `boundary`, or those up to it. Forward, it gives up after
    /// `patience` others.
    CollisionSearch(const RunSource& source, CollisionFilter filter, Direction direction,
                    std::uint64_t boundary, std::uint64_t patience);

    State work(std::uint64_t workLimit);

    std::uint64_t found() const { return found_; }

    const std::string& failure() const { return cursor_.failure(); }

    /// The simulated time that the search has got to.
    double time() const;

private:
    State workForward(std::uint64_t workLimit);
    State workBack(std::uint64_t workLimit);
    void beginStretch();

    Cursor cursor_;
    CollisionFilter filter_;
    Direction direction_;
    std::uint64_t boundary_;
    std::uint64_t patience_;
    std::uint64_t stretchStart_ = 0; ///< Going back: the collisions before the stretch now being read.
    std::uint64_t workDone_ = 0;
    std::uint64_t found_ = 0;
};

} // namespace carom
