#pragma once

#include "core/physics/frame.h"

#include <variant>

namespace carom {

/// A barrier's place in `SceneSettings::barriers`. Lasts until one is added or removed.
using BarrierIndex = std::uint32_t;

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

/// The same two for barriers.
struct SwapBarriers {
    std::vector<BarrierIndex> indices;
    std::vector<Barrier> barriers;
};

struct MoveBarriersInOrOut {
    std::vector<BarrierIndex> indices;
    std::vector<Barrier> barriers;
};

/// All that a run changes about every ball, as in a Frame.
struct SwapStates {
    std::vector<BallState> states;
    std::vector<BallDetail> details;
};

using EditStep =
    std::variant<SwapSettings, SwapBalls, MoveBallsInOrOut, SwapBarriers, MoveBarriersInOrOut, SwapStates>;
using SceneEdit = std::vector<EditStep>;

/// What an edit touched, so that listeners can do as little as possible.
struct SceneChange {
    bool settings = false;        ///< Barriers are among them.
    bool history = false;         ///< The run is another one now.
    bool ballCount = false;       ///< Indices have moved.
    bool barrierCount = false;    ///< Those of barriers have.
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

void sortUnique(std::vector<std::uint32_t>& indices);

} // namespace carom
