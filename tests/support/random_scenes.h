#pragma once

#include "core/scene/scene.h"

namespace carom::test {

/// Up to 60 balls at random places, of mixed radii and masses, none touching.
Scene scatteredScene(std::uint64_t seed);

/// What people build by mouse: up to 48 balls snapped to a square or triangular grid, many of them touching
/// each other and the walls, in a box with little or no room to spare. Masses differ by up to 1e12, the
/// restitutions are anything from 0 to 1, and the units are anything within the limits.
Scene crowdedScene(std::uint64_t seed);

/// The same with the whole textbook mixed in: gravity, barriers, pins, friction, spin, sticking and stored
/// energy. Masses differ by up to 1,000.
Scene snappedWorld(std::uint64_t seed);

/// The same with arcs: bent barriers, some of them joined along their tangents to each other or to the floor.
Scene curvedWorld(std::uint64_t seed);

/// Balls of radii from 0.3 to 0.5 that fall in a stream, four abreast, onto the side of a half circle. It has
/// g = 10 and restitution 0.5.
Scene pouredIntoBowl(std::size_t balls, double friction);

/// Balls that fall from a jittered lattice of pitch 1.4 in a box 1.5 sqrt(balls) wide, with g = 10 and
/// restitution 0.5. Radii are 0.5, or spread from `smallestRadius` to that.
Scene fallingPile(std::size_t balls, double friction, double smallestRadius = 0.5, std::uint64_t seed = 1);

/// About this many balls of the standard gas, and in their midst one that is `sizeRatio` times as wide.
Scene gasAroundBoulder(std::size_t balls, double sizeRatio);

/// A gas at area fraction 0.3 with a few large balls and ever more small ones.
Scene gasOfAllSizes(std::size_t balls, double sizeRatio, std::uint64_t seed);

/// The same scene in other units.
Scene rescaled(Scene scene, double lengthFactor, double speedFactor);

/// How long the fastest ball takes to travel this many of the smallest radii.
double travelTime(const Scene& scene, double radii);

/// Each ball gets 1 kg or 10,000 kg, by chance.
Scene withMixedMasses(Scene scene, std::uint64_t seed = 1);

} // namespace carom::test
