#include "core/experiment/solve/search.h"

#include "core/base/round_numbers.h"

#include <algorithm>
#include <numbers>

namespace carom::solving {

Trials::Trials(InverseProblem question, Poll poll) : question_(std::move(question)), poll_(std::move(poll)) {
    const Scene scene = question_.experiment.sceneWith({});
    for (std::size_t k = 0; k < question_.ranges.size(); ++k) {
        axes_.emplace_back(question_.experiment.inputs[k], question_.ranges[k], scene);
    }
}

std::vector<double> Trials::present() const {
    std::vector<double> values(axes_.size());
    std::ranges::transform(axes_, values.begin(), &SearchAxis::present);
    return values;
}

bool Trials::areCostly() const {
    const Experiment& experiment = question_.experiment;
    return (budget_ && budget_->work > 200'000) || experiment.scene.balls.size() > 16 ||
           countOf(experiment.scene) > experiment.scene.balls.size() ||
           std::ranges::any_of(experiment.outputs,
                               [](const Output& output) { return !output.extremes().empty(); });
}

Attempt Trials::attempt(std::vector<double> values) {
    if (!budget_) {
        // At a thousand times the speed a trial has a thousand times the collisions, and the limits allow
        // more.
        const Trial own = runTrial(question_.experiment, present(), poll_);
        const TrialBudget spent = own.end == TrialEnd::Stopped ? own.spent : TrialBudget{0, 0};
        const bool isBounded =
            std::ranges::all_of(question_.ranges, [](const auto& range) { return range.has_value(); });
        const std::uint64_t least = isBounded || !question_.experiment.stop.until ? 20'000 : 300;
        budget_ = {std::max(least, 20 * spent.collisions), std::max<std::uint64_t>(200'000, 50 * spent.work),
                   std::max<std::uint64_t>(20'000, 20 * spent.work)};
    }
    const Trial trial = runTrial(question_.experiment, values, poll_, *budget_);
    answer.someMissed = answer.someMissed || trial.end == TrialEnd::Missed;
    answer.someTooLong = answer.someTooLong || trial.end == TrialEnd::TooLong;
    if (!trial.refusal.empty() && (answer.refusal.empty() || values == present())) {
        answer.refusal = trial.refusal;
    }
    return judge(std::move(values), trial);
}

Attempt Trials::judge(std::vector<double> values, const Trial& trial) {
    Attempt attempt{.found = {std::move(values), std::vector<double>(trial.outputs.size()), trial.bounces},
                    .end = trial.end};
    std::ranges::transform(trial.outputs, attempt.found.outputs.begin(), &Measured::value);
    double error = 0;
    double plainMiss = 0;
    for (std::size_t k = 0; k < question_.wanted.size(); ++k) {
        const double wanted = question_.wanted[k];
        const bool wraps = question_.experiment.outputs[k].wrapsAround();
        const double apart = trial.outputs[k].value - wanted;
        if (std::isnan(apart)) {
            return attempt;
        }
        const double miss =
            attempt.misses.emplace_back(wraps ? std::remainder(apart, 2 * std::numbers::pi) : apart);
        const double scale = attempt.scales.emplace_back(wraps         ? 1
                                                         : wanted != 0 ? std::abs(wanted)
                                                                       : trial.outputs[k].size);
        error = std::max(error, miss == 0 ? 0 : std::abs(miss) / scale);
        plainMiss += std::pow(miss / (wraps || wanted == 0 ? 1 : wanted), 2);
    }
    attempt.error = error;
    if (const std::optional<Collision>& last = trial.lastCollision) {
        attempt.story = {last->a.ball, last->b.ball, static_cast<std::uint64_t>(last->wall) + 1,
                         std::min<std::uint64_t>(trial.bounces, 3)};
    }
    // Of outcomes that are as near as makes no difference, the one from the scene most like the user's.
    const bool isAsNear = answer.nearest && std::abs(plainMiss - nearestMiss_) <= 1e-12 * nearestMiss_;
    if (isAsNear ? distance(attempt.found.inputs, present()) < distance(answer.nearest->inputs, present())
                 : plainMiss < nearestMiss_) {
        nearestMiss_ = std::min(plainMiss, nearestMiss_);
        answer.nearest = attempt.found;
    }
    return attempt;
}

double Trials::passingDistance(std::span<const double> values) const {
    constexpr std::size_t mostBalls = 32;
    constexpr double far = 1e12;
    if (question_.experiment.scene.balls.size() > mostBalls) {
        return far;
    }
    const std::vector<Ball> balls = question_.experiment.sceneWith(values).balls;
    double least = far;
    for (std::size_t a = 0; a < balls.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Vec2 apart = balls[b].position - balls[a].position;
            const Vec2 closing = balls[a].velocity - balls[b].velocity;
            // A pair that overlaps cannot start, so the search must not be led there.
            const double reach = balls[a].radius + balls[b].radius;
            if (dot(apart, closing) > 0 && length(apart) >= reach * (1 - limits::touching / 2)) {
                least = std::min(least, std::abs(cross(apart, direction(closing))) / reach);
            }
        }
    }
    return least;
}

double Trials::distance(std::span<const double> a, std::span<const double> b) const {
    double most = 0;
    for (std::size_t k = 0; k < axes_.size(); ++k) {
        most = std::max(most, axes_[k].distance(a[k], b[k]));
    }
    return most;
}

void Trials::accept(Attempt best) {
    // Two are one solution if the conditions also hold halfway between them.
    const auto isKnown = [&](const Solution& known) {
        const double apart = distance(known.inputs, best.found.inputs);
        if (apart < 1e-12 || apart > 1e-3) {
            return apart < 1e-12;
        }
        std::vector<double> middle = known.inputs;
        for (std::size_t k = 0; k < middle.size(); ++k) {
            middle[k] = (middle[k] + best.found.inputs[k]) / 2;
        }
        return apart < 1e-7 || attempt(middle).error <= 10 * touchingError;
    };
    if (std::ranges::any_of(answer.solutions, isKnown)) {
        return;
    }
    if (answer.solutions.size() == mostSolutions) {
        answer.mayBeMore = true;
        return;
    }
    // This also finds the middle of a double root, which rounding blurs over half of the digits.
    for (const int digits : {3, 6, 10}) {
        std::vector<double> round = best.found.inputs;
        for (std::size_t k = 0; k < round.size(); ++k) {
            const bool isZero =
                axes_[k].contains(0) && axes_[k].distance(round[k], 0) < std::pow(0.1, digits + 1);
            const double value = isZero ? 0 : roundedToDigits(round[k], digits);
            round[k] = axes_[k].contains(value) ? value : round[k];
        }
        if (distance(round, best.found.inputs) < 1e-4) {
            if (Attempt rounded = attempt(round); rounded.error <= std::max(best.error, 2e-15)) {
                best = std::move(rounded);
                break;
            }
        }
    }
    answer.solutions.push_back(std::move(best.found));
}

bool Search::step() {
    if (!tasks.empty()) {
        const Task task = std::move(tasks.front());
        tasks.pop_front();
        task();
    } else if (stage_ < stages.size()) {
        stages[stage_++]();
        tasksOfStage_ = tasks.size();
    }
    return !tasks.empty() || stage_ < stages.size();
}

double Search::progress() const {
    const double left = static_cast<double>(tasks.size()) / static_cast<double>(tasksOfStage_ + 1);
    return std::clamp((static_cast<double>(stage_) - left) / static_cast<double>(stages.size()), 0.0, 1.0);
}

} // namespace carom::solving
