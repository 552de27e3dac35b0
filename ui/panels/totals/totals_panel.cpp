#include "ui/panels/totals/totals_panel.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/share_bar.h"
#include "ui/widgets/table_view.h"

#include <QGridLayout>

namespace carom {
namespace {

/// A change below this share of the whole is no more than the six digits on offer would hide.
constexpr double unnoticed = 1e-7;

} // namespace

TotalsPanel::TotalsPanel(Workspace& workspace, const QFont& font)
    : Panel(workspace), momentum_(plainLabel()), momentumChange_(wrappingLabel("momentumChange")),
      energy_(plainLabel()), energyChange_(wrappingLabel("energyChange")),
      shares_(new ShareBar(tr("Where the energy is"))) {
    setFont(font);
    ledger_ = new FigureTable(tr("Ledger"), {tr("Totals"), tr("x"), tr("y"), tr("size")}, this);
    ledgerArea_ = scrolling(ledger_);
    momentum_->setObjectName("totalMomentum");
    energy_->setObjectName("totalEnergy");
    energy_->setToolTip(tr("Kinetic and potential energy together, with that in springs"));
    shares_->setObjectName("energyShares");
    ledger_->setObjectName("totals");
    auto* fold = new Fold(tr("Ledger"), ledgerArea_);
    fold->setObjectName("ledgerFold");

    QFont large = this->font();
    large.setBold(true);
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.25);
    QFont small = this->font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 3, 12, 3);
    grid->setVerticalSpacing(0);
    const auto addRow = [&](int row, const QString& title, QLabel* value, QLabel* change) {
        QLabel* label = plainLabel(title);
        label->setForegroundRole(QPalette::PlaceholderText);
        value->setFont(large);
        value->setMinimumWidth(1);
        change->setFont(small);
        change->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        change->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        change->setFixedHeight(2 * QFontMetrics(small).lineSpacing()); // Whether or not it wraps.
        auto* line = new QHBoxLayout;
        line->addWidget(value);
        line->addWidget(change, 1);
        grid->addWidget(label, row, 0);
        grid->addLayout(line, row, 1);
    };
    addRow(0, tr("Momentum"), momentum_, momentumChange_);
    addRow(1, tr("Energy"), energy_, energyChange_);
    grid->addWidget(fold, 2, 0, Qt::AlignLeft);
    grid->addWidget(shares_, 2, 1);
    grid->addWidget(ledgerArea_, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    showLedger();
}

void TotalsPanel::refresh() {
    showMomentum();
    showEnergy();
    showShares();
    showLedger();
    const Run& run = workspace_.playback().run();
    if (run.lacksBallsAt(run.frame().time)) {
        momentum_->clear();
        energy_->clear();
        momentumChange_->setText(tr("a ball is missing from this frame"));
        energyChange_->clear();
        shares_->setShares({});
        ledger_->setRows({});
    } else if (run.lacksBallsAt(0)) {
        momentumChange_->clear();
        energyChange_->clear();
    }
}

void TotalsPanel::showMomentum() {
    const Totals& now = workspace_.readings().totals();
    const Totals& start = workspace_.readings().startTotals();
    const Ledger& ledger = workspace_.frame().ledger;
    const double scale =
        std::max({momentumScale(now), momentumScale(start), ledger.wallPush, length(ledger.pushImpulse)});
    if (workspace_.scene().view.oneDimensional || isRoundingError(length(now.momentum), scale)) {
        momentum_->setText(tr("%1 kg·m/s").arg(signedFigure(now.momentum.x, scale)));
    } else {
        momentum_->setText(
            tr("%1 kg·m/s at %2").arg(figureText(length(now.momentum)), directionText(now.momentum)));
    }
    const auto counts = [scale](Vec2 impulse) { return length(impulse) > unnoticed * scale; };
    const Vec2 change = now.momentum - start.momentum;
    QString text = tr("as at the start");
    if (counts(change) && counts(change - ledger.wallImpulse - now.gravityImpulse - ledger.pushImpulse)) {
        text = tr("changed by %1").arg(figureText(length(change)));
    } else if (counts(change) && usesVersion3Physics(workspace_.scene())) {
        text =
            counts(change - ledger.pushImpulse) ? tr("changed by outside forces") : tr("changed by pushes");
    } else if (counts(change) && counts(now.gravityImpulse)) {
        text = counts(ledger.wallImpulse) ? tr("changed by gravity and walls") : tr("changed by gravity");
    } else if (counts(change)) {
        text = tr("changed by walls");
    }
    momentumChange_->setText(text);
    momentumChange_->setForegroundRole(counts(change) ? QPalette::WindowText : QPalette::PlaceholderText);
}

