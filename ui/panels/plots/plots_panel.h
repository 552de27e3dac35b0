#pragma once

#include "ui/panels/panel.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/chart.h"

namespace carom {

/// Energy and momentum against time. A click seeks.
class PlotsPanel : public Panel {
    Q_OBJECT

public:
    explicit PlotsPanel(Workspace& workspace);
    void setInSight(bool inSight) override;

protected:
    void refresh() override;

private:
    struct Curves;

    void addCurves(Curves& curves, const Timeline& timeline) const;
    void showBudget();
    void showFallDrift();

    QLabel* drift_;
    BarList* budget_;
    Chart* energy_;
    Chart* momentum_;
    Chart* angular_;
};

/// A histogram of speeds beside the Maxwell-Boltzmann curve.
class SpeedsPanel : public Panel {
    Q_OBJECT

public:
    explicit SpeedsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    Chart* chart_;
};

} // namespace carom
