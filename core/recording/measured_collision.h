#pragma once

#include "core/physics/collision.h"

#include <optional>

namespace carom {

/// One standard deviation of each figure of a collision; of a vector, along each axis.
struct Uncertainty {
    float time = 0;
    float normal = 0; ///< rad
    float restitution = 0;
    float impulse = 0;
    float energyLost = 0;
    float aBefore = 0;
    float aAfter = 0;
    float bBefore = 0;
    float bAfter = 0;
};

/// A collision that was found in a recording. Its restitution is the one that the velocities show. With
/// Note::Simultaneous, a ball met several things between two frames: the velocities are then those of the
/// frames, and the impulse is this contact's share.
struct MeasuredCollision : Collision {
    std::uint32_t frame = 0; ///< The first that comes after it.
    Uncertainty uncertainty;
    float duration = 0; ///< Of the contact, whose middle is `time`. 0 if the frames do not show it.
    /// Why its restitution could not be measured, and is NaN. Translatable in the context "Catalog".
    const char* problem = nullptr;

    std::optional<double> meanForce() const {
        return duration > 0 && problem == nullptr ? std::optional(impulse / duration) : std::nullopt;
    }
};

} // namespace carom
