#include "core/io/read/scene_draft.h"

#include "core/base/phrase.h"
#include "core/scene/limits.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr std::size_t ballsToForecastFrom = 16'384;

template <typename Object>
void assignIds(std::vector<Object>& objects) {
    std::vector<bool> isTaken(objects.size() + 1);
    for (const Object& object : objects) {
        if (object.id < isTaken.size()) {
            isTaken[static_cast<std::size_t>(object.id)] = true;
        }
    }
    BallId next = 1;
    for (Object& object : objects) {
        if (object.id == 0) {
            while (isTaken[static_cast<std::size_t>(next)]) {
                ++next;
            }
            object.id = next++;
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
        input_.fail(line, tooManyOf(kindOf<Ball>));
    }
    if (scene_.balls.size() == ballsToForecastFrom && input_.shareRead() > 0) {
        // Growing by doubling would write all the memory twice. Room that is never used costs none.
        const double forecast = 1.25 * ballsToForecastFrom / input_.shareRead();
        scene_.balls.reserve(static_cast<std::size_t>(std::min<double>(forecast, limits::maxBalls)));
    }
    scene_.balls.push_back(std::move(ball));
    hasColor_.push_back(hasColor);
    linesOf(kindOf<Ball>).push_back(static_cast<std::uint32_t>(line));
    if (const auto crowd =
            scene_.balls.size() == limits::maxBallsInPieces + 1 ? tooManyBallsFor(scene_) : std::nullopt) {
        input_.fail(line, *crowd);
    }
}

template <typename Object>
void SceneDraft::finishList(std::vector<Object>& objects) {
    const std::vector<std::uint32_t>& lines = linesOf(kindOf<Object>);
    const std::string noun = phrase("Core", KindTable<Object>::names.noun);
    const auto fail = [&](std::size_t i, std::string_view cause) {
        throw FileError(input_.name(), phrase("Core", "line %1, %2 %3").with(lines[i], noun, objects[i].id),
                        cause);
    };
    if (const auto twins = findDuplicateId(objects)) {
        fail(twins->second,
             phrase("Core", "duplicate id; the %1 on line %2 has it too").with(noun, lines[twins->first]));
    }
    assignIds(objects);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (const auto fault = brokenLimit(objects[i], scene_)) {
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
    for (const auto& fault : {faultOfSettings(scene_), tooManyBallsFor(scene_)}) {
        if (fault) {
            throw FileError(input_.name(), *fault);
        }
    }
    forEachKind([this](auto table) { finishList(scene_.*table.list); });
    assignColors();
    return std::move(scene_);
}

std::vector<Ball> SceneDraft::takeLooseBalls() && {
    assignColors();
    return std::move(scene_.balls);
}

} // namespace carom
