#pragma once

#include "core/analysis/missed_contacts.h"
#include "core/timeline/timeline.h"

namespace carom {

bool isClassicRule(std::string_view name);

/// The contacts that a fixed-step rule missed in the tick that ends at the playhead.
std::vector<MissedContact> missedAtPlayhead(const Timeline& timeline, const Scene& scene);

} // namespace carom
