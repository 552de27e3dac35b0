#pragma once

#include "core/physics/boundaries.h"

#include <span>

namespace carom {

/// Two balls that overlap (a < b), or ball `a` across a boundary, by more than a start allows.
struct Problem {
    BallIndex a = 0;
    BallIndex b = 0;
    Wall wall = Wall::None;
    double depth = 0;          ///< m
    std::uint32_t barrier = 0; ///< Its place in the scene's list, where `wall` is Wall::Barrier.

    Boundary boundary() const { return {wall, barrier}; }

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// How deep a start may have two disks in each other. For a boundary, `other` is 0.
double allowedOverlap(const SceneSettings& scene, double radius, double other = 0);

/// A heap of n balls has n^2 overlaps, so searches stop after this many.
inline constexpr std::size_t maxProblems = 100'000;

/// Sorted by ball. Takes time in proportion to the scene, whatever the radii and places.
std::vector<Problem> findProblems(const Scene& scene, std::size_t most = maxProblems);

/// The problems that involve any of `balls` (sorted), in one pass over the scene.
std::vector<Problem> findProblemsOf(const Scene& scene, std::span<const BallIndex> balls,
                                    std::size_t most = maxProblems);

/// "3 (Cue)": names need not be unique, so the id goes with them.
std::string nameAndId(const Ball& ball);

std::string nameAndId(const Barrier& barrier);

/// For a message, where `wallName` is for files. Only for the four walls.
std::string sideName(Wall wall);

/// In English, with %1 for ball `a`, %2 for the other ball, the wall or the barrier, and %3 for the depth.
const char* sentenceFor(const Problem& problem, const Scene& scene);

/// That sentence, filled in.
std::string describe(const Problem& problem, const Scene& scene);

/// What will run but may surprise, such as a row wedged between two walls. One sentence each.
std::vector<std::string> findWarnings(const Scene& scene);

} // namespace carom
