#pragma once

#include "core/piecewise/mechanism.h"

namespace carom::piecewise {

/// Gives the pushes that are due at this instant. `given` has a flag for each of the model's.
void givePushes(Mechanism& mechanism, std::vector<bool>& given);

} // namespace carom::piecewise
