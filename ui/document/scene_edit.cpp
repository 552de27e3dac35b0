#include "ui/document/scene_edit.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace carom {
namespace {

using Places = std::vector<std::uint32_t>;

template <typename Thing>
void insertAt(const Places& places, std::vector<Thing>& held, std::vector<Thing>& all) {
    std::size_t old = all.size();
    all.resize(old + held.size());
    for (std::size_t place = all.size(), left = held.size(); left > 0;) {
        --place;
        all[place] = std::move(place == places[left - 1] ? held[--left] : all[--old]);
    }
    held = {};
}

template <typename Thing>
void takeOutAt(const Places& places, std::vector<Thing>& held, std::vector<Thing>& all) {
    std::size_t kept = places.empty() ? all.size() : places.front();
    for (std::size_t i = kept; i < all.size(); ++i) {
        if (held.size() < places.size() && i == places[held.size()]) {
            held.push_back(std::move(all[i]));
        } else {
            all[kept++] = std::move(all[i]);
        }
    }
    all.resize(kept);
}

template <typename Thing>
void moveInOrOut(const Places& places, std::vector<Thing>& held, std::vector<Thing>& all) {
    held.empty() ? takeOutAt(places, held, all) : insertAt(places, held, all);
}

template <typename Thing>
void swapAt(const Places& places, std::vector<Thing>& held, std::vector<Thing>& all) {
    for (std::size_t k = 0; k < places.size(); ++k) {
        std::swap(held[k], all[places[k]]);
    }
}

/// Whether `same` holds for each held thing and the one that it would replace.
template <typename Thing, typename Same>
bool matchesAt(const Places& places, const std::vector<Thing>& held, const std::vector<Thing>& all,
               Same same) {
    return std::ranges::equal(places, held,
                              [&](std::size_t i, const Thing& thing) { return same(thing, all[i]); });
}

void swapStates(SwapStates& step, std::vector<Ball>& balls) {
    for (std::size_t i = 0; i < balls.size(); ++i) {
        std::swap(step.states[i].position, balls[i].position);
        std::swap(step.states[i].velocity, balls[i].velocity);
    }
    for (std::size_t i = 0; i < step.details.size(); ++i) {
        auto& [spin, angle, storedEnergy, pinned, stuck] = step.details[i]; // A new member will not compile.
        std::swap(spin, balls[i].spin);
        std::swap(angle, balls[i].angle);
        std::swap(storedEnergy, balls[i].storedEnergy);
        std::swap(pinned, balls[i].pinned);
        std::swap(stuck, balls[i].stuck);
    }
}

// Each names what a run ignores, so that a new property counts by itself.

bool sameHistory(SceneSettings a, const SceneSettings& b) {
    a.title = b.title;
    a.notes = b.notes;
    a.view = b.view;
    return a == b;
}

bool sameHistory(Barrier a, const Barrier& b) {
    a.name = b.name;
    return a == b;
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
    barrierCount = barrierCount || other.barrierCount;
    allBalls = allBalls || other.allBalls;
    if (balls != other.balls) {
        balls.insert(balls.end(), other.balls.begin(), other.balls.end());
    }
}

SceneChange effectOf(const EditStep& step, const Scene& scene) {
    const auto same = [](const auto& a, const auto& b) { return sameHistory(a, b); };
    if (const auto* swap = std::get_if<SwapSettings>(&step)) {
        return {.settings = true,
                .history = !sameHistory(swap->settings, scene),
                .barrierCount = swap->settings.barriers.size() != scene.barriers.size()};
    }
    if (const auto* swap = std::get_if<SwapBalls>(&step)) {
        return {.history = !matchesAt(swap->indices, swap->balls, scene.balls, same), .balls = swap->indices};
    }
    if (const auto* swap = std::get_if<SwapBarriers>(&step)) {
        return {.settings = true, .history = !matchesAt(swap->indices, swap->barriers, scene.barriers, same)};
    }
    if (std::holds_alternative<MoveBarriersInOrOut>(step)) {
        return {.settings = true, .history = true, .barrierCount = true};
    }
    return {.history = true, .ballCount = std::holds_alternative<MoveBallsInOrOut>(step), .allBalls = true};
}

void trade(EditStep& step, Scene& scene) {
    if (auto* settings = std::get_if<SwapSettings>(&step)) {
        std::swap(settings->settings, scene.settings());
    } else if (auto* balls = std::get_if<SwapBalls>(&step)) {
        swapAt(balls->indices, balls->balls, scene.balls);
    } else if (auto* barriers = std::get_if<SwapBarriers>(&step)) {
        swapAt(barriers->indices, barriers->barriers, scene.barriers);
    } else if (auto* ballMove = std::get_if<MoveBallsInOrOut>(&step)) {
        moveInOrOut(ballMove->indices, ballMove->balls, scene.balls);
    } else if (auto* barrierMove = std::get_if<MoveBarriersInOrOut>(&step)) {
        moveInOrOut(barrierMove->indices, barrierMove->barriers, scene.barriers);
    } else {
        swapStates(std::get<SwapStates>(step), scene.balls);
    }
}

bool changesNothing(const EditStep& step, const Scene& scene) {
    if (const auto* settings = std::get_if<SwapSettings>(&step)) {
        return settings->settings == scene.settings();
    }
    if (const auto* swap = std::get_if<SwapBalls>(&step)) {
        return matchesAt(swap->indices, swap->balls, scene.balls, std::equal_to());
    }
    if (const auto* swap = std::get_if<SwapBarriers>(&step)) {
        return matchesAt(swap->indices, swap->barriers, scene.barriers, std::equal_to());
    }
    if (const auto* move = std::get_if<MoveBarriersInOrOut>(&step)) {
        return move->indices.empty();
    }
    const auto* move = std::get_if<MoveBallsInOrOut>(&step);
    return move != nullptr && move->indices.empty();
}

std::vector<BallIndex> indexRange(std::size_t first, std::size_t count) {
    std::vector<BallIndex> indices(count);
    std::iota(indices.begin(), indices.end(), static_cast<BallIndex>(first));
    return indices;
}

void sortUnique(std::vector<std::uint32_t>& indices) {
    if (!std::ranges::is_sorted(indices)) {
        std::ranges::sort(indices);
    }
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

} // namespace carom
