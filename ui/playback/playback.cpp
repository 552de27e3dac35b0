// What Playback is asked to do. The timer's side is in playback_loop.cpp.
#include "ui/playback/playback.h"

#include "core/simulation/rules.h"
#include "ui/playback/tick_faults.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace carom {
namespace {

/// In frames: a time this close to the frame grid is on it.
constexpr double gridTolerance = 1e-7;
constexpr std::size_t mostBallsForecast = 5'000;

double inFrames(double time, double frameStep) {
    const double frames = time / frameStep;
    const double whole = std::round(frames);
    return std::abs(frames - whole) <= std::max(gridTolerance, 1e-15 * whole) ? whole : frames;
}

} // namespace

Playback::Playback(const Document& document) : document_(document) {
    timer_.setTimerType(Qt::PreciseTimer);
    sinceRefresh_.start();
    connect(&timer_, &QTimer::timeout, this, &Playback::takeTurn);
    connect(&document, &Document::historyAboutToChange, this, &Playback::dropTimelines);
    connect(&document, &Document::changed, this, &Playback::followEdit);
    connect(&document, &Document::selectionChanged, this, &Playback::followSelection);
    connect(&document, &Document::playheadWanted, this, [this](double time) {
        pause();
        seek(time);
    });
    connect(&document, &Document::wasReset, this, [this] { compareWith({}); });
}

const Totals& Playback::totals() {
    if (const std::pair now(frame().time, frame().ledger.collisions());
        std::exchange(summedAt_, now) != now) {
        totals_ = totalsOf(document_.scene(), frame());
    }
    return totals_;
}

double Playback::frameNumber() const {
    return inFrames(frame().time, document_.scene().frameStep);
}

void Playback::play() {
    if (playing_) {
        return;
    }
    emit aboutToMove();
    playing_ = true;
    measuredFrom_ = frame().time;
    sinceMeasure_.start();
    sinceTick_.start();
    wake();
    emit playingChanged();
    emit stateChanged();
}

void Playback::pause() {
    if (!std::exchange(playing_, false)) {
        return;
    }
    if (!seeking_ && timeline_) {
        timeline_->cutShort();
        goal_ = frame().time;
    }
    achieved_.reset();
    forecast_.reset();
    emit playingChanged();
    emit stateChanged();
    emit refreshed();
}

void Playback::stepFrames(int frames) {
    pause();
    const double frameStep = document_.scene().frameStep;
    const double now = inFrames(seeking_ ? goal_ : frame().time, frameStep);
    seek(((frames > 0 ? std::floor(now) : std::ceil(now)) + frames) * frameStep);
}

void Playback::seek(double time) {
    if (time > 0 || timeline_) {
        beginSeek().seekTime(time);
        goal_ = std::max(0.0, time);
        tick();
    }
}

void Playback::seekCollision(std::uint64_t index) {
    pause();
    beginSeek().seekCollision(index);
    tick();
}

void Playback::seekNeighbour(Direction direction) {
    pause();
    if (seeking_) {
        return;
    }
    searchDirection_ = direction;
    beginSeek().seekNeighbour(direction, neighbourFilter());
    tick();
}

std::optional<double> Playback::seekProgress() const {
    const Timeline* moving = timeline_ && timeline_->isSeeking() ? timeline_.get() : compared_.get();
    return moving != nullptr ? moving->progress() : std::nullopt;
}

void Playback::cancelSeek() {
    if (!seeking_) {
        return;
    }
    pause();
    if (timeline_->isSeeking()) {
        timeline_->cutShort();
    } else if (compared_ && compared_->isSeeking()) {
        compared_->cutShort();
        compared_->finishWork();
        seek(compared_->frame().time);
    }
}

void Playback::finishWork() {
    pause();
    while (timer_.isActive()) {
        tick();
    }
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    achieved_.reset();
    emit stateChanged();
}

void Playback::setListed(const CollisionFilter& filter) {
    if (filter == listed_) {
        return;
    }
    listed_ = filter;
    if (timeline_) {
        timeline_->log().setFilter(filter);
        wake();
    }
    emit refreshed();
}

std::uint64_t Playback::listedCount() const {
    return timeline_ ? timeline_->log().rowCount(frame().ledger.collisions()) : 0;
}

const Collision* Playback::listedCollision(std::uint64_t row) {
    const Collision* collision = timeline_ ? timeline_->log().row(row) : nullptr;
    if (collision == nullptr && timeline_ && timeline_->hasWork()) {
        wake();
    }
    return collision;
}

