#include "ui/workspace/workspace.h"

#include "ui/text/wording.h"
#include "ui/workspace/edit_limits.h"
#include "ui/workspace/link_fitting.h"

#include <algorithm>
#include <unordered_map>

namespace carom {
namespace {

/// Makes objects that name a ball name its copy, which has the id `firstId` or one that follows. Drops those
/// that name a ball which is neither copied nor in the scene.
void followCopiedBalls(SceneObjects& copies, BallId firstId, const Scene& scene) {
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        if (table.ballIds.empty() || (copies.*table.list).empty()) {
            return;
        }
        std::unordered_map<BallId, BallId> newIds{{0, 0}};
        for (std::size_t k = 0; k < copies.balls.size(); ++k) {
            newIds.emplace(copies.balls[k].id, firstId + k);
        }
        for (const Ball& ball : scene.balls) {
            newIds.emplace(ball.id, ball.id);
        }
        std::erase_if(copies.*table.list, [&](const Object& object) {
            return !std::ranges::all_of(table.ballIds,
                                        [&](auto member) { return newIds.contains(object.*member); });
        });
        for (Object& object : copies.*table.list) {
            for (const auto member : table.ballIds) {
                object.*member = newIds[object.*member];
            }
        }
    });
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

SceneObjects Workspace::selectionOnScreen() const {
    Selection others = selectedObjects();
    others.set(kindOf<Ball>, {});
    SceneObjects objects = objectsAt(others, scene());
    objects.balls = ballsOnScreen(selection());
    if (!objects.balls.empty() && !objects.pushes.empty()) {
        objects.pushes =
            objectsAt({kindOf<Push>, others.of(kindOf<Push>)}, {.pushes = pushesOnScreen()}).pushes;
    }
    return objects;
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
    const auto bringsBalls = [](const EditStep& step) {
        const SceneObjects* objects = objectsOf(step);
        return objects != nullptr && !objects->balls.empty();
    };
    if (std::ranges::none_of(steps, bringsBalls)) {
        return editStart(name, std::move(steps), joinLast);
    }
    keepOnLine(steps, scene());
    if (!scene().links.empty()) {
        keepLinksFitting(steps, sceneOnScreen());
    }
    return commit(name, std::move(steps), EditOf::Screen, joinLast);
}

bool Workspace::editStart(const QString& name, SceneEdit steps, bool joinLast) {
    keepPinnedStill(steps);
    keepOnLine(steps, scene());
    keepLinksFitting(steps, scene());
    return commit(name, std::move(steps), EditOf::Start, joinLast);
}

bool Workspace::editSettings(const QString& name, const std::function<void(SceneSettings&)>& change,
                             bool joinLast) {
    SceneSettings settings = scene().settings();
    change(settings);
    const bool entersLine = settings.view.oneDimensional && !scene().view.oneDimensional;
    const bool dropsGravity = entersLine && std::exchange(settings.gravity.y, 0) != 0;
    SceneEdit steps{SwapSettings{settings}};
    if (entersLine || (settings.view.oneDimensional && settings.box.height != scene().box.height)) {
        steps.emplace_back(Replace{Selection::allOf(scene()), scene().objects()});
    }
    const bool done = editStart(name, std::move(steps), joinLast);
    if (done && dropsGravity) {
        emit message(tr("Gravity across the line is now off. In 1D mode it can only pull along it."));
    }
    return done;
}

bool Workspace::editSelection(const QString& name, const std::function<void(SceneObjects&)>& change,
                              bool joinLast) {
    commitDrag();
    if (selectedObjects().empty()) {
        return false;
    }
    Replace step{selectedObjects(), selectionOnScreen()};
    change(step.objects);
    if (std::ranges::equal(selection(), step.objects.balls, {},
                           [this](BallIndex i) { return ballOnScreen(i); })) {
        step.places.set(kindOf<Ball>, {}); // So the start is kept, and with it the times of the pushes.
        step.objects.balls.clear();
        SceneObjects pushes = objectsAt({kindOf<Push>, step.places.of(kindOf<Push>)}, scene());
        if (!pushes.pushes.empty()) {
            pushes.balls = ballsOnScreen(selection());
            change(pushes);
            step.objects.pushes = std::move(pushes.pushes);
        }
    }
    return edit(name, editOf(std::move(step)), joinLast);
}

QString Workspace::nameForSelection(const QString& pattern, const QString& mixed) const {
    const std::optional<Kind> kind = selectedObjects().soleKind();
    return kind ? pattern.arg(Wording::title(*kind, selectedObjects().size())) : mixed;
}

InsertOrRemove Workspace::additionOf(SceneObjects objects) const {
    if (countOf(objects) > objects.balls.size()) {
        followCopiedBalls(objects, nextBallId(scene()), scene());
    }
    Selection places;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const std::vector<Object>& all = scene().*table.list;
        std::vector<Object>& added = objects.*table.list;
        std::uint64_t id =
            all.empty() || added.empty() ? 0 : std::ranges::max_element(all, {}, &Object::id)->id;
        for (Object& object : added) {
            object.id = ++id;
        }
        places.set(kindOf<Object>, indexRange(all.size(), added.size()));
    });
    return {std::move(places), std::move(objects)};
}

