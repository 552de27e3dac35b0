#pragma once

#include "core/recording/audit/results.h"

namespace carom::audit {

/// Finds the collisions of measured tracks, and gives every row a velocity and every ball a mass. It checks
/// no loop, so it has remarks and no findings. With `needsRadii` it sizes the balls for drawing.
void auditLabTracks(Recording& recording, bool needsRadii, Audit& audit, Results& results,
                    const std::function<void(double)>& progress);

} // namespace carom::audit
