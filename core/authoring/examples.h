#pragma once

#include "core/base/translatable.h"
#include "core/scene/scene.h"

#include <span>

namespace carom {

struct Example {
    std::string_view name;  ///< On the command line and in `ViewSettings::randomStart`.
    std::string_view group; ///< The title of its submenu.
    std::string_view title;
    Scene (*make)(std::uint64_t seed) = nullptr; ///< Examples with nothing random ignore the seed.
    std::uint64_t defaultSeed = 1;
};

/// The group whose answers speak of the gas gauges.
inline constexpr std::string_view gasExamples = translatable("Catalog", "Gases");

/// In menu order, group by group. The first is what the editor starts with.
std::span<const Example> allExamples();

/// Null when there is no such example.
const Example* findExample(std::string_view name);

/// With its default seed.
Scene makeExample(const Example& example);

} // namespace carom
