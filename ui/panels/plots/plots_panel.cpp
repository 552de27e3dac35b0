#include "ui/panels/plots/plots_panel.h"

#include "core/physics/speed_distribution.h"
#include "core/physics/totals.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"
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

/// The energy or a part of the momentum, from the samples if the run takes any, and else from its collisions.
std::vector<Vec2> curveOf(const Timeline& timeline, Quantity quantity, bool ofSelection) {
    const SampledTotals* samples = ofSelection ? timeline.trackedSamples() : timeline.samples();
    if (samples == nullptr) {
        return (ofSelection ? *timeline.trackedTotals() : timeline.totals())
            .curve(quantity, timeline.frontier());
    }
    return curveOf(*samples, [quantity](const Totals& totals) {
        if (quantity == Quantity::Energy) {
            return totals.kineticEnergy + totals.potentialEnergy;
        }
        return quantity == Quantity::MomentumX ? totals.momentum.x : totals.momentum.y;
    });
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
        addCurves(curves, *timeline);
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

void PlotsPanel::addCurves(Curves& curves, const Timeline& timeline) const {
    const Theme theme = Theme::of(palette());
    const auto add = [&](bool ofSelection) {
        const QString name = ofSelection ? tr("selected") : tr("total");
        const QString prefix = ofSelection ? name + ' ' : QString();
        const Qt::PenStyle style = ofSelection ? Qt::DotLine : Qt::SolidLine;
        const auto points = [&](Quantity quantity) { return curveOf(timeline, quantity, ofSelection); };
        curves.energy.push_back({name, points(Quantity::Energy), theme.accent, style});
        curves.momentum.push_back({prefix + tr("x"), points(Quantity::MomentumX), inkOf(Orange), style});
        curves.momentum.push_back({prefix + tr("y"), points(Quantity::MomentumY), inkOf(Green), style});
        if (const SampledTotals* samples = ofSelection ? timeline.trackedSamples() : timeline.samples()) {
            curves.angular.push_back(
                {name, curveOf(*samples, &Totals::angularMomentum), theme.accent, style});
        }
    };
    add(false);
    const SampledTotals* all = timeline.samples();
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    // The parts would bury the difference between two rules.
    if (const Run& compared = workspace_.playback().compared(); compared.timeline) {
        curves.energy.push_back({Wording::ruleTitle(compared.name),
                                 curveOf(*compared.timeline, Quantity::Energy, false), theme.guide});
    } else if (all != nullptr && (kinds.potential || kinds.rotational)) {
        const auto moving = [](const Totals& t) { return t.kineticEnergy - t.rotationalEnergy; };
        curves.energy.push_back(
            {kinds.rotational ? tr("moving") : tr("kinetic"), curveOf(*all, moving), inkOf(Orange)});
        if (kinds.rotational) {
            curves.energy.push_back({tr("turning"), curveOf(*all, &Totals::rotationalEnergy), inkOf(Pink)});
        }
        if (kinds.potential) {
            curves.energy.push_back({tr("potential"), curveOf(*all, &Totals::potentialEnergy), inkOf(Green)});
        }
    }
    if (timeline.trackedSamples() != nullptr || timeline.trackedTotals() != nullptr) {
        add(true);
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
