#pragma once

#include "core/physics/collision.h"

#include <optional>

namespace carom {

struct Aim {
    enum class Result : std::uint8_t {
        Found,
        CueAtRest,
        CannotStart, ///< Balls overlap.
        NeverMeets,  ///< At its speed the cue cannot catch the target.
        OutOfRange,  ///< No hit sends the target that way.
        Obstructed,  ///< One would, were the two alone.
    };

    Result result = Result::NeverMeets;
    Vec2 velocity;                     ///< Found: the cue's.
    Vec2 nearest;                      ///< OutOfRange: the closest way that the target can go.
    std::optional<Collision> obstacle; ///< Obstructed: what comes first, if that is a collision.
};

/// Turns the cue's velocity, at the same speed, so that under the exact rule it strikes `target` before
/// either meets anything else, and the target leaves along `way`. Of several such aims, the nearest to the
/// present.
Aim aimFor(Scene scene, BallIndex cue, BallIndex target, Vec2 way);

} // namespace carom
