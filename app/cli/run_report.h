#pragma once

#include "core/io/output_file.h"
#include "core/physics/frame.h"

namespace carom::cli {

/// The end of a run as one JSON object, in full precision.
void writeJsonReport(const Scene& scene, const Frame& frame, bool withBalls, OutputFile& output);

/// The same for people: rounded, and with the first few balls only.
std::string readableReport(const Scene& scene, const Frame& frame, bool withBalls);

} // namespace carom::cli
