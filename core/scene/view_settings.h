#pragma once

#include "core/base/translatable.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace carom {

/// The editor's switches, saved with a scene. No run reads them, but 1D mode makes the editor move balls.
struct ViewSettings {
    bool grid = true;
    bool labels = true;
    bool velocityArrows = true;
    bool momentumArrows = false;
    bool forces = false;
    bool values = false;
    bool centreOfMass = false;
    bool trails = false;
    bool colorBySpeed = false;
    bool lookAhead = true;
    bool followCentreOfMass = false;
    bool oneDimensional = false;
    bool dashedBox = false;
    /// The example whose recipe draws a new random start for this scene, or empty.
    std::string randomStart;
    /// An arrow is as long as its ball goes in this time. Empty: arrows fit the view.
    std::optional<double> arrowSeconds;

    friend bool operator==(const ViewSettings&, const ViewSettings&) = default;
};

struct ViewSwitch {
    std::string_view key; ///< In the file's `view` object.
    bool ViewSettings::*member;
    const char* label = nullptr; ///< In the Show menu; null for a switch that draws nothing.
    char shortcut = 0;           ///< Also the order of that menu.
};

inline constexpr auto viewSwitches = std::to_array<ViewSwitch>({
    {"grid", &ViewSettings::grid, translatable("Catalog", "&Grid"), '9'},
    {"labels", &ViewSettings::labels, translatable("Catalog", "&Labels"), '8'},
    {"velocity_arrows", &ViewSettings::velocityArrows, translatable("Catalog", "&Velocity Arrows"), '1'},
    {"momentum_arrows", &ViewSettings::momentumArrows, translatable("Catalog", "&Momentum Arrows"), '2'},
    {"values", &ViewSettings::values, translatable("Catalog", "V&alues"), '3'},
    {"centre_of_mass", &ViewSettings::centreOfMass, translatable("Catalog", "&Centre of Mass"), '4'},
    {"trails", &ViewSettings::trails, translatable("Catalog", "&Trails"), '5'},
    {"color_by_speed", &ViewSettings::colorBySpeed, translatable("Catalog", "Colour by &Speed"), '6'},
    {"look_ahead", &ViewSettings::lookAhead, translatable("Catalog", "Look A&head"), '7'},
    {"forces", &ViewSettings::forces, translatable("Catalog", "Forc&es"), 'X'},
    {"follow_centre_of_mass", &ViewSettings::followCentreOfMass},
    {"one_dimensional", &ViewSettings::oneDimensional},
    {"dashed_box", &ViewSettings::dashedBox, translatable("Catalog", "&Dashed Box")},
});

} // namespace carom
