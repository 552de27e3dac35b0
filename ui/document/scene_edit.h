#pragma once

#include "core/physics/frame.h"

#include <variant>

namespace carom {

// Each step trades what it holds with the scene, so applying it a second time undoes it, and an edit costs
// only as much as it changes.

struct SwapSettings {
    SceneSettings settings;
};

struct SwapBalls {
    std::vector<BallIndex> indices; ///< Sorted.
    std::vector<Ball> balls;
};

/// Inserts `balls` so that they land at `indices`; with no balls, takes those at `indices` out.
struct MoveBallsInOrOut {
    std::vector<BallIndex> indices; ///< Sorted.
    std::vector<Ball> balls;
};

/// Every ball's position and velocity.
struct SwapStates {
    std::vector<BallState> states;
};

using EditStep = std::variant<SwapSettings, SwapBalls, MoveBallsInOrOut, SwapStates>;
using SceneEdit = std::vector<EditStep>;

/// What an edit touched, so that listeners can do as little as possible.
struct SceneChange {
    bool settings = false;
    bool history = false;         ///< The run is another one now.
    bool ballCount = false;       ///< Indices have moved.
    bool allBalls = false;        ///< Any ball may differ.
    std::vector<BallIndex> balls; ///< Else these do.

    void merge(const SceneChange& other);
};

/// What `step` will touch.
SceneChange effectOf(const EditStep& step, const Scene& scene);

void trade(EditStep& step, Scene& scene);

/// Whether the step would leave the scene as it is.
bool changesNothing(const EditStep& step, const Scene& scene);

/// `count` indices from `first` on.
std::vector<BallIndex> indexRange(std::size_t first, std::size_t count);

} // namespace carom
