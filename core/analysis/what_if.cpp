#include "core/analysis/what_if.h"

#include "core/authoring/separate.h"
#include "core/scene/limits.h"
#include "core/simulation/rules.h"

#include <algorithm>

namespace carom {
namespace {

Frame recordedFrameAt(const Audit& audit, double time) {
    const auto player = playRecording(audit.replay);
    player->advance({.time = time}, unlimited, nullptr);
    Frame frame;
    player->sample(time, frame);
    return frame;
}

class Branch final : public Simulator {
public:
    Branch(const Audit& audit, double time, std::string_view rule)
        : fork_(std::make_shared<const Fork>(
              Fork{recordedFrameAt(audit, time), audit.replay->recording.ballsAt(time)})),
          past_(playRecording(audit.replay)), future_(makeSimulator(sceneAt(audit, time), rule)) {}

    Branch(const Branch& other)
        : Simulator(other), fork_(other.fork_), past_(other.past_->clone()), future_(other.future_->clone()),
          time_(other.time_), hasForked_(other.hasForked_) {}

    Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) override;
    void sample(double time, Frame& frame) const override;
    Ledger ledger() const override;
    double time() const override { return time_; }
    std::unique_ptr<Simulator> clone() const override { return std::make_unique<Branch>(*this); }
    std::size_t memoryBytes() const override { return past_->memoryBytes() + future_->memoryBytes(); }
    std::string failure() const override { return future_->failure(); }
    Abilities abilities() const override { return past_->abilities(); }

private:
    struct Fork {
        Frame start;
        std::vector<BallIndex> origins; ///< Of the rule's balls, in the recording.

        /// Gives a rule's collision the time, numbers and balls that it has in the recording.
        Collision shifted(Collision collision) const {
            collision.index += start.ledger.collisions();
            collision.event += start.ledger.collisions();
            collision.time += start.time;
            collision.a.ball = origins[collision.a.ball];
            collision.b.ball = collision.isPair() ? origins[collision.b.ball] : 0;
            return collision;
        }
    };

    std::shared_ptr<const Fork> fork_;
    std::unique_ptr<Simulator> past_;
    std::unique_ptr<Simulator> future_;
    double time_ = 0;
    bool hasForked_ = false;
};

Outcome Branch::advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) {
    const Frame& start = fork_->start;
    if (!hasForked_) {
        const Outcome outcome = past_->advance(
            {std::min(target.time, start.time), target.collisions, target.pairCollisions}, workLimit, sink);
        time_ = past_->time();
        hasForked_ =
            outcome == Outcome::Reached && target.time > start.time && !target.isMetBy(past_->ledger());
        if (!hasForked_) {
            return outcome;
        }
    }
    const auto more = [](std::uint64_t wanted, std::uint64_t done) {
        return wanted - std::min(wanted, done);
    };
    const double until = std::min(target.time, abilities().endTime);
    const Target own{until - start.time, more(target.collisions, start.ledger.collisions()),
                     more(target.pairCollisions, start.ledger.pairCollisions)};
    SinkOf relay([&](const Collision& collision) { sink->record(fork_->shifted(collision)); });
    const Outcome outcome = future_->advance(own, workLimit, sink != nullptr ? &relay : nullptr);
    const bool isAtTime = outcome == Outcome::Reached && !target.isMetBy(ledger());
    time_ = std::max(time_, isAtTime ? until : start.time + future_->time());
    return isAtTime && target.time == never ? Outcome::Exhausted : outcome;
}

void Branch::sample(double time, Frame& frame) const {
    if (!hasForked_) {
        past_->sample(time, frame);
        return;
    }
    Frame own;
    future_->sample(std::max(time - fork_->start.time, future_->time()), own);
    frame = fork_->start;
    frame.time = time;
    frame.ledger = ledger();
    for (std::size_t k = 0; k < own.balls.size(); ++k) {
        frame.balls[fork_->origins[k]] = own.balls[k];
    }
}

Ledger Branch::ledger() const {
    const Ledger past = past_->ledger();
    const Ledger own = future_->ledger();
    return {past.pairCollisions + own.pairCollisions,
            past.wallCollisions + own.wallCollisions,
            past.energyLost + own.energyLost,
            past.wallImpulse + own.wallImpulse,
            past.wallPush + own.wallPush,
            past.pushImpulse + own.pushImpulse};
}

} // namespace

Scene sceneOf(const Audit& audit) {
    Scene scene = sceneOf(audit.replay->recording);
    scene.gravity = audit.flight.gravity;
    // A loop that sticks shows restitutions below 0, which are not the ones that it meant.
    const auto meant = [](const std::optional<Estimate>& measured) {
        return measured && measured->value > -0.05 ? std::clamp(measured->value, 0.0, 1.0) : 1.0;
    };
    scene.restitution = {meant(audit.restitution), meant(audit.wallRestitution)};
    for (const Collision& hit : audit.replay->collisions) {
        if (hit.isPair() && !hit.has(Note::Simultaneous)) {
            for (const BallIndex ball : {hit.a.ball, hit.b.ball}) {
                scene.balls[ball].pinned = audit.neverMoves[ball];
            }
        }
    }
    return scene;
}

Scene sceneAt(const Audit& audit, double time) {
    const Scene all = startingFrom(sceneOf(audit), recordedFrameAt(audit, time));
    Scene scene{all.settings()};
    for (const BallIndex index : audit.replay->recording.ballsAt(time)) {
        Ball& ball = scene.balls.emplace_back(all.balls[index]);
        ball.velocity = ball.pinned ? Vec2{} : ball.velocity;
    }
    if (const auto broken = brokenLimit(scene)) {
        throw CannotStart(*broken);
    }
    try {
        separate(scene);
    } catch (const CannotSeparate& error) {
        throw CannotStart(error.what());
    }
    return scene;
}

std::unique_ptr<Simulator> branchOff(const Audit& audit, double time, std::string_view rule) {
    return std::make_unique<Branch>(audit, time, rule);
}

} // namespace carom
