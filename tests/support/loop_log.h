#pragma once

#include "core/scene/vec2.h"

#include <cstdint>
#include <string>

namespace carom::test {

enum class Mistake : std::uint8_t {
    None,
    Squares,
    TooFast,
    NoApproachTest,
    Swap,
    ReusedVelocity,
    FlipInPlace,
    NoRightWall
};

/// A tutorial's loop in a box of 6 x 6, written without any of Carom's physics.
struct LoopRecipe {
    Mistake mistake = Mistake::None;
    double restitution = 1;
    double gravity = 0; ///< Along y.
    double drag = 0;
    double sliding = 0;
    int substeps = 1;
    bool pushesApart = false;
    bool variesStep = false;
    bool ballsComeAndGo = false;
    bool wraps = false;         ///< A ball that leaves comes back on the other side.
    bool hasFunnel = false;     ///< Two barriers in a V, which the log does not show.
    double firstBallWeighs = 1; ///< Times what its size says.
    bool logsVelocities = true;
    bool logsMasses = true;
    int digits = 17;
    std::uint64_t seed = 1;
};

/// 800 frames of 8 balls, about 0.02 s apart, as a row per ball and frame.
std::string loopLog(const LoopRecipe& recipe);

} // namespace carom::test
