#include "ui/workspace/workspace.h"

#include "core/scene/limits.h"
#include "core/scene/properties.h"

#include <algorithm>

namespace carom {
namespace {

/// The balls that a step brings into the scene.
template <typename Step>
auto* ballsOf(Step& step) {
    auto* swap = std::get_if<SwapBalls>(&step);
    auto* move = std::get_if<MoveBallsInOrOut>(&step);
    return swap != nullptr ? &swap->balls : (move != nullptr ? &move->balls : nullptr);
}

const SceneSettings& settingsAfter(const SceneEdit& steps, const Scene& scene) {
    for (const EditStep& step : steps) {
        if (const auto* swap = std::get_if<SwapSettings>(&step)) {
            return swap->settings;
        }
    }
    return scene;
}

/// The start, with what the user changed about the ball on screen.
Ball editedStart(Ball start, const Ball& shown, const Ball& edited) {
    for (const BallProperty& property : ballProperties()) {
        if (property.differs(shown, edited)) {
            property.copy(edited, start);
        }
    }
    if (start.pinned) {
        start.velocity = {};
        start.spin = 0;
    }
    return start;
}

void append(SceneEdit& steps, SceneEdit more) {
    std::ranges::move(more, std::back_inserter(steps));
}

} // namespace

Workspace::Workspace() : playback_(document_) {
    connect(&playback_, &Playback::message, this, &Workspace::message);
    // A drag holds the playhead still; anything that moves it ends the drag first.
    connect(&playback_, &Playback::aboutToMove, this, &Workspace::commitDrag);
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

Scene Workspace::sceneOnScreen() const {
    return startingFrom(scene(), frame());
}

void Workspace::open(Scene scene, std::optional<std::vector<Problem>> problems) {
    cancelDrag();
    document_.reset(std::move(scene), std::move(problems));
}

bool Workspace::edit(const QString& name, SceneEdit steps, bool joinLast) {
    if (std::ranges::any_of(steps, [this](const EditStep& step) { return changesMotion(step); })) {
        keepOnLine(steps);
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
    return after != before && edit(name, {SwapBalls{indices, std::move(after)}}, joinLast);
}

bool Workspace::editSettings(const QString& name, const std::function<void(SceneSettings&)>& change,
                             bool joinLast) {
    SceneSettings settings = scene().settings();
    change(settings);
    SceneEdit steps{SwapSettings{settings}};
    if (settings.view.oneDimensional &&
        (!scene().view.oneDimensional || settings.box.height != scene().box.height)) {
        steps.emplace_back(SwapBalls{indexRange(0, scene().balls.size()), scene().balls});
        keepOnLine(steps);
    }
    return editStart(name, std::move(steps), joinLast);
}

SceneEdit Workspace::additionOf(std::vector<Ball> balls) const {
    BallId id = nextBallId(scene());
    for (Ball& ball : balls) {
        ball.id = id++;
    }
    SceneEdit steps;
    steps.emplace_back(MoveBallsInOrOut{indexRange(scene().balls.size(), balls.size()), std::move(balls)});
    return steps;
}

bool Workspace::addBalls(const QString& name, std::vector<Ball> balls) {
    commitDrag();
    return !balls.empty() && edit(name, additionOf(std::move(balls)));
}

bool Workspace::replaceScene(const QString& name, Scene replacement) {
    commitDrag();
    SceneEdit steps;
    steps.emplace_back(MoveBallsInOrOut{indexRange(0, scene().balls.size()), {}});
    steps.emplace_back(SwapSettings{replacement.settings()});
    steps.emplace_back(
        MoveBallsInOrOut{indexRange(0, replacement.balls.size()), std::move(replacement.balls)});
    rewind(false);
    const bool done = commit(name, std::move(steps), EditOf::Motion, false);
    document_.select({});
    return done;
}

void Workspace::removeSelection() {
    if (!selection().empty()) {
        edit(selection().size() == 1 ? tr("Delete Ball") : tr("Delete Balls"),
             {MoveBallsInOrOut{selection(), {}}});
    }
}

void Workspace::useMomentAsStart() {
    commit(tr("Use This Moment as Start"), {}, EditOf::Motion, false);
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
    commitDrag();
    playback_.pause();
    Drag drag{.name = name, .selection = selection()};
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
    keepOnLine(steps);
    if (const auto reason = brokenLimitOf(steps)) {
        emit refused(QString::fromStdString(*reason));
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
    document_.select(std::move(drag.selection));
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

void Workspace::keepOnLine(SceneEdit& steps) const {
    const SceneSettings& settings = settingsAfter(steps, scene());
    if (!settings.view.oneDimensional) {
        return;
    }
    for (EditStep& step : steps) {
        if (std::vector<Ball>* balls = ballsOf(step)) {
            for (Ball& ball : *balls) {
                ball.position.y = settings.box.height / 2;
                ball.velocity.y = 0;
            }
        }
    }
}

std::optional<std::string> Workspace::brokenLimitOf(const SceneEdit& steps) const {
    const SceneSettings& settings = settingsAfter(steps, scene());
    std::optional<std::string> reason = brokenLimit(settings);
    const auto check = [&](const std::vector<Ball>& balls) {
        for (auto ball = balls.begin(); ball != balls.end() && !reason; ++ball) {
            if (const auto broken = brokenLimit(*ball, settings)) {
                reason = tr("Ball %1: %2")
                             .arg(QString::fromStdString(labelOf(*ball)), QString::fromStdString(*broken))
                             .toStdString();
            }
        }
    };
    std::size_t count = scene().balls.size();
    bool keepsBalls = true;
    for (const EditStep& step : steps) {
        if (const std::vector<Ball>* balls = ballsOf(step)) {
            check(*balls);
        }
        if (const auto* move = std::get_if<MoveBallsInOrOut>(&step)) {
            count = move->balls.empty() ? count - move->indices.size() : count + move->balls.size();
            keepsBalls = keepsBalls && count > 0;
        }
    }
    if (keepsBalls && (settings.box != scene().box || settings.massLaw != scene().massLaw)) {
        check(scene().balls);
    }
    if (!reason && count > limits::maxBalls) {
        reason = tr("A scene holds at most %L1 balls.").arg(limits::maxBalls).toStdString();
    }
    return reason;
}

bool Workspace::commit(const QString& name, SceneEdit steps, EditOf kind, bool joinLast) {
    commitDrag();
    if (const auto reason = brokenLimitOf(steps)) {
        emit refused(QString::fromStdString(*reason));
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
