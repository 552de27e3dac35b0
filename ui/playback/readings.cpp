#include "ui/playback/readings.h"

namespace carom {

const Totals& Readings::totals() const {
    const Frame& frame = run_.frame();
    if (const std::pair now(frame.time, frame.ledger.collisions()); std::exchange(summedAt_, now) != now) {
        totals_ = totalsOf(document_.scene(), frame);
        budget_.reset();
    }
    return totals_;
}

const Totals& Readings::startTotals() const {
    if (!startTotals_) {
        startTotals_ = run_.isAtStart() ? totals() : totalsOf(document_.scene(), run_.start);
    }
    return *startTotals_;
}

const TimeScale& Readings::timeScale() const {
    if (!timeScale_) {
        timeScale_ = timeScaleOf(document_.scene());
        if (run_.audit) {
            timeScale_ = {1, document_.scene().frameStep, run_.abilities().endTime};
        }
    }
    return *timeScale_;
}

const EnergyKinds& Readings::energyKinds() const {
    return kinds_ ? *kinds_ : kinds_.emplace(EnergyKinds::of(document_.scene()));
}

const EnergyBudget& Readings::energyBudget() const {
    const Totals& now = totals();
    if (!budget_) {
        budget_ = energyKinds().any()
                      ? EnergyBudget::of(document_.scene(), run_.frame(), now)
                      : EnergyBudget{.moving = now.kineticEnergy, .lost = run_.frame().ledger.energyLost};
    }
    return *budget_;
}

const Forecast& Readings::forecast() const {
    if (forecast_) {
        return *forecast_;
    }
    forecast_.emplace();
    const Scene& scene = document_.scene();
    if (const std::size_t mostBalls = clock_.isRunning() ? 100 : mostBallsAhead;
        scene.balls.size() > mostBalls) {
        return *forecast_;
    }
    try {
        if (const auto simulator =
                run_.isAtStart() ? run_.factory()(scene) : run_.timeline->cloneAtPlayhead()) {
            const double until = std::max(horizon(), run_.frame().time + trailSeconds());
            const std::uint64_t work = 3'000 + 2 * scene.balls.size();
            // Paths are shown only while paused. A few balls are cheap to follow through seconds of rolling.
            forecast_ =
                clock_.isRunning() || (isPlain(scene) && !run_.audit)
                    ? carom::forecast(*simulator, until, work)
                    : sampledForecast(*simulator, until, work + (scene.balls.size() <= 30 ? 27'000 : 5'000),
                                      timeScale().frameStep);
        }
    } catch (const CannotStart&) {
        // Nothing lies ahead while balls overlap; the canvas marks them.
    }
    return *forecast_;
}

double Readings::inFrames(double time) const {
    constexpr double gridTolerance = 1e-7; // In frames.
    const double frames =
        run_.audit ? run_.audit->replay->recording.inFrames(time) : time / timeScale().frameStep;
    const double whole = std::round(frames);
    return std::abs(frames - whole) <= std::max(gridTolerance, 1e-15 * whole) ? whole : frames;
}

double Readings::timeOfFrame(double frame) const {
    return run_.audit ? run_.audit->replay->recording.timeOfFrame(frame) : frame * timeScale().frameStep;
}

double Readings::frameNumber() const {
    const double frames = inFrames(run_.frame().time);
    if (!run_.audit) {
        return frames;
    }
    const Recording& recording = run_.audit->replay->recording;
    return static_cast<double>(recording.firstFrameNumber) +
           frames * static_cast<double>(recording.frameNumberStep);
}

double Readings::horizon() const {
    if (run_.audit) {
        return run_.abilities().endTime;
    }
    const double first = timeScale().span;
    const double needed = run_.timeline ? run_.timeline->frontier() : 0;
    return std::min(run_.abilities().endTime,
                    needed > first ? first * std::exp2(std::ceil(std::log2(needed / first))) : first);
}

std::uint64_t Readings::seenCount() const {
    return run_.timeline ? run_.timeline->log().rowCount(run_.timeline->totals().collisionsSeen()) : 0;
}

std::uint64_t Readings::reachedCount() const {
    return run_.timeline ? run_.timeline->log().rowCount(run_.frame().ledger.collisions()) : 0;
}

std::uint64_t Readings::inspectedIndex() const {
    if (!run_.timeline) {
        return 0;
    }
    if (!run_.isSeeking() && run_.timeline->chosenCollision() != 0) {
        return run_.timeline->chosenCollision();
    }
    const Collision* last =
        run_.timeline->recent().latest({.walls = stopsAtWalls_}, run_.frame().ledger.collisions());
    return last != nullptr ? last->index : 0;
}

std::vector<Collision> Readings::inspectedEvent() const {
    const std::uint64_t index = inspectedIndex();
    return index != 0 ? run_.timeline->recent().eventOf(index) : std::vector<Collision>();
}

} // namespace carom
