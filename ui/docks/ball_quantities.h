#pragma once

#include "core/scene/scene.h"

#include <QString>

namespace carom {

/// A number that the user can read off a ball and set on it.
struct BallQuantity {
    QString key; ///< As in a ball table's header.
    QString label;
    QString undoName;
    double (*read)(const Ball&, const MassLaw&);
    void (*write)(Ball&, double);
    bool isVertical = false; ///< Fixed in 1D mode.

    bool isSpeed() const { return key == "vx" || key == "vy" || key == "speed"; }
};

/// x, y, vx, vy, radius, mass, speed and angle.
const std::vector<BallQuantity>& ballQuantities();

} // namespace carom
