#pragma once

#include "ui/panels/experiment/study.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/table_view.h"

namespace carom {

/// A sweep as a curve or a colour map, with marks on it. All of its numbers are in SI units and radians.
class StudyPlot : public Chart {
    Q_OBJECT

public:
    StudyPlot();

    /// `own` are the inputs of the scene on screen, and `outcome` its output.
    void draw(const Sweep& sweep, std::span<const double> own, double outcome,
              std::span<const Solution> solutions);

    /// The place in the sweep of the trial nearest to a point of the plot.
    static std::size_t trialAt(const Sweep& sweep, Vec2 point);
};

/// A row per trial.
class TrialTable : public TableView {
public:
    TrialTable();

    void showSweep(const Sweep& sweep);

private:
    QStandardItemModel model_;
};

} // namespace carom
