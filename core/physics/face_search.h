#pragma once

#include "core/physics/boundaries.h"

namespace carom {

/// How long until a disk in flight meets either side of a barrier, between its ends. A time after `limit` may
/// be left out.
double timeToFace(const BarrierShape& shape, Boundary boundary, const Flight& flight, double radius,
                  const Slowest& slowest, double limit);

} // namespace carom
