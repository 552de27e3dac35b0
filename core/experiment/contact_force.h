#pragma once

#include "core/physics/collision.h"

namespace carom {

/// The size of all that one ball receives, along the normal and across it, N s.
double wholeImpulse(const Collision& collision);

/// A collision's impulse as a steady force.
struct SteadyForce {
    double time = 0;      ///< s
    double meanForce = 0; ///< N
};

/// Nothing unless the contact has a time or a crush. Over a crush d, the approach at u ends in 2 d / u, and
/// the same force then parts them at e u, which makes 2 d (1 + e) / u in all.
std::optional<SteadyForce> contactForceOf(const Collision& collision, const ContactSize& contact);

} // namespace carom
