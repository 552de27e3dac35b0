// What Playback does on each tick of its timer.
#include "ui/playback/playback.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr int playingIntervalMs = 16;
constexpr int refreshIntervalMs = 100;
constexpr int slowFrameMs = 30;
constexpr double longestLag = 0.1; ///< s of real time that playing makes up for after a slow frame.
constexpr qint64 millisecond = 1'000'000;
constexpr std::uint64_t workSlice = 500;

} // namespace

void Playback::wake() {
    // Seeks and replays take every turn of the event loop; playing takes one per screen refresh.
    const int interval = playing_ && !seeking_ ? playingIntervalMs : 0;
    if (!timer_.isActive() || timer_.interval() != interval) {
        timer_.start(interval);
    }
}

void Playback::takeTurn() {
    // After a slow frame, input goes before more work.
    gaveWay_ = !gaveWay_ && sinceTick_.isValid() && sinceTick_.hasExpired(slowFrameMs);
    gaveWay_ ? timer_.start(0) : tick();
}

void Playback::tick() {
    const qint64 elapsed = sinceTick_.isValid() ? sinceTick_.nsecsElapsed() : 0;
    sinceTick_.start();
    if (playing_ && !landingDue_) {
        aimAtClock(std::min(longestLag, static_cast<double>(elapsed) * 1e-9));
    }
    // A scene that is slow to draw gets as long to run as the last frame took to draw, within reason.
    const qint64 budget =
        playing_ ? std::clamp(elapsed / 2, 10 * millisecond, 25 * millisecond) : 8 * millisecond;
    workFor(budget, &Playback::workOnSeek);
    if (playing_ && !seeking_ && isMoving()) {
        fellBehind_ = true;
        if (timeline_->isSeeking() && !timeline_->isStarting()) {
            timeline_->cutShort();
            wasCutShort_ = true;
            workFor(4 * millisecond, &Playback::workOnSeek);
        }
    }
    const bool landed = landingDue_ && !isMoving();
    if (landed) {
        land();
    } else if (seeking_) {
        emit stateChanged();
    }
    const bool replayed = !isMoving() && timeline_ && timeline_->hasWork();
    if (replayed) {
        workFor(playing_ ? 2 * millisecond : 8 * millisecond, &Playback::workOnReplays);
    }

    const bool busy = playing_ || landingDue_ || (timeline_ && timeline_->hasWork());
    busy ? wake() : timer_.stop();
    if ((landed || replayed) &&
        (!busy || (landed && !playing_) || sinceRefresh_.hasExpired(refreshIntervalMs))) {
        sinceRefresh_.start();
        forecast_.reset();
        emit refreshed();
    }
}

void Playback::aimAtClock(double elapsedSeconds) {
    goal_ = std::max(goal_, frame().time) + elapsedSeconds * speed_;
    readyTimeline().seekTime(goal_, pausesAtCollisions_ ? std::optional(neighbourFilter()) : std::nullopt);
}

void Playback::workFor(qint64 nanoseconds, bool (Playback::*slice)()) {
    QElapsedTimer spent;
    spent.start();
    while ((this->*slice)() && spent.nsecsElapsed() < nanoseconds) {
    }
}

bool Playback::workOnSeek() {
    if (!timeline_) {
        return false;
    }
    if (timeline_->isSeeking()) {
        timeline_->work(workSlice);
    } else if (std::exchange(comparedIsStale_, false)) {
        aimCompared();
    } else if (compared_ && compared_->isSeeking()) {
        compared_->work(workSlice);
    }
    return isMoving();
}

bool Playback::workOnReplays() {
    timeline_->work(workSlice);
    return timeline_->hasWork();
}

bool Playback::isMoving() const {
    return timeline_ && (timeline_->isSeeking() || comparedIsStale_ || (compared_ && compared_->isSeeking()));
}

void Playback::aimCompared() {
    if (comparedRule_.empty() || (comparedHasFailed_ && frame().time >= compared_->frame().time)) {
        return;
    }
    if (!compared_) {
        compared_ = makeTimeline(comparedRule_);
    }
    comparedHasFailed_ = false;
    compared_->seekTime(frame().time);
}

void Playback::land() {
    landingDue_ = false;
    const bool sought = std::exchange(seeking_, false);
    const bool lags = std::exchange(wasCutShort_, false);
    if (sought || timeline_->arrival() != Arrival::AtTime) {
        goal_ = frame().time;
    } else if (lags) {
        goal_ = std::min(goal_, frame().time + (playing_ ? longestLag * speed_ : 0));
    }
    if (!playing_) {
        forecast_.reset();
    }
    if (sought) {
        measuredFrom_ = frame().time;
        sinceMeasure_.start();
        emit stateChanged();
    }
    measureSpeed();
    emit frameChanged();
    reportArrival();
}

void Playback::reportArrival() {
    if (compared_ && compared_->arrival() == Arrival::Failed && !std::exchange(comparedHasFailed_, true)) {
        emit ruleFailed(QString::fromStdString(compared_->failure()));
        emit frameChanged();
    }
    const bool all = document_.selection().empty();
    switch (timeline_->arrival()) {
    case Arrival::AtTime:
        break;
    case Arrival::AtCollision:
        pause();
        emit collisionReached();
        break;
    case Arrival::NoCollision:
        if (searchDirection_ == Direction::Back) {
            emit message(all ? tr("There is no earlier collision.")
                             : tr("The selected balls have no earlier collision."));
        } else {
            emit message(all ? tr("No collision is to come.")
                             : tr("No collision of the selected balls is to come."));
        }
        break;
    case Arrival::GaveUp:
        emit message((all ? tr("No collision is to come, as far ahead as %1 s.")
                          : tr("No collision of the selected balls is to come, as far ahead as %1 s."))
                         .arg(timeline_->searchedUntil(), 0, 'g', 3));
        break;
    case Arrival::Failed:
        pause();
        emit ruleFailed(QString::fromStdString(timeline_->failure()));
        break;
    }
}

void Playback::measureSpeed() {
    if (!playing_ || !sinceMeasure_.hasExpired(500)) {
        return;
    }
    const double achieved =
        (frame().time - measuredFrom_) / (static_cast<double>(sinceMeasure_.restart()) * 1e-3);
    measuredFrom_ = frame().time;
    const bool tooSlow = std::exchange(fellBehind_, false) && achieved < 0.95 * speed_;
    achieved_ = tooSlow ? std::optional(achieved) : std::nullopt;
    emit stateChanged();
}

} // namespace carom
