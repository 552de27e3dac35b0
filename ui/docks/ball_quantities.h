#pragma once

#include "core/scene/scene.h"
#include "ui/style/typed_number.h"

#include <QString>

namespace carom {

/// A number that the user can read off a ball and set on it.
struct BallQuantity {
    QString key; ///< As in a ball table's header.
    Measure measure;
    QString label;
    QString undoName;
    double (*read)(const Ball&, const MassLaw&);
    void (*write)(Ball&, double);
    bool isVertical = false; ///< Fixed in 1D mode.

    bool isSpeed() const { return measure == Measure::Speed; }
};

/// x, y, vx, vy, radius, mass, speed and angle.
const std::vector<BallQuantity>& ballQuantities();

} // namespace carom
