#include "ui/workspace/workspace.h"

#include "core/scene/properties.h"
#include "ui/workspace/edit_limits.h"

#include <algorithm>

namespace carom {
namespace {

/// The start, with what the user changed about the ball on screen.
Ball editedStart(Ball start, const Ball& shown, const Ball& edited) {
    for (const BallProperty& property : ballProperties()) {
        if (property.differs(shown, edited)) {
            property.copy(edited, start);
        }
    }
    stopIfPinned(start);
    return start;
}

/// The step that puts `added` after `all`, with fresh ids.
template <typename Step, typename Thing>
Step joining(const std::vector<Thing>& all, std::vector<Thing> added) {
    std::uint64_t id = all.empty() ? 0 : std::ranges::max_element(all, {}, &Thing::id)->id;
    for (Thing& thing : added) {
        thing.id = ++id;
    }
    return {indexRange(all.size(), added.size()), std::move(added)};
}

void append(SceneEdit& steps, SceneEdit more) {
    std::ranges::move(more, std::back_inserter(steps));
}

} // namespace

Workspace::Workspace() : playback_(document_) {
    connect(&playback_, &Playback::message, this, &Workspace::message);
    // A drag holds the playhead still; anything that moves it ends the drag first.
    connect(&playback_, &Playback::aboutToMove, this, &Workspace::commitDrag);
    connect(&document_, &Document::changed, this, &Workspace::followRecording);
}

Ball Workspace::ballOnScreen(BallIndex index) const {
    return ballIn(scene(), frame(), index);
}

std::vector<Ball> Workspace::ballsOnScreen(const std::vector<BallIndex>& indices) const {
    std::vector<Ball> balls;
    balls.reserve(indices.size());
    for (const BallIndex index : indices) {
        balls.push_back(ballOnScreen(index));
    }
    return balls;
}

Things Workspace::selectionOnScreen() const {
    Things things{ballsOnScreen(selection()), {}};
    for (const BarrierIndex index : selectedBarriers()) {
        things.barriers.push_back(scene().barriers[index]);
    }
    return things;
}

Scene Workspace::sceneOnScreen() const {
    return startingFrom(scene(), frame());
}

void Workspace::open(Scene scene, std::optional<std::vector<Problem>> problems) {
    cancelDrag();
    recording_.reset();
    document_.reset(std::move(scene), std::move(problems));
}

bool Workspace::edit(const QString& name, SceneEdit steps, bool joinLast) {
    if (std::ranges::any_of(steps, [this](const EditStep& step) { return changesMotion(step); })) {
        keepOnLine(steps, scene());
        return commit(name, std::move(steps), EditOf::Motion, joinLast);
    }
    for (EditStep& step : steps) {
        if (auto* swap = std::get_if<SwapBalls>(&step)) {
            for (std::size_t k = 0; k < swap->balls.size(); ++k) {
                const BallIndex index = swap->indices[k];
                swap->balls[k] = editedStart(scene().balls[index], ballOnScreen(index), swap->balls[k]);
            }
        }
    }
    return editStart(name, std::move(steps), joinLast);
}

bool Workspace::editStart(const QString& name, SceneEdit steps, bool joinLast) {
    return commit(name, std::move(steps), EditOf::Nature, joinLast);
}

bool Workspace::editBalls(const QString& name, const std::vector<BallIndex>& indices,
                          const std::function<void(Ball&)>& change, bool joinLast) {
    const std::vector<Ball> before = ballsOnScreen(indices);
    std::vector<Ball> after = before;
    std::ranges::for_each(after, change);
    // Among free balls, pinned ones sit out a change of motion. On their own they are refused, with the
    // reason.
    if (!std::ranges::all_of(before, &Ball::pinned)) {
        for (std::size_t k = 0; k < after.size(); ++k) {
            if (before[k].pinned) {
                stopIfPinned(after[k]);
            }
        }
    }
    return after != before && edit(name, {SwapBalls{indices, std::move(after)}}, joinLast);
}

bool Workspace::editSettings(const QString& name, const std::function<void(SceneSettings&)>& change,
                             bool joinLast) {
    SceneSettings settings = scene().settings();
    change(settings);
    const bool entersLine = settings.view.oneDimensional && !scene().view.oneDimensional;
    const bool dropsGravity = entersLine && std::exchange(settings.gravity.y, 0) != 0;
    SceneEdit steps{SwapSettings{settings}};
    if (entersLine || (settings.view.oneDimensional && settings.box.height != scene().box.height)) {
        steps.emplace_back(SwapBalls{indexRange(0, scene().balls.size()), scene().balls});
        keepOnLine(steps, scene());
    }
    const bool done = editStart(name, std::move(steps), joinLast);
    if (done && dropsGravity) {
        emit message(tr("Gravity across the line is now off. In 1D mode it can only pull along it."));
    }
    return done;
}

bool Workspace::editSelection(const QString& name, const std::function<void(Things&)>& change,
                              bool joinLast) {
    commitDrag();
    Things things = selectionOnScreen();
    if (things.empty()) {
        return false;
    }
    change(things);
    return edit(name, replacingSelection(std::move(things)), joinLast);
}

SceneEdit Workspace::replacingSelection(Things things) const {
    SceneEdit steps;
    if (!things.balls.empty()) {
        steps.emplace_back(SwapBalls{selection(), std::move(things.balls)});
    }
    if (!things.barriers.empty()) {
        steps.emplace_back(SwapBarriers{selectedBarriers(), std::move(things.barriers)});
    }
    return steps;
}

SceneEdit Workspace::additionOf(Things things) const {
    SceneEdit steps;
    if (!things.balls.empty()) {
        steps.emplace_back(joining<MoveBallsInOrOut>(scene().balls, std::move(things.balls)));
    }
    if (!things.barriers.empty()) {
        steps.emplace_back(joining<MoveBarriersInOrOut>(scene().barriers, std::move(things.barriers)));
    }
    return steps;
}

bool Workspace::add(const QString& name, Things things) {
    commitDrag();
    return edit(name, additionOf(std::move(things)));
}

SceneEdit Workspace::replacementBy(Scene replacement) const {
    SceneEdit steps;
    steps.emplace_back(MoveBallsInOrOut{indexRange(0, scene().balls.size()), {}});
    steps.emplace_back(SwapSettings{replacement.settings()});
    steps.emplace_back(
        MoveBallsInOrOut{indexRange(0, replacement.balls.size()), std::move(replacement.balls)});
    return steps;
}

bool Workspace::replaceScene(const QString& name, Scene replacement) {
    if (refusesToEditRecording()) {
        return false;
    }
    commitDrag();
    rewind(false);
    const bool done = commit(name, replacementBy(std::move(replacement)), EditOf::Motion, false);
    document_.select({});
    return done;
}

void Workspace::removeSelection() {
    commitDrag();
    SceneEdit steps;
    QString name;
    if (!selection().empty()) {
        steps.emplace_back(MoveBallsInOrOut{selection(), {}});
        name = selection().size() == 1 ? tr("Delete Ball") : tr("Delete Balls");
    }
    if (!selectedBarriers().empty()) {
        steps.emplace_back(MoveBarriersInOrOut{selectedBarriers(), {}});
        name = selectedBarriers().size() == 1 ? tr("Delete Barrier") : tr("Delete Barriers");
    }
    name = steps.size() > 1 ? tr("Delete") : name;
    edit(name, std::move(steps));
}

void Workspace::useMomentAsStart() {
    if (isRecording()) {
        startFromRecording();
    } else {
        commit(tr("Use This Moment as Start"), {}, EditOf::Motion, false);
    }
}

void Workspace::undo() {
    isDragging() ? cancelDrag() : document_.undoStack().undo();
}

void Workspace::redo() {
    isDragging() ? cancelDrag() : document_.undoStack().redo();
}

void Workspace::undoNewStart() {
    cancelDrag();
    if (const std::optional<NewStart> start = document_.newStart()) {
        document_.undoStack().setIndex(start->undoIndex);
    }
}

void Workspace::beginDrag(const QString& name, EditOf kind) {
    if (refusesToEditRecording()) {
        return;
    }
    commitDrag();
    playback_.pause();
    Drag drag{.name = name, .selection = selection(), .selectedBarriers = selectedBarriers()};
    if (kind == EditOf::Motion) {
        drag.newStart = newStart();
        drag.rewind = rewind(!drag.newStart.empty());
        document_.apply(drag.newStart);
    }
    drag_ = std::move(drag);
}

void Workspace::previewDrag(SceneEdit steps) {
    if (!drag_) {
        return;
    }
    keepOnLine(steps, scene());
    if (const auto reason = refusalOf(steps, scene(), drag_->preview)) {
        emit refused(*reason);
        return;
    }
    document_.replace(drag_->preview, std::move(steps));
}

void Workspace::commitDrag() {
    if (!drag_) {
        return;
    }
    if (std::ranges::all_of(drag_->preview,
                            [this](const EditStep& step) { return changesNothing(step, scene()); })) {
        cancelDrag();
        return;
    }
    Drag drag = *std::exchange(drag_, std::nullopt);
    append(drag.newStart, std::move(drag.preview));
    document_.record(drag.name, std::move(drag.newStart), drag.rewind);
    emit dragEnded();
}

void Workspace::cancelDrag() {
    if (!drag_) {
        return;
    }
    Drag drag = *std::exchange(drag_, std::nullopt);
    append(drag.newStart, std::move(drag.preview));
    document_.revert(drag.newStart);
    document_.select(std::move(drag.selection), std::move(drag.selectedBarriers));
    emit dragEnded();
    if (drag.rewind) {
        playback_.seek(drag.rewind->from);
    }
}

void Workspace::setReferenceFrame(ReferenceFrame frame) {
    referenceFrame_ = frame;
    emit referenceFrameChanged();
}

SceneEdit Workspace::newStart() const {
    SceneEdit steps;
    if (!playback_.isAtStart()) {
        steps.emplace_back(SwapStates{frame().balls, frame().details});
    }
    return steps;
}

Rewind Workspace::rewind(bool makesNewStart) {
    const Rewind done{frame().time, makesNewStart};
    emit document_.playheadWanted(0);
    return done;
}

bool Workspace::changesMotion(const EditStep& step) const {
    if (const auto* swap = std::get_if<SwapBalls>(&step)) {
        return !std::ranges::equal(swap->indices, swap->balls, [this](BallIndex i, const Ball& ball) {
            const Ball shown = ballOnScreen(i);
            return std::ranges::all_of(ballProperties(), [&](const BallProperty& property) {
                return property.keepsStart || !property.differs(shown, ball);
            });
        });
    }
    const auto* move = std::get_if<MoveBallsInOrOut>(&step);
    return move != nullptr ? !move->balls.empty() : std::holds_alternative<SwapStates>(step);
}

bool Workspace::commit(const QString& name, SceneEdit steps, EditOf kind, bool joinLast) {
    if (isRecording()) {
        return changeViewOfRecording(std::move(steps));
    }
    commitDrag();
    if (const auto reason = refusalOf(steps, scene())) {
        emit refused(*reason);
        return false;
    }
    SceneEdit all = kind == EditOf::Motion ? newStart() : SceneEdit();
    const bool rebased = !all.empty();
    if (!rebased &&
        std::ranges::all_of(steps, [this](const EditStep& step) { return changesNothing(step, scene()); })) {
        return false;
    }
    append(all, std::move(steps));
    const auto rewound = kind == EditOf::Motion ? std::optional(rewind(rebased)) : std::nullopt;
    document_.apply(all);
    document_.record(name, std::move(all), rewound, joinLast && !rebased);
    return true;
}

} // namespace carom
