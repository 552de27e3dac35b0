#pragma once

#include "core/physics/frame.h"

// Scenes with links, arcs, a table, pushes and tumbling.
namespace carom::test {

/// As long as its ends are apart. With `other` 0 it ends at `anchor`.
Link& addLink(Scene& scene, LinkKind kind, BallId ball, BallId other, Vec2 anchor = {});

/// Up to 12 balls in a box of 8 m, with a seeded mix of everything that a scene can have.
Scene mixedMechanism(std::uint64_t seed);

/// Kinetic, potential and in springs.
double mechanicalEnergy(const Scene& scene, const Frame& frame);

/// The deepest overlap, or the most by which a rod or string is out, in metres.
double worstViolation(const Scene& scene, const Frame& frame);

/// Pucks on a lattice, thrown every way on a rough table.
Scene slidingPucks(std::size_t count);

/// A cue ball and a rack of 15, on cloth.
Scene breakOnCloth();

/// A heavy ball on a string, about to swing into a pyramid of this many rows.
Scene wreckingBall(int rows);

/// Level at first, and hung from one end.
Scene chainOfRods(int rods);

} // namespace carom::test
