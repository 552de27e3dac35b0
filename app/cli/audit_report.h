#pragma once

#include "core/analysis/audit.h"

namespace carom::cli {

/// With more collisions than this, a report lists none.
inline constexpr std::size_t mostReportedCollisions = 20;

std::string auditJson(const Audit& audit);

/// With `countsFrames`, the unit of time is the frame and not the second.
std::string auditText(const Audit& audit, bool countsFrames);

} // namespace carom::cli
