#include "ui/docks/plots_panel.h"

#include "core/physics/speed_distribution.h"
#include "core/physics/totals.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QVBoxLayout>

namespace carom {

PlotsPanel::PlotsPanel(Workspace& workspace)
    : Panel(workspace), energy_(new Chart({}, tr("Kinetic energy (J)"))),
      momentum_(new Chart(tr("Time (s)"), tr("Momentum (kg·m/s)"))) {
    energy_->setObjectName("energyChart");
    momentum_->setObjectName("momentumChart");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    for (Chart* chart : {energy_, momentum_}) {
        layout->addWidget(chart, chart == energy_ ? 7 : 8);
        connect(chart, &Chart::clicked, &workspace.playback(), &Playback::seek);
    }
}

void PlotsPanel::setInSight(bool inSight) {
    workspace_.playback().setTracksSelection(inSight);
    Panel::setInSight(inSight);
}

void PlotsPanel::refresh() {
    const Playback& playback = workspace_.playback();
    const Theme theme = Theme::of(palette());
    const QColor green = toQColor(paletteColor(3));
    const QColor orange = toQColor(paletteColor(6));
    std::vector<Curve> energy;
    std::vector<Curve> momentum;
    if (const Timeline* timeline = playback.timeline()) {
        const auto add = [&](const TotalsSeries& series, const QString& name, const QString& prefix,
                             Qt::PenStyle style) {
            energy.push_back(
                {name, series.curve(Quantity::Energy, timeline->frontier()), theme.accent, style});
            momentum.push_back(
                {prefix + tr("x"), series.curve(Quantity::MomentumX, timeline->frontier()), orange, style});
            momentum.push_back(
                {prefix + tr("y"), series.curve(Quantity::MomentumY, timeline->frontier()), green, style});
        };
        add(timeline->totals(), tr("total"), {}, Qt::SolidLine);
        if (const Timeline* compared = playback.compared().timeline.get()) {
            energy.push_back({Wording::ruleTitle(playback.compared().name),
                              compared->totals().curve(Quantity::Energy, compared->frontier()), theme.guide});
        }
        if (const TotalsSeries* selected = timeline->trackedTotals()) {
            add(*selected, tr("selected"), tr("selected") + ' ', Qt::DotLine);
        }
    }
    const Totals totals = workspace_.readings().totals();
    const bool moves = totals.kineticEnergy > 0;
    energy_->plot(std::move(energy), workspace_.readings().horizon(), moves ? totals.kineticEnergy : 1,
                  playback.frame().time);
    momentum_->plot(std::move(momentum), workspace_.readings().horizon(),
                    moves ? 1e-3 * momentumScale(totals) : 1, playback.frame().time);
}

SpeedsPanel::SpeedsPanel(Workspace& workspace)
    : Panel(workspace), chart_(new Chart(tr("Speed (m/s)"), tr("Balls"))) {
    chart_->setObjectName("speedChart");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(chart_);
}

void SpeedsPanel::refresh() {
    const std::size_t bins = workspace_.scene().balls.size() > 2000 ? 40 : 20;
    SpeedDistribution speeds = speedDistribution(workspace_.scene(), workspace_.frame(),
                                                 workspace_.readings().totals().kineticEnergy, bins);
    const Theme theme = Theme::of(palette());
    Curve bars{.name = tr("now"), .color = withAlpha(theme.accent, 170), .barWidth = speeds.binWidth};
    for (const double count : speeds.counts) {
        bars.points.push_back({(static_cast<double>(bars.points.size()) + 0.5) * speeds.binWidth, count});
    }
    chart_->plot({std::move(bars), {tr("Maxwell-Boltzmann, 2D"), std::move(speeds.equilibrium), theme.ink}},
                 speeds.binWidth * static_cast<double>(bins), 1);
}

} // namespace carom
