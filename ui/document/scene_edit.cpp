#include "ui/document/scene_edit.h"

#include <algorithm>
#include <functional>

namespace carom {
namespace {

using Places = Selection::Indices;

template <typename Object>
void insertAt(const Places& places, std::vector<Object>& held, std::vector<Object>& all) {
    std::size_t old = all.size();
    all.resize(old + held.size());
    for (std::size_t place = all.size(), left = held.size(); left > 0;) {
        --place;
        all[place] = std::move(place == places[left - 1] ? held[--left] : all[--old]);
    }
    held = {};
}

template <typename Object>
void takeOutAt(const Places& places, std::vector<Object>& held, std::vector<Object>& all) {
    held.reserve(places.size());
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

/// Whether `same` holds for each object of the step and the one that it would replace.
template <typename Same>
bool matches(const Replace& step, const Scene& scene, Same same) {
    bool all = true;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        all = all && std::ranges::equal(step.places.of(kindOf<Object>), step.objects.*table.list,
                                        [&](ObjectIndex i, const Object& object) {
                                            return same(object, (scene.*table.list)[i]);
                                        });
    });
    return all;
}

void swapStates(SwapStates& step, std::vector<Ball>& balls) {
    for (std::size_t i = 0; i < balls.size(); ++i) {
        std::swap(step.states[i].position, balls[i].position);
        std::swap(step.states[i].velocity, balls[i].velocity);
    }
    for (std::size_t i = 0; i < step.details.size(); ++i) {
        auto& [spin, angle, storedEnergy, pinned, stuck, roll] =
            step.details[i]; // A new member will not compile.
        std::swap(spin, balls[i].spin);
        std::swap(angle, balls[i].angle);
        std::swap(storedEnergy, balls[i].storedEnergy);
        std::swap(pinned, balls[i].pinned);
        std::swap(stuck, balls[i].stuck);
        std::swap(roll, balls[i].roll);
    }
}

/// Whether they differ only in what no run reads.
template <typename Owner>
bool sameHistory(std::span<const Property<Owner>> properties, Owner a, const Owner& b) {
    for (const Property<Owner>& property : properties) {
        if (property.role == Role::Cosmetic) {
            property.copy(b, a);
        }
    }
    return a == b;
}

} // namespace

void SceneChange::merge(const SceneChange& other) {
    settings = settings || other.settings;
    history = history || other.history;
    ballCount = ballCount || other.ballCount;
    objectCount = objectCount || other.objectCount;
    allBalls = allBalls || other.allBalls;
    if (balls != other.balls) {
        balls.insert(balls.end(), other.balls.begin(), other.balls.end());
    }
}

SceneChange effectOf(const EditStep& step, const Scene& scene) {
    if (const auto* swap = std::get_if<SwapSettings>(&step)) {
        return {.settings = true,
                .history = !sameHistory(sceneProperties(), swap->settings, scene.settings())};
    }
    if (const auto* replace = std::get_if<Replace>(&step)) {
        const auto same = []<typename Object>(const Object& a, const Object& b) {
            return sameHistory(KindTable<Object>::properties(), a, b);
        };
        return {.settings = !replace->places.hasOnlyBalls(),
                .history = !matches(*replace, scene, same),
                .balls = replace->places.balls()};
    }
    if (const auto* move = std::get_if<InsertOrRemove>(&step)) {
        const bool hasBalls = !move->places.balls().empty();
        return {.settings = !move->places.hasOnlyBalls(),
                .history = true,
                .ballCount = hasBalls,
                .objectCount = true,
                .allBalls = hasBalls};
    }
    return {.history = true, .allBalls = true};
}

void trade(EditStep& step, Scene& scene) {
    if (auto* swap = std::get_if<SwapSettings>(&step)) {
        std::swap(swap->settings, scene.settings());
    } else if (auto* replace = std::get_if<Replace>(&step)) {
        forEachKind([&]<typename Object>(KindTable<Object> table) {
            const Places& places = replace->places.of(kindOf<Object>);
            for (std::size_t k = 0; k < places.size(); ++k) {
                std::swap((replace->objects.*table.list)[k], (scene.*table.list)[places[k]]);
            }
        });
    } else if (auto* move = std::get_if<InsertOrRemove>(&step)) {
        forEachKind([&]<typename Object>(KindTable<Object> table) {
            std::vector<Object>& held = move->objects.*table.list;
            const Places& places = move->places.of(kindOf<Object>);
            held.empty() ? takeOutAt(places, held, scene.*table.list)
                         : insertAt(places, held, scene.*table.list);
        });
    } else {
        swapStates(std::get<SwapStates>(step), scene.balls);
    }
}

bool changesNothing(const EditStep& step, const Scene& scene) {
    if (const auto* swap = std::get_if<SwapSettings>(&step)) {
        return swap->settings == scene.settings();
    }
    if (const auto* replace = std::get_if<Replace>(&step)) {
        return matches(*replace, scene, std::equal_to());
    }
    const auto* move = std::get_if<InsertOrRemove>(&step);
    return move != nullptr && move->places.empty();
}

} // namespace carom
