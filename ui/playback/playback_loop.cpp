// What Playback does on each tick of its timer.
#include "ui/playback/playback.h"

namespace carom {
namespace {

using namespace std::chrono_literals;

constexpr int playingIntervalMs = 16;
constexpr int longestIntervalMs = 64;
constexpr std::size_t ballsDrawnPerMs = 15'000; ///< So that drawing a huge scene leaves time to run it.
constexpr std::size_t ballsForSecondThread = 1'000;
constexpr auto refreshInterval = 100ms;
constexpr auto slowFrame = 30ms;
constexpr std::uint64_t workSlice = 500;

/// Calls `slice` until it returns false or the time is spent.
void workFor(Stopwatch::Duration budget, const auto& slice) {
    Stopwatch spent;
    spent.start();
    while (slice() && spent.elapsed() < budget) {
    }
}

} // namespace

void Playback::wake() {
    // Seeks and replays take every turn of the event loop; playing takes one per screen refresh.
    const auto drawing = static_cast<int>(document_.scene().balls.size() / ballsDrawnPerMs);
    const int interval =
        isPlaying() && !isSeeking() ? std::clamp(drawing, playingIntervalMs, longestIntervalMs) : 0;
    if (!timer_.isActive() || timer_.interval() != interval) {
        timer_.start(interval);
    }
}

void Playback::takeTurn() {
    // After a slow frame, input goes before more work.
    gaveWay_ = !gaveWay_ && sinceTick_.elapsed() > slowFrame;
    gaveWay_ ? timer_.start(0) : tick();
}

void Playback::aimAtNextFrame(Stopwatch::Duration elapsed) {
    clock_.advance(frame().time, std::chrono::duration<double>(elapsed).count());
    beginSeek(Seek::Cause::Clock)
        .seekTime(clock_.goal(), pausesAtCollisions_ ? std::optional(neighbourFilter()) : std::nullopt);
}

void Playback::tick() {
    const Stopwatch::Duration elapsed = sinceTick_.elapsed();
    sinceTick_.start();
    if (isPlaying() && seek_.state() == Seek::State::Resting) {
        aimAtNextFrame(elapsed);
    }
    const auto move = [this] { return seek_.work(workSlice); };
    // A scene that is slow to draw gets as long to run as the last frame took to draw, within reason.
    workFor(isPlaying() ? std::clamp<Stopwatch::Duration>(elapsed / 2, 10ms, 25ms) : 8ms, move);
    if (isPlaying() && !isSeeking() && seek_.isMoving()) {
        clock_.noteLateFrame();
        if (run_.isSeeking() && !run_.timeline->isStarting()) {
            run_.timeline->cutShort();
            seek_.noteCutShort();
            // Long enough to take a million balls' places, or the frame would wait for the next tick.
            // A second run is not cut short and could use it all, so then the slice stays short.
            workFor(compared_.timeline ? 4ms : 30ms, move);
        }
    }
    const bool landed = seek_.state() == Seek::State::Arrived;
    if (landed) {
        land();
    } else if (isSeeking()) {
        emit stateChanged();
    }
    const auto hasReplays = [this] { return run_.timeline && run_.timeline->hasWork(); };
    const bool replayed = !seek_.isMoving() && hasReplays();
    if (replayed) {
        workFor(isPlaying() ? 2ms : 8ms, [&] {
            run_.timeline->work(workSlice);
            return hasReplays();
        });
    }

    if (landed && isPlaying() && !seek_.isMoving() && frame().balls.size() > ballsForSecondThread) {
        aimAtNextFrame(elapsed);
        run_.timeline->workInBackground();
    }

    const bool busy = isPlaying() || seek_.isMoving() || hasReplays();
    busy ? wake() : timer_.stop();
    if ((landed || replayed) &&
        (!busy || (landed && !isPlaying()) || sinceRefresh_.elapsed() > refreshInterval)) {
        sinceRefresh_.start();
        readings_.forgetForecast();
        emit refreshed();
    }
}

void Playback::land() {
    seek_.end();
    const double shown = frame().time;
    const bool requested = seek_.cause() == Seek::Cause::Request;
    if (requested || run_.timeline->arrival() != Arrival::AtTime) {
        clock_.setGoal(shown);
    } else if (seek_.cause() == Seek::Cause::LateClock) {
        clock_.forgiveLag(shown);
    }
    if (!isPlaying()) {
        readings_.forgetForecast();
    }
    if (requested) {
        clock_.measureFrom(shown);
    }
    if (requested || clock_.measure(shown)) {
        emit stateChanged();
    }
    emit frameChanged();
    reportArrival();
}

void Playback::reportArrival() {
    if (seek_.noteLossOfSecond()) {
        emit ruleFailed(QString::fromStdString(compared_.timeline->failure()));
        emit frameChanged();
    }
    const bool all = document_.selection().empty();
    switch (run_.timeline->arrival()) {
    case Arrival::AtTime:
        if (frame().time >= run_.abilities().endTime) {
            pause();
        }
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
                         .arg(run_.timeline->searchedUntil(), 0, 'g', 6));
        break;
    case Arrival::Failed:
        pause();
        emit ruleFailed(QString::fromStdString(run_.timeline->failure()));
        break;
    }
}

} // namespace carom