bool Workspace::add(const QString& name, SceneObjects objects) {
    commitDrag();
    return edit(name, editOf(additionOf(std::move(objects))));
}

SceneEdit Workspace::replacementBy(Scene replacement) const {
    SceneEdit steps{InsertOrRemove{Selection::allOf(scene())}, SwapSettings{replacement.settings()}};
    steps.emplace_back(InsertOrRemove{Selection::allOf(replacement), std::move(replacement.objects())});
    return steps;
}

bool Workspace::replaceScene(const QString& name, Scene replacement) {
    if (refusesToEditRecording()) {
        return false;
    }
    commitDrag();
    rewind(false);
    const bool done = commit(name, replacementBy(std::move(replacement)), EditOf::Screen, false);
    document_.select({});
    return done;
}

void Workspace::removeSelection() {
    commitDrag();
    edit(nameForSelection(tr("Delete %1"), tr("Delete")), editOf(removing(selectedObjects(), scene())));
}

void Workspace::useMomentAsStart() {
    if (isRecording()) {
        startFromRecording();
    } else {
        commit(tr("Use This Moment as Start"), {}, EditOf::Screen, false);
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
    Drag drag{.name = name, .selection = selectedObjects()};
    if (kind == EditOf::Screen) {
        drag.newStart = newStart();
        drag.rewind = rewind(!drag.newStart.empty());
        document_.apply(drag.newStart);
    }
    if (!scene().links.empty()) {
        drag.linked = scene();
    }
    drag_ = std::move(drag);
}

void Workspace::previewDrag(SceneEdit steps) {
    if (!drag_) {
        return;
    }
    keepPinnedStill(steps);
    keepOnLine(steps, scene());
    if (drag_->linked) {
        keepLinksFitting(steps, *drag_->linked);
    }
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
    if (drag.rewind && drag.rewind->makesNewStart) {
        dropSpentPushes(drag.newStart);
    }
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
    document_.selectObjects(std::move(drag.selection));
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
        if (!scene().pushes.empty()) {
            steps.emplace_back(stepOf<Replace>(indexRange(0, scene().pushes.size()), pushesOnScreen()));
        }
    }
    return steps;
}

/// What is left of each, with its time counted from the playhead. One that is over has no impulse.
std::vector<Push> Workspace::pushesOnScreen() const {
    std::vector<Push> pushes = scene().pushes;
    if (!pushes.empty() && !playback_.isAtStart()) {
        const std::vector<Push> left = sceneOnScreen().pushes;
        for (Push& push : pushes) {
            const auto found = std::ranges::find(left, push.id, &Push::id);
            push = found != left.end() ? *found : Push{.id = push.id, .ball = push.ball};
        }
    }
    return pushes;
}

/// Takes out the pushes that a new start has left with no impulse, as a last step of `applied`. It waits
/// until then so that no index moves in mid-edit.
void Workspace::dropSpentPushes(SceneEdit& applied) {
    Selection spent;
    for (ObjectIndex i = 0; i < scene().pushes.size(); ++i) {
        const Push& push = scene().pushes[i];
        spent.setContains({kindOf<Push>, i}, push == Push{.id = push.id, .ball = push.ball});
    }
    if (!spent.empty()) {
        Selection selection = selectedObjects();
        selection.set(kindOf<Push>, {});
        SceneEdit removal = editOf(InsertOrRemove{spent});
        document_.apply(removal);
        document_.selectObjects(std::move(selection));
        append(applied, std::move(removal));
    }
}

Rewind Workspace::rewind(bool makesNewStart) {
    const Rewind done{frame().time, makesNewStart};
    emit document_.playheadWanted(0);
    return done;
}

/// A ball stops as it is pinned, and among free balls a pinned one sits out a change of motion. On its own
/// that change is refused, with the reason.
void Workspace::keepPinnedStill(SceneEdit& steps) const {
    const auto wasPinned = [this](BallIndex ball) { return scene().balls[ball].pinned; };
    for (EditStep& step : steps) {
        auto* replace = std::get_if<Replace>(&step);
        if (replace != nullptr && !std::ranges::all_of(replace->places.balls(), wasPinned)) {
            std::ranges::for_each(replace->objects.balls, stopIfPinned);
        }
    }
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
    SceneEdit all = kind == EditOf::Screen ? newStart() : SceneEdit();
    const bool rebased = !all.empty();
    if (!rebased &&
        std::ranges::all_of(steps, [this](const EditStep& step) { return changesNothing(step, scene()); })) {
        return false;
    }
    append(all, std::move(steps));
    const auto rewound = kind == EditOf::Screen ? std::optional(rewind(rebased)) : std::nullopt;
    document_.apply(all);
    if (rebased) {
        dropSpentPushes(all);
    }
    document_.record(name, std::move(all), rewound, joinLast && !rebased);
    return true;
}

} // namespace carom
