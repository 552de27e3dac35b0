#include "core/catalog/compare.h"

#include "core/catalog/missed_contacts.h"
#include "core/fixed_step/fixed_step_simulator.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"
#include "core/scene/number_text.h"
#include "core/scene/problems.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::uint64_t workPerReport = 20'000;

/// Watches a run frame by frame and counts its faults.
class Judge final : public CollisionSink {
public:
    Judge(const Scene& scene, const Rule& rule)
        : m_scene(scene), m_fixedStep(rule.fixedStep), m_moved(scene), m_frame(startFrame(scene)),
          m_escaped(scene.balls.size()) {
        m_measures.rule = rule.name;
        m_moved.box.walls = false; // So that its problems are overlaps only.
    }

    void record(const Collision& collision) override {
        if (!collision.isPair()) {
            return;
        }
        const BallIndex a = collision.a.ball;
        const BallIndex b = collision.b.ball;
        const double reach = m_scene.balls[a].radius + m_scene.balls[b].radius;
        // Twice the gap that counts as touching, so that rounding at its edge is no fault.
        if (length(collision.b.position - collision.a.position) > reach * (1 + 2 * limits::touching)) {
            ++m_measures.falseContacts;
        }
        // A pair that began the tick overlapping cannot be missed, so a heap's many pairs need not be kept.
        const double distanceBefore = length(m_frame.balls[b].position - m_frame.balls[a].position);
        if (m_fixedStep && (m_handled.size() < m_scene.balls.size() + 1000 ||
                            distanceBefore >= reach * (1 - limits::touching))) {
            m_handled.push_back(collision);
        }
    }

    void lookAtFrame(const Simulator& simulator) {
        if (m_fixedStep) {
            m_measures.missedContacts +=
                missedContacts(m_scene, m_frame, m_scene.frameStep, m_handled).size();
            m_handled.clear();
        }
        sample(simulator);
        ++m_measures.frames;
        for (std::size_t i = 0; i < m_frame.balls.size(); ++i) {
            const Vec2 centre = m_moved.balls[i].position = m_frame.balls[i].position;
            const Box& box = m_scene.box;
            if (box.walls &&
                (centre.x < 0 || centre.x > box.width || centre.y < 0 || centre.y > box.height)) {
                m_escaped[i] = true;
            }
        }
        m_measures.overlapFrames += findProblems(m_moved, 1).size();
    }

    void sample(const Simulator& simulator) { simulator.sample(simulator.time(), m_frame); }

    /// As of the last sample.
    RuleMeasures verdict(std::string failure) {
        const Totals start = totalsOf(m_scene, startFrame(m_scene));
        const Totals end = totalsOf(m_scene, m_frame);
        double momentumScale = 0;
        for (const Ball& ball : m_scene.balls) {
            momentumScale += massOf(ball, m_scene.massLaw) * length(ball.velocity);
        }
        if (start.kineticEnergy > 0) {
            constexpr double largest = std::numeric_limits<double>::max();
            const Vec2 unexplained = end.momentum - m_frame.ledger.wallImpulse - start.momentum;
            m_measures.energyRatio = std::min(end.kineticEnergy / start.kineticEnergy, largest);
            m_measures.momentumError = std::min(length(unexplained) / momentumScale, largest);
        }
        m_measures.pairCollisions = m_frame.ledger.pairCollisions;
        m_measures.escapedBalls = std::ranges::count(m_escaped, true);
        m_measures.failure = std::move(failure);
        return m_measures;
    }

private:
    const Scene& m_scene;
    bool m_fixedStep;
    Scene m_moved; ///< The scene with its balls where the last frame has them.
    Frame m_frame;
    std::vector<Collision> m_handled; ///< Since that frame.
    std::vector<bool> m_escaped;
    RuleMeasures m_measures;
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

    Judge judge(scene, rule);
    std::string failure;
    const auto runTo = [&](double time) {
        Outcome outcome = Outcome::Paused;
        while (outcome == Outcome::Paused) {
            if (progress && !progress(until > 0 ? std::min(simulator->time() / until, 1.0) : 0)) {
                failure = "Stopped at " + numberText(simulator->time()) + " s.";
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
        if (!runTo(rule.fixedStep ? time : std::min(time, until))) {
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
