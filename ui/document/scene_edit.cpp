#include "ui/document/scene_edit.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

void insertBalls(MoveBallsInOrOut& step, std::vector<Ball>& balls) {
    std::size_t old = balls.size();
    balls.resize(old + step.balls.size());
    for (std::size_t place = balls.size(), left = step.balls.size(); left > 0;) {
        --place;
        balls[place] = std::move(place == step.indices[left - 1] ? step.balls[--left] : balls[--old]);
    }
    step.balls = {};
}

void removeBalls(MoveBallsInOrOut& step, std::vector<Ball>& balls) {
    std::size_t kept = step.indices.empty() ? balls.size() : step.indices.front();
    for (std::size_t i = kept; i < balls.size(); ++i) {
        if (step.balls.size() < step.indices.size() && i == step.indices[step.balls.size()]) {
            step.balls.push_back(std::move(balls[i]));
        } else {
            balls[kept++] = std::move(balls[i]);
        }
    }
    balls.resize(kept);
}

bool sameHistory(const SceneSettings& a, const SceneSettings& b) {
    return a.box == b.box && a.restitution == b.restitution && a.rule == b.rule &&
           a.frameStep == b.frameStep && a.massLaw == b.massLaw;
}

bool sameHistory(Ball a, const Ball& b) {
    a.name = b.name;
    a.color = b.color;
    return a == b;
}

} // namespace

void SceneChange::merge(const SceneChange& other) {
    settings = settings || other.settings;
    history = history || other.history;
    ballCount = ballCount || other.ballCount;
    allBalls = allBalls || other.allBalls;
    if (balls != other.balls) {
        balls.insert(balls.end(), other.balls.begin(), other.balls.end());
    }
}

SceneChange effectOf(const EditStep& step, const Scene& scene) {
    if (const auto* swap = std::get_if<SwapSettings>(&step)) {
        return {.settings = true, .history = !sameHistory(swap->settings, scene)};
    }
    if (const auto* swap = std::get_if<SwapBalls>(&step)) {
        const auto same = [&scene](BallIndex i, const Ball& ball) {
            return sameHistory(ball, scene.balls[i]);
        };
        return {.history = !std::ranges::equal(swap->indices, swap->balls, same), .balls = swap->indices};
    }
    return {.history = true, .ballCount = std::holds_alternative<MoveBallsInOrOut>(step), .allBalls = true};
}

void trade(EditStep& step, Scene& scene) {
    if (auto* settings = std::get_if<SwapSettings>(&step)) {
        std::swap(settings->settings, scene.settings());
    } else if (auto* swap = std::get_if<SwapBalls>(&step)) {
        for (std::size_t k = 0; k < swap->indices.size(); ++k) {
            std::swap(swap->balls[k], scene.balls[swap->indices[k]]);
        }
    } else if (auto* states = std::get_if<SwapStates>(&step)) {
        for (std::size_t i = 0; i < scene.balls.size(); ++i) {
            std::swap(states->states[i].position, scene.balls[i].position);
            std::swap(states->states[i].velocity, scene.balls[i].velocity);
        }
    } else if (auto& move = std::get<MoveBallsInOrOut>(step); move.balls.empty()) {
        removeBalls(move, scene.balls);
    } else {
        insertBalls(move, scene.balls);
    }
}

bool changesNothing(const EditStep& step, const Scene& scene) {
    if (const auto* settings = std::get_if<SwapSettings>(&step)) {
        return settings->settings == scene.settings();
    }
    if (const auto* swap = std::get_if<SwapBalls>(&step)) {
        return std::ranges::equal(swap->indices, swap->balls,
                                  [&scene](BallIndex i, const Ball& ball) { return scene.balls[i] == ball; });
    }
    const auto* move = std::get_if<MoveBallsInOrOut>(&step);
    return move != nullptr && move->indices.empty();
}

std::vector<BallIndex> indexRange(std::size_t first, std::size_t count) {
    std::vector<BallIndex> indices(count);
    std::iota(indices.begin(), indices.end(), static_cast<BallIndex>(first));
    return indices;
}

} // namespace carom
