#pragma once

#include "core/recording/audit/lab/lab_track.h"

namespace carom::audit {

/// Replaces the recording's rows with one for each frame of each track, with a fitted velocity. A point that
/// is missing or was left out gets a fitted position too.
void writeTracks(const std::vector<LabTrack>& tracks, Recording& recording);

} // namespace carom::audit
