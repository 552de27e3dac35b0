#pragma once

#include "core/analysis/audit.h"
#include "core/io/recording_file.h"

namespace carom::cli {

/// With more collisions than this, a report lists none.
inline constexpr std::size_t mostReportedCollisions = 1000;

std::string auditJson(const Audit& audit, const std::vector<ColumnUse>& columns);

/// With `countsFrames`, the unit of time is the frame and not the second.
std::string auditText(const Audit& audit, const std::vector<ColumnUse>& columns, bool countsFrames);

/// Those with walls, or those of pairs.
std::vector<MeasuredCollision> reportedCollisions(const Audit& audit, bool ofPairs);

std::string messageOf(const Finding& finding, const Recording& recording);

} // namespace carom::cli
