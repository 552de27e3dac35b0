#pragma once

#include "core/io/output_file.h"
#include "core/physics/frame.h"
#include "core/scene/quantity.h"

namespace carom::cli {

/// What `--measure` gave.
struct Measurement {
    std::string name;
    double value = 0;
    std::optional<Quantity> quantity;
};

/// The end of a run as one JSON object, in full precision.
void writeJsonReport(const Scene& scene, const Frame& frame, std::span<const Measurement> measured,
                     bool withBalls, OutputFile& output);

/// The same for people: rounded, and with the first few balls only.
std::string readableReport(const Scene& scene, const Frame& frame, std::span<const Measurement> measured,
                           bool withBalls);

} // namespace carom::cli
