// What Playback is asked to do. The timer's side is in playback_loop.cpp.
#include "ui/playback/playback.h"

#include "core/base/translatable.h"

namespace carom {

Playback::Playback(const Document& document) : document_(document) {
    timer_.setTimerType(Qt::PreciseTimer);
    sinceRefresh_.start();
    connect(&timer_, &QTimer::timeout, this, &Playback::takeTurn);
    connect(&document, &Document::historyAboutToChange, this, &Playback::dropRuns);
    connect(&document, &Document::changed, this, &Playback::followEdit);
    connect(&document, &Document::selectionChanged, this, &Playback::followSelection);
    connect(&document, &Document::playheadWanted, this, &Playback::pauseAt);
    connect(&document, &Document::wasReset, this, [this] { compareWith({}); });
}

void Playback::playBack(const std::string& name, std::shared_ptr<const Simulator> simulator) {
    announceMove();
    dropRuns();
    run_.name = name;
    run_.given = std::move(simulator);
    followEdit({});
}

void Playback::playRecording(const std::shared_ptr<const Audit>& audit) {
    compareWith({});
    dropRuns();
    run_.name = translatable("Catalog", "Recording");
    run_.given = carom::playRecording(audit->replay);
    run_.audit = compared_.audit = audit;
    followEdit({});
    emit recordingChanged();
}

void Playback::play() {
    if (isPlaying()) {
        return;
    }
    if (frame().time >= run_.abilities().endTime) {
        seek(0);
    }
    emit aboutToMove();
    clock_.setRunning(true);
    clock_.measureFrom(frame().time);
    sinceTick_.start();
    wake();
    emit playingChanged();
    emit stateChanged();
}

void Playback::pause() {
    if (!isPlaying()) {
        return;
    }
    clock_.setRunning(false);
    if (!isSeeking() && run_.timeline) {
        run_.timeline->cutShort();
        if (seek_.isMoving()) {
            tick();
        }
        clock_.setGoal(frame().time);
    }
    readings_.forgetForecast();
    emit playingChanged();
    emit stateChanged();
    emit refreshed();
}

void Playback::stepFrames(int frames) {
    pause();
    const double now = readings_.inFrames(isSeeking() ? clock_.goal() : frame().time);
    seek(readings_.timeOfFrame((frames > 0 ? std::floor(now) : std::ceil(now)) + frames));
}

void Playback::seek(double time) {
    if (time > 0 || run_.timeline) {
        announceMove();
        goTo(time);
    }
}

void Playback::pauseAt(double time) {
    pause();
    seek(time);
}

void Playback::seekCollision(std::uint64_t index) {
    pause();
    announceMove();
    beginSeek().seekCollision(index);
    tick();
}

void Playback::seekNeighbour(Direction direction) {
    pause();
    if (!isSeeking()) {
        searchDirection_ = direction;
        announceMove();
        beginSeek().seekNeighbour(direction, neighbourFilter());
        tick();
    }
}

std::optional<double> Playback::seekProgress() const {
    const Run& moving = run_.isSeeking() ? run_ : compared_;
    return moving.timeline ? moving.timeline->progress() : std::nullopt;
}

void Playback::cancelSeek() {
    if (!isSeeking()) {
        return;
    }
    pause();
    if (run_.isSeeking()) {
        run_.timeline->cutShort();
    } else if (compared_.isSeeking()) {
        compared_.timeline->cutShort();
        compared_.timeline->finishWork();
        seek(compared_.frame().time);
    }
}

void Playback::comeToRest() {
    pause();
    cancelSeek();
    while (isSeeking() || run_.isSeeking() || compared_.isSeeking()) {
        tick();
    }
}

void Playback::finishWork() {
    pause();
    while (timer_.isActive()) {
        tick();
    }
}

void Playback::setSpeed(double factor) {
    clock_.setFactor(factor);
    emit stateChanged();
}

void Playback::setPredicting(bool on) {
    predicting_ = on;
    emit message(on ? tr("Predict first: what is to come is hidden. G shows it again.") : QString());
    emit frameChanged();
    emit refreshed();
}

void Playback::setStopsAtWalls(bool on) {
    stopsAtWalls_ = on;
    emit refreshed();
}

void Playback::setListed(const CollisionFilter& filter) {
    if (filter == listed_) {
        return;
    }
    listed_ = filter;
    if (run_.timeline) {
        run_.timeline->log().setFilter(filter);
        wake();
    }
    emit refreshed();
}

const Collision* Playback::listedCollision(std::uint64_t row) {
    const Collision* collision = run_.timeline ? run_.timeline->log().row(row) : nullptr;
    if (collision == nullptr && run_.timeline && run_.timeline->hasWork()) {
        wake();
    }
    return collision;
}

void Playback::setTracksSelection(bool on) {
    if (std::exchange(tracksSelection_, on) != on) {
        followSelection();
    }
}

void Playback::compareWith(const std::string& rule) {
    if (rule == compared_.name) {
        return;
    }
    const double branchTime = compared_.name.empty() ? frame().time : compared_.branchTime;
    compared_.name = rule;
    restartComparison(branchTime);
}

void Playback::compareFromHere() {
    restartComparison(frame().time);
}

void Playback::restartComparison(double branchTime) {
    compared_.branchTime = branchTime;
    compared_.timeline.reset();
    emit comparisonChanged();
    if (run_.timeline) {
        announceMove();
        beginSeek();
        tick();
    } else {
        emit frameChanged();
        emit refreshed();
    }
}

void Playback::dropRuns() {
    if (run_.timeline) {
        const bool failed = run_.timeline->arrival() == Arrival::Failed;
        resumeAt_ = isSeeking() ? clock_.goal() : std::max(frame().time, failed ? replayGoal_ : 0);
    }
    if (isSeeking()) {
        QMetaObject::invokeMethod(this, &Playback::stateChanged, Qt::QueuedConnection);
    }
    seek_.end();
    clock_.setGoal(0);
    run_.given.reset();
    run_.timeline.reset();
    compared_.timeline.reset();
    compared_.audit.reset();
    if (std::exchange(run_.audit, nullptr)) {
        emit recordingChanged();
    }
}

void Playback::followEdit(const SceneChange& change) {
    const Scene& scene = document_.scene();
    if (change.allBalls) {
        start_ = startFrame(scene);
    } else {
        for (const BallIndex i : change.balls) {
            start_.balls[i] = {scene.balls[i].position, scene.balls[i].velocity};
        }
    }
    if (change.ballCount) {
        listed_.balls.clear();
    }
    if (!run_.given) {
        run_.name = scene.rule;
    }
    readings_.forgetForecast();
    readings_.forgetTotals();
    if (clock_.pace() != readings_.timeScale().pace) {
        clock_.setPace(readings_.timeScale().pace);
        emit stateChanged();
    }
    if (resumeAt_ > 0) {
        replayGoal_ = std::exchange(resumeAt_, 0);
        goTo(replayGoal_);
    } else if (change.settings && run_.timeline && scene.view.trails && !isSeeking()) {
        // Replays the stretch that the trails show.
        if (const std::uint64_t chosen = run_.timeline->chosenCollision(); chosen != 0) {
            pause();
            beginSeek().seekCollision(chosen);
            tick();
        } else {
            goTo(frame().time);
        }
    }
    emit frameChanged();
    emit refreshed();
}

void Playback::followSelection() {
    if (run_.timeline) {
        run_.timeline->trackBalls(tracksSelection_ ? document_.selection() : std::vector<BallIndex>());
        wake();
    }
}

CollisionFilter Playback::neighbourFilter() const {
    return {.pairs = listed_.pairs || !listed_.walls,
            .walls = listed_.walls && (stopsAtWalls_ || !listed_.pairs),
            .balls = document_.selection()};
}

void Playback::announceMove() {
    emit aboutToMove();
    replayGoal_ = 0;
}

Timeline& Playback::beginSeek(Seek::Cause cause) {
    seek_.begin(cause);
    if (!run_.timeline) {
        run_.startTimeline(document_.snapshot());
        run_.timeline->log().setFilter(listed_);
        followSelection();
    }
    run_.timeline->setRecentSpan(document_.scene().view.trails ? readings_.trailSeconds() : 0);
    return *run_.timeline;
}

void Playback::goTo(double time) {
    beginSeek().seekTime(time);
    clock_.setGoal(std::max(0.0, time));
    tick();
}

} // namespace carom
