#pragma once

#include "core/scene/properties.h"

#include <map>

namespace carom {

/// A JSON object or array of the scene file. Further groups of the scene's table get the numbers that follow.
enum class Section { Root, Box, Restitution, MassLaw, View, Balls, Ball, Barriers, Barrier };

/// What the reader holds until it has checked it.
struct PendingValues {
    std::string format;
    double version = 0;
    Ball ball;
    Barrier barrier;
};

/// A key of the scene file, and where its value goes.
struct SceneKey {
    std::string_view name;
    std::variant<double*, bool*, std::string*, Section, std::optional<double>*, Color*, std::uint64_t*>
        target;
    bool isRequired = false;
    int version = 1;
};

/// Every key of the format, from the tables of properties. The targets point into `settings` and `pending`.
class SceneKeys {
public:
    SceneKeys(SceneSettings& settings, PendingValues& pending);

    std::span<const SceneKey> of(Section section) const { return keys_.at(section); }

private:
    std::map<Section, std::vector<SceneKey>> keys_;
};

} // namespace carom
