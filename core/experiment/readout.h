#pragma once

#include "core/experiment/input.h"
#include "core/physics/collision.h"
#include "core/physics/frame.h"

#include <functional>

namespace carom {

/// A moment of a trial.
struct TrialMoment {
    const Scene& scene; ///< The trial's start.
    const Frame& frame;
    const std::optional<Collision>& lastCollision;
};

/// A value, and the size of the numbers that went into it: what to judge its rounding against.
struct Measured {
    double value = noValue;
    double size = 0;
};

/// A number that can be read off any moment of a trial.
struct Readout {
    enum class Needs : std::uint8_t { Frame, Collision, ContactSize };

    std::string name;
    std::string noun; ///< In the reader's language. Empty for what lists need not offer.
    Quantity quantity = Quantity::Plain;
    std::function<Measured(const TrialMoment&)> read;
    Needs needs = Needs::Frame;
    std::optional<ObjectRef> object;
};

/// What a run changes about one object, or with none about the scene. `objectName` starts their names.
std::vector<Readout> readoutsOf(std::optional<ObjectRef> object, std::string_view objectName = {});

/// One of those, or an input, which keeps its value. Throws BadQuestion with the nearest right names.
Readout readoutNamed(const Scene& scene, std::string_view name);

} // namespace carom
