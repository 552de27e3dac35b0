#pragma once

#include "core/scene/scene.h"

#include <span>
#include <variant>

namespace carom {

/// A JSON object or array of the scene file.
enum class Section { Root, Box, Restitution, MassLaw, View, Balls, Ball };

/// What the reader holds until it has checked it.
struct PendingValues {
    std::string format;
    double version = 0;
    Ball ball;
    double id = 0;
    double mass = 0;
    std::string color;
};

/// A key of the scene file, and where its value goes.
struct SceneKey {
    std::string_view name;
    std::variant<double*, bool*, std::string*, Section> target;
    bool isRequired = false;
};

/// Every key of the format. The targets point into `settings` and `pending`.
class SceneKeys {
public:
    SceneKeys(SceneSettings& settings, PendingValues& pending);

    std::span<const SceneKey> of(Section section) const { return keys_[static_cast<std::size_t>(section)]; }

private:
    std::array<std::vector<SceneKey>, 7> keys_;
};

} // namespace carom
