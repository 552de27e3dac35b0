#pragma once

#include "core/base/translatable.h"
#include "core/io/text/text_input.h"
#include "core/scene/kinds.h"

#include <algorithm>
#include <functional>

namespace carom {

/// A scene as a reader collects it: ids and colours may be missing, and no limit is checked yet.
class SceneDraft {
public:
    explicit SceneDraft(const TextInput& input) : input_(input) {}

    SceneSettings& settings() { return scene_; }
    std::vector<Ball>& balls() { return scene_.balls; } ///< To change; only `add` may add one.
    const SceneObjects& objects() const { return scene_; }

    /// An id of 0 stands for none. Refuses a ball past the limit on their number.
    void add(Ball ball, bool hasColor, std::size_t line);

    /// Any other kind of object.
    template <typename Object>
    void add(Object object, std::size_t line) {
        (scene_.*KindTable<Object>::list).push_back(std::move(object));
        linesOf(kindOf<Object>).push_back(static_cast<std::uint32_t>(line));
    }

    /// Fills in ids and colours, and refuses a scene that has a duplicate id or breaks a limit.
    Scene finish() &&;

    /// For balls that will join another scene: fills in colours only, and checks no limit.
    std::vector<Ball> takeLooseBalls() &&;

private:
    void assignColors();
    template <typename Object>
    void finishList(std::vector<Object>& objects);
    std::vector<std::uint32_t>& linesOf(Kind kind) { return lines_[static_cast<std::size_t>(kind)]; }

    const TextInput& input_;
    Scene scene_;
    std::array<std::vector<std::uint32_t>, kindCount> lines_;
    std::vector<bool> hasColor_;
};

/// `value` as a ball's id, if it can be one.
std::optional<BallId> asBallId(double value);
inline constexpr std::string_view idRule =
    translatable("Core", "id must be a whole number from 1 to 9007199254740991");
inline constexpr std::string_view colorRule = translatable("Core", "color must be #rrggbb or #rrggbbaa");

/// The first two that share an id, other than 0.
template <typename Object>
std::optional<std::pair<ObjectIndex, ObjectIndex>> findDuplicateId(const std::vector<Object>& objects) {
    if (std::ranges::adjacent_find(objects, std::greater_equal{}, &Object::id) == objects.end()) {
        return std::nullopt;
    }
    std::vector<std::pair<BallId, ObjectIndex>> ids;
    for (ObjectIndex i = 0; i < objects.size(); ++i) {
        if (objects[i].id != 0) {
            ids.emplace_back(objects[i].id, i);
        }
    }
    std::ranges::sort(ids);
    const auto twin = std::ranges::adjacent_find(ids, {}, &std::pair<BallId, ObjectIndex>::first);
    if (twin == ids.end()) {
        return std::nullopt;
    }
    return std::pair(twin[0].second, twin[1].second);
}

/// Why no file can hold these settings, if so: a broken limit or an unknown rule.
std::optional<std::string> faultOfSettings(const SceneSettings& settings);

} // namespace carom
