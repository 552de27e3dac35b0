#pragma once

#include "core/experiment/output.h"
#include "core/simulation/simulator.h"

namespace carom {

/// Where a trial ends: at `until` or just after pair collision number `collisions`, whichever is first. With
/// neither, just after the first pair collision.
struct TrialStop {
    std::optional<double> until;
    std::optional<std::uint64_t> collisions;
    bool isDirect = false; ///< A pair collision counts only if neither ball has bounced off anything fixed.

    friend bool operator==(const TrialStop&, const TrialStop&) = default;
};

/// A scene, the inputs that change from one trial to the next, and what is measured.
struct Experiment {
    Scene scene;
    std::vector<Assignment> settings; ///< Hold in every trial.
    std::vector<Input> inputs;
    std::vector<Output> outputs;
    TrialStop stop;

    /// The start of a trial, with a value for each of the first inputs.
    Scene sceneWith(std::span<const double> values) const;

    /// Throws BadQuestion for an input that comes twice, or a force with no contact time or crush.
    void check() const;
};

enum class TrialEnd : std::uint8_t {
    Stopped,
    CannotStart, ///< Or cannot go on.
    Missed,      ///< The collision that it waits for does not come.
    TooLong,     ///< It passed its TrialBudget.
};

struct TrialBudget {
    std::uint64_t collisions = unlimited;
    std::uint64_t work = unlimited; ///< In the units of `Simulator::advance`.

    /// With no time limit, the work after which a pair collision is given up on, and as much again for each
    /// 100 balls. Balls may fly past each other, swing or roll for ever.
    std::uint64_t patience = 100'000;
};

struct Trial {
    TrialEnd end = TrialEnd::Stopped;
    std::vector<Measured> outputs; ///< With `noValue` unless it stopped.
    std::string refusal;           ///< Why it cannot start.
    std::optional<Collision> lastCollision;
    std::uint64_t bounces = 0; ///< How often the balls of the last collision had hit something fixed before.
    bool hasPairCollision = false;
    TrialBudget spent{0, 0};
};

/// Called every millisecond or so. It may throw, which ends the trial.
using Poll = std::function<void()>;

Trial runTrial(const Experiment& experiment, std::span<const double> values, const Poll& poll = {},
               TrialBudget budget = {});

} // namespace carom
