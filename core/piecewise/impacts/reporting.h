#pragma once

#include "core/piecewise/gaps.h"

namespace carom::piecewise {

/// A collision's row, with the state before it.
Collision beginCollision(const Mechanism& mechanism, BallIndex ball, BallIndex other, Boundary boundary);
Collision beginCollision(const Mechanism& mechanism, const Gap& gap);

/// Adds the state after it, and reports it.
void finishCollision(Collision collision, Mechanism& mechanism);

} // namespace carom::piecewise
