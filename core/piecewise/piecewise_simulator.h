#pragma once

#include "core/simulation/simulator.h"

namespace carom {

/// Whether the exact rule runs the scene in polynomial pieces. It does for links, pushes, the table and
/// tumbling, and for arcs among a few balls.
bool needsPieces(const Scene& scene);

/// The scene must be within its limits, and free of problems.
std::unique_ptr<Simulator> makePiecewiseSimulator(const Scene& scene);

} // namespace carom
