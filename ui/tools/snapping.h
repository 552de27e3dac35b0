#pragma once

#include "ui/document/scene_edit.h"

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
    double strength = 0; ///< To choose among several; 0 if nothing attracted it.
};

struct SnapContext {
    const Scene& scene;
    const Frame& frame;
    std::span<const BallIndex> ignored;           ///< Sorted: the balls being dragged.
    double tolerance = 0;                         ///< m
    double gridStep = 0;                          ///< m; 0 for no grid.
    std::span<const BallIndex> alignWith;         ///< The balls whose x and y attract.
    std::span<const ObjectIndex> ignoredBarriers; ///< Sorted.
};

/// Where a ball of this radius goes: exact contact with balls, walls and barriers first, then another ball's
/// x or y, then the grid. Two at once where they meet. Never into another ball; from across a barrier, onto
/// it.
Snapped snapPosition(const SnapContext& context, Vec2 wanted, double radius);

/// The place nearby at which a ball crosses no barrier or wall, or `wanted` if there is none.
Vec2 clearOfBarriers(const SnapContext& context, Vec2 wanted, double radius);

/// Where a barrier's end goes: to another end first, then onto a wall or a barrier, then to the grid and to
/// 15° steps about its `other` end.
Snapped snapEnd(const SnapContext& context, Vec2 wanted, std::optional<Vec2> other);

/// Where the tip of an arrow from `centre` goes, relative to it: dead at another ball, else to 15° steps.
Snapped snapArrow(const SnapContext& context, Vec2 centre, Vec2 arrow);

} // namespace carom