void TotalsPanel::showEnergy() {
    const Readings& readings = workspace_.readings();
    const auto energyOf = [](const Totals& totals) { return totals.mechanicalEnergy(); };
    const double scale = std::max(readings.energyBudget().scale(), readings.startTotals().kineticEnergy);
    const double gain = energyOf(readings.totals()) - energyOf(readings.startTotals());
    const bool counts = std::abs(gain) > unnoticed * scale;
    const QString pattern = gain < 0
                                ? tr("%1 J lost")
                                : (readings.energyKinds().stored ? tr("%1 J released") : tr("%1 J gained"));
    energy_->setText(tr("%1 J").arg(figureText(energyOf(readings.totals()), scale)));
    energyChange_->setText(counts ? pattern.arg(figureText(std::abs(gain))) : tr("as at the start"));
    energyChange_->setForegroundRole(counts ? QPalette::WindowText : QPalette::PlaceholderText);
}

/// Ball by ball where there are few and nothing else to tell apart, and else by kind.
void TotalsPanel::showShares() {
    const Scene& scene = workspace_.scene();
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    const EnergyBudget energy = workspace_.readings().energyBudget();
    std::vector<ShareBar::Share> shares;
    const auto add = [&](bool wanted, const QString& name, double joules, const QColor& color) {
        if (wanted) {
            shares.push_back({tr("%1: %2 J").arg(name, figureText(joules, energy.scale())), joules, color});
        }
    };
    const bool isByBall = scene.balls.size() <= 6 && !kinds.potential && !kinds.rotational;
    for (BallIndex i = 0; isByBall && i < scene.balls.size(); ++i) {
        add(!scene.balls[i].pinned, Wording::subject(scene, i),
            kineticEnergy(massOf(scene.balls[i], scene.massLaw), workspace_.frame().balls[i].velocity),
            toQColor(scene.balls[i].color).rgb());
    }
    add(!isByBall, kinds.rotational ? tr("Moving") : tr("Kinetic"), energy.moving, inkOf(PartColor::Moving));
    add(kinds.rotational, tr("Turning"), energy.rotational, inkOf(PartColor::Turning));
    add(kinds.potential, tr("Potential"), energy.potential, inkOf(PartColor::Potential));
    add(kinds.spring, tr("In springs"), energy.spring,
        isByBall ? Theme::of(palette()).wall : inkOf(PartColor::Spring));
    add(kinds.stored, tr("Stored"), energy.stored, inkOf(isByBall ? PartColor::Turning : PartColor::Stored));
    add(true, scene.pushes.empty() ? tr("Lost") : tr("Lost, less the work of pushes"), energy.lost,
        withAlpha(Theme::of(palette()).faintInk, 110));
    shares_->setShares(std::move(shares));
}

void TotalsPanel::showLedger() {
    const Ledger& ledger = workspace_.frame().ledger;
    const Scene& scene = workspace_.scene();
    const Totals totals = workspace_.readings().totals();
    const auto vectorRow = [&](const QString& label, Vec2 value) {
        const double scale = std::max(momentumScale(totals), ledger.wallPush);
        return std::vector<Cell>{{label},
                                 numberCell(value.x, scale),
                                 numberCell(value.y, scale),
                                 numberCell(length(value), scale)};
    };
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    const EnergyBudget energy = workspace_.readings().energyBudget();
    std::vector<std::vector<Cell>> rows{vectorRow(tr("Momentum (kg·m/s)"), totals.momentum),
                                        vectorRow(scene.links.empty() && scene.table == Table()
                                                      ? tr("From the walls (N·s)")
                                                      : tr("From fixed things (N·s)"),
                                                  ledger.wallImpulse)};
    const auto addEnergy = [&](bool wanted, const QString& label, double joules) {
        if (wanted) {
            rows.push_back({{label}, {}, {}, numberCell(joules, energy.scale())});
        }
    };
    if (kinds.potential) {
        rows.push_back(vectorRow(tr("From gravity (N·s)"), totals.gravityImpulse));
    }
    if (!scene.pushes.empty()) {
        rows.push_back(vectorRow(tr("From pushes (N·s)"), ledger.pushImpulse));
    }
    addEnergy(true, tr("Kinetic energy (J)"), totals.kineticEnergy);
    if (kinds.rotational) { // On the same row, or the totals would not fit a low screen.
        rows.back()[1] = {tr("turning:")};
        rows.back()[2] = numberCell(energy.rotational, energy.scale());
    }
    addEnergy(kinds.potential, tr("Potential energy (J)"), energy.potential);
    addEnergy(kinds.spring, tr("Spring energy (J)"), energy.spring);
    addEnergy(kinds.stored, tr("Stored energy (J)"), energy.stored);
    addEnergy(true, tr("Energy lost (J)"), energy.lost);
    if (kinds.rotational) {
        const double scale = momentumScale(totals) * length(totals.centreOfMass);
        rows.push_back({{tr("Angular mom. (kg·m²/s)")}, {}, {}, numberCell(totals.angularMomentum, scale)});
    }
    ledger_->setRows(rows);
    ledgerArea_->setFixedHeight(std::min(ledger_->maximumHeight(), window()->height() / 4));
}

} // namespace carom
