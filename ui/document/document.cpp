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
    selection_ = {};
    problems_.reset(std::move(problems));
    emit changed(
        {.settings = true, .history = true, .ballCount = true, .objectCount = true, .allBalls = true});
    emit selectionChanged();
    undoStack_.clear();
    emit wasReset();
}

void Document::selectObjects(Selection objects) {
    if (objects != selection_) {
        selection_ = std::move(objects);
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
    if (const auto* move = std::get_if<InsertOrRemove>(&step)) {
        selection_ = move->inserts() ? Selection() : move->places; // What has just come in, if anything.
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
    emit changed(change);
    if (change.objectCount) {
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
