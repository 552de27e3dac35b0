#pragma once

#include "core/timeline/ball_series.h"
#include "ui/widgets/chart.h"
#include "ui/workspace/workspace.h"

#include <span>

namespace carom {

/// What the graph can show.
struct GraphQuantity {
    const char* key;
    const char* label; ///< With its unit, for `Wording::catalog`.

    /// Null for a total.
    double (*ofBall)(const BallSeries::Point& point, const Ball& ball, double mass) = nullptr;
    bool isForce = false;
};

/// Those of balls, and then the totals.
std::span<const GraphQuantity> graphQuantities();

/// One for each ball of the series, in the ball's colour.
std::vector<Curve> ballCurves(const GraphQuantity& quantity, const BallSeries& series,
                              const Workspace& workspace, const Theme& theme);

/// As far as the scene has been played, with those of the selected balls and of a compared rule.
std::vector<Curve> totalCurves(const GraphQuantity& quantity, const Workspace& workspace, const Theme& theme);

/// Ends each curve at `time`.
void cutCurvesAt(double time, std::vector<Curve>& curves);

} // namespace carom