std::uint64_t Playback::inspectedIndex() const {
    if (!timeline_) {
        return 0;
    }
    if (!timeline_->isSeeking() && timeline_->chosenCollision() != 0) {
        return timeline_->chosenCollision();
    }
    const Collision* last = timeline_->recent().latest({.walls = listed_.walls}, frame().ledger.collisions());
    return last != nullptr ? last->index : 0;
}

void Playback::setTracksSelection(bool on) {
    tracksSelection_ = on;
    followSelection();
}

const Forecast& Playback::forecast() {
    if (forecast_) {
        return *forecast_;
    }
    forecast_.emplace();
    const Scene& scene = document_.scene();
    if (scene.balls.size() > (playing_ ? 100 : mostBallsForecast)) {
        return *forecast_;
    }
    try {
        const auto simulator = isAtStart() ? makeSimulator(scene) : timeline_->cloneAtPlayhead();
        if (simulator) {
            const double until = std::max(horizon(), frame().time + trailSeconds());
            forecast_ = carom::forecast(*simulator, until, 3'000 + 2 * scene.balls.size());
        }
    } catch (const CannotStart&) {
        // Nothing lies ahead while balls overlap; the canvas marks them.
    }
    return *forecast_;
}

double Playback::horizon() const {
    const double first = 500 * document_.scene().frameStep;
    const double needed = timeline_ ? timeline_->frontier() : 0;
    return needed > first ? first * std::exp2(std::ceil(std::log2(needed / first))) : first;
}

double Playback::trailSeconds() const {
    return 300 * document_.scene().frameStep;
}

void Playback::compareWith(const std::string& rule) {
    if (rule == comparedRule_) {
        return;
    }
    comparedRule_ = rule;
    compared_.reset();
    comparedHasFailed_ = false;
    emit comparisonChanged();
    if (timeline_) {
        beginSeek();
        tick();
    } else {
        emit frameChanged();
        emit refreshed();
    }
}

const Frame* Playback::comparedFrame() const {
    if (comparedRule_.empty() || comparedHasFailed_) {
        return nullptr;
    }
    return &frameOf(compared_.get());
}

void Playback::dropTimelines() {
    if (timeline_) {
        const bool failed = timeline_->arrival() == Arrival::Failed;
        resumeAt_ = seeking_ ? goal_ : std::max(frame().time, failed ? replayGoal_ : 0);
    }
    timeline_.reset();
    compared_.reset();
    comparedHasFailed_ = false;
    landingDue_ = false;
    goal_ = 0;
    if (std::exchange(seeking_, false)) {
        QMetaObject::invokeMethod(this, &Playback::stateChanged, Qt::QueuedConnection);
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
    forecast_.reset();
    summedAt_.reset();
    const double resumeAt = std::exchange(resumeAt_, std::nullopt).value_or(0);
    if (const QScopedValueRollback guard(followingEdit_, true); resumeAt > 0) {
        replayGoal_ = resumeAt;
        seek(resumeAt);
    } else if (change.settings && timeline_ && scene.view.trails && !seeking_) {
        // Replays the stretch that the trails show.
        const std::uint64_t chosen = timeline_->chosenCollision();
        chosen != 0 ? seekCollision(chosen) : seek(frame().time);
    }
    emit frameChanged();
    emit refreshed();
}

std::unique_ptr<Timeline> Playback::makeTimeline(const std::string& rule) const {
    return std::make_unique<Timeline>(
        document_.snapshot(), [rule](const Scene& scene) { return makeSimulator(scene, rule); },
        TimelineOptions{.fixedStep = isClassicRule(rule)});
}

Timeline& Playback::readyTimeline() {
    if (!timeline_) {
        timeline_ = makeTimeline(document_.scene().rule);
        timeline_->log().setFilter(listed_);
        followSelection();
    }
    timeline_->setRecentSpan(document_.scene().view.trails ? trailSeconds() : 0);
    comparedIsStale_ = true;
    landingDue_ = true;
    return *timeline_;
}

Timeline& Playback::beginSeek() {
    if (!followingEdit_) {
        emit aboutToMove();
        replayGoal_ = 0;
    }
    seeking_ = true;
    return readyTimeline();
}

void Playback::followSelection() {
    if (timeline_) {
        timeline_->trackBalls(tracksSelection_ ? document_.selection() : std::vector<BallIndex>());
        wake();
    }
}

CollisionFilter Playback::neighbourFilter() const {
    return {.pairs = listed_.pairs || !listed_.walls, .walls = listed_.walls, .balls = document_.selection()};
}

} // namespace carom
