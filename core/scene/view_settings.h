#pragma once

#include <array>
#include <string>
#include <string_view>

namespace carom {

/// Display choices that are saved with a scene. They never affect the physics.
struct ViewSettings {
    bool grid = true;
    bool labels = true;
    bool velocityArrows = true;
    bool momentumArrows = false;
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

    friend bool operator==(const ViewSettings&, const ViewSettings&) = default;
};

struct ViewSwitch {
    std::string_view key; ///< In the file's `view` object.
    bool ViewSettings::*member;
};

inline constexpr std::array<ViewSwitch, 12> viewSwitches{{
    {"grid", &ViewSettings::grid},
    {"labels", &ViewSettings::labels},
    {"velocity_arrows", &ViewSettings::velocityArrows},
    {"momentum_arrows", &ViewSettings::momentumArrows},
    {"values", &ViewSettings::values},
    {"centre_of_mass", &ViewSettings::centreOfMass},
    {"trails", &ViewSettings::trails},
    {"color_by_speed", &ViewSettings::colorBySpeed},
    {"look_ahead", &ViewSettings::lookAhead},
    {"follow_centre_of_mass", &ViewSettings::followCentreOfMass},
    {"one_dimensional", &ViewSettings::oneDimensional},
    {"dashed_box", &ViewSettings::dashedBox},
}};

} // namespace carom
