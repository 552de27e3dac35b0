#pragma once

#include "core/recording/audit/lab/impacts.h"

namespace carom::audit {

/// Noisy flights say little about friction one by one. This sharpens an impact's velocities by what they
/// show together: that there is none to speak of, or that it soon brought a slow ball to a halt.
void allowForFriction(Impact& impact);

} // namespace carom::audit
