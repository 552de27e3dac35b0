#include "ui/workspace/question_edits.h"

#include <algorithm>

namespace carom {

SceneEdit editFor(const Experiment& experiment, std::span<const double> values) {
    const Scene scene = experiment.sceneWith(values);
    SceneEdit steps;
    for (const Input& input : experiment.inputs) {
        if (!input.object) {
            steps.emplace_back(SwapSettings{scene.settings()});
            continue;
        }
        const ObjectIndex index = input.object->index;
        withKind(input.object->kind,
                 [&](auto table) { steps.emplace_back(replacing(index, (scene.*table.list)[index])); });
    }
    return steps;
}

double lineUp(Scene& scene, BallIndex ball) {
    Ball& cue = scene.balls[ball];
    const Vec2 left = perpendicular(direction(cue.velocity));
    std::optional<double> least;
    double soonest = never;
    for (const Ball& other : scene.balls) {
        const Vec2 apart = other.position - cue.position;
        const Vec2 closing = cue.velocity - other.velocity;
        const double shift = cross(apart, closing) / cross(left, closing);
        if (dot(apart, closing) <= 0 || !std::isfinite(shift)) {
            continue;
        }
        // Of the balls that it hits, the first. Else the nearest miss.
        const bool hits = std::abs(cross(apart, direction(closing))) < cue.radius + other.radius;
        const double time = hits ? dot(apart, closing) / squaredLength(closing) : never;
        if (time < soonest || (soonest == never && (!least || std::abs(shift) < std::abs(*least)))) {
            soonest = time;
            least = shift;
        }
    }
    cue.position += left * least.value_or(0);
    return 0 - least.value_or(0);
}

std::optional<SceneEdit> startAtContact(const Scene& scene) {
    const std::optional<Collision> hit = runTrial({scene}, {}, {}, {100, 2000}).lastCollision;
    if (!hit || !hit->isPair() || hit->index != 1 || hit->time == 0 || scene.gravity != Vec2{} ||
        countOf(scene) > scene.balls.size() + scene.barriers.size() ||
        hit->a.before != scene.balls[hit->a.ball].velocity ||
        hit->b.before != scene.balls[hit->b.ball].velocity) {
        return std::nullopt;
    }
    std::vector<Ball> balls = scene.balls;
    for (Ball& ball : balls) {
        ball.position += ball.velocity * hit->time;
    }
    std::vector<ObjectIndex> all = indexRange(0, balls.size());
    return editOf(stepOf<Replace>(std::move(all), std::move(balls)));
}

} // namespace carom
