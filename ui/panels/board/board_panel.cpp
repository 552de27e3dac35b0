#include "ui/panels/board/board_panel.h"

#include "core/physics/totals.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/text/worked_solution.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace carom {

BoardPanel::BoardPanel(Workspace& workspace, const QFont& font)
    : Panel(workspace), heading_(wrappingLabel("boardHeading")), lines_(wrappingLabel("boardLines")) {
    setFont(font);
    totals_ = new FigureTable(tr("Totals"), {QString(), QString()}, this);
    totals_->setObjectName("boardTotals");
    totals_->horizontalHeader()->hide();
    totals_->setFocusPolicy(Qt::NoFocus);
    QFont bold;
    bold.setBold(true);
    heading_->setFont(bold);
    auto* page = new QWidget;
    auto* story = new QVBoxLayout(page);
    story->setContentsMargins({});
    for (QLabel* label : {heading_, lines_}) {
        label->setMinimumWidth(100);
        story->addWidget(label);
    }
    story->addStretch();
    story_ = scrolling(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(totals_);
    layout->addWidget(story_, 1);
}

void BoardPanel::setShowsCollision(bool shown) {
    story_->setVisible(shown);
}

void BoardPanel::refresh() {
    showTotals();
    const std::uint64_t index = workspace_.readings().inspectedIndex();
    const std::vector<Collision> event =
        index != 0 ? workspace_.playback().timeline()->recent().eventOf(index) : std::vector<Collision>();
    event.empty() ? showGivens()
                  : showCollision(withMoverFirst(event[index - event.front().index], workspace_.scene()));
}

void BoardPanel::showTotals() {
    const Totals& totals = workspace_.readings().totals();
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    const EnergyBudget energy = workspace_.readings().energyBudget();
    const double scale = std::max(momentumScale(totals), workspace_.frame().ledger.wallPush);
    std::vector<std::vector<Cell>> rows{
        {{tr("Momentum (kg·m/s)")},
         {workspace_.scene().view.oneDimensional ? shownNumber(totals.momentum.x, 4, scale)
                                                 : vectorText(totals.momentum, 4, scale)}}};
    const auto add = [&](bool wanted, const QString& label, double joules) {
        if (wanted) {
            rows.push_back({{label}, {shownNumber(joules, 4, energy.scale()), joules}});
        }
    };
    add(true, tr("Kinetic energy (J)"), totals.kineticEnergy);
    add(kinds.potential, tr("Potential energy (J)"), energy.potential);
    add(kinds.stored, tr("Stored energy (J)"), energy.stored);
    add(true, tr("Energy lost (J)"), energy.lost);
    totals_->setRows(rows);
}

void BoardPanel::showCollision(const Collision& collision) {
    const Scene& scene = workspace_.scene();
    heading_->setText(
        tr("Collision %1 at %2 s").arg(QString::number(collision.index), shownNumber(collision.time, 4)));
    QStringList lines;
    const double scale = length(collision.a.before) + length(collision.b.before);
    const auto addSide = [&](const QString& symbol, const CollisionSide& side) {
        const QString name = Wording::subject(scene, side.ball);
        const QString speed = shownNumber(length(side.after), 4, scale);
        lines << (isRoundingError(length(side.after), scale)
                      ? tr("%1 (%2) stops.").arg(name, symbol)
                      : tr("%1 (%2) leaves at %3 m/s, %4°.")
                            .arg(name, symbol, speed, shownNumber(degreesOf(side.after), 4, 1e3)));
    };
    addSide(QStringLiteral("m₁"), collision.a);
    if (partnerOf(collision, scene).moves()) {
        addSide(QStringLiteral("m₂"), collision.b);
    } else {
        lines << tr("It met: %1").arg(Wording::partner(scene, collision));
    }
    const CollisionAnalysis analysis = analyse(collision, scene, ReferenceFrame::Box);
    const bool inexact = !workspace_.playback().run().abilities().exact;
    lines << QString() << WorkedSolution(collision, analysis, scene, inexact).balances();
    lines_->setText(lines.join('\n'));
}

void BoardPanel::showGivens() {
    constexpr std::size_t mostBalls = 6;
    const Scene& scene = workspace_.scene();
    heading_->setText(workspace_.playback().isPredicting() ? tr("What will happen?")
                                                           : tr("No collision yet"));
    QStringList lines;
    for (BallIndex i = 0; i < scene.balls.size() && scene.balls.size() <= mostBalls; ++i) {
        const Ball ball = workspace_.ballOnScreen(i);
        const QString name = Wording::subject(scene, i);
        const QString mass = shownNumber(massOf(ball, scene.massLaw), 4);
        if (ball.pinned) {
            lines << tr("%1: pinned").arg(name);
        } else if (ball.velocity == Vec2{}) {
            lines << tr("%1: %2 kg, at rest").arg(name, mass);
        } else {
            lines << tr("%1: %2 kg at %3 m/s, %4°")
                         .arg(name, mass, shownNumber(length(ball.velocity), 4),
                              shownNumber(degreesOf(ball.velocity), 4, 1e3));
        }
    }
    lines << (scene.sticking ? tr("Balls that meet stick together.")
                             : tr("Restitution: %1").arg(shownNumber(scene.restitution.balls, 4)))
          << QString() << tr("Space plays, and ] goes to the next collision.");
    lines_->setText(lines.join('\n'));
}

} // namespace carom
