#include "core/experiment/trial.h"

#include "core/base/phrase.h"
#include "core/experiment/extremes.h"
#include "core/simulation/rules.h"

#include <algorithm>

namespace carom {
namespace {

/// A trial with no time limit gives up on a pair collision once every ball that moves has bounced this often.
constexpr std::uint32_t patientBounces = 200;

/// Runs a scene to its stop, and notes the collisions on the way.
class TrialRun final : private CollisionSink {
public:
    TrialRun(const Scene& scene, const TrialStop& stop, bool keepsTimes)
        : simulator_(makeSimulator(scene)), isDirect_(stop.isDirect), keepsTimes_(keepsTimes),
          bounces_(scene.balls.size()),
          target_{.time = stop.until.value_or(never),
                  .pairCollisions = stop.collisions.value_or(stop.until ? unlimited : 1)} {}

    void run(Trial& trial, TrialBudget budget, const Poll& poll) {
        trial.end = advance(target_, trial, budget, poll);
        if (trial.end == TrialEnd::Stopped && target_.pairCollisions > 0) {
            // Pairs far apart can meet at one instant, in events of their own.
            trial.end = advance({.time = simulator_->time()}, trial, budget, poll);
        }
        trial.lastCollision = last_;
        trial.hasPairCollision = simulator_->ledger().pairCollisions > 0;
        trial.bounces = bouncesBeforeLast_;
        if (trial.end == TrialEnd::Stopped && isDirect_ && bouncesBeforeLast_ > 0) {
            trial.end = TrialEnd::Missed;
        }
    }

    const Simulator& simulator() const { return *simulator_; }

    /// The last of each instant.
    std::span<const Collision> history() const { return history_; }

private:
    TrialEnd advance(const Target& target, Trial& trial, TrialBudget budget, const Poll& poll) {
        const std::uint64_t slice = 100 + bounces_.size();
        for (std::uint64_t slices = 0;; ++slices) {
            if (poll && slices % 16 == 0) {
                poll();
            }
            const Outcome outcome = simulator_->advance(target, slice, this);
            trial.spent = {simulator_->ledger().collisions(), trial.spent.work + slice};
            waited_ += slice;
            if (outcome == Outcome::Failed) {
                trial.refusal = simulator_->failure();
                return TrialEnd::CannotStart;
            }
            if (outcome == Outcome::Reached) {
                return TrialEnd::Stopped;
            }
            if (outcome == Outcome::Exhausted || (target.time == never && hasWaitedEnough(budget.patience))) {
                return TrialEnd::Missed;
            }
            if (trial.spent.collisions > budget.collisions || trial.spent.work > budget.work) {
                return TrialEnd::TooLong;
            }
        }
    }

    bool hasWaitedEnough(std::uint64_t patience) {
        if (waited_ > patience + patience / 100 * bounces_.size()) {
            return true;
        }
        const std::uint64_t enough =
            isDirect_ ? 1 : patientBounces * (1 + simulator_->ledger().pairCollisions);
        if (std::ranges::none_of(bounces_, [enough](std::uint64_t count) { return count >= enough; })) {
            return false;
        }
        simulator_->sample(simulator_->time(), frame_);
        for (std::size_t ball = 0; ball < bounces_.size(); ++ball) {
            if (bounces_[ball] < enough && frame_.balls[ball].velocity != Vec2{}) {
                return false;
            }
        }
        return true;
    }

    void record(const Collision& collision) override {
        // At one instant, a wall hit does not take the place of a pair collision.
        if (collision.isPair() || !last_ || !last_->isPair() || collision.time > last_->time) {
            last_ = collision;
            bouncesBeforeLast_ =
                bounces_[collision.a.ball] + (collision.isPair() ? bounces_[collision.b.ball] : 0);
        }
        if (collision.isPair()) {
            waited_ = 0;
        } else if (!collision.has(Note::Jerk) && !collision.has(Note::Push)) {
            ++bounces_[collision.a.ball];
        }
        if (keepsTimes_ && !history_.empty() && history_.back().time == collision.time) {
            history_.back() = *last_;
        } else if (keepsTimes_) {
            history_.push_back(*last_);
        }
    }

    std::unique_ptr<Simulator> simulator_;
    bool isDirect_;
    bool keepsTimes_;
    std::vector<std::uint64_t> bounces_; ///< Per ball.
    Target target_;
    std::optional<Collision> last_;
    std::uint64_t bouncesBeforeLast_ = 0;
    std::uint64_t waited_ = 0; ///< Work since the last pair collision.
    std::vector<Collision> history_;
    Frame frame_;
};

} // namespace

Scene Experiment::sceneWith(std::span<const double> values) const {
    std::vector<Assignment> assignments;
    assignments.reserve(settings.size() + values.size());
    assignments.assign(settings.begin(), settings.end());
    for (std::size_t k = 0; k < values.size(); ++k) {
        assignments.push_back({inputs[k], values[k]});
    }
    Scene start = scene;
    assign(start, assignments);
    return start;
}

void Experiment::check() const {
    bool hasContactSize = sceneWith({}).contact != ContactSize{};
    for (auto input = inputs.begin(); input != inputs.end(); ++input) {
        if (std::any_of(inputs.begin(), input, [&](const Input& other) { return other.isSameAs(*input); })) {
            throw BadQuestion(phrase("Core", "%1 is varied twice.").with(input->name));
        }
        hasContactSize = hasContactSize || input->key.starts_with("contact.");
    }
    for (const Output& output : outputs) {
        if (output.needs() == Readout::Needs::ContactSize && !hasContactSize) {
            throw BadQuestion(phrase("Core", "%1 needs to know how long the collision lasts or how far it "
                                             "crushes: set contact.time or contact.crush.")
                                  .with(output.name()));
        }
    }
}

Trial runTrial(const Experiment& experiment, std::span<const double> values, const Poll& poll,
               TrialBudget budget) {
    Trial trial{.end = TrialEnd::CannotStart, .outputs = std::vector<Measured>(experiment.outputs.size())};
    const Scene scene = experiment.sceneWith(values);
    if (auto broken = brokenLimit(scene)) {
        trial.refusal = std::move(*broken);
        return trial;
    }
    const bool hasExtremes = std::ranges::any_of(
        experiment.outputs, [](const Output& output) { return !output.extremes().empty(); });
    try {
        TrialRun run(scene, experiment.stop, hasExtremes);
        run.run(trial, budget, poll);
        if (trial.end != TrialEnd::Stopped) {
            return trial;
        }
        Frame frame;
        run.simulator().sample(run.simulator().time(), frame);
        const TrialMoment end{scene, frame, trial.lastCollision};
        const std::vector<Measured> extremes =
            hasExtremes ? findExtremes(experiment.outputs, end, run.history(), poll)
                        : std::vector<Measured>();
        std::span<const Measured> rest = extremes;
        for (std::size_t k = 0; k < trial.outputs.size(); ++k) {
            const std::size_t count = experiment.outputs[k].extremes().size();
            trial.outputs[k] = experiment.outputs[k].read(end, rest.first(count));
            rest = rest.subspan(count);
        }
    } catch (const CannotStart& refusal) {
        trial.refusal = refusal.what();
    }
    return trial;
}

} // namespace carom
