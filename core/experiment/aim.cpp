#include "core/experiment/aim.h"

#include "core/experiment/solver.h"
#include "core/physics/problems.h"
#include "core/simulation/rules.h"

#include <algorithm>

namespace carom {
namespace {

/// The first collision of either ball, if one comes soon enough to wait for.
std::optional<Collision> firstCollisionOf(const Scene& scene, BallIndex one, BallIndex other) {
    std::optional<Collision> first;
    SinkOf watch([&](const Collision& collision) {
        if (!first && (collision.involves(one) || collision.involves(other))) {
            first = collision;
        }
    });
    const std::unique_ptr<Simulator> simulator = makeSimulator(scene, exactRuleName);
    Outcome outcome = Outcome::Paused;
    for (int slice = 0; slice < 500 && !first && (outcome == Outcome::Paused || outcome == Outcome::Reached);
         ++slice) {
        outcome = simulator->advance({.collisions = simulator->ledger().collisions() + 100}, 100, &watch);
    }
    return first;
}

/// The two balls with nothing else about. Each offset is played, so spin, friction and gravity all count.
SolverAnswer solveForPair(const Scene& scene, BallIndex cue, BallIndex target, bool watchesCue, Vec2 way) {
    InverseProblem problem;
    problem.wanted = {std::atan2(way.y, way.x)};
    Scene& pair = problem.experiment.scene;
    pair.settings() = scene.settings();
    pair.rule = exactRuleName;
    pair.box.walls = false;
    pair.balls = {scene.balls[cue], scene.balls[target]};
    problem.experiment.inputs = {inputNamed(pair, idNameOf(pair, {kindOf<Ball>, 0}) + ".offset")};
    problem.experiment.outputs.emplace_back(pair, idNameOf(pair, {kindOf<Ball>, watchesCue ? 0U : 1U}) +
                                                      ".direction");
    return solve(std::move(problem));
}

} // namespace

Aim aimFor(Scene scene, BallIndex cue, BallIndex target, BallIndex watched, Vec2 way) try {
    const Ball present = scene.balls[cue];
    if (present.velocity == Vec2{}) {
        return {.result = Aim::Result::CueAtRest};
    }
    makeSimulator(scene, exactRuleName);
    SolverAnswer answer = solveForPair(scene, cue, target, watched == cue, way);
    if (answer.nearest) {
        const double angle = answer.nearest->outputs[0];
        return {.result = Aim::Result::OutOfRange, .nearest = {std::cos(angle), std::sin(angle)}};
    }
    if (answer.solutions.empty() && answer.unfixed.empty()) {
        return {.result = Aim::Result::NeverMeets};
    }
    if (answer.solutions.empty()) { // Every hit does, as where they stick. The middle is the surest.
        answer.solutions = {{{(answer.unfixed[0].inputs[0] + answer.unfixed[1].inputs[0]) / 2}}};
    }
    std::ranges::sort(answer.solutions, {},
                      [](const Solution& solution) { return std::abs(solution.inputs[0]); });
    Aim refusal{.result = Aim::Result::NoRoom};
    for (const Solution& solution : answer.solutions) {
        const Vec2 position =
            present.position + perpendicular(direction(present.velocity)) * solution.inputs[0];
        scene.balls[cue].position = position;
        if (!findProblemsOf(scene, std::span(&cue, 1), 1).empty()) {
            continue;
        }
        const std::optional<Collision> first = firstCollisionOf(scene, cue, target);
        refusal.result = Aim::Result::Obstructed;
        if (!first || !first->involves(cue) || !first->involves(target)) {
            refusal.obstacle = refusal.obstacle ? refusal.obstacle : first;
        } else if (const Vec2 after = (first->a.ball == watched ? first->a : first->b).after;
                   length(direction(after) - direction(way)) < 1e-6) {
            return {.result = Aim::Result::Found, .position = position};
        }
    }
    return refusal;
} catch (const CannotStart&) {
    return {.result = Aim::Result::CannotStart};
}

} // namespace carom
