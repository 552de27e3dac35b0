#include "core/analysis/compare.h"

#include "core/analysis/missed_contacts.h"
#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/fixed_step/fixed_step_simulator.h"
#include "core/physics/problems.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::uint64_t workPerReport = 20'000;

/// Watches a run frame by frame and counts its faults.
class Judge final : public CollisionSink {
public:
    Judge(const Scene& scene, const Rule& rule, bool fixedStep)
        : scene_(scene), fixedStep_(fixedStep), moved_(scene), frame_(startFrame(scene)),
          escaped_(scene.balls.size()) {
        measures_.rule = rule.name;
        moved_.box.walls = false; // So that its problems are overlaps only.
        moved_.barriers.clear();
    }

    void record(const Collision& collision) override {
        if (!collision.isPair() || collision.has(Note::Jerk) || collision.has(Note::Push)) {
            return;
        }
        const BallIndex a = collision.a.ball;
        const BallIndex b = collision.b.ball;
        const double reach = scene_.balls[a].radius + scene_.balls[b].radius;
        // Twice the gap that counts as touching, so that rounding at its edge is no fault.
        if (length(collision.b.position - collision.a.position) > reach * (1 + 2 * limits::touching)) {
            ++measures_.falseContacts;
        }
        // A pair that began the tick overlapping cannot be missed, so a heap's many pairs need not be kept.
        const double distanceBefore = length(frame_.balls[b].position - frame_.balls[a].position);
        if (fixedStep_ && (handled_.size() < scene_.balls.size() + 1000 ||
                           distanceBefore >= reach * (1 - limits::touching))) {
            handled_.push_back(collision);
        }
    }

    void lookAtFrame(const Simulator& simulator) {
        if (fixedStep_) {
            measures_.missedContacts += missedContacts(scene_, frame_, scene_.frameStep, handled_).size();
            handled_.clear();
        }
        sample(simulator);
        ++measures_.frames;
        for (std::size_t i = 0; i < frame_.balls.size(); ++i) {
            const Vec2 centre = moved_.balls[i].position = frame_.balls[i].position;
            const Box& box = scene_.box;
            if (box.walls &&
                (centre.x < 0 || centre.x > box.width || centre.y < 0 || centre.y > box.height)) {
                escaped_[i] = true;
            }
        }
        measures_.overlapFrames += findProblems(moved_, 1).size();
    }

    void sample(const Simulator& simulator) { simulator.sample(simulator.time(), frame_); }

    /// As of the last sample.
    RuleMeasures verdict(std::string failure) {
        const Totals start = totalsOf(scene_, startFrame(scene_));
        const Totals end = totalsOf(scene_, frame_);
        double scale = length(end.gravityImpulse);
        for (const Push& push : scene_.pushes) {
            scale += length(push.impulse);
        }
        for (const Ball& ball : scene_.balls) {
            scale += massOf(ball, scene_.massLaw) * length(ball.velocity);
        }
        constexpr double largest = std::numeric_limits<double>::max();
        if (energyOf(start) > 0) {
            measures_.energyRatio = std::min(energyOf(end) / energyOf(start), largest);
        }
        if (scale > 0) {
            const Vec2 unexplained = end.momentum - frame_.ledger.wallImpulse - end.gravityImpulse -
                                     frame_.ledger.pushImpulse - start.momentum;
            measures_.momentumError = std::min(length(unexplained) / scale, largest);
        }
        measures_.pairCollisions = frame_.ledger.pairCollisions;
        measures_.escapedBalls = std::ranges::count(escaped_, true);
        measures_.failure = std::move(failure);
        return measures_;
    }

private:
    /// With heights taken from the box's lowest corner.
    double energyOf(const Totals& totals) const {
        const Vec2 gravity = scene_.gravity;
        const Vec2 lowest{gravity.x > 0 ? scene_.box.width : 0, gravity.y > 0 ? scene_.box.height : 0};
        return totals.mechanicalEnergy() + totals.mass * dot(gravity, lowest);
    }

    const Scene& scene_;
    bool fixedStep_;
    Scene moved_; ///< The scene with its balls where the last frame has them.
    Frame frame_;
    std::vector<Collision> handled_; ///< Since that frame.
    std::vector<bool> escaped_;
    RuleMeasures measures_;
};

} // namespace

RuleMeasures measureRule(const Scene& scene, const Rule& rule, double until,
                         const std::function<bool(double)>& progress) {
    std::unique_ptr<Simulator> simulator;
    try {
        simulator = rule.start(scene);
    } catch (const CannotStart& error) {
        return {.rule = std::string(rule.name), .started = false, .failure = error.what()};
    }

    const bool fixedStep = rule.fixedStep || simulator->abilities().fixedStep;
    until = std::min(until, simulator->abilities().endTime);
    Judge judge(scene, rule, fixedStep);
    std::string failure;
    const auto runTo = [&](double time) {
        Outcome outcome = Outcome::Paused;
        while (outcome == Outcome::Paused) {
            if (progress && !progress(until > 0 ? std::min(simulator->time() / until, 1.0) : 0)) {
                failure = phrase("Core", "Stopped at %1 s.").with(numberText(simulator->time()));
                return false;
            }
            outcome = simulator->advance({.time = time}, workPerReport, &judge);
        }
        if (outcome == Outcome::Failed) {
            failure = simulator->failure();
        }
        return outcome != Outcome::Failed;
    };

    const std::uint64_t frames = wholeTicks(until, scene.frameStep);
    for (std::uint64_t frame = 1; frame <= frames; ++frame) {
        const double time = static_cast<double>(frame) * scene.frameStep;
        if (!runTo(fixedStep ? time : std::min(time, until))) {
            return judge.verdict(failure);
        }
        judge.lookAtFrame(*simulator);
    }
    if (runTo(until)) {
        judge.sample(*simulator);
    }
    return judge.verdict(failure);
}

} // namespace carom
