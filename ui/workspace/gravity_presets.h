#pragma once

#include "ui/workspace/worlds.h"

namespace carom {

struct GravityPreset {
    const char* name;
    const char* label;
    double strength; ///< m/s²

    /// Down; in 1D mode, along the line to the left.
    Vec2 in(const SceneSettings& scene) const {
        return scene.view.oneDimensional ? Vec2{0 - strength, 0} : Vec2{0, 0 - strength};
    }

    void apply(Workspace& workspace) const {
        if (strength > 0 && worldOf(workspace.scene()) == WorldKind::OnTable) {
            chooseWorld(workspace, WorldKind::FromTheSide); // Or it would stand the table on its edge.
        }
        workspace.editSettings(Workspace::tr("Set Gravity"),
                               [this](SceneSettings& scene) { scene.gravity = in(scene); });
    }
};

inline constexpr auto gravityPresets = std::to_array<GravityPreset>({
    {"gravityOff", translatable("Catalog", "Off"), 0},
    {"gravityEarth", translatable("Catalog", "Earth"), 9.81},
    {"gravityMoon", translatable("Catalog", "Moon"), 1.62},
});

} // namespace carom
