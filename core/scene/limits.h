#pragma once

#include "core/scene/scene.h"

namespace carom {

namespace limits {
/// As in a web page, which has 2 GiB for everything.
inline constexpr bool isMemorySmall = sizeof(void*) < 8;
inline constexpr std::size_t maxBalls = isMemorySmall ? 100'000 : 2'000'000;
inline constexpr BallId maxId = (BallId{1} << 53) - 1; ///< Every JSON reader keeps integers up to here.
inline constexpr double minBoxSide = 1e-9;
inline constexpr double maxBoxSide = 1e9;
inline constexpr double minRadiusPerSide = 1e-7;
inline constexpr double minMass = 1e-30;
inline constexpr double maxMass = 1e30;
inline constexpr double maxSpeed = 1e9;
/// Gaps and overlaps up to this share of the sum of two radii (of the radius, at a wall) are "touching".
inline constexpr double touching = 1e-6;
/// Under gravity a saved pile overlaps, so a start may, by this share of the smaller radius.
inline constexpr double restingOverlap = 0.05;
inline constexpr std::size_t maxBarriers = 10'000;
inline constexpr double minBarrierPerSide = 1e-9;
inline constexpr std::size_t maxLinks = 500;
inline constexpr std::size_t maxPushes = 500;
/// In a scene with links, pushes, a table with friction, or tumbling.
inline constexpr std::size_t maxBallsInPieces = 500;
/// A link's ends may miss its length by this share of it.
inline constexpr double linkFit = 1e-6;
} // namespace limits

/// Says that these features allow fewer balls, if so, in words like those of `tooManyOf`.
std::optional<std::string> tooManyBallsFor(const SceneSettings& settings, std::size_t balls,
                                           std::size_t links, std::size_t pushes);
inline std::optional<std::string> tooManyBallsFor(const Scene& scene) {
    return tooManyBallsFor(scene, scene.balls.size(), scene.links.size(), scene.pushes.size());
}

/// Each gives a sentence naming the first limit broken and the value that breaks it, or nothing.
std::optional<std::string> brokenLimit(const SceneSettings& settings);
std::optional<std::string> brokenLimit(const Ball& ball, const SceneSettings& settings);
/// Covers the settings, the numbers of objects and every object, and names the object.
std::optional<std::string> brokenLimit(const Scene& scene);

} // namespace carom
