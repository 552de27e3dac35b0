#pragma once

#include "core/recording/audit/step_scanner.h"

namespace carom::audit {

/// The walls of the box. With no box, the edges of where the balls go, since walls may stand there.
class Edges {
public:
    Edges(const Recording& recording, const Motion& motion);

    bool areKnown() const { return areKnown_; }

    /// The world wraps around there, so it is no wall.
    bool isOpen(Wall wall) const { return wall == Wall::Left || wall == Wall::Right ? wrapsX_ : wrapsY_; }

    /// From the wall to a point inside; negative outside.
    double distance(Vec2 point, Wall wall) const;

    /// Whether the ball may have touched the wall in a step, given `leeway` more to go.
    bool mayTouch(const Mover& mover, Wall wall, double duration, double leeway = 0) const;

    bool mayTouchAny(const Mover& mover, double duration) const;

    /// Whether some wall may have given the ball a kick with a fair part of `push` in it.
    bool mayPush(const Mover& mover, Vec2 push, double duration, double leeway = 0) const;

private:
    Bounds bounds_;
    bool areKnown_;
    bool wrapsX_;
    bool wrapsY_;
    double gravity_;
    double doubt_ = 0; ///< How far inside the bounds the true walls may stand.
};

} // namespace carom::audit
