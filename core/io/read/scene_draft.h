#pragma once

#include "core/base/translatable.h"
#include "core/io/text/text_input.h"
#include "core/scene/scene.h"

namespace carom {

/// A scene as a reader collects it: ids and colours may be missing, and no limit is checked yet.
class SceneDraft {
public:
    explicit SceneDraft(const TextInput& input) : input_(input) {}

    SceneSettings& settings() { return scene_; }
    std::vector<Ball>& balls() { return scene_.balls; } ///< To change; only `add` may add one.
    const std::vector<Ball>& balls() const { return scene_.balls; }

    /// An id of 0 stands for none. Refuses a ball past the limit on their number.
    void add(Ball ball, bool hasColor, std::size_t line);

    void add(Barrier barrier, std::size_t line);

    /// Fills in ids and colours, and refuses a scene that has a duplicate id or breaks a limit.
    Scene finish() &&;

    /// For balls that will join another scene: fills in colours only, and checks no limit.
    std::vector<Ball> takeLooseBalls() &&;

private:
    void assignColors();
    template <typename Thing, typename Check>
    void finishList(std::vector<Thing>& things, const std::vector<std::uint32_t>& lines,
                    std::string_view noun, Check brokenLimitOf);

    const TextInput& input_;
    Scene scene_;
    std::vector<std::uint32_t> lines_;
    std::vector<std::uint32_t> barrierLines_;
    std::vector<bool> hasColor_;
};

/// `value` as a ball's id, if it can be one.
std::optional<BallId> asBallId(double value);
inline constexpr std::string_view idRule =
    translatable("Core", "id must be a whole number from 1 to 9007199254740991");
inline constexpr std::string_view colorRule = translatable("Core", "color must be #rrggbb or #rrggbbaa");
inline constexpr std::string_view tooManyBalls =
    translatable("Core", "there are more balls than the limit of 2,000,000");

/// The first two that share an id, other than 0.
std::optional<std::pair<BallIndex, BallIndex>> findDuplicateId(const std::vector<Ball>& balls);
std::optional<std::pair<BallIndex, BallIndex>> findDuplicateBarrierId(const std::vector<Barrier>& barriers);

/// Why no file can hold these settings, if so: a broken limit or an unknown rule.
std::optional<std::string> faultOfSettings(const SceneSettings& settings);

} // namespace carom
