#pragma once

#include "core/physics/collision.h"

#include <optional>

namespace carom {

struct Aim {
    enum class Result : std::uint8_t {
        Found,
        CueAtRest,
        CannotStart, ///< Balls overlap.
        NeverMeets,  ///< On no parallel line does the cue meet the target.
        OutOfRange,  ///< No hit sends the ball that way.
        NoRoom,      ///< One would, but the cue would start in something.
        Obstructed,  ///< One would, were the two alone.
    };

    Result result = Result::NeverMeets;
    Vec2 position;                     ///< Found: the cue's.
    Vec2 nearest;                      ///< OutOfRange: the closest way that the ball can go.
    std::optional<Collision> obstacle; ///< Obstructed: what comes first, if that is a collision.
};

/// Shifts the cue sideways, with its velocity kept, so that under the exact rule it strikes `target` before
/// either meets anything else, and `watched`, which is one of the two, leaves along `way`. Of several such
/// places, the nearest.
Aim aimFor(Scene scene, BallIndex cue, BallIndex target, BallIndex watched, Vec2 way);

} // namespace carom
