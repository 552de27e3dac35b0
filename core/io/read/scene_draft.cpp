#include "core/io/read/scene_draft.h"

#include "core/scene/limits.h"
#include "core/simulation/rules.h"

#include <algorithm>

namespace carom {

std::optional<BallId> asBallId(double value) {
    if (value >= 1 && value <= static_cast<double>(limits::maxId) && value == std::floor(value)) {
        return static_cast<BallId>(value);
    }
    return std::nullopt;
}

std::optional<std::pair<BallIndex, BallIndex>> findDuplicateId(const std::vector<Ball>& balls) {
    std::vector<std::pair<BallId, BallIndex>> ids;
    for (BallIndex i = 0; i < balls.size(); ++i) {
        if (balls[i].id != 0) {
            ids.emplace_back(balls[i].id, i);
        }
    }
    std::ranges::sort(ids);
    const auto twin = std::ranges::adjacent_find(ids, {}, &std::pair<BallId, BallIndex>::first);
    if (twin == ids.end()) {
        return std::nullopt;
    }
    return std::pair(twin[0].second, twin[1].second);
}

std::optional<std::string> faultOfSettings(const SceneSettings& settings) {
    if (findRule(settings.rule) != nullptr) {
        return brokenLimit(settings);
    }
    std::string names;
    for (const Rule& rule : allRules()) {
        names.append(names.empty() ? "" : ", ").append(rule.name);
    }
    return "there is no rule " + inQuotes(settings.rule) + "; the rules are " + names;
}

void SceneDraft::add(Ball ball, bool hasColor, std::size_t line) {
    if (scene_.balls.size() == limits::maxBalls) {
        input_.fail(line, tooManyBalls);
    }
    scene_.balls.push_back(std::move(ball));
    hasColor_.push_back(hasColor);
    lines_.push_back(static_cast<std::uint32_t>(line));
}

void SceneDraft::fail(std::size_t ball, std::string_view cause) const {
    throw FileError(input_.name(),
                    linePlace(lines_[ball]) + ", ball " + std::to_string(scene_.balls[ball].id), cause);
}

void SceneDraft::assignIds() {
    std::vector<bool> isTaken(scene_.balls.size() + 1);
    for (const Ball& ball : scene_.balls) {
        if (ball.id < isTaken.size()) {
            isTaken[ball.id] = true;
        }
    }
    BallId next = 1;
    for (Ball& ball : scene_.balls) {
        if (ball.id == 0) {
            while (isTaken[next]) {
                ++next;
            }
            ball.id = next++;
        }
    }
}

void SceneDraft::assignColors() {
    for (std::size_t i = 0; i < scene_.balls.size(); ++i) {
        Ball& ball = scene_.balls[i];
        if (!hasColor_[i]) {
            ball.color = paletteColor(ball.id != 0 ? ball.id : i + 1);
        }
    }
}

Scene SceneDraft::finish() && {
    if (const auto fault = faultOfSettings(scene_)) {
        throw FileError(input_.name(), *fault);
    }
    if (const auto twins = findDuplicateId(scene_.balls)) {
        fail(twins->second, "duplicate id; the ball on " + linePlace(lines_[twins->first]) + " has it too");
    }
    assignIds();
    assignColors();
    for (std::size_t i = 0; i < scene_.balls.size(); ++i) {
        if (const auto fault = brokenLimit(scene_.balls[i], scene_)) {
            fail(i, *fault);
        }
    }
    return std::move(scene_);
}

std::vector<Ball> SceneDraft::takeLooseBalls() && {
    assignColors();
    return std::move(scene_.balls);
}

} // namespace carom
