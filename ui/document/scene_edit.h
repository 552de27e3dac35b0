#pragma once

#include "core/physics/frame.h"
#include "ui/document/selection.h"

#include <variant>

namespace carom {

// Each step trades what it holds with the scene, so applying it a second time undoes it, and an edit costs
// only as much as it changes.

struct SwapSettings {
    SceneSettings settings;
};

/// Puts `objects` in the place of others.
struct Replace {
    Selection places;
    SceneObjects objects;
};

/// Inserts `objects` so that they land at `places`; with none, takes those at `places` out.
struct InsertOrRemove {
    Selection places;
    SceneObjects objects;

    bool inserts() const { return countOf(objects) > 0; }
};

/// Either of those two steps, for one kind. `indices` are sorted.
template <typename Step, typename Object>
Step stepOf(std::vector<ObjectIndex> indices, std::vector<Object> objects) {
    Step step{{kindOf<Object>, std::move(indices)}};
    step.objects.*KindTable<Object>::list = std::move(objects);
    return step;
}

template <typename Object>
Replace replacing(ObjectIndex index, Object object) {
    return stepOf<Replace, Object>({index}, {std::move(object)});
}

template <typename Object>
InsertOrRemove inserting(ObjectIndex index, Object object) {
    return stepOf<InsertOrRemove, Object>({index}, {std::move(object)});
}

/// It also takes out what cannot do without them.
inline InsertOrRemove removing(Selection places, const Scene& scene) {
    return {withDependants(std::move(places), scene)};
}

/// All that a run changes about every ball, as in a Frame.
struct SwapStates {
    std::vector<BallState> states;
    std::vector<BallDetail> details;
};

using EditStep = std::variant<SwapSettings, Replace, InsertOrRemove, SwapStates>;
using SceneEdit = std::vector<EditStep>;

/// Those that a step brings into the scene, or null.
template <typename Step>
auto* objectsOf(Step& step) {
    auto* replace = std::get_if<Replace>(&step);
    auto* move = std::get_if<InsertOrRemove>(&step);
    return replace != nullptr ? &replace->objects : (move != nullptr ? &move->objects : nullptr);
}

/// Spares the copy that a list in braces would make.
inline SceneEdit editOf(EditStep step) {
    SceneEdit edit;
    edit.push_back(std::move(step));
    return edit;
}

/// What an edit touched, so that listeners can do as little as possible.
struct SceneChange {
    bool settings = false;        ///< Or any object but a ball.
    bool history = false;         ///< The run is another one now.
    bool ballCount = false;       ///< The indices of balls have moved.
    bool objectCount = false;     ///< Those of any kind have.
    bool allBalls = false;        ///< Any ball may differ.
    std::vector<BallIndex> balls; ///< Else these do.

    void merge(const SceneChange& other);
};

/// What `step` will touch.
SceneChange effectOf(const EditStep& step, const Scene& scene);

void trade(EditStep& step, Scene& scene);

/// Whether the step would leave the scene as it is.
bool changesNothing(const EditStep& step, const Scene& scene);

} // namespace carom
