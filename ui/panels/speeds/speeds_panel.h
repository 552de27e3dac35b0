#pragma once

#include "ui/panels/panel.h"
#include "ui/widgets/chart.h"

namespace carom {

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
