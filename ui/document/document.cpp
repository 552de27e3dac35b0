#include "ui/document/document.h"

#include "ui/document/edit_command.h"

#include <algorithm>
#include <atomic>

namespace carom {

Document::Document() : scene_(std::make_shared<Scene>()) {}

// The stack signals as it empties, when its listeners may be gone.
Document::~Document() {
    undoStack_.disconnect();
}

void Document::reset(Scene scene, std::optional<std::vector<Problem>> problems) {
    emit playheadWanted(0);
    emit historyAboutToChange();
    savedStart_ = 0;
    scene_ = std::make_shared<Scene>(std::move(scene));
    selection_.clear();
    selectedBarriers_.clear();
    problems_.reset(std::move(problems));
    emit changed(
        {.settings = true, .history = true, .ballCount = true, .barrierCount = true, .allBalls = true});
    emit selectionChanged();
    undoStack_.clear();
    emit wasReset();
}

bool Document::isSelected(BallIndex ball) const {
    return std::ranges::binary_search(selection_, ball);
}

void Document::select(std::vector<BallIndex> balls, std::vector<BarrierIndex> barriers) {
    sortUnique(balls);
    sortUnique(barriers);
    if (balls != selection_ || barriers != selectedBarriers_) {
        selection_ = std::move(balls);
        selectedBarriers_ = std::move(barriers);
        emit selectionChanged();
    }
}

SceneChange Document::tradeStep(EditStep& step) {
    SceneChange change = effectOf(step, *scene_);
    if (change.history) {
        emit historyAboutToChange();
    }
    if (scene_.use_count() > 1) {
        scene_ = std::make_shared<Scene>(*scene_);
    }
    std::atomic_thread_fence(std::memory_order_acquire); // Pairs with another thread dropping its snapshot.
    carom::trade(step, *scene_);
    problems_.noteEdit(step, *scene_);
    if (const auto* move = std::get_if<MoveBallsInOrOut>(&step)) {
        selection_ = move->balls.empty() ? move->indices : std::vector<BallIndex>();
    } else if (change.barrierCount) {
        const auto* barriers = std::get_if<MoveBarriersInOrOut>(&step);
        const bool added = barriers != nullptr && barriers->barriers.empty();
        selectedBarriers_ = added ? barriers->indices : std::vector<BarrierIndex>();
    }
    return change;
}

void Document::trade(SceneEdit& undone, SceneEdit& done) {
    if (undone.empty() && done.empty()) {
        return;
    }
    SceneChange change;
    for (std::size_t k = undone.size(); k-- > 0;) {
        change.merge(tradeStep(undone[k]));
    }
    for (EditStep& step : done) {
        change.merge(tradeStep(step));
    }
    if (change.ballCount != change.barrierCount) { // What came in is all that is selected.
        (change.ballCount ? selectedBarriers_ : selection_).clear();
    }
    emit changed(change);
    if (change.ballCount || change.barrierCount) {
        emit selectionChanged();
    }
}

void Document::apply(SceneEdit& edit) {
    SceneEdit nothing;
    trade(nothing, edit);
}

void Document::revert(SceneEdit& edit) {
    SceneEdit nothing;
    trade(edit, nothing);
}

void Document::replace(SceneEdit& applied, SceneEdit replacement) {
    trade(applied, replacement);
    applied = std::move(replacement);
}

void Document::record(const QString& name, SceneEdit applied, std::optional<Rewind> rewind, bool joinLast) {
    undoStack_.push(new EditCommand(*this, name, std::move(applied), rewind, joinLast, ++stepsRecorded_));
}

std::optional<NewStart> Document::newStart() const {
    for (int index = undoStack_.index(); index-- > 0;) {
        const auto* step = static_cast<const EditCommand*>(undoStack_.command(index));
        if (const std::optional<Rewind> rewind = step->rewind(); rewind && rewind->makesNewStart) {
            return NewStart{step->serial(), rewind->from, index};
        }
    }
    return std::nullopt;
}

void Document::markSaved() {
    savedStart_ = startSerial();
    undoStack_.setClean();
}

void Document::markRecovered(bool withUnsavedStart) {
    if (withUnsavedStart) {
        savedStart_.reset();
    }
    undoStack_.resetClean();
}

} // namespace carom
