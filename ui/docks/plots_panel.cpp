#include "ui/docks/plots_panel.h"

#include "core/physics/speed_distribution.h"
#include "core/physics/totals.h"
#include "ui/style/number_format.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/dialogs.h"

#include <QVBoxLayout>

#include <functional>

namespace carom {

namespace {

// Places in the palette of balls.
enum PlotColor : std::uint8_t { Amber = 2, Green = 3, Pink = 4, Orange = 6 };

QColor inkOf(PlotColor color) {
    return toQColor(paletteColor(color));
}

/// `value` takes a `Totals`.
std::vector<Vec2> curveOf(const SampledTotals& series, const auto& value) {
    std::vector<Vec2> points;
    for (const SampledTotals::Sample& sample : series.samples()) {
        points.push_back({sample.time, std::invoke(value, sample.totals)});
    }
    return points;
}

/// Each curve keeps its last value up to `time`.
void cutCurvesAt(double time, std::vector<Curve>& curves) {
    for (Curve& curve : curves) {
        if (std::erase_if(curve.points, [time](Vec2 point) { return point.x > time; }) > 0 &&
            !curve.points.empty()) {
            curve.points.push_back({time, curve.points.back().y});
        }
    }
}

double mechanicalEnergy(const Totals& totals) {
    return totals.kineticEnergy + totals.potentialEnergy;
}

} // namespace

struct PlotsPanel::Curves {
    std::vector<Curve> energy;
    std::vector<Curve> momentum;
    std::vector<Curve> angular;
};

PlotsPanel::PlotsPanel(Workspace& workspace)
    : Panel(workspace), drift_(wrappingLabel("fallDrift")), budget_(new BarList(tr("Where the energy is"))),
      energy_(new Chart({}, tr("Kinetic energy (J)"))),
      momentum_(new Chart(tr("Time (s)"), tr("Momentum (kg·m/s)"))),
      angular_(new Chart({}, tr("Angular momentum (kg·m²/s)"))) {
    budget_->setObjectName("energyBars");
    energy_->setObjectName("energyChart");
    momentum_->setObjectName("momentumChart");
    angular_->setObjectName("angularChart");
    angular_->setToolTip(tr("About the point (0, 0), with the balls' spin"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(drift_);
    layout->addWidget(budget_);
    for (Chart* chart : {energy_, momentum_, angular_}) {
        layout->addWidget(chart, chart == momentum_ ? 8 : 7);
        connect(chart, &Chart::clicked, &workspace.playback(), &Playback::seek);
    }
    for (QWidget* extra : std::initializer_list<QWidget*>{drift_, budget_, angular_}) {
        extra->hide();
    }
}

void PlotsPanel::setInSight(bool inSight) {
    workspace_.playback().setTracksSelection(inSight);
    Panel::setInSight(inSight);
}

void PlotsPanel::refresh() {
    const Playback& playback = workspace_.playback();
    const Readings& readings = workspace_.readings();
    Curves curves;
    if (const Timeline* timeline = playback.timeline()) {
        timeline->samples() != nullptr ? addSamples(curves, *timeline) : addSeries(curves, *timeline);
    }
    if (playback.isPredicting()) {
        for (std::vector<Curve>* ofChart : {&curves.energy, &curves.momentum, &curves.angular}) {
            cutCurvesAt(playback.frame().time, *ofChart);
        }
    }
    const Totals totals = readings.totals();
    const EnergyKinds& kinds = readings.energyKinds();
    const double energy = kinds.any() ? readings.energyBudget().scale() : totals.kineticEnergy;
    const double momentum = energy > 0 ? 1e-3 * std::sqrt(2 * totals.mass * energy) : 1;
    energy_->setTitle(kinds.potential || kinds.rotational ? tr("Energy (J)") : tr("Kinetic energy (J)"));
    energy_->plot(std::move(curves.energy), readings.horizon(), energy > 0 ? energy : 1,
                  playback.frame().time);
    momentum_->plot(std::move(curves.momentum), readings.horizon(), momentum, playback.frame().time);
    energy_->setMinimumHeight(kinds.rotational ? 9 * fontMetrics().height() : 0); // It has four curves.
    angular_->setVisible(kinds.rotational);
    if (kinds.rotational) {
        angular_->plot(std::move(curves.angular), readings.horizon(), momentum * workspace_.scene().box.width,
                       playback.frame().time);
    }
    showBudget();
    showFallDrift();
}

void PlotsPanel::addSeries(Curves& curves, const Timeline& timeline) const {
    const Theme theme = Theme::of(palette());
    const auto add = [&](const TotalsSeries& series, const QString& name, const QString& prefix,
                         Qt::PenStyle style) {
        const double until = timeline.frontier();
        curves.energy.push_back({name, series.curve(Quantity::Energy, until), theme.accent, style});
        curves.momentum.push_back(
            {prefix + tr("x"), series.curve(Quantity::MomentumX, until), inkOf(Orange), style});
        curves.momentum.push_back(
            {prefix + tr("y"), series.curve(Quantity::MomentumY, until), inkOf(Green), style});
    };
    add(timeline.totals(), tr("total"), {}, Qt::SolidLine);
    if (const Run& compared = workspace_.playback().compared(); compared.timeline) {
        curves.energy.push_back(
            {Wording::ruleTitle(compared.name),
             compared.timeline->totals().curve(Quantity::Energy, compared.timeline->frontier()),
             theme.guide});
    }
    if (const TotalsSeries* selected = timeline.trackedTotals()) {
        add(*selected, tr("selected"), tr("selected") + ' ', Qt::DotLine);
    }
}

void PlotsPanel::addSamples(Curves& curves, const Timeline& timeline) const {
    const Theme theme = Theme::of(palette());
    const auto add = [&](const SampledTotals& series, const QString& name, const QString& prefix,
                         Qt::PenStyle style) {
        curves.energy.push_back({name, curveOf(series, mechanicalEnergy), theme.accent, style});
        curves.momentum.push_back({prefix + tr("x"),
                                   curveOf(series, [](const Totals& t) { return t.momentum.x; }),
                                   inkOf(Orange), style});
        curves.momentum.push_back({prefix + tr("y"),
                                   curveOf(series, [](const Totals& t) { return t.momentum.y; }),
                                   inkOf(Green), style});
        curves.angular.push_back({name, curveOf(series, &Totals::angularMomentum), theme.accent, style});
    };
    const SampledTotals& all = *timeline.samples();
    add(all, tr("total"), {}, Qt::SolidLine);
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    // The parts would bury the difference between two rules.
    if (const Run& compared = workspace_.playback().compared(); compared.timeline) {
        curves.energy.push_back({Wording::ruleTitle(compared.name),
                                 curveOf(*compared.timeline->samples(), mechanicalEnergy), theme.guide});
    } else if (kinds.potential || kinds.rotational) {
        const auto moving = [](const Totals& t) { return t.kineticEnergy - t.rotationalEnergy; };
        curves.energy.push_back(
            {kinds.rotational ? tr("moving") : tr("kinetic"), curveOf(all, moving), inkOf(Orange)});
        if (kinds.rotational) {
            curves.energy.push_back({tr("turning"), curveOf(all, &Totals::rotationalEnergy), inkOf(Pink)});
        }
        if (kinds.potential) {
            curves.energy.push_back({tr("potential"), curveOf(all, &Totals::potentialEnergy), inkOf(Green)});
        }
    }
    if (const SampledTotals* selected = timeline.trackedSamples()) {
        add(*selected, tr("selected"), tr("selected") + ' ', Qt::DotLine);
    }
}

void PlotsPanel::showBudget() {
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    const bool shown = kinds.any() && !workspace_.playback().showsCompared();
    budget_->setVisible(shown);
    if (!shown) {
        return;
    }
    const EnergyBudget energy = workspace_.readings().energyBudget();
    std::vector<BarList::Bar> bars;
    const auto add = [&](bool wanted, const QString& name, double joules, const QColor& color) {
        if (wanted) {
            bars.push_back(
                {name, joules, tr("%1 J").arg(shownNumber(joules, 4, 1e6 * energy.scale())), color});
        }
    };
    add(true, kinds.rotational ? tr("Moving") : tr("Kinetic"), energy.moving, inkOf(Orange));
    add(kinds.rotational, tr("Turning"), energy.rotational, inkOf(Pink));
    add(kinds.potential, tr("Potential"), energy.potential, inkOf(Green));
    add(kinds.stored, tr("Stored"), energy.stored, inkOf(Amber));
    add(true, tr("Lost"), energy.lost, Theme::of(palette()).faintInk);
    budget_->setBars(std::move(bars));
}

void PlotsPanel::showFallDrift() {
    const Playback& playback = workspace_.playback();
    const Run& run = playback.showsCompared() && playback.compared().abilities().fixedStep
                         ? playback.compared()
                         : playback.run();
    drift_->setText(run.abilities().fixedStep ? Wording::fallDrift(run.name, workspace_.scene(), run.frame())
                                              : QString());
    drift_->setVisible(!drift_->text().isEmpty());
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
