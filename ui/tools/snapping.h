#pragma once

#include "core/physics/frame.h"

#include <span>

namespace carom {

/// Something that was snapped to, for the canvas to show.
struct Guide {
    enum class Kind : std::uint8_t { Contact, Line };

    Kind kind = Kind::Line;
    Vec2 from; ///< The point of contact, or one end of the line.
    Vec2 to;
};

struct Snapped {
    Vec2 value;
    std::vector<Guide> guides;
};

struct SnapContext {
    const Scene& scene;
    const Frame& frame;
    std::span<const BallIndex> ignored;   ///< Sorted: the balls being dragged.
    double tolerance = 0;                 ///< m
    double gridStep = 0;                  ///< m; 0 for no grid.
    std::span<const BallIndex> alignWith; ///< The balls whose x and y attract.
};

/// Where a ball of this radius goes: exact contact with balls and walls first, then another ball's x or y,
/// then the grid. Two at once where they meet. Never into another ball.
Snapped snapPosition(const SnapContext& context, Vec2 wanted, double radius);

/// Where the tip of an arrow from `centre` goes, relative to it: dead at another ball, else to 15° steps.
Snapped snapArrow(const SnapContext& context, Vec2 centre, Vec2 arrow);

} // namespace carom
