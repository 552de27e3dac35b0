#include "ui/panels/speeds/speeds_panel.h"

#include "core/physics/speed_distribution.h"

#include <QVBoxLayout>

namespace carom {

SpeedsPanel::SpeedsPanel(Workspace& workspace)
    : Panel(workspace), chart_(new Chart(tr("Speed (m/s)"), tr("Balls"))) {
    chart_->setObjectName("speedChart");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(chart_);
}

void SpeedsPanel::refresh() {
    const std::size_t bins = workspace_.scene().balls.size() > 2000 ? 40 : 20;
    const Totals& totals = workspace_.readings().totals();
    SpeedDistribution speeds = speedDistribution(workspace_.scene(), workspace_.frame(),
                                                 totals.kineticEnergy - totals.rotationalEnergy, bins);
    const Theme theme = Theme::of(palette());
    Curve bars{.name = tr("now"), .color = withAlpha(theme.accent, 170), .barWidth = speeds.binWidth};
    for (const double count : speeds.counts) {
        bars.points.push_back({(static_cast<double>(bars.points.size()) + 0.5) * speeds.binWidth, count});
    }
    chart_->plot({std::move(bars), {tr("Maxwell-Boltzmann, 2D"), std::move(speeds.equilibrium), theme.ink}},
                 speeds.binWidth * static_cast<double>(bins), 1);
}

} // namespace carom
