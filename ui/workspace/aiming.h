#pragma once

#include "ui/workspace/workspace.h"

#include <QCoreApplication>

namespace carom {

/// The blow that a ball is about to give.
struct Strike {
    BallIndex cue = 0;
    CollisionSide struck;
    Vec2 cueAfter; ///< Its own velocity.

    /// If the first contact on the cue's path is with a ball that it sets moving, and the scene allows
    /// aiming.
    static std::optional<Strike> on(const PathAhead& path, BallIndex cue, const Scene& scene);
};

/// Aiming a ball by the way in which it or another is to leave, from the start.
struct Aiming {
    Q_DECLARE_TR_FUNCTIONS(Aiming)

public:
    BallIndex cue = 0;
    BallIndex target = 0;
    std::optional<Vec2> leaving; ///< The target's velocity after the blow, if the present aim hits.
    std::optional<Vec2> cueLeaving;

    /// The one selected ball, at the ball that it strikes next, or else at the one nearest to its heading.
    static std::optional<Aiming> ofSelection(const Workspace& workspace);

    struct Answer {
        std::optional<Vec2> position;
        QString refusal;
    };

    /// The cue's place, to one side of its present line, that sends `watched` off at this angle from the x
    /// axis.
    Answer solve(const Workspace& workspace, BallIndex watched, double degrees) const;
};

} // namespace carom
