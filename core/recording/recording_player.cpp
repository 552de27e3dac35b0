#include "core/recording/recording_player.h"

#include <algorithm>

namespace carom {
namespace {

std::vector<BallState> firstStatesOf(const Recording& recording) {
    std::vector<BallState> states(recording.balls.size());
    std::vector<bool> seen(states.size());
    std::size_t unseen = states.size();
    for (RowIndex row = 0; row < recording.rowBalls.size() && unseen > 0; ++row) {
        if (const BallIndex ball = recording.rowBalls[row]; !seen[ball]) {
            seen[ball] = true;
            --unseen;
            const bool moves = row < recording.frameStarts[1] && !recording.velocities.empty();
            states[ball] = {recording.positions[row], moves ? recording.velocities[row] : Vec2{}};
        }
    }
    return states;
}

/// The straight piece of a ball's way that holds the time to be shown.
struct Leg {
    double start = never; ///< `never` for a ball that is absent.
    double end = never;
    BallState from;
    BallState to;

    BallState at(double time) const {
        const double share = end > start ? std::clamp((time - start) / (end - start), 0.0, 1.0) : 0;
        return {from.position + share * (to.position - from.position),
                from.velocity + share * (to.velocity - from.velocity)};
    }

    void cutAt(double time, const CollisionSide& side, bool isDone) {
        if (isDone && start != never) {
            start = time;
            from = {side.position, side.after};
        } else if (!isDone && time <= end) {
            end = time;
            to = {side.position, side.before};
        }
    }
};

class RecordingPlayer final : public Simulator {
public:
    explicit RecordingPlayer(std::shared_ptr<const Replay> replay)
        : replay_(std::move(replay)),
          firstStates_(std::make_shared<const std::vector<BallState>>(firstStatesOf(replay_->recording))) {}

    Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) override;
    void sample(double time, Frame& frame) const override;
    double time() const override { return time_; }
    Ledger ledger() const override { return ledger_; }
    std::unique_ptr<Simulator> clone() const override { return std::make_unique<RecordingPlayer>(*this); }
    std::size_t memoryBytes() const override { return sizeof(*this); }
    Abilities abilities() const override { return {.endTime = endTime()}; }

private:
    double endTime() const { return replay_->recording.times.back(); }
    std::vector<Leg> legsAfter(std::size_t frame) const;

    std::shared_ptr<const Replay> replay_;
    std::shared_ptr<const std::vector<BallState>> firstStates_;
    Ledger ledger_;
    double time_ = 0;
};

Outcome RecordingPlayer::advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) {
    const auto& collisions = replay_->collisions;
    for (std::uint64_t work = 0;; ++work) {
        const Collision* next = ledger_.collisions() < collisions.size()
                                    ? &collisions[static_cast<std::size_t>(ledger_.collisions())]
                                    : nullptr;
        const bool isInsideEvent = next != nullptr && next->event != next->index;
        if (!isInsideEvent && target.isMetBy(ledger_)) {
            return Outcome::Reached;
        }
        if (next == nullptr && target.time == never) {
            return Outcome::Exhausted;
        }
        if (next == nullptr || next->time > target.time) {
            time_ = std::max(time_, std::min(target.time, endTime()));
            return Outcome::Reached;
        }
        if (work >= workLimit) {
            return Outcome::Paused;
        }
        ledger_.enter(next->isPair(), next->normal, next->impulse, next->energyLost);
        time_ = next->time;
        if (sink != nullptr) {
            sink->record(*next);
        }
    }
}

std::vector<Leg> RecordingPlayer::legsAfter(std::size_t frame) const {
    const Recording& recording = replay_->recording;
    std::vector<Leg> legs(recording.balls.size());
    for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1]; ++row) {
        const BallState state{recording.positions[row], recording.velocities[row]};
        legs[recording.rowBalls[row]] = {recording.times[frame], never, state, state};
    }
    if (frame + 1 == recording.frames()) {
        return legs;
    }
    for (RowIndex row = recording.frameStarts[frame + 1]; row < recording.frameStarts[frame + 2]; ++row) {
        Leg& leg = legs[recording.rowBalls[row]];
        leg.end = recording.times[frame + 1];
        leg.to = {recording.positions[row], recording.velocities[row]};
    }
    const auto& all = replay_->collisions;
    auto hit = std::partition_point(all.begin(), all.end(),
                                    [frame](const MeasuredCollision& other) { return other.frame <= frame; });
    for (; hit != all.end() && hit->frame == frame + 1; ++hit) {
        if (hit->duration > 0) { // The frames themselves show how it goes.
            continue;
        }
        const bool isDone = hit->index <= ledger_.collisions();
        legs[hit->a.ball].cutAt(hit->time, hit->a, isDone);
        if (hit->isPair()) {
            legs[hit->b.ball].cutAt(hit->time, hit->b, isDone);
        }
    }
    return legs;
}

void RecordingPlayer::sample(double time, Frame& frame) const {
    frame.time = std::min(time, endTime());
    frame.ledger = ledger_;
    const std::vector<Leg> legs = legsAfter(replay_->recording.frameAt(frame.time));
    frame.balls.resize(legs.size());
    for (std::size_t ball = 0; ball < legs.size(); ++ball) {
        frame.balls[ball] = legs[ball].start == never ? BallState{(*firstStates_)[ball].position, {}}
                                                      : legs[ball].at(frame.time);
    }
}

} // namespace

Scene sceneOf(const Recording& recording) {
    Scene scene;
    scene.frameStep = recording.frameStep();
    const bool hasIdZero = std::ranges::count(recording.balls, BallId{0}, &RecordedBall::id) > 0;
    const std::vector<BallState> states = firstStatesOf(recording);
    for (std::size_t i = 0; i < states.size(); ++i) {
        const RecordedBall& recorded = recording.balls[i];
        Ball& ball = scene.balls.emplace_back(makeBall(recorded.id + (hasIdZero ? 1 : 0), states[i].position,
                                                       recorded.radius, states[i].velocity));
        ball.name = hasIdZero ? labelOf(recorded) : recorded.name;
        ball.mass = recorded.mass;
    }
    if (recording.box) {
        scene.box = *recording.box;
    } else {
        const Bounds bounds = regionOf(recording);
        scene.box = {bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y, false};
    }
    return scene;
}

std::unique_ptr<Simulator> playRecording(std::shared_ptr<const Replay> replay) {
    return std::make_unique<RecordingPlayer>(std::move(replay));
}

} // namespace carom
