#include "core/timeline/timeline.h"

#include "core/platform/system.h"

#include <utility>

namespace carom {
namespace {

constexpr std::size_t slowStartBalls = 20'000;
constexpr std::uint64_t finishingSlice = 2'000;
constexpr double framesPerFallingCheckpoint = 25;

} // namespace

Timeline::Timeline(std::shared_ptr<const Scene> scene, SimulatorFactory factory, TimelineOptions options)
    : scene_(std::move(scene)), options_(options),
      source_{[scene = scene_, factory = std::move(factory)] { return factory(*scene); },
              scene_->balls.size() > slowStartBalls,
              Checkpoints(options.checkpointBytes,
                          std::max(1000.0, static_cast<double>(scene_->balls.size())), 0)},
      playhead_(source_), trailer_(source_), tracker_(source_), log_(source_), totals_(*scene_) {
    frame_.balls.reserve(scene_->balls.size());
    if (options.isSampled || !isPlain(*scene_)) {
        samples_.emplace(*scene_);
        recent_.restartPathSamples();
    }
    if (scene_->gravity != Vec2{}) {
        // Lasting contact is work that no collision counts.
        source_.checkpoints.setWorkPerSecond(source_.checkpoints.spacing() /
                                             (framesPerFallingCheckpoint * sampleStep_));
    }
    setUpSome();
}

/// Touching the memory for a million balls at once would be a noticeable pause.
void Timeline::setUpSome() {
    const std::span<const Ball> rest = std::span(scene_->balls).subspan(frame_.balls.size());
    for (const Ball& ball : rest.first(std::min(rest.size(), slowStartBalls))) {
        frame_.balls.push_back({ball.position, ball.velocity});
        totals_.addBall(ball, scene_->massLaw);
    }
}

void Timeline::seekTime(double time, std::optional<CollisionFilter> stopAt) {
    if (time <= 0) {
        goToStart();
        return;
    }
    // With `stopAt`, a shortcut through a checkpoint must not skip a collision.
    moveTo({.time = time, .collisions = stopAt ? frame_.ledger.collisions() + 1 : unlimited});
    target_.collisions = unlimited;
    stopAt_ = std::move(stopAt);
}

void Timeline::seekCollision(std::uint64_t index) {
    moveTo({.collisions = index});
    chosen_ = index;
}

void Timeline::seekNeighbour(Direction direction, const CollisionFilter& filter) {
    std::uint64_t boundary = frame_.ledger.collisions();
    if (direction == Direction::Back) {
        if (const std::vector<Collision> event = eventAtPlayhead(); !event.empty()) {
            boundary = event.front().event - 1;
        }
        if (const Collision* held = isSeeking() ? nullptr : recent_.latest(filter, boundary)) {
            seekCollision(held->index);
            return;
        }
    } else if (playhead_.simulator() != nullptr && !source_.checkpoints.fits(*playhead_.simulator())) {
        // With no checkpoints a second simulator would have to replay from the start.
        // Balls may roll for ever and meet nothing, so a sampled run goes a stretch at a time.
        seekTime(samples_ ? frame_.time + 500 * sampleStep_ : never, filter);
        return;
    }
    const std::uint64_t patience = scene_->gravity == Vec2{} ? 1'000'000 : 100'000;
    search_.emplace(source_, filter, direction, boundary, patience + 20 * scene_->balls.size());
    phase_ = Phase::Searching;
}

void Timeline::cutShort() {
    if (phase_ == Phase::Searching) {
        search_.reset();
        phase_ = Phase::Idle;
        arrival_ = Arrival::AtTime;
    } else if (isStarting()) {
        goToStart();
    } else if (phase_ == Phase::Moving) {
        target_ = {.time = playhead_.simulator()->time()};
        chosen_ = stopAt_ ? chosen_ : 0;
    }
}

std::optional<double> Timeline::progress() const {
    const Simulator* simulator = playhead_.simulator();
    if (phase_ != Phase::Moving || simulator == nullptr) {
        return std::nullopt;
    }
    if (target_.collisions != unlimited) {
        return static_cast<double>(simulator->ledger().collisions() - seekStartCollisions_) /
               static_cast<double>(std::max<std::uint64_t>(1, target_.collisions - seekStartCollisions_));
    }
    if (target_.time == never || target_.time <= seekStartTime_) {
        return std::nullopt;
    }
    return (simulator->time() - seekStartTime_) / (target_.time - seekStartTime_);
}

bool Timeline::hasWork() const {
    return !isSetUp() || isSeeking() || log_.hasWork() || isTracking();
}

void Timeline::work(std::uint64_t workLimit) {
    if (!isSetUp()) {
        setUpSome();
    } else if (phase_ == Phase::Searching) {
        search(workLimit);
    } else if (phase_ == Phase::Moving) {
        move(workLimit);
    } else if (phase_ == Phase::Trailing) {
        if (trailer_.advance(target_, workLimit, nullptr) != Outcome::Paused) {
            trailer_.simulator()->sample(trailer_.simulator()->time(), previousTick_.emplace());
            publish();
        }
    } else if (log_.hasWork()) {
        log_.work(workLimit);
    } else if (isTracking()) {
        track(workLimit);
    }
}

void Timeline::workInBackground() {
    if (platform::hasThreads() && phase_ == Phase::Moving && !isStarting() && !stopAt_ &&
        playhead_.simulator()->abilities().exact) {
        playhead_.beginHeadStart({std::min(target_.time, nextSampleTime()), target_.collisions});
    }
}

bool Timeline::isTracking() const {
    return (tracked_ && tracked_->collisionsSeen() < totals_.collisionsSeen()) ||
           (trackedSamples_ && trackedSamples_->nextTime() < samples_->nextTime());
}

void Timeline::track(std::uint64_t workLimit) {
    if (tracked_) {
        SinkOf sink([this](const Collision& collision) { tracked_->append(collision); });
        tracker_.advance({.collisions = totals_.collisionsSeen()}, workLimit, &sink);
        return;
    }
    const Outcome outcome = tracker_.advance({.time = trackedSamples_->nextTime()}, workLimit, nullptr);
    if (outcome == Outcome::Reached) {
        tracker_.simulator()->sample(tracker_.simulator()->time(), sampled_);
        trackedSamples_->add(sampled_);
    } else if (outcome == Outcome::Failed) {
        trackedSamples_.reset();
    }
}

void Timeline::finishWork() {
    while (hasWork()) {
        work(finishingSlice);
    }
}

std::vector<Collision> Timeline::eventAtPlayhead() const {
    std::vector<Collision> event = recent_.eventOf(frame_.ledger.collisions());
    if (!event.empty() && event.front().time != frame_.time) {
        event.clear();
    }
    return event;
}

std::unique_ptr<Simulator> Timeline::cloneAtPlayhead() const {
    return isSeeking() || playhead_.simulator() == nullptr ? nullptr : playhead_.simulator()->clone();
}

void Timeline::setRecentSpan(double seconds) {
    recentIsShort_ = recentIsShort_ || seconds > recentSpan_;
    recentSpan_ = seconds;
}

void Timeline::trackBalls(const std::vector<BallIndex>& balls) {
    if (balls.empty()) {
        tracked_.reset();
        trackedSamples_.reset();
    } else if (samples_) {
        if (!trackedSamples_ || trackedSamples_->balls() != balls) {
            trackedSamples_.emplace(*scene_, balls);
            tracker_.backToStart();
        }
    } else if (!tracked_ || tracked_->balls() != balls) {
        tracked_.emplace(*scene_, balls);
        tracker_.prepareFor({.collisions = 1});
    }
}

const TotalsSeries* Timeline::trackedTotals() const {
    return tracked_ && !isTracking() ? &*tracked_ : nullptr;
}

const SampledTotals* Timeline::trackedSamples() const {
    return trackedSamples_ && !isTracking() ? &*trackedSamples_ : nullptr;
}

void Timeline::moveTo(const Target& target) {
    const Simulator* now = playhead_.simulator();
    const bool ahead =
        now != nullptr && now->time() <= target.time && now->ledger().collisions() < target.collisions;
    // Come from early enough that `recent` holds the whole event, and its span where that is cheap.
    const Simulator* nearest = source_.checkpoints.latestBefore(target);
    const double span = source_.startsSlowly ? 0 : recentSpan_;
    const double nearestTime = nearest != nullptr ? nearest->time() : 0;
    const double from = (target.collisions == unlimited ? target.time : nearestTime) - span;
    const Simulator* earlier = source_.checkpoints.latestBefore({.time = from});
    const bool shortcut = ahead && earlier != nullptr && earlier->time() > now->time();
    const bool restarts = !ahead || shortcut || recentIsShort_;
    if (restarts) {
        if (earlier != nullptr) {
            playhead_.continueFrom(*earlier);
        } else {
            playhead_.backToStart();
        }
        recent_.restart(earlier != nullptr ? earlier->time() : 0);
        recentIsShort_ = false;
    }
    now = playhead_.simulator();
    seekStartTime_ = now != nullptr ? now->time() : 0;
    seekStartCollisions_ = now != nullptr ? now->ledger().collisions() : 0;
    const double trailStart = target.time == never ? 0 : target.time - recentSpan_;
    if (samples_ && (restarts || trailStart > nextPathSample_)) {
        recent_.restartPathSamples();
        nextPathSample_ = std::max(seekStartTime_, trailStart);
    }
    target_ = target;
    stopAt_.reset();
    search_.reset();
    recovering_ = false;
    chosen_ = 0;
    phase_ = Phase::Moving;
}

void Timeline::goToStart() {
    playhead_.backToStart();
    recent_.restart(0);
    search_.reset();
    frame_.time = 0;
    frame_.ledger = {};
    frame_.details.clear();
    for (std::size_t i = 0; i < frame_.balls.size(); ++i) {
        frame_.balls[i] = {scene_->balls[i].position, scene_->balls[i].velocity};
    }
    previousTick_.reset();
    chosen_ = 0;
    arrival_ = Arrival::AtTime;
    phase_ = Phase::Idle;
}

void Timeline::search(std::uint64_t workLimit) {
    const CollisionSearch::State state = search_->work(workLimit);
    if (state == CollisionSearch::State::Found) {
        seekCollision(search_->found());
    } else if (state == CollisionSearch::State::Failed) {
        failure_ = search_->failure();
        cutShort();
        arrival_ = Arrival::Failed;
    } else if (state != CollisionSearch::State::Searching) {
        searchedUntil_ = search_->time();
        cutShort();
        arrival_ = state == CollisionSearch::State::GaveUp ? Arrival::GaveUp : Arrival::NoCollision;
    }
}

void Timeline::move(std::uint64_t workLimit) {
    SinkOf sink([this](const Collision& collision) { record(collision); });
    Target step = target_;
    if (stopAt_ && playhead_.simulator() != nullptr) {
        step.collisions = chosen_ != 0 ? chosen_ : playhead_.simulator()->ledger().collisions() + 1;
    }
    const double sampleTime = nextSampleTime();
    step.time = std::min(step.time, sampleTime);
    const Outcome outcome = playhead_.advance(step, workLimit, &sink);
    if (outcome == Outcome::Failed) {
        recover();
        return;
    }
    if (playhead_.simulator() == nullptr) {
        return;
    }
    if (movesInTicks()) {
        // A tick moves about ten balls in the time of one collision.
        source_.checkpoints.setWorkPerSecond((1 + static_cast<double>(scene_->balls.size()) / 10) /
                                             scene_->frameStep);
    }
    source_.checkpoints.offer(*playhead_.simulator());
    const bool atCollision = playhead_.simulator()->ledger().collisions() >= step.collisions;
    if (outcome == Outcome::Reached && !atCollision && step.time == sampleTime && sampleTime != never) {
        takeSample(sampleTime);
        if (sampleTime < target_.time) {
            return;
        }
    }
    const bool passedOver = stopAt_ && chosen_ == 0 && atCollision;
    if (outcome == Outcome::Exhausted) {
        chosen_ = 0;
        arrival_ = Arrival::NoCollision;
        arrive();
    } else if (outcome == Outcome::Reached && !passedOver) {
        arrival_ = chosen_ != 0 ? Arrival::AtCollision : Arrival::AtTime;
        arrive();
    }
}

double Timeline::nextSampleTime() const {
    if (!samples_ || playhead_.simulator() == nullptr) {
        return never;
    }
    const double time = std::min(samples_->nextTime(), recentSpan_ > 0 ? nextPathSample_ : never);
    return time <= playhead_.simulator()->abilities().endTime ? time : never;
}

void Timeline::takeSample(double time) {
    playhead_.simulator()->sample(playhead_.simulator()->time(), sampled_);
    if (time == samples_->nextTime()) {
        if (trackedSamples_ && !isTracking()) {
            trackedSamples_->add(sampled_);
        }
        samples_->add(sampled_);
    }
    if (recentSpan_ > 0 && time == nextPathSample_) {
        recent_.addPathSample(sampled_, recentSpan_);
        // The way to a collision can be of any length, so its path samples thin out.
        const double thinned = target_.time == never ? (time - seekStartTime_) / 1000 : 0;
        nextPathSample_ += std::max({sampleStep_, thinned, 1e-12 * time});
    }
}

/// A failed simulator may hold non-finite numbers, so the playhead goes back to the tick before.
void Timeline::recover() {
    failure_ = playhead_.failure();
    const double lastGood =
        playhead_.simulator() != nullptr ? playhead_.simulator()->time() - scene_->frameStep : 0;
    playhead_.backToStart();
    seekTime(lastGood);
    arrival_ = Arrival::Failed;
    recovering_ = isSeeking();
}

void Timeline::arrive() {
    previousTick_.reset();
    const double before = playhead_.simulator()->time() - scene_->frameStep;
    if (movesInTicks() && !source_.startsSlowly && before >= 0) {
        target_ = {.time = before + scene_->frameStep / 2};
        trailer_.prepareFor({.time = before});
        phase_ = Phase::Trailing;
    } else {
        publish();
    }
}

void Timeline::publish() {
    const Simulator& simulator = *playhead_.simulator();
    simulator.sample(simulator.time(), frame_);
    frontier_ = std::max(frontier_, frame_.time);
    metElasticLock_ = metElasticLock_ || simulator.energyLostToElasticLocks() > 0;
    if (std::exchange(recovering_, false)) {
        arrival_ = Arrival::Failed;
    }
    phase_ = Phase::Idle;
}

void Timeline::record(const Collision& collision) {
    recent_.append(collision);
    if (collision.index > totals_.collisionsSeen()) {
        totals_.append(collision);
        log_.append(collision);
        if (tracked_) {
            tracked_->append(collision);
        }
    }
    if (stopAt_ && chosen_ == 0 && collision.index > frame_.ledger.collisions() &&
        stopAt_->accepts(collision)) {
        chosen_ = collision.index;
    }
}

} // namespace carom
