#include "core/io/read/scene_draft.h"

#include "core/base/phrase.h"
#include "core/scene/limits.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace carom {
namespace {

constexpr std::size_t ballsToForecastFrom = 16'384;

template <typename Thing>
std::optional<std::pair<BallIndex, BallIndex>> firstTwins(const std::vector<Thing>& things) {
    if (std::ranges::adjacent_find(things, std::greater_equal{}, &Thing::id) == things.end()) {
        return std::nullopt;
    }
    std::vector<std::pair<BallId, BallIndex>> ids;
    for (BallIndex i = 0; i < things.size(); ++i) {
        if (things[i].id != 0) {
            ids.emplace_back(things[i].id, i);
        }
    }
    std::ranges::sort(ids);
    const auto twin = std::ranges::adjacent_find(ids, {}, &std::pair<BallId, BallIndex>::first);
    if (twin == ids.end()) {
        return std::nullopt;
    }
    return std::pair(twin[0].second, twin[1].second);
}

template <typename Thing>
void assignIds(std::vector<Thing>& things) {
    std::vector<bool> isTaken(things.size() + 1);
    for (const Thing& thing : things) {
        if (thing.id < isTaken.size()) {
            isTaken[thing.id] = true;
        }
    }
    BallId next = 1;
    for (Thing& thing : things) {
        if (thing.id == 0) {
            while (isTaken[next]) {
                ++next;
            }
            thing.id = next++;
        }
    }
}

} // namespace

std::optional<BallId> asBallId(double value) {
    if (value >= 1 && value <= static_cast<double>(limits::maxId) && value == std::floor(value)) {
        return static_cast<BallId>(value);
    }
    return std::nullopt;
}

std::optional<std::pair<BallIndex, BallIndex>> findDuplicateId(const std::vector<Ball>& balls) {
    return firstTwins(balls);
}

std::optional<std::pair<BallIndex, BallIndex>> findDuplicateBarrierId(const std::vector<Barrier>& barriers) {
    return firstTwins(barriers);
}

std::optional<std::string> faultOfSettings(const SceneSettings& settings) {
    if (findRule(settings.rule) != nullptr) {
        return brokenLimit(settings);
    }
    std::string names;
    for (const Rule& rule : allRules()) {
        names.append(names.empty() ? "" : ", ").append(rule.name);
    }
    return phrase("Core", "there is no rule %1; the rules are %2").with(inQuotes(settings.rule), names);
}

void SceneDraft::add(Ball ball, bool hasColor, std::size_t line) {
    if (scene_.balls.size() == limits::maxBalls) {
        input_.fail(line, phrase("Core", tooManyBalls));
    }
    if (scene_.balls.size() == ballsToForecastFrom && input_.shareRead() > 0) {
        // Growing by doubling would write all the memory twice. Room that is never used costs none.
        const double forecast = 1.25 * ballsToForecastFrom / input_.shareRead();
        scene_.balls.reserve(static_cast<std::size_t>(std::min<double>(forecast, limits::maxBalls)));
    }
    scene_.balls.push_back(std::move(ball));
    hasColor_.push_back(hasColor);
    lines_.push_back(static_cast<std::uint32_t>(line));
}

void SceneDraft::add(Barrier barrier, std::size_t line) {
    scene_.barriers.push_back(std::move(barrier));
    barrierLines_.push_back(static_cast<std::uint32_t>(line));
}

template <typename Thing, typename Check>
void SceneDraft::finishList(std::vector<Thing>& things, const std::vector<std::uint32_t>& lines,
                            std::string_view noun, Check brokenLimitOf) {
    const auto fail = [&](std::size_t i, std::string_view cause) {
        throw FileError(input_.name(), phrase("Core", "line %1, %2 %3").with(lines[i], noun, things[i].id),
                        cause);
    };
    if (const auto twins = firstTwins(things)) {
        fail(twins->second,
             phrase("Core", "duplicate id; the %1 on line %2 has it too").with(noun, lines[twins->first]));
    }
    assignIds(things);
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (const auto fault = brokenLimitOf(things[i])) {
            fail(i, *fault);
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
    std::vector<Barrier> barriers = std::exchange(scene_.barriers, {}); // Their faults get a line number.
    if (const auto fault = faultOfSettings(scene_)) {
        throw FileError(input_.name(), *fault);
    }
    finishList(barriers, barrierLines_, phrase("Core", "barrier"),
               [this](const Barrier& barrier) { return brokenLimit(barrier, scene_.box); });
    scene_.barriers = std::move(barriers);
    finishList(scene_.balls, lines_, phrase("Core", "ball"),
               [this](const Ball& ball) { return brokenLimit(ball, scene_); });
    assignColors();
    return std::move(scene_);
}

std::vector<Ball> SceneDraft::takeLooseBalls() && {
    assignColors();
    return std::move(scene_.balls);
}

} // namespace carom
