#pragma once

#include "core/simulation/simulator.h"

namespace carom::test {

/// Keeps every collision.
struct CollisionLog final : CollisionSink {
    std::vector<Collision> collisions;

    void record(const Collision& collision) override { collisions.push_back(collision); }
};

/// The balls at the time that the run has reached.
Frame frameOf(const Simulator& simulator);

/// A finished run.
struct History {
    Outcome outcome = Outcome::Reached;
    Frame end;
    std::vector<Collision> collisions;

    friend bool operator==(const History&, const History&) = default;
};

History runTo(Simulator& simulator, const Target& target, std::uint64_t workLimit = unlimited);

/// Of every collision's time and impulse, and of where the balls end.
std::uint64_t hashOf(const History& history);

/// The fastest speed at the start.
double startSpeed(const Scene& scene);

/// How far each ledger has strayed: energy as a share of all that is there to move the balls, momentum as a
/// share of the total mass times the fastest start, fall or throw. The larger of the two.
double ledgerError(const Scene& scene, const Frame& frame);

/// The deepest overlap of a ball with another, a wall or a barrier, in smallest radii. Looks at every pair.
double deepestOverlap(const Scene& scene, const Frame& frame);

} // namespace carom::test
